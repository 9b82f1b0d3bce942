// How reliably coders give nominal values: Krippendorff’s α, Cohen’s or Fleiss’s κ, and confusions.
import { groupBy, sum } from '../../util/lists.ts';
import { alphaOf } from './alpha.ts';

/** Null where the coder left it uncoded, and undefined where the coder did not have the item. */
export type Rating = string | null | undefined;

/** The items of one document that were rated alike. A novel has many items, but few patterns. */
export interface Pattern {
  readonly document: number;
  /** By coder. */
  readonly ratings: readonly Rating[];
  readonly items: readonly number[];
}

export interface RatedItem extends Omit<Pattern, 'items'> {
  readonly item: number;
}

/** A figure is undefined if it has no items. So are α and κ if only one value was ever given. */
export interface Reliability {
  readonly alpha?: number;
  /** The items of α: those with at least two values. */
  readonly pairable: number;
  readonly kappa?: number;
  readonly method: 'Cohen' | 'Fleiss';
  /** The share of pairs of coders who gave an item the same value. */
  readonly agreement?: number;
  /** The items of κ and of `agreement`: those with a value from all who coded in their document. */
  readonly n: number;
  /** The items that at least one coder left uncoded. */
  readonly uncoded: number;
}

/** Something that is coded, such as a field. */
export interface Variable {
  /** No other variable of the report has it. */
  readonly name: string;
  readonly label: string;
  /** The order in which to show the values, as far as it is known. */
  readonly order: readonly string[];
  readonly patterns: readonly Pattern[];
}

export type MeasuredVariable = Variable & Reliability;

/** The items to which the first of two coders gave one value and the second another, or the same. */
export interface Confusion {
  readonly first: string | null;
  readonly second: string | null;
  readonly count: number;
  readonly patterns: readonly Pattern[];
}

export function patternsOf(items: readonly RatedItem[]): Pattern[] {
  const alike = groupBy(items, ({ document, ratings }) =>
    JSON.stringify([document, ratings.map((rating) => (rating === undefined ? 0 : rating))]),
  );
  return [...alike.values()].map((same) => ({
    document: same[0].document,
    ratings: same[0].ratings,
    items: same.map(({ item }) => item),
  }));
}

export function measured(variable: Variable): MeasuredVariable {
  return { ...variable, ...reliabilityOf(variable.patterns) };
}

function reliabilityOf(patterns: readonly Pattern[]): Reliability {
  const pairable = patterns.filter((pattern) => valuesOf(pattern).length > 1);
  const complete = [...groupBy(pairable, ({ document }) => document).values()].flatMap((own) => {
    const { length } = codersOf(own);
    return own.filter((pattern) => valuesOf(pattern).length === length);
  });
  const coders = codersOf(pairable);
  const method = coders.length > 2 ? 'Fleiss' : 'Cohen';
  const n = sizeOf(complete);
  const agreement = n > 0 ? weighted(complete, agreementWithin) / n : undefined;
  const varies = new Set(complete.flatMap(valuesOf)).size > 1;
  const chance = method === 'Cohen' ? cohenChance(complete, coders) : fleissChance(complete);
  return {
    alpha: nominalAlpha(pairable),
    pairable: sizeOf(pairable),
    kappa: varies ? (agreement! - chance) / (1 - chance) : undefined,
    method,
    agreement,
    n,
    uncoded: sizeOf(patterns.filter(({ ratings }) => ratings.includes(null))),
  };
}

/** The cells of two coders' matrix that are not empty. */
export function confusionsOf(
  patterns: readonly Pattern[],
  [one, other]: readonly [number, number],
): Confusion[] {
  const shared = patterns.filter(
    ({ ratings }) => ratings[one] !== undefined && ratings[other] !== undefined,
  );
  const cells = groupBy(shared, ({ ratings }) => JSON.stringify([ratings[one], ratings[other]]));
  return [...cells.values()].map((own) => ({
    first: own[0].ratings[one]!,
    second: own[0].ratings[other]!,
    count: sizeOf(own),
    patterns: own,
  }));
}

/** Each two coders who have an item in common, the lower index first. */
export function pairsOf(patterns: readonly Pattern[]): [number, number][] {
  const coders = [...(patterns.at(0)?.ratings.keys() ?? [])];
  const all = coders.flatMap((one) =>
    coders.slice(one + 1).map((other): [number, number] => [one, other]),
  );
  return all.filter((pair) =>
    patterns.some(({ ratings }) => pair.every((coder) => ratings[coder] !== undefined)),
  );
}

/** The values that were given: in the variable's own order, and then the commonest first. */
export function valuesInOrder({ order, patterns }: Variable): string[] {
  const counts = totalsOf(patterns, valuesOf);
  const commonest = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
  return [...new Set([...order.filter((value) => counts.has(value)), ...commonest])];
}

function nominalAlpha(pairable: readonly Pattern[]): number | undefined {
  const totals = [...totalsOf(pairable, valuesOf).values()];
  const values = sum(totals, (count) => count);
  return alphaOf({
    values,
    observed: weighted(pairable, (each) => valuesOf(each).length * (1 - agreementWithin(each))),
    expected: values ** 2 - sum(totals, (count) => count ** 2),
  });
}

/** Each of the two coders has her own habits. */
function cohenChance(complete: readonly Pattern[], coders: readonly number[]): number {
  const [first = [], second] = coders.map((coder) =>
    totalsOf(complete, ({ ratings }) => [ratings[coder]!]),
  );
  const alike = sum([...first], ([value, count]) => count * (second.get(value) ?? 0));
  return alike / sizeOf(complete) ** 2;
}

/** Chance agreement comes from all coders' values together. Every item weighs the same. */
function fleissChance(complete: readonly Pattern[]): number {
  const shares = totalsOf(complete, valuesOf, (pattern) => 1 / valuesOf(pattern).length);
  return sum([...shares.values()], (share) => share ** 2) / sizeOf(complete) ** 2;
}

function agreementWithin(pattern: Pattern): number {
  const values = valuesOf(pattern);
  const alike = sum(values, (value) => values.filter((other) => other === value).length - 1);
  return alike / (values.length * (values.length - 1));
}

function totalsOf(
  patterns: readonly Pattern[],
  valuesIn: (pattern: Pattern) => readonly string[],
  weightOf = (_pattern: Pattern): number => 1,
): Map<string, number> {
  const totals = new Map<string, number>();
  for (const pattern of patterns) {
    const weight = pattern.items.length * weightOf(pattern);
    for (const value of valuesIn(pattern)) totals.set(value, (totals.get(value) ?? 0) + weight);
  }
  return totals;
}

/** Those who gave any value, in order. */
function codersOf(patterns: readonly Pattern[]): number[] {
  const all = patterns.flatMap(({ ratings }) =>
    ratings.flatMap((rating, coder) => (typeof rating === 'string' ? coder : [])),
  );
  return [...new Set(all)].sort((a, b) => a - b);
}

function valuesOf({ ratings }: Pattern): string[] {
  return ratings.filter((rating) => typeof rating === 'string');
}

function weighted(patterns: readonly Pattern[], valueOf: (pattern: Pattern) => number): number {
  return sum(patterns, (pattern) => pattern.items.length * valueOf(pattern));
}

function sizeOf(patterns: readonly Pattern[]): number {
  return weighted(patterns, () => 1);
}
