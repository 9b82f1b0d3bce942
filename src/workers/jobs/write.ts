import { writeZip, type FiledItem } from '../../core/formats/write-zip.ts';
import {
  extensionOf,
  hasCompanion,
  writeDocuments,
  type FormatName,
} from '../../core/formats/write.ts';

export interface WriteRequest {
  readonly items: readonly FiledItem[];
  readonly format: FormatName;
  /** A file for each document, in a zip. A format of two files is always zipped. */
  readonly zipped?: boolean;
}

export interface WrittenFile {
  readonly blob: Blob;
  /** With its dot. */
  readonly extension: string;
  readonly preview: string;
  readonly losses: readonly string[];
}

const PREVIEW_CHARACTERS = 1500;

export function writeDocumentsJob({ items, format, zipped }: WriteRequest): WrittenFile {
  if (zipped || hasCompanion(format)) {
    const { bytes, firstText, losses } = writeZip(items, format);
    const blob = new Blob([bytes.slice()], { type: 'application/zip' });
    return { blob, extension: '.zip', preview: previewOf(firstText), losses };
  }
  const { text, losses } = writeDocuments(items, format);
  const blob = new Blob([text], { type: 'application/octet-stream' });
  return { blob, extension: extensionOf(format), preview: previewOf(text), losses };
}

function previewOf(text: string): string {
  return text.length > PREVIEW_CHARACTERS ? `${text.slice(0, PREVIEW_CHARACTERS)}…` : text;
}
