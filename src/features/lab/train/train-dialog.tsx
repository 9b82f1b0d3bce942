// The dialog that trains one system on chosen documents, and follows its loss.
import { useState, type ReactElement } from 'react';
import {
  adaptingTable,
  ONLY_REVIEWED,
  type AdaptingReport,
} from '../../../core/resolve/adapting-report.ts';
import {
  DEFAULT_MODEL,
  findShipped,
  isAdaptable,
  isTrainable,
  shippedOf,
  SYSTEMS,
} from '../../../core/resolve/systems.ts';
import { groupBy } from '../../../core/util/lists.ts';
import { counted } from '../../../core/util/words.ts';
import { TRANSFORMER_MEGABYTES } from '../../../jobs/transformer-files.ts';
import { useJob, useJobStatus } from '../../../jobs/use-job.ts';
import { chosenLayer } from '../../../project/layers.ts';
import { useHeaders, type EntryHeader } from '../../../project/library.ts';
import { LONGEST_MODEL_NAME, useModels } from '../../../project/models.ts';
import { listSamples, sampleKey } from '../../../project/samples.ts';
import common from '../../../ui/common/common.module.css';
import { FailureNotice } from '../../../ui/common/failure-notice.tsx';
import { Field } from '../../../ui/common/field.tsx';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { JobProgress } from '../../../ui/common/job-status.tsx';
import { describeLeftOut, LayerPicker } from '../../../ui/common/layer-picker.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Chart } from '../../../ui/kit/chart/chart.tsx';
import { layOutLines, type Line, type LineChart } from '../../../ui/kit/chart/line-chart.ts';
import { Segmented, Select } from '../../../ui/kit/controls.tsx';
import { DataTable } from '../../../ui/kit/data-table.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import { readWithModel, useRoute } from '../../../ui/route.ts';
import { optionsOf, Tick } from '../controls.tsx';
import type { TrainingPlan } from '../interruptions.ts';
import styles from './train.module.css';
import { showTraining, train, trainingQueue, useTraining, type LossCurve } from './training.ts';

const SHORTEST_AXIS = 10;

interface DocumentChoice {
  readonly key: string;
  readonly title: string;
}

/** The shipped models that can be adapted, then the systems that are trained from nothing. */
const SYSTEM_OPTIONS = SYSTEMS.flatMap((recipe) => {
  const { name: value, summary } = recipe;
  const base = isAdaptable(recipe) ? shippedOf(value) : undefined;
  if (base) return { value, label: `Adapt ${base.title}`, description: base.summary, base };
  return isTrainable(recipe) ? { value, label: value, description: summary, base } : [];
});

/** The system of the model that the reader is using. */
function readersSystem(): string {
  const { parameters, last } = useRoute.getState();
  const name = parameters.model ?? last.read?.model ?? DEFAULT_MODEL;
  const system =
    useModels.getState().models.find((model) => model.name === name)?.recipe.name ??
    findShipped(name)?.system;
  return (SYSTEM_OPTIONS.find(({ value }) => value === system) ?? SYSTEM_OPTIONS[0]).value;
}

export function TrainDialog(): ReactElement {
  const running = useJobStatus(trainingQueue) === 'running';
  const last = useTraining(({ plan }) => plan);
  const suggested = useTraining((state) => state.suggested);
  const entries = useHeaders();
  const index = useJob(listSamples);
  const [system, setSystem] = useState(
    running && last ? last.system : (suggested ?? readersSystem),
  );
  const [name, setName] = useState('');
  const [mentions, setMentions] = useState<TrainingPlan['mentions']>(last?.mentions ?? 'gold');
  const [layer, setLayer] = useState(last?.layer);
  const picked = useTraining((state) => state.picked);

  const samples = (index.value ?? []).map((sample) => ({ ...sample, key: sampleKey(sample) }));
  const own = trainingGroups(entries);
  const groups =
    samples.length > 0 ? [['The samples (model-labelled)', samples] as const, ...own] : own;
  const usual = ownChoice(entries);
  const chosen = new Set(
    (running ? last?.keys : picked) ?? (usual.length > 0 ? usual : samples.map(({ key }) => key)),
  );
  const keys = groups
    .flatMap(([, choices]) => choices.map(({ key }) => key))
    .filter((key) => chosen.has(key));
  const headers = entries.filter(({ id, key }) => chosen.has(id) || chosen.has(key));
  const leftOut = describeLeftOut(headers, layer);
  const base = SYSTEM_OPTIONS.find(({ value }) => value === system)?.base;
  const defaultName = `my-${base?.name ?? system}`;

  function choose(changed: readonly string[], isChosen: boolean): void {
    const others = keys.filter((key) => !changed.includes(key));
    useTraining.setState({ picked: isChosen ? [...others, ...changed] : others });
  }

  return (
    <Dialog
      open
      wide
      onOpenChange={showTraining}
      title="Train a model"
      description="A system learns from annotated documents, in this browser. You can close this window and read on while it works."
    >
      <div className={styles.columns}>
        <fieldset className={styles.form} disabled={running}>
          <Field caption="System">
            <Select
              label="System"
              value={system}
              options={SYSTEM_OPTIONS}
              disabled={running}
              onChange={setSystem}
            />
            {base && (
              <p className={common.note}>
                It learns which phrases you mark and how you link them, in a few minutes. Ten
                documents are enough. It needs the transformer, a download of{' '}
                {TRANSFORMER_MEGABYTES} MB the first time.
              </p>
            )}
          </Field>
          <Field caption="Documents">
            {index.error && <FailureNotice message={index.error} onRetry={index.retry} />}
            {groups.map(([label, choices]) => (
              <TrainingDocuments key={label} {...{ label, choices, chosen }} onChange={choose} />
            ))}
            {own.length === 0 && (
              <p className={common.note}>
                {base
                  ? 'The samples only show how it works. Annotate texts of your own, or add them in the Library.'
                  : 'The samples are too few for a good model. Add a corpus in the Library to train on more.'}
              </p>
            )}
          </Field>
          <Field caption="Layer">
            <LayerPicker
              label="Layer to learn from"
              headers={headers}
              value={layer}
              onChange={setLayer}
            />
            {leftOut && <p className={common.note}>{leftOut}</p>}
            {base && headers.some((header) => chosenLayer(header, layer)?.suggestions) && (
              <p className={common.note}>{ONLY_REVIEWED}</p>
            )}
          </Field>
          {!base && (
            <Field caption="Mentions">
              <Segmented
                label="Mentions to train on"
                value={mentions}
                options={optionsOf({ gold: 'Gold', predicted: 'Predicted' })}
                onChange={setMentions}
              />
              <p className={common.note}>
                {mentions === 'gold'
                  ? 'In raw text the model will use the shipped detector, which finds GUM’s mentions.'
                  : 'A large corpus also trains a detector; a small one uses the shipped GUM detector.'}{' '}
                Outside English it needs parsed texts, and always learns a detector of its own.
              </p>
            </Field>
          )}
          <Field caption="Name">
            <input
              className={common.input}
              aria-label="Name"
              maxLength={LONGEST_MODEL_NAME}
              placeholder={defaultName}
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
          </Field>
          <Button
            variant="primary"
            disabled={keys.length === 0}
            onClick={() =>
              void train({ system, name: name.trim() || defaultName, keys, layer, mentions })
            }
          >
            Start training
          </Button>
        </fieldset>
        <TrainingOutcome />
      </div>
    </Dialog>
  );
}

function openInReader(model: string): void {
  showTraining(false);
  readWithModel(model);
}

function TrainingOutcome(): ReactElement {
  const { plan, curves, report } = useTraining();
  const { status, progress, value: model, error, cancel } = useJob(trainingQueue);
  return (
    <div className={styles.outcome}>
      <LossChart curves={curves} />
      {progress && <JobProgress label="Training" progress={progress} onCancel={cancel} />}
      {status === 'cancelled' && <Notice>Training was cancelled. No model was made.</Notice>}
      {status === 'failed' && plan && (
        <FailureNotice message={error} onRetry={() => void train(plan)} />
      )}
      {status === 'done' && report && <HeldOutScores report={report} />}
      {status === 'done' && model && (
        <Notice tone="success" title={`“${model}” is ready`}>
          <div className={common.spread}>
            It is in the Library, where you can download it.
            <Button variant="primary" onClick={() => openInReader(model)}>
              Use it in the reader
            </Button>
          </div>
        </Notice>
      )}
    </div>
  );
}

function HeldOutScores({ report }: { report: AdaptingReport }): ReactElement {
  const table = adaptingTable(report);
  return (
    <div className={common.stack}>
      <div className={common.caption}>{table.title}</div>
      <DataTable {...table} />
      <p className={common.note}>{table.notes?.join(' ')}</p>
    </div>
  );
}

function lineOf({ name, points }: LossCurve): Line {
  const first = points[0].value || 1;
  const last = points[points.length - 1].value;
  return {
    name: `${name}: ${last.toLocaleString('en', { maximumSignificantDigits: 4 })}`,
    points: points.map(({ iteration, value }) => ({ x: iteration, value: (100 * value) / first })),
  };
}

/** Each classifier's loss as a share of its first value, so that all fit one axis. */
function LossChart({ curves }: { curves: readonly LossCurve[] }): ReactElement {
  const chart: LineChart = {
    x: { title: 'Iteration', include: [0, SHORTEST_AXIS], wholeNumbers: true },
    y: { title: '% of the first', include: [0, 100] },
    lines: curves.map(lineOf),
    unmarked: true,
  };
  return (
    <div className={common.stack}>
      <div className={common.caption}>
        <Term gloss={GLOSSARY.loss}>Loss</Term>
      </div>
      <Chart name="Loss curve" layout={(width) => layOutLines(chart, width)} />
    </div>
  );
}

interface TrainingDocumentsProps {
  readonly label: string;
  readonly choices: readonly DocumentChoice[];
  readonly chosen: ReadonlySet<string>;
  readonly onChange: (keys: readonly string[], chosen: boolean) => void;
}

/** The user's annotated documents, by corpus and split. */
function trainingGroups(headers: readonly EntryHeader[]): [string, DocumentChoice[]][] {
  const groups = groupBy(headers.filter(isTrainingMatter), ({ corpus, split }) =>
    [corpus?.title ?? 'Your annotated documents', split].filter(Boolean).join(', '),
  );
  return [...groups]
    .toSorted(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([label, members]) => [label, members.map(({ id, title }) => ({ key: id, title }))]);
}

function isTrainingMatter({ origin, layers }: EntryHeader): boolean {
  return origin !== 'sample' && layers.some(({ role }) => role !== 'prediction');
}

/** What is ticked at first: the user's latest corpus without its held-out splits, or their loose documents. */
export function ownChoice(headers: readonly EntryHeader[]): string[] {
  const own = headers.filter((header) => isTrainingMatter(header) && chosenLayer(header));
  const latest = own.findLast(({ corpus }) => corpus)?.corpus?.id;
  const members = own.filter(({ corpus }) => corpus?.id === latest);
  const unheld = members.filter(({ split = 'train' }) => split === 'train');
  return (unheld.length > 0 ? unheld : members).map(({ id }) => id);
}

/** A group of documents, to take whole or one by one. */
function TrainingDocuments({
  label,
  choices,
  chosen,
  onChange,
}: TrainingDocumentsProps): ReactElement {
  const keys = choices.map((choice) => choice.key);
  const count = keys.filter((key) => chosen.has(key)).length;
  const isWhole = count === keys.length;
  return (
    <div className={styles.group}>
      <Tick checked={isWhole} partial={count > 0 && !isWhole} onChange={(on) => onChange(keys, on)}>
        {label}
      </Tick>
      <details>
        <summary className={common.note}>
          {count} of {counted(keys.length, 'document')}
        </summary>
        <div className={styles.choices}>
          {choices.map(({ key, title }) => (
            <Tick key={key} checked={chosen.has(key)} onChange={(on) => onChange([key], on)}>
              {title}
            </Tick>
          ))}
        </div>
      </details>
    </div>
  );
}
