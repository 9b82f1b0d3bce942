// oxlint-disable-next-line typescript/triple-slash-reference -- every tsconfig must find these types
/// <reference path="./jstat.d.ts" />
import jStat from 'jstat';
import {
  intervalOf,
  meanOf,
  meanSamples,
  measureOf,
  scoresOn,
  type Interval,
  type Measure,
  type Tallied,
} from './bootstrap.ts';

/** The thesis's level. */
export const SIGNIFICANCE_LEVEL = 0.05;

/** A difference below this is rounding, as between two orders of summing. */
const ROUNDING = 1e-12;

/** With fewer documents than this, the bootstrap is too confident. */
export const FEW_DOCUMENTS = 15;

/** One system less another, on one measure. */
export interface PairedTest {
  readonly measure: Measure;
  /** Of the corpus scores. */
  readonly difference: number;
  /** Two-tailed, paired over the documents' own scores. Absent with a single document. */
  readonly tTest?: { readonly t: number; readonly degrees: number; readonly p: number };
  /** Two-tailed and paired, with the 95% interval of the difference. Absent likewise. */
  readonly bootstrap?: Interval & { readonly p: number };
}

/** `row` less `other`, on the same documents. A system with several runs counts as their mean. */
export function compareRows(
  row: Tallied,
  other: Tallied,
  measure: Measure,
  seed: number,
): PairedTest {
  if (row.tallies.length !== other.tallies.length) {
    throw new RangeError('Only rows that were tested on the same documents can be compared.');
  }
  const difference = measureOf(row.scores, measure) - measureOf(other.scores, measure);
  if (row.tallies.length < 2) return { measure, difference };

  const byDocument = (system: Tallied): number[] =>
    system.tallies.map((_, at) => measureOf(scoresOn(system, [at]), measure));
  const resampled = differencesOf(
    meanSamples(row, measure, seed),
    meanSamples(other, measure, seed),
  );
  return {
    measure,
    difference,
    tTest: pairedTTest(byDocument(row), byDocument(other)),
    bootstrap: { ...intervalOf(resampled), p: crossingProbability(resampled) },
  };
}

/** Whether a difference may be trusted, in plain words. */
export function verdictOf({ tTest, bootstrap }: PairedTest, documents: number): string {
  if (!tTest || !bootstrap) {
    return 'One document is too few to test: the difference may or may not be chance.';
  }
  const passed = [tTest.p, bootstrap.p].filter((p) => p < SIGNIFICANCE_LEVEL).length;
  const verdict = [
    `The difference is not significant at the ${SIGNIFICANCE_LEVEL} level: it may be chance.`,
    `The two tests disagree at the ${SIGNIFICANCE_LEVEL} level, so the difference is in doubt.`,
    `The difference is significant at the ${SIGNIFICANCE_LEVEL} level, by both tests.`,
  ][passed];
  if (documents >= FEW_DOCUMENTS) return verdict;
  return `${verdict} ${passed === 2 ? 'But' : 'Besides,'} ${documents} documents are too few to rely on: below ${FEW_DOCUMENTS}, the bootstrap is too confident.`;
}

export function pairedTTest(
  first: readonly number[],
  second: readonly number[],
): NonNullable<PairedTest['tTest']> {
  const differences = differencesOf(first, second);
  const count = differences.length;
  const degrees = count - 1;
  const mean = meanOf(differences);
  if (mean === 0) return { t: 0, degrees, p: 1 };
  const squares = differences.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const t = mean / Math.sqrt(squares / degrees / count);
  return { t, degrees, p: Number.isFinite(t) ? 2 * jStat.studentt.cdf(-Math.abs(t), degrees) : 0 };
}

function differencesOf(first: readonly number[], second: readonly number[]): number[] {
  return first.map((value, at) =>
    Math.abs(value - second[at]) < ROUNDING ? 0 : value - second[at],
  );
}

/** Twice the share of resamples on the rarer side of zero. One is added, so it is never 0. */
function crossingProbability(differences: readonly number[]): number {
  const atMost = differences.filter((value) => value <= 0).length;
  const atLeast = differences.filter((value) => value >= 0).length;
  return Math.min(1, (2 * (Math.min(atMost, atLeast) + 1)) / (differences.length + 1));
}
