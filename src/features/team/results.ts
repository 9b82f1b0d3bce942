// The end of a study: each document's result becomes its main layer.
import type { Layer } from '../../core/doc/layer.ts';
import { bringAlong, extrasOf, type Extras } from '../../core/team/bring-along.ts';
import { UserError } from '../../core/util/input-error.ts';
import { uniqueName } from '../../core/util/words.ts';
import { LAYER, layerHash } from '../../project/document-records.ts';
import {
  addLayer,
  chosenLayer,
  haveMoved,
  inputsOf,
  layerOf,
  replaceLayer,
  setMain,
} from '../../project/layers.ts';
import type { LayerHeader, LibraryEntry, LibraryLayer } from '../../project/library.ts';
import { schemeOf } from '../../project/schemes.ts';
import type { Id } from '../../project/store/record.ts';
import { transact } from '../../project/store/store.ts';
import type { Draft } from '../../project/store/transaction.ts';
import { assignmentsOf, TEAM } from './assigning.ts';

export const RESULTS = 'results';

/** The adjudicated layer, or the finished return of its only annotator. Undefined if it is not ready. */
export function resultOf(entry: LibraryEntry): LayerHeader | undefined {
  const returns = assignmentsOf([entry]).map(({ value }) => value.returned);
  if (returns.length === 0 || !returns.every((each) => each?.done)) return undefined;
  if (returns.length === 1) return chosenLayer(entry, returns[0]!.layer);
  const settled = entry.layers.filter(
    ({ role, openQuestions, inputs }) =>
      role === 'adjudicated' && !openQuestions && !haveMoved(entry, inputs),
  );
  return settled.find(({ isMain }) => isMain) ?? settled.at(-1);
}

interface Finished {
  readonly entry: LibraryEntry;
  readonly result: LibraryLayer;
  readonly file?: LibraryLayer;
}

function finishedAmong(entries: readonly LibraryEntry[]): Finished[] {
  return entries.flatMap((entry) => {
    const result = resultOf(entry);
    const file = entry.layers.find(({ role }) => role === 'file');
    if (!result) return [];
    return { entry, result: layerOf(entry, result.id)!, file: file && layerOf(entry, file.id) };
  });
}

/** What the files' layers could add to the results. */
export function extrasIn(entries: readonly LibraryEntry[]): Extras {
  const finished = finishedAmong(entries);
  return extrasOf(
    finished.flatMap(({ file }) => file ?? []),
    finished.map(({ result }) => result),
    schemeOf(entries).fields,
  );
}

/** One step to undo. The extras go into a copy, so that returns and adjudications stay as they were made. */
export function adoptResults(entries: readonly LibraryEntry[], extras?: Extras): void {
  const finished = finishedAmong(entries);
  if (finished.length === 0) throw new UserError('No document is ready yet.');
  const change = (draft: Draft): void => {
    for (const { entry, result, file } of finished) {
      const copy = extras && (file ? bringAlong(result, file, extras) : result);
      const inputs = inputsOf(entry, file ? [result, file] : [result]);
      const id = copy ? storeCopy(draft, entry, copy, inputs) : result.id;
      setMain(draft, { id, document: entry.id });
    }
  };
  transact('use the results', change, { scope: TEAM });
}

/** It replaces an earlier copy, unless somebody has edited that. */
function storeCopy(draft: Draft, entry: LibraryEntry, copy: Layer, inputs: Record<Id, string>): Id {
  const origins = { inputs, built: layerHash(copy) };
  const earlier = entry.layers.find(
    ({ id, role, built }) => role === 'annotator' && built === layerHash(layerOf(entry, id)!),
  );
  if (earlier) {
    replaceLayer(draft, earlier.id, copy);
    draft.update(LAYER, earlier.id, origins);
    return earlier.id;
  }
  const name = uniqueName(RESULTS, new Set(entry.layers.map((layer) => layer.name)));
  const record = { document: entry.id, role: 'annotator', received: true, ...origins } as const;
  return addLayer(draft, record, { ...copy, name });
}
