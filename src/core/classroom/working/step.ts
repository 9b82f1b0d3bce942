// The steps in which a metric's working is shown.
import { counted } from '../../util/words.ts';
import {
  average,
  decimalOf,
  dividedBy,
  fraction,
  harmonicMean,
  lowestTerms,
  points,
  sumOf,
  type Fraction,
} from './fraction.ts';
import { mentionsIn, OUT, type Chain, type Grouping, type Side, type Sides } from './grouping.ts';

export type Relation = 'together' | 'apart';

/** A piece of a formula: a word or a sign, a fraction, or one formula over another. */
export type Term = string | Fraction | { readonly top: Formula; readonly bottom: Formula };
export type Formula = readonly Term[];

export interface Pair {
  readonly first: number;
  readonly second: number;
  readonly found: boolean;
}

/** One term in the sum for recall or precision, named after its chain or mention. */
interface Entry {
  readonly name: string;
  readonly value: Fraction;
}

export interface SimilarityTable {
  readonly keys: readonly Chain[];
  readonly responses: readonly Chain[];
  /** By key chain, then by response chain. */
  readonly cells: readonly (readonly Fraction[])[];
  readonly marked: readonly { readonly left: number; readonly right: number }[];
}

export type Figure =
  | { readonly kind: 'parts'; readonly parts: readonly (readonly number[])[] }
  | { readonly kind: 'kept'; readonly chain: readonly number[]; readonly kept: readonly number[] }
  | { readonly kind: 'pairs'; readonly pairs: readonly Pair[] }
  | ({ readonly kind: 'table' } & SimilarityTable);

export interface Step {
  /**
   * An id that stays the same when mentions are moved, so that the student stays on the same step.
   */
  readonly id: string;
  readonly phase: string;
  readonly title: string;
  readonly explanation: string;
  readonly formulas: readonly Formula[];
  readonly figure?: Figure;
  /** The addends so far; the last is this step's. */
  readonly entries?: readonly Entry[];
  readonly lit?: Readonly<Partial<Record<Side, readonly number[]>>>;
}

export interface Working {
  readonly steps: readonly Step[];
  /** Absent for the CoNLL score, which has no recall or precision of its own. */
  readonly recall?: Fraction;
  readonly precision?: Fraction;
  readonly f1: Fraction;
}

/** The working of recall, from the key's side, or of precision, from the response's. */
export interface Half {
  readonly steps: readonly Step[];
  readonly value: Fraction;
}

export const PHASES = { key: 'Recall', response: 'Precision' } as const;

/** A fraction with a larger denominator is shown as a decimal, which is easier to read. */
const LONGEST_DENOMINATOR = 9999n;

export function shown(value: Fraction): Term {
  const least = lowestTerms(value);
  if (least.under === 1n) return String(least.over);
  return least.under > LONGEST_DENOMINATOR ? decimalOf(least).toFixed(4) : least;
}

/**
 * Shows a fraction as it was counted, without reducing it, except that a whole number has no bar.
 */
export function asCounted(value: Fraction): Term {
  return value.under === 1n ? String(value.over) : value;
}

/** The end of a formula: the exact value where it is short, then the percentage. */
export function equalsScore(value: Fraction): Term[] {
  const { over, under } = lowestTerms(value);
  const percentage = [(1000n * over) % under === 0n ? '=' : '≈', `${points(decimalOf(value))}%`];
  const isTelling = under > 1n && under <= LONGEST_DENOMINATOR;
  return isTelling ? ['=', { over, under }, ...percentage] : percentage;
}

export function added(terms: readonly Term[]): Term[] {
  return terms.length === 0 ? ['0'] : terms.flatMap((term) => ['+', term]).slice(1);
}

export function litWhole(sides: Sides, side: Side): Step['lit'] {
  return { [side]: mentionsIn(sides[side]) };
}

export function unlessEmpty(count: number, side: Side, noun: string, otherwise: string): string {
  return count > 0 ? otherwise : `The ${side} has no ${noun}s. Nothing out of nothing counts as 0.`;
}

/**
 * Finishes the working of recall or precision: adds up its terms, and divides by the number of this
 * side's mentions.
 */
export function overMentions(
  sides: Sides,
  side: Side,
  steps: readonly Step[],
  addends: readonly Fraction[],
): Half {
  const count = mentionsIn(sides[side]).length;
  const value = dividedBy(sumOf(addends), fraction(count));
  const sum = { top: added(addends.map(shown)), bottom: [String(count)] };
  const total: Step = {
    id: `${PHASES[side]}.total`,
    phase: PHASES[side],
    title: 'Add up and divide',
    explanation: unlessEmpty(
      count,
      side,
      'mention',
      `Add what was earned, and divide by the ${side}’s ${counted(count, 'mention')}.`,
    ),
    formulas: [[PHASES[side], '=', sum, ...equalsScore(value)]],
    lit: litWhole(sides, side),
  };
  return { steps: [...steps, total], value };
}

export function meanFormula(name: string, values: readonly Fraction[]): Formula {
  const mean = { top: added(values.map(shown)), bottom: [`${values.length}`] };
  return [name, '=', mean, ...equalsScore(average(values))];
}

export function f1Formula(name: string, recall: Fraction, precision: Fraction): Formula {
  const [r, p] = [shown(recall), shown(precision)];
  const mean = { top: ['2', '×', r, '×', p], bottom: [r, '+', p] };
  return [name, '=', mean, ...equalsScore(harmonicMean(recall, precision))];
}

/** Recall, then precision, then their F1. */
export function workingFrom(halfFor: (side: Side) => Half, opening: readonly Step[] = []): Working {
  const [recall, precision] = [halfFor('key'), halfFor('response')];
  const last: Step = {
    id: 'F1.total',
    phase: 'F1',
    title: 'Balance recall and precision',
    explanation:
      recall.value.over + precision.value.over === 0n
        ? 'Recall and precision are both 0, so F1 counts as 0.'
        : 'F1 is their harmonic mean: twice their product over their sum. It leans to the lower one.',
    formulas: [f1Formula('F1', recall.value, precision.value)],
  };
  return {
    steps: [...opening, ...recall.steps, ...precision.steps, last],
    recall: recall.value,
    precision: precision.value,
    f1: harmonicMean(recall.value, precision.value),
  };
}

export function pairsOf(mentions: readonly number[]): [number, number][] {
  return mentions.flatMap((second, at) =>
    mentions.slice(0, at).map((first): [number, number] => [first, second]),
  );
}

/**
 * Whether one side puts two mentions in the same chain. A side that lacks either says nothing about
 * the pair.
 */
export function relationIn(side: Grouping, first: number, second: number): Relation | undefined {
  if (side[first] === OUT || side[second] === OUT) return undefined;
  return side[first] === side[second] ? 'together' : 'apart';
}
