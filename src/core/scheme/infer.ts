// The scheme that some layers' data implies.
import type { Layer } from '../doc/layer.ts';
import {
  BOOKKEEPING,
  COLOUR_COUNT,
  EMPTY_SCHEME,
  FLAG_VALUES,
  type Field,
  type Scheme,
  type SchemeValue,
} from '../doc/scheme.ts';
import { sum } from '../util/lists.ts';
import { withoutUndefined } from '../util/values.ts';
import { compareNames } from '../util/words.ts';
import { usageOf, type Counts, type Usage } from './usage.ts';

/**
 * GUM's fields that have a closed set of values, even if one document uses each value only once.
 */
const KNOWN_CLOSED = new Set(['infstat', 'salience', 'centering', 'link']);
const FEW_VALUES = 12;
export const MOST_VALUES = 60;
const USES_PER_VALUE = 4;

export function inferScheme(layers: readonly Layer[]): Scheme {
  return withInferred(EMPTY_SCHEME, usageOf(layers));
}

/**
 * Adds the fields that the data has and the scheme lacks. A list of values in the scheme is not
 * extended, or no value could ever be found illegal. A field's former name does not become a new
 * field.
 */
export function withInferred(scheme: Scheme, usage: Usage): Scheme {
  const fields = new Map(scheme.fields.map((field) => [field.name, field]));
  const former = scheme.fields.flatMap(({ formerly = [] }) => formerly);
  for (const on of ['mention', 'entity'] as const) {
    for (const [name, counts] of [...usage[on]].sort(([a], [b]) => compareNames(a, b))) {
      if (!fields.has(name) && !BOOKKEEPING.has(name) && !former.includes(name))
        fields.set(name, fieldOf(name, on, counts));
    }
  }
  const closed = (list: 'entityTypes' | 'bridgeRelations'): readonly SchemeValue[] =>
    scheme[list].length > 0 ? scheme[list] : valuesOf(usage[list]);
  return {
    ...scheme,
    fields: [...fields.values()],
    entityTypes: closed('entityTypes'),
    bridgeRelations: closed('bridgeRelations'),
  };
}

function fieldOf(name: string, on: Field['on'], counts: Counts): Field {
  const values = [...counts.keys()];
  if (values.every((value) => value === 'yes' || value === 'no')) {
    return { name, on, kind: 'flag', values: FLAG_VALUES };
  }
  const isRepeated =
    values.length <= MOST_VALUES &&
    sum([...counts.values()], (n) => n) >= USES_PER_VALUE * values.length;
  const isClosed =
    KNOWN_CLOSED.has(name) ||
    (values.length <= FEW_VALUES && values.every(isLabel)) ||
    (isRepeated && !values.some((value) => value.includes('\n')));
  return isClosed
    ? { name, on, kind: 'choice', values: valuesOf(counts) }
    : { name, on, kind: 'text', values: [] };
}

function isLabel(value: string): boolean {
  return value.length <= 30 && !value.includes('\n') && value.split(' ').length <= 2;
}

/** The values sorted by name, so that each keeps its key and its colour as the counts change. */
function valuesOf(counts: Counts): SchemeValue[] {
  return [...counts.keys()].sort(compareNames).reduce<SchemeValue[]>(withValue, []);
}

/** Adds a value, with a key and a colour that the others leave free. */
export function withValue(values: readonly SchemeValue[], value: string): SchemeValue[] {
  const keys = new Set(values.map(({ key }) => key));
  const key = [...(value.toLowerCase().match(/[a-z0-9]/g) ?? []), ...'123456789'].find(
    (letter) => !keys.has(letter),
  );
  const colours = Array.from({ length: COLOUR_COUNT }, (_, at) => at + 1);
  const colour = colours.find((free) => values.every((other) => other.colour !== free));
  return [...values, withoutUndefined({ value, key, colour })];
}
