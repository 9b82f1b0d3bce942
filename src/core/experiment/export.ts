// A result as CSV, LaTeX and JSON.
import { RESAMPLES } from '../eval/metrics/bootstrap.ts';
import { METRIC_LABELS, scoresOf, type MetricName } from '../eval/metrics/score.ts';
import { compareRows, type PairedTest } from '../eval/metrics/significance.ts';
import { toCsv } from '../report/csv.ts';
import { difference, range } from '../report/estimates.ts';
import { toLatex } from '../report/latex.ts';
import { column, figure, type Column } from '../report/table.ts';
import { traitsOf } from '../resolve/systems.ts';
import { counted, percent } from '../util/words.ts';
import { hasSeeds, spreadOf } from './outputs.ts';
import { publishedFor, type Published, type PublishedScores } from './published.ts';
import {
  cautionsOn,
  MEASURE_LABELS,
  MEASURES,
  type ExperimentResult,
  type Measure,
  type RowResult,
} from './result.ts';
import {
  ERROR_REDUCTION,
  errorReduction,
  reducedMetrics,
  resultsTable,
  scoreColumn,
  type Detail,
  type ReducedMetric,
  type ResultColumn,
  type ResultLine,
} from './results-table.ts';

const METRICS = Object.keys(METRIC_LABELS) as readonly MetricName[];

export interface ReportRow extends Omit<RowResult, 'models' | 'recipe' | 'documentIds'> {
  readonly published?: PublishedScores;
  readonly againstBaseline?: Readonly<Record<'fbar' | 'conll', PairedTest>>;
  /** Against the baseline, in the tables that give it. */
  readonly errorReduction?: Readonly<Partial<Record<ReducedMetric, number>>>;
}

export interface Report extends Omit<ExperimentResult, 'rows'> {
  readonly rows: readonly ReportRow[];
}

function describeData({ experiment, documents }: ExperimentResult): string {
  const { data } = experiment;
  const tested = counted(documents.length, 'document');
  if (data.kind === 'folds') return `${data.folds}-fold cross-validation on ${tested}`;
  const trains = experiment.rows.some(({ recipe }) => !traitsOf(recipe).pretrained);
  const trained = trains && experiment.documents?.train.length;
  const sizes = trained
    ? `Trained on ${counted(trained, 'document')} and tested on ${documents.length}`
    : `Tested on ${tested}`;
  return data.kind === 'split' ? `${sizes}, split at random` : sizes;
}

/** The conditions of an experiment, as a sentence for a caption. */
export function describeSettings(result: ExperimentResult): string {
  const { input, scoring, seed } = result.experiment;
  return [
    describeData(result),
    `${input.mentions} mentions`,
    `${input.syntax} syntax`,
    `${scoring.match} match`,
    `singletons ${scoring.singletons === 'keep' ? 'kept' : 'dropped'}`,
    `${scoring.zeros} alignment of zeros`,
    `seed ${seed}.`,
  ].join('; ');
}

function scoreColumns<Row>(
  read: (row: Row) => PublishedScores | undefined,
  prefix = '',
): Column<Row>[] {
  return [
    ...METRICS.flatMap((metric) =>
      (['recall', 'precision', 'f1'] as const).map((part) =>
        column<Row>(`${prefix}${metric}_${part}`, (row) => read(row)?.[metric]?.[part]),
      ),
    ),
    column(`${prefix}fbar`, (row) => read(row)?.fbar),
    column(`${prefix}conll`, (row) => read(row)?.conll),
  ];
}

function stemOf(measure: Measure): string {
  return measure === 'fbar' || measure === 'conll' ? measure : `${measure}_f1`;
}

function intervalColumns(): Column<RowResult>[] {
  return MEASURES.flatMap((measure) =>
    (['low', 'high'] as const).map((end) =>
      column<RowResult>(`${stemOf(measure)}_${end}`, (row) => row.intervals[measure][end]),
    ),
  );
}

function seedColumns(): Column<RowResult>[] {
  return [
    column('seeds', (row) => row.runs?.length ?? 1),
    ...MEASURES.map((measure) =>
      column<RowResult>(`${stemOf(measure)}_sd`, (row) => spreadOf(row, measure)),
    ),
  ];
}

function testColumns(
  { experiment, rows }: ExperimentResult,
  measure: Measure,
): Column<RowResult>[] {
  const baseline = rows.find(({ id }) => id === experiment.baseline);
  if (!baseline) return [];
  const others = rows.filter((row) => row !== baseline);
  const tests = new Map(
    others.map((row) => [row, compareRows(row, baseline, measure, experiment.seed)]),
  );
  const stem = stemOf(measure);
  return [
    column('baseline', () => baseline.label),
    column(`${stem}_difference`, (row) => tests.get(row)?.difference),
    column(`${stem}_difference_low`, (row) => tests.get(row)?.bootstrap?.low),
    column(`${stem}_difference_high`, (row) => tests.get(row)?.bootstrap?.high),
    column(`${stem}_p_bootstrap`, (row) => tests.get(row)?.bootstrap?.p),
    column(`${stem}_p_t_test`, (row) => tests.get(row)?.tTest?.p),
    ...reducedMetrics(experiment).map((metric) =>
      column<RowResult>(`${metric}_error_reduction`, (row) =>
        errorReduction(row, baseline, metric),
      ),
    ),
  ];
}

function cautionColumns(result: ExperimentResult): Column<Pick<RowResult, 'cautions'>>[] {
  const shared = cautionsOn(result);
  if (shared.length === 0 && !result.rows.some(({ cautions }) => cautions?.length)) return [];
  return [column('caution', ({ cautions = [] }) => [...shared, ...cautions].join(' '))];
}

function publishedColumns({ experiment }: ExperimentResult): Column<RowResult>[] {
  const published = publishedFor(experiment);
  if (!published) return [];
  const { source, corpus, rows } = published;
  const figures = scoreColumns<{ id: string }>(({ id }) => rows.get(id), 'published_');
  return [
    column('published_source', ({ id }) => (rows.has(id) ? source : undefined)),
    column('published_corpus', ({ id }) => (rows.has(id) ? corpus : undefined)),
    ...figures.filter(({ value }) => [...rows.keys()].some((id) => value?.({ id }) !== undefined)),
  ];
}

/** A line for each finished row. Scores run from 0 to 1, unrounded; the tests are of `measure`. */
export function tableCsv(result: ExperimentResult, measure: Measure = 'fbar'): string {
  const { plot } = result.experiment;
  const columns: Column<RowResult>[] = [
    column('row', (row) => row.label),
    column('system', (row) => row.system),
    ...(plot.kind === 'sweep' ? [column<RowResult>(plot.axis, (row) => row.x)] : []),
    ...scoreColumns<RowResult>((row) => row.scores),
    ...intervalColumns(),
    ...(result.rows.some(hasSeeds) ? seedColumns() : []),
    ...testColumns(result, measure),
    column('timeouts', (row) => row.timeouts.length),
    ...publishedColumns(result),
    ...cautionColumns(result),
  ];
  return toCsv({ rows: result.rows, columns });
}

/** A line for each row and test document, as a statistics package wants them. Seeds stand apart. */
export function documentsCsv(result: ExperimentResult): string {
  const { rows, documents } = result;
  const lines = rows.flatMap(({ label, system, layers, tallies, runs = [tallies], cautions }) =>
    runs.flatMap((run, seed) =>
      documents.map((document, index) => ({
        label,
        system: layers?.[seed] ?? system,
        document,
        scores: scoresOf([run[index]]),
        cautions,
      })),
    ),
  );
  type Line = (typeof lines)[number];
  return toCsv<Line>({
    rows: lines,
    columns: [
      column('row', (line) => line.label),
      column('system', (line) => line.system),
      column('document', ({ document }) => document.id),
      column('genre', ({ document }) => document.genre),
      column('fold', ({ document }) => document.fold + 1),
      ...scoreColumns<Line>((line) => line.scores),
      ...cautionColumns(result),
    ],
  });
}

/** The table of results as LaTeX. What is in small print on screen gets columns of its own. */

function notesOf(result: ExperimentResult, baseline?: RowResult, published?: Published): string[] {
  const { experiment, rows, failures, warnings } = result;
  const sentences = [
    describeSettings(result),
    'F̄ is the mean F1 of MUC, B³ and CEAF-m.',
    `Intervals are from ${RESAMPLES.toLocaleString('en')} bootstrap resamples of the test documents.`,
    baseline && `Δ is against ${baseline.label}; each p is two-tailed and paired.`,
    baseline && reducedMetrics(experiment).length > 0 && `Error reduction is ${ERROR_REDUCTION}.`,
    published &&
      `The published figures are from ${published.source}, on ${published.corpus}, and were not measured here.`,
    rows.some(hasSeeds) &&
      'A row with several seeds is their mean, and SD their standard deviation.',
    rows.some(({ timeouts }) => timeouts.length > 0) &&
      '† The solver ran out of time on some documents.',
    failures.length > 0 && `Failed: ${failures.map(({ label }) => label).join(', ')}.`,
    ...cautionsOn(result),
    ...warnings,
  ];
  return sentences.flatMap((sentence) => sentence || []);
}

/** The finished rows of the table on screen, with the interval of `measure` and its tests. */
export function tableLatex(
  result: ExperimentResult,
  measure: Measure = 'fbar',
  detail: Detail = 'thesis',
  corpora: readonly string[] = [],
): string {
  const { experiment, rows: finished } = result;
  const baseline = finished.find(({ id }) => id === experiment.baseline);
  const { rows, columns } = resultsTable(experiment, finished, measure, detail);
  const ofKind = (...kinds: ResultColumn['kind'][]): ResultColumn[] =>
    columns.filter(({ kind }) => kinds.includes(kind));
  const isTested = ({ of }: ResultColumn): boolean => of.measure === measure && of.part === 'f1';
  const scores = ofKind('score');
  if (!scores.some(isTested))
    scores.push(scoreColumn(MEASURE_LABELS[measure], 'F1', { measure, part: 'f1' }));
  const [delta] = ofKind('difference');
  const against = [
    ...withInterval(
      delta,
      ({ test }) =>
        test?.bootstrap && `${difference(test.bootstrap.low)}, ${difference(test.bootstrap.high)}`,
    ),
    ...ofKind('tTest', 'bootstrap', 'reduction'),
  ];
  const seeds = [
    figure<ResultLine>('n', ({ row }) => row?.runs?.length ?? 1),
    figure<ResultLine>(
      `SD of ${MEASURE_LABELS[measure]}`,
      ({ row }) => row && spreadOf(row, measure),
      percent,
    ),
  ];
  const intervalOf = ({ row }: ResultLine): string | undefined =>
    row && row.tallies.length > 1 ? range(row.intervals[measure]) : undefined;
  return toLatex<ResultLine>({
    // LaTeX numbers the table itself.
    title: experiment.title.replace(/^Table \d+: |\.$/g, ''),
    notes: [
      ...(corpora.length > 0 ? [`Data: ${corpora.join(', then ')}`] : []),
      ...notesOf(result, baseline, publishedFor(experiment)),
    ],
    rows: rows.filter(({ row }) => row),
    columns: [
      column('System', ({ label, row }) => (row?.timeouts.length ? `${label}†` : label)),
      ...scores.flatMap((each) => (isTested(each) ? withInterval(each, intervalOf) : [each])),
      ...(baseline ? against : []),
      ...(finished.some(hasSeeds) ? seeds.map((each) => ({ ...each, group: 'Seeds' })) : []),
      ...ofKind('published'),
    ],
  });
}

function withInterval(
  estimate: ResultColumn,
  intervalOf: (line: ResultLine) => string | undefined,
): Column<ResultLine>[] {
  return [estimate, { ...figure('95% CI', intervalOf), group: estimate.group }];
}

/** A result as JSON: without its models, and with each row tested against the baseline. */
export function reportOf(result: ExperimentResult): Report {
  const { rows: finished, ...rest } = result;
  const { experiment } = result;
  const baseline = finished.find(({ id }) => id === experiment.baseline);
  const published = publishedFor(experiment);
  const rows = finished.map((row): ReportRow => {
    const { models: _models, recipe: _recipe, documentIds: _ids, ...figures } = row;
    const againstBaseline =
      baseline && baseline !== row
        ? {
            fbar: compareRows(row, baseline, 'fbar', experiment.seed),
            conll: compareRows(row, baseline, 'conll', experiment.seed),
          }
        : undefined;
    const reductions = reducedMetrics(experiment).map((metric) => [
      metric,
      errorReduction(row, baseline, metric),
    ]);
    return {
      ...figures,
      published: published?.rows.get(row.id),
      againstBaseline,
      ...(againstBaseline &&
        reductions.length > 0 && { errorReduction: Object.fromEntries(reductions) }),
    };
  });
  return { rows, ...rest };
}
