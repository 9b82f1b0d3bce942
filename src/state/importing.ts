import { create } from 'zustand';
import type { FileOutcome } from '../core/formats/read.ts';
import { describeProblem, type InputProblem } from '../core/model/input-error.ts';
import type { Progress, ProgressListener } from '../core/model/progress.ts';
import type { NamedBlob } from '../workers/jobs/read.ts';
import { sharedPool } from '../workers/pools.ts';
import { describeFailure, isAbort } from './failure.ts';
import { addEntries, takenKeys, type NewEntry } from './library.ts';
import { addModel, MODEL_EXTENSION } from './models.ts';
import { navigate, useRoute } from './route.ts';
import { uniqueName } from './unique-name.ts';

export type { NamedBlob };

/** What became of one file. */
export interface ImportOutcome {
  readonly file: string;
  /** The library keys of its documents. */
  readonly keys: readonly string[];
  /** The name of the model that it held. */
  readonly model?: string;
  readonly warnings: readonly InputProblem[];
  readonly error?: string;
}

interface ImportState {
  readonly progress?: Progress;
  readonly outcomes: readonly ImportOutcome[];
}

/** Gathers the files to import: by walking a dropped folder, say, or by downloading. */
export type FileSource = (
  signal: AbortSignal,
  onProgress: ProgressListener,
) => Promise<NamedBlob[]>;

export const useImport = create<ImportState>(() => ({ outcomes: [] }));

const running = new Set<AbortController>();

export function reportOutcomes(outcomes: readonly ImportOutcome[]): void {
  useImport.setState({ outcomes });
}

export function cancelImport(): void {
  for (const controller of running) controller.abort();
}

/** One new document opens in the reader and several in the library. With none, nothing moves. */
export async function importFiles(source: FileSource): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  const onProgress: ProgressListener = (progress) => useImport.setState({ progress });
  if (running.size === 0) reportOutcomes([]);
  running.add(controller);
  onProgress({ stage: 'Opening files', fraction: 0 });
  let outcomes: ImportOutcome[] = [];
  try {
    const files = await source(signal, onProgress);
    const texts = files.filter((file) => !isModelFile(file));
    const read = await sharedPool.call('readFiles', texts, { signal, onProgress });
    const models = await Promise.all(files.filter(isModelFile).map(importModel));
    outcomes = [...shelve(read), ...models];
    if (outcomes.length === 0) outcomes = [failed('', 'There were no files to read.')];
    showImported(outcomes.flatMap((outcome) => outcome.keys));
  } catch (error) {
    if (!isAbort(error)) outcomes = [failed('', describeFailure(error))];
  }
  running.delete(controller);
  useImport.setState((state) => ({
    progress: running.size > 0 ? state.progress : undefined,
    outcomes: [...state.outcomes, ...outcomes],
  }));
}

function isModelFile(file: NamedBlob): boolean {
  return file.name.toLowerCase().endsWith(MODEL_EXTENSION);
}

function failed(file: string, error: string): ImportOutcome {
  return { file, keys: [], warnings: [], error };
}

async function importModel(file: NamedBlob): Promise<ImportOutcome> {
  try {
    const model = addModel(await sharedPool.call('readModel', file));
    return { file: file.name, keys: [], model, warnings: [] };
  } catch (error) {
    return failed(file.name, describeFailure(error));
  }
}

function shelve(read: readonly FileOutcome[]): ImportOutcome[] {
  const taken = takenKeys();
  const entries: NewEntry[] = [];
  const outcomes = read.map(({ file, documents, warnings, error }) => {
    const keys = documents.map((document) => {
      const key = uniqueName(`file-${document.id}`, taken);
      taken.add(key);
      entries.push({
        key,
        title: key.slice('file-'.length),
        origin: 'file',
        kept: false,
        document,
      });
      return key;
    });
    return { file, keys, warnings, error: error && describeProblem(error) };
  });
  addEntries(entries);
  return outcomes;
}

function showImported(keys: readonly string[]): void {
  const { view, parameters } = useRoute.getState();
  if (view === 'read' && keys.includes(parameters.doc ?? '')) return;
  if (keys.length === 1) navigate('read', { doc: keys[0], model: parameters.model });
  else if (keys.length > 1 && view !== 'library') navigate('library');
}
