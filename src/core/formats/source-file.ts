// A file as it arrives: its limits of size, and the files inside it if it is a zip.
import { InputError } from '../util/input-error.ts';
import {
  inFigures,
  inMegabytes,
  MAX_FILE_BYTES,
  MAX_UNZIPPED_BYTES,
  MAX_ZIP_ENTRIES,
} from '../util/limits.ts';
import { listZip } from '../util/zip-entries.ts';
import { isSpareInZip } from './corpus/catalogue.ts';
import { gunzip, isGzip } from './gzip.ts';
import { fileExtension } from './input.ts';
import type { PdfText } from './prose/prose.ts';
import { officeRefusal } from './unread.ts';
import { isPersonsZip } from './xmi/project.ts';

const ZIPPED_DOCUMENTS = ['.docx', '.odt', '.epub'];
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

/** What a gzipped file holds, under the same name. Any other file is left alone. */
export function gunzipped<File extends SourceFile>(file: File): File {
  return isGzip(file.bytes) ? { ...file, bytes: gunzip(file.name, wholeBytes(file)) } : file;
}

/** A zip of files, where a document or an e-book is a zip that is one file. The first bytes suffice. */
export function isArchive({ name, bytes }: SourceFile): boolean {
  return isZip(bytes) && !ZIPPED_DOCUMENTS.includes(fileExtension(name));
}

/**
 * The files of a zip, named `archive.zip/path`. Its gzipped files are unpacked, and so are the zips
 * in an INCEpTION project. They all share its limits.
 */
export function openZip(zip: SourceFile): SourceFile[] {
  const refuse = (reason: string): never => {
    throw new InputError({ file: zip.name, reason });
  };
  const used = { bytes: 0, files: 0 };
  const checkLimits = (): void => {
    if (used.bytes > MAX_UNZIPPED_BYTES) {
      refuse(`this zip unpacks to more than the limit of ${inMegabytes(MAX_UNZIPPED_BYTES)}`);
    }
    if (used.files > MAX_ZIP_ENTRIES) {
      refuse(`this zip holds more than the limit of ${inFigures(MAX_ZIP_ENTRIES)} files`);
    }
  };
  const open = (archive: SourceFile): SourceFile[] => {
    const files = filesOf(archive);
    for (const { bytes } of files) used.bytes += bytes.length;
    used.files += files.length;
    checkLimits();
    return files;
  };
  const unpacked = (file: SourceFile): SourceFile => {
    try {
      return { ...file, bytes: gunzip(file.name, file.bytes, (count) => (used.bytes += count)) };
    } catch (error) {
      // It is refused when it is read, which lets the others through.
      if (error instanceof InputError) return file;
      throw error;
    } finally {
      checkLimits();
    }
  };
  return open(zip)
    .flatMap((file) => (isArchive(file) && isPersonsZip(file.name) ? open(file) : file))
    .map((file) => (isGzip(file.bytes) ? unpacked(file) : file));
}

function filesOf(zip: SourceFile): SourceFile[] {
  const refuse = (reason: string): never => {
    throw new InputError({ file: zip.name, reason });
  };
  const entries = unpackZip(zip, (path) =>
    OFFICE_ENTRY.test(path) ? refuse(officeRefusal(zip.name)) : !path.endsWith('/'),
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
