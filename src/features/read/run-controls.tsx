// The toolbar's part about the model: which it is, its settings, and how its run is going.
import { ChartSpline, Check, ChevronDown, RotateCcw, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Run } from '../../core/doc/run.ts';
import type { Recipe } from '../../core/resolve/recipe.ts';
import { recipeOf, traitsOf, usesGateThreshold } from '../../core/resolve/systems.ts';
import { counted } from '../../core/util/words.ts';
import {
  nameOfModel,
  titleOfModel,
  useModelChoices,
  type ModelChoice,
} from '../../project/model-choices.ts';
import { chooseTransformer, useTransformerChoice } from '../../project/transformer-choice.ts';
import common from '../../ui/common/common.module.css';
import { GLOSSARY } from '../../ui/common/glossary.ts';
import { JobProgress } from '../../ui/common/job-status.tsx';
import { useMediaQuery } from '../../ui/common/use-media-query.ts';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { classNames } from '../../ui/kit/class-names.ts';
import { Select, Slider, Toggle } from '../../ui/kit/controls.tsx';
import { Popover } from '../../ui/kit/popover.tsx';
import { Term } from '../../ui/kit/term.tsx';
import { adjustPlace, readWithModel, useParameter } from '../../ui/route.ts';
import styles from '../../ui/workspace/toolbar.module.css';
import { PHONE } from '../../ui/workspace/toolbar.tsx';
import { showTraining } from '../lab/index.ts';
import {
  cancelResolution,
  isDrafting,
  isTuned,
  useResolution,
  type RunView,
} from './resolution.ts';

const MENTION_SOURCES = [
  {
    value: 'predicted',
    label: 'Predicted mentions',
    description: 'Found by the mention detector.',
  },
  {
    value: 'gold',
    label: 'Gold mentions',
    description: 'The spans that people marked, without their chains.',
  },
] as const;

const SYNTAX_SOURCES = [
  { value: 'given', label: 'Given syntax', description: 'The file’s own trees, if it has any.' },
  { value: 'predicted', label: 'Predicted syntax', description: 'From the tagger and parser.' },
] as const;

const GIVEN_MENTIONS = 'The system was told where the mentions are, and had only to link them.';
const GATE = 'A mention may link forward only if its permit probability exceeds this.';

const DECODING = { stage: 'Linking the mentions', fraction: 0 };

export function RunControls({
  showsPrediction,
  ...run
}: RunView & { showsPrediction: boolean }): ReactElement {
  const isPhone = useMediaQuery(PHONE);
  return (
    <>
      <RunStatus {...run} />
      <SystemPicker run={run} showsPrediction={showsPrediction} isPhone={isPhone} />
      {!isPhone && (
        <Popover
          label="System settings"
          align="start"
          trigger={<IconButton icon={SlidersHorizontal} label="Adjust the threshold" />}
        >
          <RunSettings {...run} />
        </Popover>
      )}
    </>
  );
}

interface SystemPickerProps {
  readonly run: RunView;
  readonly showsPrediction: boolean;
  /** On a phone the button is an icon, and its popover holds the settings too. */
  readonly isPhone: boolean;
}

function SystemPicker({ run, showsPrediction, isPhone }: SystemPickerProps): ReactElement {
  const { model } = run.request;
  const [open, setOpen] = useState(false);
  const choices = useModelChoices();
  const [shipped, papers, own] = ['shipped', 'papers', 'own'].map((name) =>
    choices.filter(({ group }) => group === name),
  );
  const current = nameOfModel(model);
  const prefersFast = useTransformerChoice(({ choice }) => choice === 'fast');

  function choose(name: string): void {
    setOpen(false);
    if (name === current) return;
    readWithModel(name);
    if (!showsPrediction) adjustPlace({ show: 'both' });
  }

  function train(): void {
    setOpen(false);
    showTraining(true);
  }

  const option = ({ name, title: label, summary }: ModelChoice): ReactElement => (
    <button
      key={name}
      type="button"
      className={styles.option}
      aria-pressed={name === current}
      onClick={() => choose(name)}
    >
      <Check size={14} aria-hidden />
      <b>{label}</b> <span className={common.note}>{summary}</span>
    </button>
  );
  const trigger = isPhone ? (
    <IconButton icon={SlidersHorizontal} label={`System ${titleOfModel(model)}`} />
  ) : (
    <Button variant="quiet">
      <span className={common.note}>System</span>{' '}
      <span className={styles.chosen}>{titleOfModel(model)}</span>
      {run.result?.draft && (
        <span className={classNames(common.badge, styles.optional)}>draft</span>
      )}
      <ChevronDown size={14} aria-hidden />
    </Button>
  );

  return (
    <Popover label="Systems" trigger={trigger} open={open} onOpenChange={setOpen}>
      <div className={styles.systems}>
        {shipped.map(option)}
        <div className={styles.preference}>
          <Toggle
            label="Start with the fast model"
            checked={prefersFast}
            onChange={(isOn) => chooseTransformer(isOn ? 'fast' : undefined)}
          />
        </div>
        <details open={papers.some(({ name }) => name === current)}>
          <summary>The papers’ systems</summary>
          {papers.map(option)}
        </details>
        {own.length > 0 && <div className={common.caption}>Your models</div>}
        {own.map(option)}
        <Button icon={ChartSpline} onClick={train}>
          Train a model
        </Button>
        {isPhone && (
          <div className={styles.group}>
            <RunSettings {...run} />
          </div>
        )}
      </div>
    </Popover>
  );
}

function RunSettings({ request, result }: RunView): ReactElement {
  const { key, model, gold, syntax, settings } = request;
  const syntaxWasChosen = useParameter('syntax') !== undefined;
  const recipe = recipeOf(model);
  const used = result?.request.model === model && !result.draft ? result.run.settings : recipe;
  return (
    <div className={styles.settings}>
      {key && (
        <Select
          label="Mentions"
          value={gold ? 'gold' : 'predicted'}
          options={MENTION_SOURCES}
          onChange={(source) => adjustPlace({ mentions: source })}
        />
      )}
      {syntaxWasChosen && (
        <Select
          label="Syntax"
          value={syntax}
          options={SYNTAX_SOURCES}
          onChange={(source) => adjustPlace({ syntax: source })}
        />
      )}
      <Slider
        label="Threshold"
        value={settings.threshold ?? used.threshold}
        onChange={(value) => adjustPlace({ threshold: String(value) })}
      />
      <p className={common.note}>{thresholdGloss(recipe)}</p>
      {usesGateThreshold(recipe) && (
        <>
          <Slider
            label="Gate"
            value={settings.gateThreshold ?? used.gateThreshold}
            onChange={(value) => adjustPlace({ gate: String(value) })}
          />
          <p className={common.note}>{GATE}</p>
        </>
      )}
    </div>
  );
}

function thresholdGloss(recipe: Recipe): string {
  const { novelty } = traitsOf(recipe);
  if (novelty === 'anaphoricity') return GLOSSARY.anaphoricityThreshold;
  return novelty ? GLOSSARY.rankerThreshold : GLOSSARY.threshold;
}

/** Progress while the system works; afterwards, what moved and how the solver fared. */
function RunStatus(view: RunView): ReactElement {
  const status = useResolution((state) => state.status);
  const progress = useResolution((state) => state.progress);
  const hasOpening = useResolution((state) => state.opening !== undefined);
  const working = (status === 'scoring' || status === 'decoding') && !isDrafting(view);
  const { moved, run } = view.result ?? {};
  return (
    <div className={styles.status} data-run-status={status}>
      <span className={styles.outcome} role="status">
        {hasOpening && 'Opening pages only, so far'}
        {view.request.gold && <Term gloss={GIVEN_MENTIONS}>Gold mentions</Term>}
        {run && moved && moved.mentions.size > 0 && (
          <Term
            gloss={`Marked mentions link differently than with ${difference(moved.since, run)}.`}
          >
            {counted(moved.mentions.size, 'mention')} moved
          </Term>
        )}
        {run && moved?.mentions.size === 0 && isAdjusted(moved.since, run) && 'Nothing moved'}
        {run?.solver && (
          <Term
            gloss={`GLPK solved an integer program with ${counted(run.solver.variables, 'variable')} and ${counted(run.solver.constraints, 'constraint')}, at a cost of ${run.solver.objective.toFixed(2)}.`}
          >
            {run.solver.optimal ? 'ILP optimal' : 'ILP not proven optimal'}
          </Term>
        )}
      </span>
      {isTuned(view.request) && (
        <IconButton
          icon={RotateCcw}
          label="Return to the model’s own thresholds"
          onClick={() => adjustPlace({ threshold: undefined, gate: undefined })}
        />
      )}
      {working && (
        <div className={styles.working}>
          <JobProgress
            label="Resolving"
            progress={progress ?? DECODING}
            onCancel={cancelResolution}
          />
        </div>
      )}
    </div>
  );
}

function isAdjusted({ settings: before }: Run, { settings: after }: Run): boolean {
  return before.threshold !== after.threshold || before.gateThreshold !== after.gateThreshold;
}

function difference(before: Run, after: Run): string {
  if (before.model !== after.model) return `the model ${before.model}`;
  const { threshold, gateThreshold } = before.settings;
  const changed = [
    threshold !== after.settings.threshold && `the threshold at ${threshold.toFixed(2)}`,
    gateThreshold !== after.settings.gateThreshold && `the gate at ${gateThreshold.toFixed(2)}`,
  ];
  return changed.filter(Boolean).join(' and ') || 'the other source of mentions';
}
