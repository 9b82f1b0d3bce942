import {
  readFiles,
  readText,
  type FileOutcome,
  type ReadResult,
  type SourceFile,
} from '../../core/formats/read.ts';
import type { JobContext } from '../protocol.ts';

/** A file's content stays on disk until the worker asks for it. */
export interface NamedBlob {
  readonly name: string;
  readonly blob: Blob;
}

const UNREADABLE = 'the browser could not read it; it may have been moved, or be too large';

export async function readFilesJob(
  files: readonly NamedBlob[],
  { onProgress }: JobContext,
): Promise<FileOutcome[]> {
  const sources: SourceFile[] = [];
  const unreadable: FileOutcome[] = [];
  for (const [index, { name, blob }] of files.entries()) {
    onProgress({ stage: 'Opening files', fraction: index / files.length / 2 });
    try {
      sources.push({ name, bytes: new Uint8Array(await blob.arrayBuffer()) });
    } catch {
      const error = { file: name, reason: UNREADABLE };
      unreadable.push({ file: name, documents: [], warnings: [], error });
    }
  }
  onProgress({ stage: 'Reading', fraction: 0.5 });
  return [...unreadable, ...readFiles(sources)];
}

export function readTextJob({ text, name }: { text: string; name: string }): ReadResult {
  return readText(text, name);
}
