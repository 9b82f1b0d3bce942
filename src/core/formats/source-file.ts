// A file as it arrives: its limits of size, and the files inside it if it is a zip.
import { InputError } from '../util/input-error.ts';
import { inMegabytes, MAX_FILE_BYTES, MAX_UNZIPPED_BYTES } from '../util/limits.ts';
import { listZip } from '../util/zip-entries.ts';
import { isSpareInZip } from './corpus/catalogue.ts';
import { fileExtension } from './input.ts';
import type { PdfText } from './prose/prose.ts';

const OFFICE_ENTRY = /^(\[Content_Types\]\.xml|mimetype)$/;

export interface SourceFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Present if the file was too large to load. `bytes` is then only its opening. */
  readonly size?: number;
  /** By name, from `withPdfTexts`: its own if it is a PDF, or those of the PDFs in a zip. */
  readonly pdfTexts?: ReadonlyMap<string, PdfText>;
}

/** Enough to tell a zip, a PDF or a picture. */
export const OPENING_BYTES = 16;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && [3, 5].includes(bytes[2]);
}

export function isPdf(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, OPENING_BYTES)).includes('%PDF-');
}

/** The most that is loaded of a file that opens so. */
export function byteLimitOf(opening: Uint8Array): number {
  return isZip(opening) ? MAX_UNZIPPED_BYTES : MAX_FILE_BYTES;
}

export function checkSize(file: string, size: number, limit: number, advice = ''): void {
  if (size <= limit) return;
  const reason = `the file is larger than the limit of ${inMegabytes(limit)}${advice}`;
  throw new InputError({ file, reason });
}

/** Refuses a file that was too large to load. */
export function wholeBytes({ name, bytes, size = bytes.length }: SourceFile): Uint8Array {
  checkSize(name, size, byteLimitOf(bytes));
  return bytes;
}

/** A zip of files, where a Word document is a zip that is one file. The first bytes suffice. */
export function isArchive({ name, bytes }: SourceFile): boolean {
  return isZip(bytes) && fileExtension(name) !== '.docx';
}

/** The files of a zip, named `archive.zip/path`. */
export function openZip(zip: SourceFile): SourceFile[] {
  const refuse = (reason: string): never => {
    throw new InputError({ file: zip.name, reason });
  };
  const entries = unpackZip(zip, (path) =>
    OFFICE_ENTRY.test(path)
      ? refuse('this is an office document or e-book; save it as .docx or plain text, or paste it')
      : !path.endsWith('/'),
  );
  const paths = Object.keys(entries).sort();
  if (paths.length === 0) refuse('this zip is empty');
  const { name, pdfTexts } = zip;
  return paths.map((path) => ({
    name: `${name}/${path}`,
    bytes: entries[path],
    ...(pdfTexts && { pdfTexts }),
  }));
}

/** The wanted entries by their paths. Limits are checked before anything is unpacked. */
export function unpackZip(
  zip: SourceFile,
  isWanted: (path: string) => boolean,
): Record<string, Uint8Array> {
  const entries = listZip(zip.name, wholeBytes(zip), undefined, isSpareInZip);
  const wanted = [...entries].filter(([path]) => isWanted(path));
  return Object.fromEntries(wanted.map(([path, unpack]) => [path, unpack()]));
}
