// Moves a library out of release 0.1.0's storage. It is restored like a backup, in one transaction,
// and erased there only once that is saved, so an interruption loses nothing. Whatever a tab of
// that release writes afterwards is moved in the same way at the next visit.
import { z } from 'zod';
import { joinSnapshot } from '../backup/join.ts';
import type { Catalogue } from '../catalogue.ts';
import { findEntry, findHeader } from '../library.ts';
import { loadContents, saveNow } from '../store/persistence.ts';
import type { RecordKind } from '../store/record.ts';
import { records } from '../store/store.ts';
import type { Draft } from '../store/transaction.ts';
import { convertLibrary, type Lookup } from './convert.ts';
import { readReleasedStorage } from './database.ts';
import { useStorageStatus } from '../store/status.ts';

/** The hashes of the versions that have been moved: see `JoinOptions.taken`. */
const MIGRATED: RecordKind<{ taken: string[] }> = {
  name: 'migrated',
  version: 1,
  schema: z.object({ taken: z.array(z.string()) }),
  nouns: ['migration', 'migrations'],
  isCache: true,
};

export function migrate(catalogue: Catalogue): Promise<void> {
  // Two tabs may open at once, so this takes a lock. Plain HTTP has no locks, and the join alone
  // then prevents duplicates.
  return navigator.locks?.request('postcedent.migration', () => move(catalogue)) ?? move(catalogue);
}

async function move({ kinds, converters }: Catalogue): Promise<void> {
  const { library, clear } = await readReleasedStorage();
  if (Object.values(library).every(({ length }) => length === 0)) return;
  // Takes in what the tab that held the lock has written.
  await saveNow();
  const [earlier] = records(MIGRATED);
  const taken = new Set(earlier?.value.taken);
  const snapshot = await convertLibrary(library, await converters(), earlier && movedEarlier);
  const finish = (draft: Draft): void => {
    if (earlier) draft.set(MIGRATED, earlier.id, { taken: [...taken] });
    else draft.add(MIGRATED, { taken: [...taken] }, undefined, 'migrated');
  };
  // The transaction has no label, so an interruption is not reported: it starts again by itself.
  const { copies } = await joinSnapshot(snapshot, {
    kinds,
    label: '',
    suffix: 'from an older tab',
    taken,
    finish,
  });
  useStorageStatus.setState({ setAside: copies });
  if (await saveNow()) await clear();
}

/** Finds a document that was migrated earlier, since an old tab may still write a note about it. */
async function movedEarlier(key: string): ReturnType<Lookup> {
  const header = findHeader(key);
  if (!header) return undefined;
  await loadContents([header.id]);
  const { title, origin, corpus, split, document } = findEntry(header.id)!;
  return { details: { key, title, origin, corpus: corpus?.key, split }, document };
}
