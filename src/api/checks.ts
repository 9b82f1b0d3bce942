// Checks the library's arguments at run time. Callers in plain JavaScript have no types, and a
// mistyped option would silently change a score.
import type { Document } from '../core/doc/document.ts';
import { UserError } from '../core/util/input-error.ts';

/** The value, if it is absent or one of the choices. */
export function oneOf<Value extends string | undefined>(
  option: string,
  value: Value,
  choices: readonly string[],
): Value {
  if (value === undefined || choices.includes(value)) return value;
  throw new UserError(`The option ${option} is "${value}". It can be: ${choices.join(', ')}.`);
}

export function checkDocument(value: Document): Document {
  if (Array.isArray(value?.tokens) && Array.isArray(value.layers)) return value;
  if (Array.isArray(value)) {
    throw new UserError('One document was expected, and this is a list. Give them one at a time.');
  }
  const advice = value instanceof Promise ? 'Await it first.' : 'Get one from read or readFiles.';
  throw new UserError(`One document was expected, and this is not one. ${advice}`);
}

export function listOf(documents: Document | readonly Document[]): Document[] {
  return [documents].flat().map(checkDocument);
}
