// The panel in which a run is set up. Every field writes to the address.
import { FileJson, Play } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import { MAX_FOLDS, MAX_SEED, type Settings } from '../../../core/experiment/experiment.ts';
import { isThesisTable, PRESETS, SWEEPS } from '../../../core/experiment/presets.ts';
import { counted } from '../../../core/util/words.ts';
import { useJob, useJobStatus } from '../../../jobs/use-job.ts';
import common from '../../../ui/common/common.module.css';
import { describeLeftOut, LayerPicker } from '../../../ui/common/layer-picker.tsx';
import { Button, FileButton } from '../../../ui/kit/button.tsx';
import { Segmented, Select, type SelectOption } from '../../../ui/kit/controls.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { adjustPlace, stepTo } from '../../../ui/route.ts';
import { AddCorpus } from '../../library/index.ts';
import { LOADED_RECIPE, parametersOf, withPreset } from '../address.ts';
import { carrying } from '../compose/systems.ts';
import { Group, Line, NumberLine, optionsOf } from '../controls.tsx';
import { openRecipe } from '../recipes.ts';
import { experimentQueue, isSetupOf, launch, useLastRun } from '../run.ts';
import { RowList } from './row-list.tsx';
import styles from './setup.module.css';
import { obstacleOf, OWN_COMPARISON, type Setup } from './setup.ts';
import { overlap, type Source } from './sources.ts';

const CHOICES: readonly SelectOption<string>[] = [
  ...PRESETS.map((preset) => ({
    value: preset.name,
    label: preset.title,
    group: isThesisTable(preset) ? 'The thesis’s tables' : 'Beyond the thesis',
  })),
  ...SWEEPS.map(({ name, title }) => ({ value: name, label: title, group: 'Vary one system' })),
  { value: OWN_COMPARISON, label: 'Your own comparison', group: 'Your own' },
];

const CONDITIONS = {
  mentions: {
    caption: 'Mentions',
    labels: { gold: 'Gold', predicted: 'Predicted' },
    gloss: 'A system is given the key’s mentions, or must find them.',
  },
  syntax: {
    caption: 'Syntax',
    labels: { given: 'Given', predicted: 'Predicted' },
    gloss: 'It uses the files’ trees, or always parses.',
  },
  match: {
    caption: 'Match',
    labels: { exact: 'Exact', partial: 'Partial', head: 'Head' },
    gloss: 'How much of a mention must be right.',
  },
  singletons: {
    caption: 'Singletons',
    labels: { keep: 'Kept', drop: 'Dropped' },
    gloss: 'Entities that are mentioned only once.',
  },
  zeros: {
    caption: 'Zeros',
    labels: { dependent: 'By syntax', linear: 'By place' },
    gloss: 'How unspoken pronouns are matched.',
  },
};

interface SetupPanelProps {
  readonly setup: Setup;
  readonly onRun: () => void;
}

export function SetupPanel({ setup, onRun }: SetupPanelProps): ReactElement {
  const running = useJobStatus(experimentQueue) === 'running';
  const launched = useLastRun((last) => last.setup);
  const underWay = running && launched !== undefined && isSetupOf(setup, launched);
  const obstacle = obstacleOf(setup);
  const idleLabel = running ? 'Run this instead' : 'Run';
  const run = (): void => {
    if (!underWay) void launch(setup);
    onRun();
  };
  return (
    <section className={styles.panel} aria-label="Setup">
      <div className={styles.fields}>
        <header className={styles.welcome}>
          <h1>Lab</h1>
          <p className={common.note}>Train and test systems, to see which is really better.</p>
        </header>
        <ExperimentFields setup={setup} />
        <RowList setup={setup} />
        <DataFields setup={setup} />
        <ConditionFields settings={setup.experiment} />
      </div>
      <div className={styles.foot}>
        {obstacle && <p className={common.note}>{obstacle}</p>}
        <Button
          variant="primary"
          icon={Play}
          disabled={obstacle !== undefined}
          aria-disabled={underWay || undefined}
          onClick={run}
        >
          {underWay ? 'Running…' : idleLabel}
        </Button>
      </div>
    </section>
  );
}

function ExperimentFields({ setup }: { setup: Setup }): ReactElement {
  const { preset, sweep, loaded } = setup;
  const choices = loaded
    ? [...CHOICES, { value: LOADED_RECIPE, label: `Recipe: ${loaded.title}`, group: 'Your own' }]
    : CHOICES;
  return (
    <Group title="Experiment">
      <Select
        label="Experiment"
        value={preset}
        options={choices}
        onChange={(next) => stepTo(withPreset(next))}
      />
      {sweep && (
        <Line caption="System">
          <Select
            label="System to vary"
            value={sweep.subject.id}
            options={sweep.subjects.map(({ id, label }) => ({ value: id, label }))}
            onChange={(of) => {
              const subject = sweep.subjects.find(({ id }) => id === of)!;
              adjustPlace({ ...withPreset(preset), ...carrying(setup.parameters, subject), of });
            }}
          />
        </Line>
      )}
      <RecipePicker />
    </Group>
  );
}

function RecipePicker(): ReactElement {
  const { error, start, reset } = useJob();

  function open(file: File | undefined): void {
    if (file) start('Opening the recipe', () => openRecipe({ name: file.name, blob: file }));
  }

  return (
    <>
      <FileButton
        variant="quiet"
        className={styles.aside}
        icon={FileJson}
        accept=".json,application/json"
        onFile={open}
      >
        Load a recipe
      </FileButton>
      {error && (
        <Notice tone="error" onDismiss={reset}>
          {error}
        </Notice>
      )}
    </>
  );
}

function DataFields({ setup }: { setup: Setup }): ReactElement {
  const { sources, pool, train, test } = setup.data;
  const { data: plan, seed } = setup.experiment;
  const { layer } = setup.parameters;
  const headers = setup.used.flatMap(({ documents }) => documents);
  const leftOut = describeLeftOut(headers, layer);
  const plans = [
    { value: 'given', label: 'Given splits', disabled: !test && plan.kind !== 'given' },
    { value: 'split', label: 'Seeded split' },
    { value: 'folds', label: 'Folds' },
  ];
  return (
    <Group title="Data">
      <Segmented
        label="How to divide the documents"
        value={plan.kind}
        options={plans}
        onChange={(data) => adjustPlace({ data })}
      />
      {plan.kind === 'given' ? (
        <>
          <SourceLine
            caption="Train on"
            value={train}
            sources={sources}
            onChange={(id) => adjustPlace({ data: 'given', train: id })}
          />
          <SourceLine
            caption="Test on"
            onChange={(id) => adjustPlace({ data: 'given', test: id })}
            value={test}
            sources={sources.filter((source) => train && !overlap(source, train))}
          />
        </>
      ) : (
        <SourceLine
          caption="Corpus"
          onChange={(id) => adjustPlace({ data: plan.kind, corpus: id })}
          value={pool}
          sources={sources}
        />
      )}
      <Line caption="Key">
        <LayerPicker
          label="Key layer"
          headers={headers}
          value={layer}
          onChange={(next) => adjustPlace({ layer: next })}
        />
      </Line>
      {leftOut && <p className={common.note}>{leftOut}</p>}
      {plan.kind === 'split' && (
        <NumberLine
          label="% to test"
          value={Number((100 * plan.testShare).toPrecision(12))}
          min={1}
          max={99}
          whole
          onChange={(percent) => adjustPlace({ share: String(percent / 100) })}
        />
      )}
      {plan.kind === 'folds' && (
        <NumberLine
          label="Folds"
          value={plan.folds}
          min={2}
          max={MAX_FOLDS}
          whole
          onChange={(folds) => adjustPlace({ folds: String(folds) })}
        />
      )}
      <NumberLine
        label="Seed"
        value={seed}
        min={0}
        max={MAX_SEED}
        whole
        onChange={(next) => adjustPlace({ seed: String(next) })}
      />
      {pool && !setup.used.some(({ corpus }) => corpus.isSample) && (
        <details className={styles.folded}>
          <summary>Add another corpus</summary>
          <div>
            <Suspense>
              <AddCorpus />
            </Suspense>
          </div>
        </details>
      )}
    </Group>
  );
}

interface SourceLineProps {
  readonly caption: string;
  readonly value: Source | undefined;
  readonly sources: readonly Source[];
  /** Must name the plan too: an unnamed plan is guessed from the data, and would change with it. */
  readonly onChange: (id: string) => void;
}

function SourceLine({ caption, value, sources, onChange }: SourceLineProps): ReactElement {
  const options = sources.map(({ id, label, documents }) => ({
    value: id,
    label,
    description: counted(documents.length, 'document'),
  }));
  return (
    <Line caption={caption}>
      <Select
        label={caption}
        value={value?.id}
        options={options}
        placeholder="None open"
        disabled={options.length === 0}
        onChange={onChange}
      />
    </Line>
  );
}

function ConditionFields({ settings }: { settings: Settings }): ReactElement {
  const values = parametersOf(settings);
  const { input, scoring } = settings;
  return (
    <details className={styles.folded}>
      <summary>
        <span className={common.caption}>Input and scoring</span>
        <span className={common.note}>
          {input.mentions} mentions, {input.syntax} syntax, {scoring.match} match
          {scoring.singletons === 'drop' && ', no singletons'}
        </span>
      </summary>
      {Object.entries(CONDITIONS).map(([name, { caption, labels, gloss }]) => (
        <div key={name}>
          <Line caption={caption}>
            <Segmented
              label={caption}
              value={values[name]!}
              options={optionsOf<string>(labels)}
              onChange={(next) => adjustPlace({ [name]: next })}
            />
          </Line>
          <p className={common.note}>{gloss}</p>
        </div>
      ))}
    </details>
  );
}
