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
    const written = (isFolder ? items.map((item) => [item]) : [items]).map((some) =>
      writeDocuments(some, to),
    );
    const losses = new Set(written.flatMap((each) => each.losses));
    if (losses.size > 0) warn(inOneSentence([...losses]));
    if (out === undefined) {
      process.stdout.write(written[0].text);
      return;
    }
    files.forEach((file, index) => saveFile(file, written[index].text));
    inform(`Wrote ${countOf(items.length, 'document')} to ${out}`);
  };
}

/** Every loss begins with the same words, "FORMAT cannot hold", which need saying only once. */
function inOneSentence([first, ...rest]: readonly string[]): string {
  return [first, ...rest.map((loss) => loss.replace(/^.*? cannot hold /, ''))].join('; ');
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
