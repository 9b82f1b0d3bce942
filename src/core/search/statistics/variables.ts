// What mentions can be grouped or cross-tabulated by. Each is a filter of the search too, so
// every count leads to its hits.
import type { Field } from '../../doc/scheme.ts';
import { compareNames } from '../../util/words.ts';
import { attributeIn, MISSING } from '../attributes.ts';
import { attributeReading } from '../find.ts';
import {
  attributeFilterIn,
  attributeParameter,
  FACET_NAMES,
  FACETS,
  FIELD_PREFIX,
  listText,
  type FacetName,
} from '../query.ts';
import { shortFields, type SearchedDocument } from '../searched.ts';

export interface Variable {
  /** Its filter's name in the address. */
  readonly parameter: string;
  readonly name: string;
  readonly source: 'Fields' | 'Of every mention' | 'Fields of the linked mention' | 'Metadata';
  /** The values that have an order, each with its label. */
  readonly labels: readonly (readonly [string, string])[];
}

/** For each mention. It is undefined where there is no linked mention to ask. */
export type Values = readonly (string | undefined)[];

/** A row or a column of a table: one value, or the rarest together. */
export interface Level {
  readonly name: string;
  readonly values: ReadonlySet<string | undefined>;
  /** Absent if it would be too long for an address. */
  readonly query?: Readonly<Record<string, string | undefined>>;
}

const MOST_LEVELS = 30;
const MOST_IN_ADDRESS = 200;

export function variablesOf(
  documents: readonly SearchedDocument[],
  attributes: readonly Field[],
): Variable[] {
  const labelsOf = ({ kind, values }: Field): Variable['labels'] =>
    kind === 'text' ? [] : values.map(({ value }) => [value, value]);
  const own = attributes.map((field): Variable => ({
    parameter: attributeParameter(field.on === 'entity' ? 'entity' : 'mention', field.name),
    name: field.on === 'entity' ? `${field.name} of the entity` : field.name,
    source: 'Fields',
    labels: labelsOf(field),
  }));
  const facets = FACET_NAMES.map((parameter): Variable => ({
    parameter,
    name: FACETS[parameter].label.toLowerCase(),
    source: 'Of every mention',
    labels: Object.entries(FACETS[parameter].values ?? {}),
  }));
  const linked = attributes
    .filter(({ on }) => on === 'mention')
    .map((field): Variable => ({
      parameter: attributeParameter('target', field.name),
      name: `${field.name} of the linked mention`,
      source: 'Fields of the linked mention',
      labels: labelsOf(field),
    }));
  const metadata = shortFields(documents)
    .filter(Boolean)
    .map((name): Variable => ({
      parameter: FIELD_PREFIX + name,
      name,
      source: 'Metadata',
      labels: [],
    }));
  return [...own, ...facets, ...linked, ...metadata];
}

export function valuesOf({ columns, fields }: SearchedDocument, { parameter }: Variable): Values {
  if (parameter.startsWith(FIELD_PREFIX)) {
    const value = attributeIn(fields, parameter.slice(FIELD_PREFIX.length));
    return columns.words.map(() => value);
  }
  const filter = attributeFilterIn(parameter);
  const read = filter && attributeReading(filter);
  if (read) return columns.words.map((_, at) => read(columns, at));
  const { column, onTarget } = FACETS[parameter as FacetName];
  const own = columns[column].map((value) => String(value ?? MISSING));
  return onTarget ? columns.target.map((target) => own[target ?? -1]) : own;
}

/**
 * The values that occur: first those with an order, then the others by name, then the rarest
 * together, and last the missing.
 */
export function levelsIn({ parameter, labels }: Variable, all: readonly Values[]): Level[] {
  const counts = new Map<string, number>();
  for (const values of all) {
    for (const value of values) {
      if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
  }
  const isMissing = counts.delete(MISSING);
  const byCount = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
  const rarest = byCount.length > MOST_LEVELS ? byCount.splice(MOST_LEVELS - 1) : [];
  const labelOf = new Map(labels);
  const ordered = new Set([...labelOf.keys(), ...byCount.toSorted(compareNames)]);
  const level = (name: string, values: readonly string[]): Level => ({
    name,
    values: new Set(values),
    query: values.length > MOST_IN_ADDRESS ? undefined : { [parameter]: listText(values) },
  });
  return [
    ...[...ordered]
      .filter((value) => byCount.includes(value))
      .map((value) => level(labelOf.get(value) ?? value, [value])),
    ...(rarest.length > 0 ? [level(`(${rarest.length} rarer values)`, rarest)] : []),
    ...(isMissing ? [level('(no value)', [MISSING])] : []),
  ];
}
