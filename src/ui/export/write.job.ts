// Writes documents as one file, or as a zip of a file for each.
import {
  extensionOf,
  hasCompanion,
  writeDocuments,
  writeZip,
  type FiledItem,
  type FormatName,
} from '../../core/formats/write.ts';
import { clipped } from '../../core/util/words.ts';

export interface WriteRequest {
  readonly items: readonly FiledItem[];
  readonly format: FormatName;
  /** A file for each document or group, in a zip. A format of two files is always zipped. */
  readonly zipped?: boolean;
}

export interface WrittenFile {
  readonly blob: Blob;
  /** With its dot. */
  readonly extension: string;
  readonly preview: string;
  readonly losses: readonly string[];
  readonly notes?: readonly string[];
  /** Only for a table: what its columns mean, and what is empty or renamed in it. */
  readonly codebook?: Blob;
  readonly remarks?: readonly string[];
}

const PREVIEW_CHARACTERS = 1500;

export function writeDocumentsJob({ items, format, zipped }: WriteRequest): WrittenFile {
  if (zipped || hasCompanion(format)) {
    const { bytes, firstText, ...said } = writeZip(items, format);
    const blob = new Blob([bytes.slice()], { type: 'application/zip' });
    return { blob, extension: '.zip', preview: clipped(firstText, PREVIEW_CHARACTERS), ...said };
  }
  const { text, losses, notes } = writeDocuments(items, format);
  const blob = new Blob([text], { type: 'application/octet-stream' });
  const preview = clipped(text, PREVIEW_CHARACTERS);
  return { blob, extension: extensionOf(format), preview, losses, notes };
}
