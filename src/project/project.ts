// Opens the project, and lets views read its records.
import { useSyncExternalStore } from 'react';
import { RELEASE_2, type Catalogue } from './catalogue.ts';
import { databaseExists } from './store/database.ts';
import './store/history.ts';
import { otherJournals } from './store/journal.ts';
import { loadContents, startPersistence } from './store/persistence.ts';
import type { Id, RecordKind, Row } from './store/record.ts';
import { describeStorageFailure, reportDamage, useStorageStatus } from './store/status.ts';
import { contentOf, findRecord, records, subscribe } from './store/store.ts';

let catalogue: Catalogue = { kinds: [], converters: async () => [] };
let opening = Promise.resolve();

/** Reads what was saved before, and saves every change from now on. */
export function openProject(features: Catalogue): Promise<void> {
  catalogue = features;
  opening = startPersistence()
    .then(migrateIfNeeded)
    .finally(preload)
    .catch((error: unknown) => useStorageStatus.setState({ unread: describeStorageFailure(error) }))
    .then(() => useStorageStatus.setState({ isOpen: true }));
  void opening.then(() =>
    subscribe(({ changes }) => {
      if (changes.some(({ after }) => after?.content && !contentOf(after.id))) void preload();
    }),
  );
  return opening;
}

function preload(): Promise<void> {
  const rows = catalogue.kinds.flatMap((kind) => (kind.preloads ? records(kind) : []));
  return loadContents(rows.map(({ id }) => id)).catch(reportDamage);
}

async function migrateIfNeeded(): Promise<void> {
  if (otherJournals(RELEASE_2.journal).length === 0 && !(await databaseExists(RELEASE_2.database)))
    return;
  const { migrate } = await import('./release-2/migrate.ts');
  await migrate(catalogue);
}

export function projectCatalogue(): Catalogue {
  return catalogue;
}

/** Waits until every stored record is in memory. It never rejects. */
export function projectOpened(): Promise<void> {
  return opening;
}

/** Whether the stored records are in memory, so that one that is absent is really absent. */
export function useProjectOpen(): boolean {
  return useStorageStatus(({ isOpen }) => isOpen);
}

/** The records of one kind, oldest first, without those in the trash. */
export function useRecords<Value>(kind: RecordKind<Value>): readonly Row<Value>[] {
  return useSyncExternalStore(subscribe, () => records(kind));
}

export function useRecord<Value>(
  kind: RecordKind<Value>,
  id: Id | undefined,
): Row<Value> | undefined {
  return useSyncExternalStore(subscribe, () => findRecord(kind, id));
}
