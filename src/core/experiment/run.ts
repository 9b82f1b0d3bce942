// Runs an experiment: plans each row, has the steps done, and sums them up as rows finish.
import { genreOf, type Document } from '../doc/document.ts';
import { bootstrapIntervals, scoresOn, type Tallied } from '../eval/metrics/bootstrap.ts';
import { scoresOf } from '../eval/metrics/score.ts';
import type { ResolverModel } from '../resolve/model.ts';
import { usesGivenSyntax } from '../resolve/model-language.ts';
import type { Recipe } from '../resolve/recipe.ts';
import { partsOf, traitsOf } from '../resolve/systems.ts';
import { groupBy } from '../util/lists.ts';
import { breakdownByDirection, breakdownByType, calibrationOf } from './breakdowns.ts';
import { divideData, inStableOrder, shareOf, stampOf, type ExperimentData } from './data.ts';
import type { Experiment, RowSpec } from './experiment.ts';
import { Planner, type Planned, type Shelf } from './planner.ts';
import type {
  ExperimentResult,
  GenreBreakdown,
  PartWeights,
  RowFailure,
  RowResult,
  TestDocument,
  Tuned,
} from './result.ts';
import { Scheduler, type ExperimentProgress, type Goal, type OutputOf } from './scheduler.ts';
import type { DocumentOutcome, Executor } from './task-runner.ts';
import { planTuning, withValue } from './tuning.ts';

interface RowContext {
  readonly planner: Planner;
  readonly folds: readonly ExperimentData[];
  /** The folds' test documents, one fold after another. */
  readonly documents: readonly TestDocument[];
  readonly seed: number;
}

interface FoldResult {
  readonly outcomes: readonly DocumentOutcome[];
  readonly model: ResolverModel;
  readonly weights: readonly PartWeights[];
  readonly tuned?: Tuned;
}

/** Prepared documents and trained parts, kept from one experiment to the next on the same data. */
export class ExperimentCache {
  #values = new Map<string, unknown>();
  #numbers = new Map<Document, number>();

  /** Forgets everything unless these are the documents of last time, which bounds its memory. */
  openFor(documents: readonly Document[]): Shelf {
    const isSame =
      documents.length === this.#numbers.size && documents.every((each) => this.#numbers.has(each));
    if (!isSame) {
      // New maps, so that a run that is still ending cannot write into the next one's.
      this.#values = new Map();
      this.#numbers = new Map(documents.map((document, number) => [document, number]));
    }
    return { values: this.#values, numbers: this.#numbers };
  }
}

export interface RunOptions {
  readonly cache?: ExperimentCache;
  /** Rows of an earlier run of this experiment on this data, which are not run again. */
  readonly finished?: readonly RowResult[];
  /** The executor must end its own tasks on this signal. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ExperimentProgress) => void;
  /** Called at the start, and whenever a row finishes or fails. */
  readonly onResult?: (result: ExperimentResult) => void;
  readonly describeFailure?: (error: unknown) => string;
}

/** Rejects if the data will not do, or on abort. A row that fails is part of the result. */
export async function runExperiment(
  experiment: Experiment,
  data: ExperimentData,
  executor: Executor,
  options: RunOptions = {},
): Promise<ExperimentResult> {
  const { cache = new ExperimentCache(), onResult, describeFailure = messageOf } = options;
  const { folds, record, warnings } = divideData(experiment, data);
  const used = inStableOrder([...new Set(folds.flatMap(({ train, test }) => [...train, ...test]))]);
  const shelf = cache.openFor(used);
  const documents = folds.flatMap(({ test }, fold) =>
    test.map((document) => ({ ...stampOf(document), genre: genreOf(document), fold })),
  );
  const planner = new Planner(experiment, shelf.numbers);
  const context = { planner, folds, documents, seed: experiment.seed };

  const finished = new Map(options.finished?.map((row) => [row.id, row]));
  const failed = new Map<RowSpec, RowFailure>();
  const recorded = { ...experiment, documents: record };
  const cautions = [...warnings, ...shippedModelWarnings(experiment, context)];
  const soFar = (): ExperimentResult => {
    const rows = experiment.rows.flatMap((row) => finished.get(row.id) ?? []);
    const failures = experiment.rows.flatMap((row) => failed.get(row) ?? []);
    const allWarnings = [...cautions, ...rows.flatMap(timeoutWarning)];
    return { experiment: recorded, documents, rows, failures, warnings: allWarnings };
  };
  onResult?.(soFar());

  const goals = experiment.rows.flatMap((row): Goal[] => {
    if (finished.has(row.id)) return [];
    const fail = (error: unknown): void => {
      failed.set(row, { id: row.id, label: row.label, message: describeFailure(error) });
      onResult?.(soFar());
    };
    const planned = attempt(() => planRow(row, context), fail);
    if (!planned) return [];
    const finish = (outputOf: OutputOf): void => {
      const result = attempt(() => planned.read(outputOf), fail);
      if (!result) return;
      finished.set(row.id, result);
      onResult?.(soFar());
    };
    return [{ id: row.id, needs: planned.needs, finish, fail }];
  });
  await new Scheduler(goals, executor, { ...options, kept: shelf.values }).run();
  return soFar();
}

function attempt<Value>(work: () => Value, fail: (error: unknown) => void): Value | undefined {
  try {
    return work();
  } catch (error) {
    fail(error);
    return undefined;
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function shippedModelWarnings(
  { input, rows }: Experiment,
  { folds, planner }: RowContext,
): string[] {
  const isParsed = (document: Document): boolean => !usesGivenSyntax(document, input.syntax);
  const warnings: string[] = [];
  if (planner.language !== 'en') return warnings;
  if (folds.some(({ test }) => test.some(isParsed))) {
    const subject = input.syntax === 'given' ? 'Where a document has no syntax, it' : 'Syntax';
    warnings.push(
      `${subject} comes from the shipped parser, which has seen the training texts of GUM and EWT.`,
    );
  }
  const detects =
    input.mentions === 'predicted' && rows.some((row) => !planner.pretrained(row.recipe));
  if (detects && folds.some(({ train }) => !planner.detector(train))) {
    warnings.push(
      'There are too few mentions to train a detector, so the shipped one finds them. ' +
        'It has seen the training texts of GUM, and follows its scheme.',
    );
  }
  return warnings;
}

function timeoutWarning({ label, timeouts, tallies }: RowResult): string[] {
  if (timeouts.length === 0) return [];
  return [
    `${label}: the solver ran out of time on ${timeouts.length} of ${tallies.length} documents. ` +
      'Its best valid answers are scored, and another run may find different ones.',
  ];
}

function planRow(row: RowSpec, context: RowContext): Planned<RowResult> {
  const folds = context.folds.map((fold) => planFold(row, fold, context));
  return {
    needs: folds.flatMap(({ needs }) => needs),
    read: (outputOf) => {
      const results = folds.map(({ read }) => read(outputOf));
      return summarise(row, results, context);
    },
  };
}

function planFold(
  { label, recipe, share = 1, tune }: RowSpec,
  fold: ExperimentData,
  { planner, seed }: RowContext,
): Planned<FoldResult> {
  // A pretrained system finds its own mentions.
  const pretrained = planner.pretrained(recipe);
  const detector = pretrained ? undefined : planner.detector(fold.train);
  const trial = { train: shareOf(fold.train, share, seed), test: fold.test, detector };
  const tuning = tune && planTuning(planner, recipe, tune, trial, seed);
  const tunedRecipe: Planned<Recipe> | undefined =
    tuning && !tune.reportOnly
      ? {
          needs: tuning.needs,
          read: (outputOf) => withValue(recipe, tune.parameter, tuning.read(outputOf).chosen),
        }
      : undefined;
  const outcomes = planner.outcomes(recipe, trial, tunedRecipe);
  const parts = planner.parts(recipe, trial);
  const plans = partsOf(recipe);
  const learnedFrom = detector ? fold.train : plans.length > 0 ? trial.train : [];

  return {
    needs: [...outcomes.needs, ...(tuning?.needs ?? []), ...[detector ?? pretrained ?? []].flat()],
    read: (outputOf) => ({
      outcomes: outcomes.read(outputOf),
      tuned: tuning?.read(outputOf),
      weights: plans
        .map((plan) => ({
          part: plan.title,
          heaviest: outputOf(planner.part(recipe, plan, trial)).heaviest,
        }))
        .filter(({ heaviest }) => heaviest.length > 0),
      model: {
        // Never a shipped model's name.
        name: `${label} (Lab)`,
        recipe: tunedRecipe?.read(outputOf) ?? recipe,
        parts: parts.read(outputOf),
        language: planner.language,
        detector: detector && outputOf(detector),
        mentionRule: planner.mentionRule(trial),
        trainedOn: learnedFrom.map(({ id }) => id),
        fingerprints: learnedFrom.map((document) => stampOf(document).fingerprint),
        ...(pretrained && outputOf(pretrained)),
      },
    }),
  };
}

function summarise(
  { id, label, recipe, x }: RowSpec,
  folds: readonly FoldResult[],
  { documents, seed }: RowContext,
): RowResult {
  const outcomes = folds.flatMap((fold) => fold.outcomes);
  const tallies = outcomes.map(({ tally }) => tally);
  const links = outcomes.map((outcome) => outcome.links);
  const bins = outcomes.map((outcome) => outcome.bins);
  return {
    id,
    label,
    system: recipe.name,
    recipe,
    x,
    documentIds: documents.map((document) => document.id),
    tallies,
    scores: scoresOf(tallies),
    intervals: bootstrapIntervals(tallies, seed),
    byType: breakdownByType(links),
    byDirection: breakdownByDirection(links),
    byGenre: breakdownByGenre(documents, { tallies }),
    calibration: traitsOf(recipe).probabilities === 'rule' ? undefined : calibrationOf(bins),
    weights: folds[0].weights,
    tuned: folds.flatMap(({ tuned }) => tuned ?? []),
    timeouts: outcomes.flatMap(({ timedOut }, at) => (timedOut ? at : [])),
    models: folds.map(({ model }) => model),
  };
}

export function breakdownByGenre(
  documents: readonly TestDocument[],
  tallied: Omit<Tallied, 'scores'>,
): GenreBreakdown[] {
  if (documents.every(({ genre }) => genre === undefined)) return [];
  return [...groupBy([...documents.keys()], (at) => documents[at].genre ?? 'unknown')]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([genre, indexes]) => ({
      genre,
      documents: indexes,
      scores: scoresOn(tallied, indexes),
    }));
}
