// Opens files in a worker.
import {
  guidesPlan,
  planReading,
  type Placed,
  type ReadingPlan,
} from '../../../core/formats/corpus/plan.ts';
import {
  failedOutcome,
  readGroup,
  type FileOutcome,
} from '../../../core/formats/corpus/read-group.ts';
import { previewEncodings, type EncodingPreview } from '../../../core/formats/encoding-previews.ts';
import { withPdfTexts } from '../../../core/formats/prose/pdf-ahead.ts';
import type { ReadOptions } from '../../../core/formats/read.ts';
import {
  gunzipped,
  isArchive,
  OPENING_BYTES,
  openZip,
  type SourceFile,
} from '../../../core/formats/source-file.ts';
import { InputError } from '../../../core/util/input-error.ts';
import { MAX_FILE_BYTES } from '../../../core/util/limits.ts';
import type { JobContext } from '../../../jobs/job.ts';
import { bytesOf, loadBlob, type NamedBlob } from '../../../jobs/load-blob.ts';

/** Opens zips, and says which files to read together. */
export async function planFilesJob(
  files: readonly NamedBlob[],
  { onProgress }: JobContext,
): Promise<ReadingPlan<NamedBlob> & { failed: FileOutcome[] }> {
  const opened: NamedBlob[][] = [];
  const failed: FileOutcome[] = [];
  const guides = new Map<string, string>();
  for (const [index, file] of files.entries()) {
    onProgress({ stage: 'Opening files', fraction: index / files.length });
    try {
      opened.push(await unpacked(file));
    } catch (error) {
      failed.push(outcomeOf(error));
    }
  }
  const all = opened.flat();
  for (const { name, blob } of all)
    if (guidesPlan(name) && blob.size <= MAX_FILE_BYTES) guides.set(name, await blob.text());
  return { ...planReading(all, guides), failed };
}

export async function readGroupJob({
  files,
  options,
}: {
  files: readonly Placed<NamedBlob>[];
  options: ReadOptions;
}): Promise<FileOutcome[]> {
  const sources: Placed<SourceFile>[] = [];
  const failed: FileOutcome[] = [];
  for (const { name, blob, ...placed } of files) {
    try {
      sources.push({ ...placed, ...(await loadBlob(name, blob)) });
    } catch (error) {
      failed.push(outcomeOf(error));
    }
  }
  return [...failed, ...readGroup(await withPdfTexts(sources), options)];
}

export async function previewEncodingsJob({
  name,
  blob,
  encoding,
}: NamedBlob & { encoding: string }): Promise<EncodingPreview[]> {
  return previewEncodings(gunzipped({ name, bytes: await bytesOf(name, blob) }).bytes, encoding);
}

async function unpacked(file: NamedBlob): Promise<NamedBlob[]> {
  const { name, blob } = file;
  const signature = await bytesOf(name, blob.slice(0, OPENING_BYTES));
  if (!isArchive({ name, bytes: signature })) return [file];
  const entries = openZip(await loadBlob(name, blob));
  return entries.map((entry) => ({ name: entry.name, blob: new Blob([entry.bytes.slice()]) }));
}

function outcomeOf(error: unknown): FileOutcome {
  if (error instanceof InputError) return failedOutcome(error.problem);
  throw error;
}
