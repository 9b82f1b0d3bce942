/** The Lab's table of results, which is both drawn and exported as LaTeX. */
import type { MetricName, MetricScores, Score } from '../eval/metrics/score.ts';
import { compareRows, verdictOf, type PairedTest } from '../eval/metrics/significance.ts';
import { difference, pValue } from '../report/estimates.ts';
import { column, figure, type Column, type Table } from '../report/table.ts';
import { percent } from '../util/words.ts';
import type { Design, Experiment } from './experiment.ts';
import { listRows, type ListedRow } from './outputs.ts';
import { publishedFor, type Published, type PublishedScores } from './published.ts';
import {
  MEASURE_LABELS,
  measureOf,
  type ExperimentResult,
  type Measure,
  type RowResult,
} from './result.ts';

export type ReducedMetric = 'bcub' | 'ceafm';

export const ERROR_REDUCTION =
  'the share of the baseline’s error, 100 less its F1, that a system removes';

export const DETAILS = ['compact', 'thesis', 'all'] as const;
export type Detail = (typeof DETAILS)[number];

export const PARTS = ['recall', 'precision', 'f1'] as const;
const PART_LETTERS = { recall: 'R', precision: 'P', f1: 'F1' } as const;

/** One figure of a row. The two means have no part but `f1`. */
export interface Figure {
  readonly measure: Measure;
  readonly part: keyof Score;
}

/** Columns under one heading, which is a metric's name if they are its three parts. */
interface ColumnGroup {
  readonly heading: string;
  readonly columns: readonly (Figure & { readonly heading: string })[];
}

export function isMean(measure: Measure): measure is 'fbar' | 'conll' {
  return measure === 'fbar' || measure === 'conll';
}

export function figureOf(scores: PublishedScores, { measure, part }: Figure): number | undefined {
  return isMean(measure) ? scores[measure] : scores[measure]?.[part];
}

export function nameOf({ measure, part }: Figure): string {
  const label = MEASURE_LABELS[measure];
  return isMean(measure) ? label : `${label} ${part === 'f1' ? 'F1' : part}`;
}

function summary(heading: string, ...measures: Measure[]): ColumnGroup {
  const columns = measures.map((measure) => ({
    measure,
    part: 'f1' as const,
    heading: measure === 'conll' ? 'CoNLL' : MEASURE_LABELS[measure],
  }));
  return { heading, columns };
}

function inFull(measure: MetricName): ColumnGroup {
  const columns = PARTS.map((part) => ({ measure, part, heading: PART_LETTERS[part] }));
  return { heading: MEASURE_LABELS[measure], columns };
}

const MEANS = summary('Mean F1', 'fbar', 'conll');
const EVERY_METRIC: readonly MetricName[] = [
  'muc',
  'bcub',
  'ceafm',
  'ceafe',
  'lea',
  'blanc',
  'mentions',
];

const MEASURED_COLUMNS: Readonly<Record<Detail, readonly ColumnGroup[]>> = {
  compact: [summary('F1', 'muc', 'bcub', 'ceafm', 'ceafe'), MEANS],
  thesis: [inFull('muc'), inFull('bcub'), summary('F1', 'ceafm'), MEANS],
  all: [...EVERY_METRIC.map(inFull), MEANS],
};

const PUBLISHED_F1 = summary('', 'muc', 'bcub', 'ceafm', 'fbar').columns;

const PUBLISHED_COLUMNS: Readonly<Record<'thesis' | 'all', ColumnGroup['columns']>> = {
  thesis: PUBLISHED_F1,
  all: [
    ...(['muc', 'bcub'] as const).flatMap((measure) =>
      PARTS.map((part) => ({
        measure,
        part,
        heading: `${MEASURE_LABELS[measure]} ${PART_LETTERS[part]}`,
      })),
    ),
    ...PUBLISHED_F1.slice(2),
  ],
};

/** Only those for which the paper has a figure. */
function publishedColumnsOf({ headline, rows }: Published, detail: Detail): ColumnGroup['columns'] {
  if (detail === 'compact') return summary('', ...headline).columns;
  return PUBLISHED_COLUMNS[detail].filter((each) =>
    [...rows.values()].some((scores) => figureOf(scores, each) !== undefined),
  );
}

/** A row of the experiment, which has a `row` of results once it has finished. */
export interface ResultLine extends ListedRow {
  readonly row?: RowResult;
  readonly test?: PairedTest;
}

export interface ResultColumn extends Column<ResultLine> {
  readonly kind:
    'system' | 'score' | 'difference' | 'tTest' | 'bootstrap' | 'reduction' | 'published';
  /** The figure that it gives, or is worked out from. */
  readonly of: Figure;
}

export interface ResultsTable extends Table<ResultLine> {
  readonly columns: readonly ResultColumn[];
}

/** A running experiment's table is made again for each new row, and a bootstrap is slow. */
const tests = new WeakMap<RowResult, { inputs: unknown[]; test: PairedTest }>();

function testOf(
  row: RowResult,
  ...inputs: [baseline: RowResult, measure: Measure, seed: number]
): PairedTest {
  if (!tests.get(row)?.inputs.every((input, at) => input === inputs[at])) {
    tests.set(row, { inputs, test: compareRows(row, ...inputs) });
  }
  return tests.get(row)!.test;
}

/** Every row of the experiment, with `measure` tested against the baseline. */
export function resultsTable(
  experiment: Experiment,
  finished: readonly RowResult[],
  measure: Measure,
  detail: Detail,
): ResultsTable {
  const baseline = finished.find(({ id }) => id === experiment.baseline);
  const published = publishedFor(experiment);
  const rows = listRows(experiment, finished).map((spec): ResultLine => {
    const row = finished.find(({ id }) => id === spec.id);
    const isTested = row && baseline && row !== baseline;
    return {
      ...spec,
      row,
      test: isTested ? testOf(row, baseline, measure, experiment.seed) : undefined,
    };
  });
  const of = { measure, part: 'f1' } as const;
  const tested = { of, group: `${nameOf(of)} against the baseline` };
  const columns: ResultColumn[] = [
    { kind: 'system', of, ...column('System', ({ label }) => label) },
    ...MEASURED_COLUMNS[detail].flatMap((group) =>
      group.columns.map((each) => scoreColumn(group.heading, each.heading, each)),
    ),
    { kind: 'difference', ...tested, ...figure('Δ', ({ test }) => test?.difference, difference) },
    { kind: 'tTest', ...tested, ...figure('p, t-test', ({ test }) => test?.tTest?.p, pValue) },
    {
      kind: 'bootstrap',
      ...tested,
      ...figure('p, boot.', ({ test }) => test?.bootstrap?.p, pValue),
    },
    ...reducedMetrics(experiment).map((metric): ResultColumn => ({
      kind: 'reduction',
      of: { measure: metric, part: 'f1' },
      group: 'Error reduction, %',
      ...figure(
        MEASURE_LABELS[metric],
        ({ row }) => row && errorReduction(row, baseline, metric),
        difference,
      ),
    })),
    ...(published
      ? publishedColumnsOf(published, detail).map((each): ResultColumn => ({
          kind: 'published',
          of: each,
          group: `${published.kind}, ${published.corpus}`,
          ...figure(
            each.heading,
            ({ id }) => figureOf(published.rows.get(id) ?? {}, each),
            percent,
          ),
        }))
      : []),
  ];
  return { title: experiment.title, rows, columns };
}

export function scoreColumn(group: string, heading: string, of: Figure): ResultColumn {
  return {
    kind: 'score',
    of,
    group,
    ...figure(heading, ({ row }) => row && figureOf(row.scores, of), percent),
  };
}

/** The metrics for which a table gives error reductions: those of Rahman and Ng, in their table. */
export function reducedMetrics({ name }: Pick<Design, 'name'>): readonly ReducedMetric[] {
  return name === 'ranking' ? ['bcub', 'ceafm'] : [];
}

/** Negative for a row that is worse. None for the baseline itself, or against a perfect one. */
export function errorReduction(
  row: { readonly scores: MetricScores },
  baseline: { readonly scores: MetricScores } | undefined,
  metric: ReducedMetric,
): number | undefined {
  if (!baseline || row === baseline) return undefined;
  const before = baseline.scores[metric].f1;
  return before < 1 ? (row.scores[metric].f1 - before) / (1 - before) : undefined;
}

/** Which row is best, and whether it really differs from the baseline. It needs a finished row. */
export function describeResult(
  { experiment, rows, documents }: ExperimentResult,
  measure: Measure,
): string {
  const scoreOf = (row: RowResult): number => measureOf(row.scores, measure);
  const baseline = rows.find(({ id }) => id === experiment.baseline);
  const [best] = rows.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const name = measure === 'fbar' ? 'F̄, the thesis’s mean F1' : nameOf({ measure, part: 'f1' });
  const score = `${percent(scoreOf(best))} in ${name}`;
  if (rows.length === 1) return `“${best.label}” scores ${score}.`;
  if (!baseline) return `“${best.label}” is best, with ${score}.`;
  const [rival] = rows.filter((row) => row !== baseline).sort((a, b) => scoreOf(b) - scoreOf(a));
  const test = testOf(rival, baseline, measure, experiment.seed);
  const gap = `${percent(Math.abs(test.difference))} points`;
  const standing =
    test.difference > 0
      ? `“${best.label}” is best, with ${score}. That is ${gap} above the baseline, “${baseline.label}”.`
      : `No row beats the baseline, “${baseline.label}”, which has ${score}. The nearest is “${rival.label}”, ${gap} below.`;
  return `${standing} ${verdictOf(test, documents.length)}`;
}
