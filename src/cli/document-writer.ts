import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import {
  extensionOf,
  writeDocuments,
  type FormatName,
  type WriteItem,
} from '../core/formats/write.ts';
import type { Document } from '../core/model/document.ts';
import { countOf, inform, warn } from './messages.ts';
import { checkOutputFiles, namesFolder, saveFile } from './output-files.ts';

export interface OutputFlags {
  readonly to: FormatName;
  readonly out?: string;
}

/** Leaves room for an extension within 255 bytes, at two bytes a character. */
const LONGEST_STEM = 120;

/**
 * Checks the destination now, and returns the function that will write there. That takes one item
 * for each of the documents, in their order.
 */
export function documentWriter(
  documents: readonly Document[],
  { to, out }: OutputFlags,
  inputPaths: readonly string[],
): (items: readonly WriteItem[]) => void {
  const isFolder = out !== undefined && meansFolder(out, documents.length);
  const files = isFolder ? filesIn(out, documents, to) : out ? [out] : [];
  checkOutputFiles(files, inputPaths);

  return (items) => {
    // Even for a folder, so that each loss is reported once.
    const { text, losses } = writeDocuments(items, to);
    losses.forEach(warn);
    if (out === undefined) {
      process.stdout.write(text);
      return;
    }
    files.forEach((file, index) =>
      saveFile(file, isFolder ? writeDocuments([items[index]], to).text : text),
    );
    inform(`Wrote ${countOf(items.length, 'document')} to ${out}`);
  };
}

function meansFolder(out: string, documentCount: number): boolean {
  return namesFolder(out) || (documentCount > 1 && extname(out) === '' && !existsSync(out));
}

/** A file for each document, named for its id, and distinct even where case is ignored. */
function filesIn(folder: string, documents: readonly Document[], format: FormatName): string[] {
  const taken = new Set<string>();
  return documents.map(({ id }) => {
    const safe = id.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_').replace(/^\.+/, '');
    const base = Array.from(safe).slice(0, LONGEST_STEM).join('') || 'document';
    let stem = base;
    for (let copy = 2; taken.has(stem.toLowerCase()); copy++) stem = `${base}-${copy}`;
    taken.add(stem.toLowerCase());
    return join(folder, stem + extensionOf(format));
  });
}
