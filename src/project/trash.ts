// The trash: what was removed, what went with it, and erasing it for good.
import { useSyncExternalStore } from 'react';
import type { Document } from '../core/doc/document.ts';
import { groupBy } from '../core/util/lists.ts';
import { counted } from '../core/util/words.ts';
import { CORPUS, DOCUMENT, LAYER, type DocumentRecord } from './document-records.ts';
import { projectCatalogue } from './project.ts';
import { loadContents, saveNow } from './store/persistence.ts';
import { withDependants, type Id, type Removal, type Row } from './store/record.ts';
import { allRows, subscribe, transact } from './store/store.ts';

export interface TrashEntry extends Removal {
  /** Such as "30 documents, with 60 layers and 12 codes". */
  readonly contents: string;
}

let listed: readonly TrashEntry[] | undefined;
subscribe(() => (listed = undefined));

/** The latest removal comes first. */
export function trashEntries(): readonly TrashEntry[] {
  const removed = (): Row[] => [...allRows().values()].filter(({ removal }) => removal);
  listed ??= [...groupBy(removed(), ({ removal }) => removal!.id).values()]
    .map((rows) => ({ ...rows[0].removal!, contents: describeRemoval(rows.map(({ id }) => id)) }))
    .sort((a, b) => b.time - a.time);
  return listed;
}

export function useTrash(): readonly TrashEntry[] {
  return useSyncExternalStore(subscribe, trashEntries);
}

/** Counts these records, and what depends on them. */
export function describeRemoval(ids: readonly Id[]): string {
  const dependants = withDependants(ids, allRows().values());
  for (const id of ids) dependants.delete(id);
  const [removed, taken] = [countKinds(ids), countKinds([...dependants])];
  return taken ? `${removed}, with ${taken}` : removed;
}

function countKinds(ids: readonly Id[]): string {
  const byKind = groupBy(ids, (id) => allRows().get(id)?.kind);
  const counts = projectCatalogue().kinds.flatMap(({ name, nouns, isCache }) => {
    const count = byKind.get(name)?.length;
    return count && !isCache ? counted(count, ...nouns) : [];
  });
  return new Intl.ListFormat('en-GB').format(counts);
}

export function putBack(removalId: Id): void {
  transact('put back', (draft) => draft.putBack(removedIn([removalId]).map(({ id }) => id)));
}

/** Leaves no trace of these removals, or of anything that depends on them. */
export async function deleteForGood(removalIds: readonly Id[]): Promise<void> {
  // Whole records are erased first, since that needs no writing and may be making room in a full
  // store.
  const whole = removedIn(removalIds).filter(({ kind }) => kind !== LAYER.name);
  const ids = whole.map(({ id }) => id);
  transact('empty the trash', (draft) => draft.erase([...ids, ...corporaEmptiedBy(whole)]));

  const documentsOf = (layers: readonly Row[]): Id[] => [
    ...new Set(layers.flatMap(({ owners }) => owners)),
  ];
  await loadContents(documentsOf(removedIn(removalIds)));
  const layers = removedIn(removalIds);
  const doomed = new Set(layers.map(({ id }) => id));
  transact('empty the trash', (draft) => {
    draft.erase([...doomed]);
    for (const id of documentsOf(layers)) {
      // The document is rewritten whole, since its log of edits holds the layer too.
      const content = draft.content<Document>(id)!;
      draft.replaceContent(id, {
        ...content,
        layers: content.layers.filter(({ name }) => !doomed.has(name)),
      });
    }
  });
  await saveNow();
}

function removedIn(removalIds: readonly Id[]): Row[] {
  return [...allRows().values()].filter(
    ({ removal }) => removal && removalIds.includes(removal.id),
  );
}

function corporaEmptiedBy(erased: readonly Row[]): Id[] {
  const [rows, gone] = [[...allRows().values()], new Set(erased)];
  const left = rows.filter((row) => row.kind === DOCUMENT.name && !gone.has(row));
  const used = new Set(left.map(({ value }) => (value as Partial<DocumentRecord> | null)?.corpus));
  return rows.flatMap(({ id, kind }) => (kind === CORPUS.name && !used.has(id) ? id : []));
}
