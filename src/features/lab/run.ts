// Runs an experiment in workers, and saves each row as it finishes.
import { dequal } from 'dequal';
import { create } from 'zustand';
import { nameOfStamp, stampOf, type ExperimentData } from '../../core/experiment/data.ts';
import type { ExperimentResult } from '../../core/experiment/result.ts';
import { ExperimentCache, runExperiment } from '../../core/experiment/run.ts';
import { needsEncoder, type Executor } from '../../core/experiment/task-runner.ts';
import { isEnglish } from '../../core/lang/language.ts';
import { draftOf } from '../../core/resolve/systems.ts';
import { inTimeSlices, type Work } from '../../core/util/time-slicing.ts';
import { describeFailure } from '../../jobs/failure.ts';
import type { JobControl } from '../../jobs/job.ts';
import { jobsIn, pool, WorkerPool } from '../../jobs/pool.ts';
import { JobQueue } from '../../jobs/use-job.ts';
import { loadCorpus, loadEntries, SAMPLE_CORPUS } from '../../project/corpora.ts';
import { keyedDocument } from '../../project/layers.ts';
import type { LibraryEntry } from '../../project/library.ts';
import type { Id } from '../../project/store/record.ts';
import { contentOf, findRecord, records, transact } from '../../project/store/store.ts';
import { askForTransformer } from '../../project/transformer-choice.ts';
import { describeLeftOut } from '../../ui/common/layer-picker.tsx';
import type { Parameters } from '../../ui/place.ts';
import { adjustPlace, navigate, useRoute } from '../../ui/route.ts';
import { DATA_PARAMETERS } from './address.ts';
import {
  addressOf,
  countRows,
  describeChanges,
  designOf,
  inputOf,
  keepView,
  keyName,
  loadResult,
  rowsWithModels,
  storedOutputs,
  viewOf,
  type Saved,
} from './experiments.ts';
import { notedUnderWay } from './interruptions.ts';
import { EXPERIMENT, RESULT_ROW, type ExperimentRecord, type Input } from './lab.records.ts';
import { namedData, obstacleOf, setupOf, type Setup } from './setup/setup.ts';

/** This tab's last run. Its results are in the store. */
interface LastRun {
  /** Counts the runs of this visit. */
  readonly serial: number;
  /** As it was launched, with its data named. */
  readonly setup?: Setup;
  /** Of its record, which it has once its documents are read. */
  readonly id?: Id;
  /** The ids of the rows that are being worked on. */
  readonly activeRows: readonly string[];
}

export const useLastRun = create<LastRun>(() => ({ serial: 0, activeRows: [] }));

/** It fails only if the experiment cannot start. A row that fails is in the result's `failures`. */
export const experimentQueue = new JobQueue();

/** Outlives the workers, so that neither cancelling nor the next experiment trains a part again. */
const cache = new ExperimentCache();

/** Whether this setup asks for the same rows and conditions as that run, and names the same data. */
export function isSetupOf(setup: Setup, run: ExperimentRecord | Setup): boolean {
  const [design, layer] =
    'inputs' in run ? [run.design, keyName(run)] : [designOf(run.experiment), run.parameters.layer];
  const data: Parameters = setup.used.length > 0 ? namedData(setup) : {};
  return (
    designOf(setup.experiment) === design &&
    setup.parameters.layer === layer &&
    DATA_PARAMETERS.every(
      (name) =>
        !run.parameters[name] || run.parameters[name] === (setup.parameters[name] ?? data[name]),
    )
  );
}

/** Starts the setup or, if its last run was cut short, takes that up where it stopped. */
export function launch(given: Setup): Promise<void> {
  const data = namedData(given);
  const fresh = { row: undefined, saved: undefined };
  // A link to this run names its data, but the samples stand in only until there is a corpus.
  const onSamples = given.used.every(({ corpus }) => corpus.isSample);
  adjustPlace({ ...(!onSamples && data), ...fresh });
  const setup = { ...given, parameters: { ...given.parameters, ...data, ...fresh } };

  experimentQueue.reset();
  const { id: last, serial } = useLastRun.getState();
  if (findRecord(EXPERIMENT, last) && countRows(last) === 0)
    transact('drop an empty experiment', (draft) => draft.erase([last!]));
  const alike = records(EXPERIMENT).filter(({ value }) => isSetupOf(setup, value));
  const earlier = alike.find(({ id }) => id === given.parameters.saved) ?? alike.at(-1);
  const unfinished = earlier?.value.finished ? undefined : earlier;
  if (unfinished?.id !== last) rowsWithModels.clear();
  useLastRun.setState({ serial: serial + 1, setup, id: unfinished?.id, activeRows: [] });

  const note = { title: setup.experiment.title, parameters: setup.parameters };
  const work = notedUnderWay('experiment', note, (control) => run(setup, unfinished, control));
  return experimentQueue.start('Starting', work);
}

/** From outside the Lab. If its data is no longer there, it only opens the Lab, which says so. */
export async function runAgain(saved: Saved): Promise<void> {
  const parameters = addressOf(saved);
  navigate('lab', parameters);
  if (DATA_PARAMETERS.some((name) => parameters[name] === SAMPLE_CORPUS)) {
    // The Lab reports a failure to load them.
    await loadCorpus(SAMPLE_CORPUS).catch(() => undefined);
  }
  const setup = setupOf(parameters);
  const isStillOpen = useRoute.getState().parameters.saved === saved.id;
  if (isStillOpen && !obstacleOf(setup) && !setup.data.missing) await launch(setup);
}

async function run(
  setup: Setup,
  unfinished: Saved | undefined,
  control: JobControl,
): Promise<void> {
  const { signal, onProgress } = control;
  const { experiment, parameters, used } = setup;
  const sides: LibraryEntry[][] = [];
  for (const { documents } of used)
    sides.push(
      await loadEntries(
        documents.map(({ id }) => id),
        { signal },
      ),
    );
  const { data, inputs } = await inTimeSlices(keying(sides, parameters.layer));
  const leftOut = describeLeftOut(sides.flat(), parameters.layer);

  const mayRead = [...data.train, ...data.test].some(isEnglish);
  if (mayRead && experiment.rows.some((row) => draftOf(row))) await askForTransformer(signal);

  // Rows from other data must never share a table with new ones.
  let id =
    unfinished && !(await describeChanges(unfinished.value, signal)) ? unfinished.id : undefined;
  const finished = id ? (await loadResult(id, signal)).rows : [];
  signal.throwIfAborted();
  if (id) keepView(id, viewOf(unfinished!, parameters));

  const saved = new Set(finished);
  function save({ rows, ...rest }: ExperimentResult): void {
    if (signal.aborted) return;
    const outline = { ...rest, warnings: leftOut ? [leftOut, ...rest.warnings] : rest.warnings };
    id = transact('save an experiment', (draft) => {
      const owner = id ?? draft.add(EXPERIMENT, recordOf(setup, inputs, rest));
      if (!dequal(contentOf(owner), outline)) draft.replaceContent(owner, outline);
      for (const row of rows.filter((each) => !saved.has(each))) {
        const header = { experiment: owner, row: row.id, name: row.label };
        rowsWithModels.set(draft.add(RESULT_ROW, header, { ...row, models: [] }), row);
        saved.add(row);
      }
      if (rows.length + rest.failures.length === experiment.rows.length)
        draft.update(EXPERIMENT, owner, { finished: Date.now() });
      return owner;
    });
    useLastRun.setState({ id });
  }

  // Workers of its own hold the unpacked corpus, and files can be read meanwhile.
  const workers = new WorkerPool(pool.size);
  // The encoder is large, so one more worker does all that needs it. It starts only if it is called.
  const reader = new WorkerPool(1);
  const [inWorkers, inReader] = [workers, reader].map(
    (runner) => jobsIn<typeof import('./experiment.job.ts')>('experiment', runner).experimentJob,
  );
  const executor: Executor = {
    size: workers.size,
    run: (task, report) =>
      (needsEncoder(task) ? inReader : inWorkers)(task, { signal, onProgress: report }),
  };
  try {
    await runExperiment(experiment, data, executor, {
      cache,
      signal,
      finished,
      describeFailure,
      onResult: save,
      onProgress: ({ activeRows, ...progress }) => {
        onProgress(progress);
        if (!signal.aborted) useLastRun.setState({ activeRows });
      },
    });
  } finally {
    workers.end();
    reader.end();
  }
}

/** Each with the name by which a result knows its document. */
type Inputs = [stamp: string, input: Input][];

/** Hashes are remembered. Taking those of a whole corpus at once would hold up the page. */
function* keying(
  [train, test = []]: readonly LibraryEntry[][],
  layer: string | undefined,
): Work<{ data: ExperimentData; inputs: Inputs }> {
  const inputs: Inputs = [];
  for (const entry of [...train, ...test]) {
    const document = keyedDocument(entry, layer);
    if (!document) continue;
    inputs.push([nameOfStamp(stampOf(document)), inputOf(entry, layer)]);
    yield;
  }
  const keyed = (side: LibraryEntry[]): ExperimentData['train'] =>
    side.flatMap((entry) => keyedDocument(entry, layer) ?? []);
  return { data: { train: keyed(train), test: keyed(test) }, inputs };
}

function recordOf(
  { experiment, parameters }: Setup,
  stamped: Inputs,
  { documents }: Pick<ExperimentResult, 'documents'>,
): ExperimentRecord {
  const [inputs, byStamp] = [stamped.map(([, input]) => input), new Map(stamped)];
  return {
    name: experiment.title,
    file: experiment.name,
    started: Date.now(),
    size: experiment.rows.length,
    design: designOf(experiment),
    parameters,
    inputs,
    tested: documents.map((stamp) => byStamp.get(nameOfStamp(stamp))!.document),
    outputs: storedOutputs(inputs, parameters.outputs),
  };
}
