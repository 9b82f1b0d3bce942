// Joins two schemes, as when a file or a backup brings one to a corpus that has its own.
import type { Field, Scheme, SchemeValue } from '../doc/scheme.ts';
import { withoutUndefined } from '../util/values.ts';

/**
 * `own` wins wherever the two differ, and gains what it lacks. Something that it has renamed does
 * not come back under the old name. Both sets of guidelines are kept, unless one contains the
 * other.
 */
export function joinSchemes(own: Scheme, other: Scheme): Scheme {
  return {
    name: own.name || other.name,
    fields: joinFields(own.fields, other.fields),
    entityTypes: joinValues(own.entityTypes, other.entityTypes),
    bridgeRelations: joinValues(own.bridgeRelations, other.bridgeRelations),
    guidelines: joinPages(own.guidelines, other.guidelines),
  };
}

function joinFields(own: readonly Field[], others: readonly Field[]): Field[] {
  const joined = joinLists(
    own,
    others,
    ({ name }) => name,
    (kept, field) => ({
      ...kept,
      values: kept.kind === 'choice' ? joinValues(kept.values, field.values) : kept.values,
      guideline: kept.guideline ?? field.guideline,
    }),
  );
  return joined.map((field) => ({ ...field, values: joinValues(field.values, []) }));
}

function joinValues(own: readonly SchemeValue[], others: readonly SchemeValue[]): SchemeValue[] {
  const joined = joinLists(
    own,
    others,
    ({ value }) => value,
    (kept, { guideline }) => ({
      ...kept,
      guideline: kept.guideline ?? guideline,
    }),
  );
  const keys = joined.map(({ key }) => key?.toUpperCase());
  return joined.map((item, at) =>
    keys.indexOf(keys[at]) < at ? withoutUndefined({ ...item, key: undefined }) : item,
  );
}

function joinLists<Item extends { readonly formerly?: readonly string[] }>(
  own: readonly Item[],
  others: readonly Item[],
  nameOf: (item: Item) => string,
  join: (kept: Item, other: Item) => Item,
): Item[] {
  const joined = new Map<string, Item>();
  for (const item of [...own, ...others]) {
    const name = nameOf(own[placeOf(own, nameOf(item), nameOf)] ?? item);
    const kept = joined.get(name);
    joined.set(name, kept ? withoutUndefined(join(kept, item)) : item);
  }
  return [...joined.values()];
}

/** Of the item that has this name, or else once had it. */
export function placeOf<Item extends { readonly formerly?: readonly string[] }>(
  items: readonly Item[],
  name: string,
  nameOf: (item: Item) => string,
): number {
  const at = items.findIndex((item) => nameOf(item) === name);
  return at >= 0 ? at : items.findIndex(({ formerly }) => formerly?.includes(name));
}

function joinPages(own: string, other: string): string {
  if (own.includes(other.trim())) return own;
  return other.includes(own.trim()) ? other : `${own.trimEnd()}\n\n---\n\n${other}`;
}
