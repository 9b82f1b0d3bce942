// The fields that some layers' mentions and entities have, whether or not a scheme lists them.
// They are called attributes here, since a searched document's `fields` are its metadata.
import type { Layer } from '../doc/layer.ts';
import { EMPTY_SCHEME, type Field } from '../doc/scheme.ts';
import { withInferred } from '../scheme/infer.ts';
import { usageOf } from '../scheme/usage.ts';
import { compareNames } from '../util/words.ts';

export type Attributes = Readonly<Record<string, string>>;

/**
 * Stands for a missing value in a query or a count. No real value is empty, since an empty
 * attribute is removed.
 */
export const MISSING = '';

/** A field with more values than this is not offered first for a filter, a column or a chart. */
export const FEW_VALUES = 12;

/** An attribute's value, or `MISSING`. A link's values are kept on its dependent mention. */
export function attributeIn(attributes: Attributes | undefined, name: string): string {
  return attributes && Object.hasOwn(attributes, name) ? attributes[name] : MISSING;
}

/**
 * The scheme's fields and values in its order, each followed by whatever else the layers hold.
 * Unlike a scheme, it has the formats' own attributes too, and the values that are not allowed.
 */
export function attributesOf(layers: readonly Layer[], scheme = EMPTY_SCHEME): Field[] {
  const usage = usageOf(layers);
  const left = { mention: new Map(usage.mention), entity: new Map(usage.entity) };
  const known = withInferred(scheme, usage).fields.map((field) => {
    const held = left[field.on === 'entity' ? 'entity' : 'mention'];
    const counts = held.get(field.name);
    held.delete(field.name);
    return withValues(field, counts?.keys());
  });
  const others = (['mention', 'entity'] as const).flatMap((on) =>
    [...left[on].keys()]
      .sort(compareNames)
      .map((name): Field => ({ name, on, kind: 'text', values: [] })),
  );
  return [...known, ...others];
}

function withValues(field: Field, found: Iterable<string> = []): Field {
  if (field.kind === 'text') return field;
  const taken = new Set(field.values.map(({ value }) => value));
  const others = [...found].filter((value) => !taken.has(value)).sort(compareNames);
  return { ...field, values: [...field.values, ...others.map((value) => ({ value }))] };
}
