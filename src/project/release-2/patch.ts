// Release 0.1.0 logged each change to a document as a patch of its JSON.
import type { Fields } from '../store/merge.ts';

/** What turns one immutable JSON value into another. */
export type Patch =
  | { readonly value: unknown }
  | { readonly fields: Readonly<Record<string, Patch>>; readonly dropped: readonly string[] }
  | { readonly items: readonly (readonly [index: number, patch: Patch])[] }
  | { readonly runs: readonly Run[] }
  | { readonly head: number; readonly middle: string; readonly tail: number };

/** A stretch of the old list, or some new items. */
type Run = { start: number; end: number } | { added: unknown[] };

export function patched(before: unknown, patch: Patch): unknown {
  if ('fields' in patch) {
    const fields = new Map(Object.entries(before as Fields));
    for (const name of patch.dropped) fields.delete(name);
    for (const [name, inner] of Object.entries(patch.fields)) {
      fields.set(name, patched(fields.get(name), inner));
    }
    return Object.fromEntries(fields);
  }
  if ('items' in patch) {
    const list = [...(before as unknown[])];
    for (const [index, inner] of patch.items) list[index] = patched(list[index], inner);
    return list;
  }
  if ('runs' in patch) {
    const list = before as unknown[];
    return patch.runs.flatMap((run) =>
      'added' in run ? run.added : list.slice(run.start, run.end),
    );
  }
  if ('middle' in patch) {
    const text = before as string;
    return text.slice(0, patch.head) + patch.middle + text.slice(text.length - patch.tail);
  }
  return patch.value;
}
