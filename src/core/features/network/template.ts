import { binOf } from '../bins.ts';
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

/** A feature with a few named values, of which a pair has one or none. */
export interface Template {
  readonly labels: readonly string[];
  readonly valueOf: (pair: Pair) => number;
}

/** Templates that are worth computing only for some pairs. */
export interface TemplateGroup {
  readonly applies: (pair: Pair) => boolean;
  readonly templates: readonly Template[];
}

export function flag(label: string, holds: (pair: Pair) => boolean): Template {
  return { labels: [label], valueOf: (pair) => (holds(pair) ? 0 : ABSENT) };
}

export function choice<Value extends string>(
  name: string,
  values: readonly Value[],
  pick: (pair: Pair) => NoInfer<Value> | undefined,
): Template {
  return {
    labels: values.map((value) => `${name}: ${value}`),
    valueOf: (pair) => values.indexOf(pick(pair) as Value),
  };
}

/** One value of the mention's beside one of the candidate's. */
export function crossed<Value extends string>(
  name: string,
  values: readonly Value[],
  ofOwn: (pair: Pair) => NoInfer<Value>,
  ofOther: (pair: Pair) => NoInfer<Value>,
): Template {
  return {
    labels: values.flatMap((own) => values.map((other) => `${name}: ${own} → ${other}`)),
    valueOf: (pair) => values.indexOf(ofOwn(pair)) * values.length + values.indexOf(ofOther(pair)),
  };
}

/** A measure below the first edge is absent. */
export function binned(
  name: string,
  edges: readonly number[],
  measure: (pair: Pair) => number,
): Template {
  return {
    labels: edges.map((edge, bin) =>
      edges[bin + 1] === edge + 1 ? `${name}: ${edge}` : `${name}: from ${edge}`,
    ),
    valueOf: (pair) => {
      const value = measure(pair);
      return value >= edges[0] ? binOf(value, edges) : ABSENT;
    },
  };
}

export const OVERLAPS = [
  'same',
  'fewer',
  'more',
  'some shared',
  'none shared',
  'only its own',
  'only the candidate’s',
] as const;

/** How the mention's list of words stands to the candidate's. */
export function overlapOf(
  own: readonly number[],
  other: readonly number[],
): (typeof OVERLAPS)[number] | undefined {
  if (own.length === 0) return other.length === 0 ? undefined : 'only the candidate’s';
  if (other.length === 0) return 'only its own';
  let shared = 0;
  for (const word of own) if (other.includes(word)) shared++;
  if (shared === 0) return 'none shared';
  if (shared === own.length) return shared >= other.length ? 'same' : 'fewer';
  return shared >= other.length ? 'more' : 'some shared';
}
