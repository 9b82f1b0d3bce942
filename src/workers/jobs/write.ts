import { writeDocuments, type FormatName } from '../../core/formats/write.ts';

export interface WriteRequest {
  readonly items: Parameters<typeof writeDocuments>[0];
  readonly format: FormatName;
}

export interface WrittenFile {
  readonly blob: Blob;
  readonly preview: string;
  readonly losses: readonly string[];
}

const PREVIEW_CHARACTERS = 1500;

export function writeDocumentsJob({ items, format }: WriteRequest): WrittenFile {
  const { text, losses } = writeDocuments(items, format);
  const blob = new Blob([text], { type: 'application/octet-stream' });
  const preview = text.length > PREVIEW_CHARACTERS ? `${text.slice(0, PREVIEW_CHARACTERS)}…` : text;
  return { blob, preview, losses };
}
