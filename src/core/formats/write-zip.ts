import { strToU8, zipSync, type Zippable } from 'fflate';
import type { Split } from './corpus/splits.ts';
import { stemNamer } from './file-names.ts';
import { extensionOf, writeDocuments, type FormatName, type WriteItem } from './write.ts';

export interface FiledItem extends WriteItem {
  /** Names its files. The document's id, if absent. */
  readonly name?: string;
  /** Its folder, so that the zip opens again with the same splits. */
  readonly split?: Split;
}

export interface WrittenZip {
  readonly bytes: Uint8Array;
  readonly firstText: string;
  readonly losses: string[];
}

/** A file, or a pair of them, for each document. */
export function writeZip(items: readonly FiledItem[], format: FormatName): WrittenZip {
  const stemOf = stemNamer();
  const entries: Zippable = {};
  const losses = new Set<string>();
  let firstText: string | undefined;
  for (const item of items) {
    const written = writeDocuments([item], format);
    const stem = stemOf(item.name ?? item.document.id);
    const path = item.split ? `${item.split}/${stem}` : stem;
    entries[path + extensionOf(format)] = strToU8(written.text);
    if (written.companion !== undefined) entries[`${path}.txt`] = strToU8(written.companion);
    for (const loss of written.losses) losses.add(loss);
    firstText ??= written.text;
  }
  return { bytes: zipSync(entries), firstText: firstText ?? '', losses: [...losses] };
}
