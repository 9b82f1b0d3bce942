import { unzipSync, type UnzipFileInfo } from 'fflate';
import { InputError } from '../model/input-error.ts';
import { MAX_FILE_BYTES } from './decode.ts';
import { fileExtension } from './input.ts';

export interface SourceFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const MAX_UNPACKED_BYTES = 2 * MAX_FILE_BYTES;
export const MAX_ZIP_ENTRIES = 20_000;
const OFFICE_ENTRY = /^(\[Content_Types\]\.xml|mimetype)$/;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && [3, 5].includes(bytes[2]);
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
  return paths.map((path) => ({ name: `${zip.name}/${path}`, bytes: entries[path] }));
}

/** The wanted entries by their paths. Limits are checked before anything is unpacked. */
export function unpackZip(
  { name, bytes }: SourceFile,
  isWanted: (path: string) => boolean,
): Record<string, Uint8Array> {
  const refuse = (reason: string): never => {
    throw new InputError({ file: name, reason });
  };
  const unpack = (filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(bytes, { filter });
    } catch {
      return refuse('this zip is damaged, encrypted or packed by an unusual method');
    }
  };
  const listing: UnzipFileInfo[] = [];
  unpack((entry) => listing.push(entry) < 0);
  const wanted = new Set(listing.map((entry) => entry.name).filter(isWanted));
  if (listing.length > MAX_ZIP_ENTRIES) {
    refuse(`this zip holds more than the limit of ${MAX_ZIP_ENTRIES} files`);
  }
  const size = listing.reduce((sum, entry) => sum + Math.max(entry.originalSize, entry.size), 0);
  if (size > MAX_UNPACKED_BYTES) {
    refuse(`this zip unpacks to more than the limit of ${MAX_UNPACKED_BYTES / 2 ** 20} MB`);
  }
  return unpack((entry) => wanted.has(entry.name));
}
