import { binOf } from '../../../ml/hashing.ts';
import type { Theme } from '../../../resolve/reasons.ts';
import type { Discourse, Referring } from './discourse.ts';
import type { History, KnownEntity } from './history.ts';

/** A mention and one of its candidates, at the moment when the mention is read. */
export interface Pair {
  readonly discourse: Discourse;
  readonly history: History;
  readonly own: Referring;
  other: Referring;
  /** The candidate's entity; nothing for a later mention. */
  entity: KnownEntity | undefined;
  /** If the candidate roughly fits the mention, how many nearer entities do too. */
  nearerRivals: number;
}

export const ABSENT = -1;

type Reader<Value> = (pair: Pair) => Value;

/**
 * A feature with a few named values, of which a pair has one or none. It is data for `valueOf` to
 * read: as a closure around its reader, it would cost a second slow call for every pair.
 */
export type Template = { readonly labels: readonly string[]; readonly theme?: Theme } & (
  | { readonly kind: 'flag'; readonly read: Reader<boolean> }
  | { readonly kind: 'numbered'; readonly read: Reader<number> }
  | { readonly kind: 'binned'; readonly read: Reader<number>; readonly values: readonly number[] }
  | {
      readonly kind: 'choice';
      readonly read: Reader<string | undefined>;
      readonly values: readonly string[];
    }
);

/** The place among the template's labels of the pair's value, or `ABSENT`. */
export function valueOf(template: Template, pair: Pair): number {
  switch (template.kind) {
    case 'flag':
      return template.read(pair) ? 0 : ABSENT;
    case 'numbered':
      return template.read(pair);
    case 'binned': {
      const measure = template.read(pair);
      return measure >= template.values[0] ? binOf(measure, template.values) : ABSENT;
    }
    case 'choice': {
      const value = template.read(pair);
      return value === undefined ? ABSENT : placeOf(value, template.values);
    }
  }
}

/** Like `indexOf`, but this loop compiles to a comparison of addresses, which is faster. */
function placeOf(value: string, values: readonly string[]): number {
  for (let place = 0; place < values.length; place++) if (values[place] === value) return place;
  return ABSENT;
}

/** Templates that are worth computing only for some pairs. */
export interface TemplateGroup {
  /** What an explanation weighs them under, unless a template has a theme of its own. */
  readonly theme: Theme;
  readonly applies: (pair: Pair) => boolean;
  readonly templates: readonly Template[];
}

export function about(theme: Theme, template: Template): Template {
  return { ...template, theme };
}

export function flag(label: string, holds: (pair: Pair) => boolean): Template {
  return { kind: 'flag', labels: [label], read: holds };
}

/** `name` stands before the value in a label, or makes the whole label. */
export function choice<Value extends string>(
  name: string | ((value: Value) => string),
  values: readonly Value[],
  pick: (pair: Pair) => NoInfer<Value> | undefined,
): Template {
  return {
    kind: 'choice',
    labels: values.map((value) => (typeof name === 'string' ? `${name}: ${value}` : name(value))),
    read: pick,
    values,
  };
}

/** A template that crosses a value of the mention with a value of the candidate. */
export function crossed<Value extends string>(
  describe: (own: Value, other: Value) => string,
  values: readonly Value[],
  ofOwn: (pair: Pair) => NoInfer<Value>,
  ofOther: (pair: Pair) => NoInfer<Value>,
): Template {
  return {
    kind: 'numbered',
    labels: values.flatMap((own) => values.map((other) => describe(own, other))),
    read: (pair) => placeOf(ofOwn(pair), values) * values.length + placeOf(ofOther(pair), values),
  };
}

/** A template that puts a measure in bins. A value below the first edge counts as absent. */
export function binned(
  name: string,
  edges: readonly number[],
  measure: (pair: Pair) => number,
): Template {
  const isCount = edges.every(Number.isInteger);
  return {
    kind: 'binned',
    labels: edges.map((edge, bin) => `${name}: ${rangeOf(edge, edges.at(bin + 1), isCount)}`),
    read: measure,
    values: edges,
  };
}

function rangeOf(edge: number, next: number | undefined, isCount: boolean): string {
  if (next === undefined) return `${edge} or more`;
  const last = isCount ? next - 1 : next;
  return last === edge ? `${edge}` : `${edge}–${last}`;
}

const OVERLAPS = {
  same: 'the same',
  fewer: 'it has some of the candidate’s',
  more: 'it has the candidate’s and more',
  'some shared': 'some are shared',
  'none shared': 'none are shared',
  'only its own': 'the candidate has none',
  'only the candidate’s': 'only the candidate has any',
};
type Overlap = keyof typeof OVERLAPS;

/** Compares one list of the two mentions' words. */
export function overlap(name: string, read: (pair: Pair) => Overlap | undefined): Template {
  const values = Object.keys(OVERLAPS) as Overlap[];
  return choice((value: Overlap) => `${name}: ${OVERLAPS[value]}`, values, read);
}

/** How far the mention's list of words overlaps the candidate's. */
export function overlapOf(own: readonly number[], other: readonly number[]): Overlap | undefined {
  if (own.length === 0) return other.length === 0 ? undefined : 'only the candidate’s';
  if (other.length === 0) return 'only its own';
  let shared = 0;
  for (const word of own) if (other.includes(word)) shared++;
  if (shared === 0) return 'none shared';
  if (shared === own.length) return shared >= other.length ? 'same' : 'fewer';
  return shared >= other.length ? 'more' : 'some shared';
}
