// Documents' metadata as a table: its fields, and how a file of it names each document.
import { toCsv } from '../../../core/report/csv.ts';
import { column } from '../../../core/report/table.ts';
import { groupBy } from '../../../core/util/lists.ts';
import type { EntryHeader } from '../../../project/library.ts';

export type Described = Pick<
  EntryHeader,
  'id' | 'key' | 'title' | 'documentId' | 'file' | 'metadata'
>;

/** Reserved names: the library supplies these fields, and would hide a document's own values. */
const RESERVED = ['corpus', 'split'];

export function valueOf({ metadata }: Described, field: string): string {
  return Object.hasOwn(metadata, field) ? metadata[field] : '';
}

/** Those just added come first, so that they are in view; then genre, then the rest by name. */
export function fieldNames(headers: readonly Described[], added: readonly string[] = []): string[] {
  const stated = new Set(headers.flatMap(({ metadata }) => Object.keys(metadata)));
  return [...new Set([...added, 'genre', ...[...stated].filter(Boolean).sort()])];
}

export function nameProblem(name: string, fields: readonly string[]): string | undefined {
  if (name === '') return 'Give the field a name.';
  if (name.includes('=')) return 'A name cannot hold “=”, which ends a name in CoNLL-U.';
  if (RESERVED.includes(name)) return `“${name}” comes from the library. Choose another name.`;
  if (name in Object.prototype) return `“${name}” is reserved. Choose another name.`;
  return fields.includes(name) ? `There is already a field “${name}”.` : undefined;
}

/** A document goes by its title or, where two share one, by its address. */
export function metadataCsv(headers: readonly Described[]): string {
  const namesakes = groupBy(headers, ({ title }) => title);
  return toCsv<Described>({
    rows: headers,
    columns: [
      column('document', ({ title, key }) => (namesakes.get(title)!.length > 1 ? key : title)),
      ...fieldNames(headers).map((name) => column<Described>(name, (each) => valueOf(each, name))),
    ],
  });
}
