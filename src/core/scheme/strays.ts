// Which values a scheme allows, and which values in the data it does not.
import type { Scheme } from '../doc/scheme.ts';
import type { ValueList } from './relabel.ts';
import { countsIn, valuesIn } from './revise.ts';
import type { Usage } from './usage.ts';

/** Undefined if any value will do: in free text, or where no entity types or relations are listed. */
export function legalValues(scheme: Scheme, list: ValueList): string[] | undefined {
  const values = valuesIn(scheme, list).map(({ value }) => value);
  const isOpen =
    typeof list === 'string'
      ? values.length === 0
      : scheme.fields.some(({ name, kind }) => name === list.name && kind === 'text');
  return isOpen ? undefined : values;
}

/** The values that the data has and the list does not allow, each with its count. */
export function straysIn(usage: Usage, scheme: Scheme, list: ValueList): [string, number][] {
  const legal = legalValues(scheme, list);
  return legal ? [...countsIn(usage, list)].filter(([value]) => !legal.includes(value)) : [];
}
