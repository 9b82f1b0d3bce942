// Which field of the scheme the coding bar opens on.
import type { Field } from '../../core/doc/scheme.ts';

let latest: string | undefined;

/** Call it when the user adds a field or codes one. The choice lasts until the page is reloaded. */
export function noteLatestField(name: string): void {
  latest = name;
}

/** The field whose values are shown in the text, else the latest, a required one, or the first. */
export function fieldToCode(
  fields: readonly Field[],
  shown: string | undefined,
): Field | undefined {
  return (
    fields.find(({ name }) => name === shown) ??
    fields.find(({ name }) => name === latest) ??
    fields.find(({ required }) => required) ??
    fields.at(0)
  );
}
