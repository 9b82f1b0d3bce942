// Reads an MMAX2 annotation scheme. Names and values are in lower case, as its markables store them.
import { BOOKKEEPING, EMPTY_SCHEME, type Field, type Scheme } from '../../doc/scheme.ts';
import type { SchemeValue } from '../../doc/scheme.ts';
import { MOST_VALUES, withValue } from '../../scheme/infer.ts';
import { groupBy } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import type { Input } from '../input.ts';
import { childElements, readXml } from '../xml.ts';

export type AttributeKind = 'set' | 'pointer' | 'choice' | 'text';

export interface Attribute {
  readonly id: string;
  readonly name: string;
  readonly kind: AttributeKind;
  readonly guideline?: string;
  /** `next` has the ids of the attributes that a value brings up. */
  readonly values: readonly { value: string; guideline?: string; next: readonly string[] }[];
}

const KINDS = new Map<string, AttributeKind>([
  ['markable_set', 'set'],
  ['markable_pointer', 'pointer'],
  ['freetext', 'text'],
]);

export function readAttributes(input: Input): Attribute[] {
  const root = readXml(input, 'MMAX2 scheme');
  return childElements(root).flatMap((element) => {
    const { id = '', name, type = '', text } = element.attributes;
    if (!name?.trim()) return [];
    const values = childElements(element).flatMap(({ attributes: own }) => {
      const value = own.name?.trim().toLowerCase();
      const next = own.next?.split(',').map((one) => one.trim()) ?? [];
      return value ? { value, guideline: own.text?.trim() || undefined, next } : [];
    });
    const kind = KINDS.get(type.toLowerCase()) ?? 'choice';
    return { id, name: fieldName(name), kind, guideline: text?.trim() || undefined, values };
  });
}

/** Our formats keep a few names for themselves. */
export function fieldName(written: string): string {
  const name = written.trim().toLowerCase();
  const isTaken = BOOKKEEPING.has(name) || name === 'other' || name === '__proto__';
  return isTaken ? `mmax_${name}` : name;
}

/** The attributes that describe a markable. A scheme may have one name on several of its branches. */
export function schemeOf(name: string, attributes: readonly Attribute[]): Scheme | undefined {
  const described = attributes.filter(({ kind }) => kind === 'choice' || kind === 'text');
  const openers = groupBy(
    attributes.flatMap((parent) =>
      parent.values.flatMap(({ value, next }) => next.map((id) => ({ id, parent, value }))),
    ),
    ({ id }) => id,
  );
  const fields = [...groupBy(described, (one) => one.name).values()].map((alike): Field => {
    const [first] = alike;
    const ways = alike.map(({ id }) => openers.get(id) ?? []);
    const parent = ways[0].at(0)?.parent;
    const isConditional =
      parent?.kind === 'choice' &&
      parent.name !== first.name &&
      ways.every((own) => own.length > 0 && own.every((way) => way.parent.name === parent.name));
    const values = [...new Set(ways.flat().map(({ value }) => value))];
    const isChoice = alike.every(({ kind }) => kind === 'choice');
    return withoutUndefined({
      name: first.name,
      on: 'mention',
      kind: isChoice ? 'choice' : 'text',
      values: isChoice ? valuesOf(alike) : [],
      scope: isConditional ? { when: { field: parent.name, values } } : undefined,
      guideline: first.guideline,
    });
  });
  return fields.length > 0 ? { ...EMPTY_SCHEME, name, fields } : undefined;
}

function valuesOf(alike: readonly Attribute[]): SchemeValue[] {
  const all = alike.flatMap(({ values }) => values);
  const guidelines = new Map(all.map(({ value, guideline }) => [value, guideline]));
  const names = [...guidelines.keys()];
  const keyed = names.slice(0, MOST_VALUES).reduce<SchemeValue[]>(withValue, []);
  return names.map((value, at) =>
    withoutUndefined({ ...keyed[at], value, guideline: guidelines.get(value) }),
  );
}
