import { otherJournals } from '../../storage/journal.ts';
import { DATABASE_NAME, type Write } from '../../storage/records.ts';
import { describeFailure } from '../failure.ts';
import { useLibrary } from '../library.ts';
import { useModels } from '../models.ts';
import { useSavedExperiments } from '../saved-experiments.ts';
import { enqueue, isFromStore, wouldLoseWork } from './queue.ts';
import { useStorageStatus } from './status.ts';
import { tabs } from './tabs.ts';
import { documentWrites, itemWrites } from './tracking.ts';

type Session = typeof import('./session.ts');

let found: Promise<Session | undefined> = Promise.resolve(undefined);

/** Saves every change to the library from now on, and brings back what was saved before. */
export function keepLibrary(): void {
  useLibrary.subscribe((now, then) => save(() => documentWrites(then.entries, now.entries)));
  useModels.subscribe((now, then) => save(() => itemWrites('model', then.models, now.models)));
  useSavedExperiments.subscribe((now, then) =>
    save(() => itemWrites('experiment', then.experiments, now.experiments)),
  );
  tabs.addEventListener('message', () => void loadSession().then((session) => session?.refresh()));
  window.addEventListener('beforeunload', (event) => {
    if (wouldLoseWork() || useStorageStatus.getState().failure) event.preventDefault();
  });
  found = hasStore().then((exists) => (exists ? loadSession() : undefined));
  void libraryRestored();
}

/** Waits until all that was stored is in memory. It never rejects. */
export async function libraryRestored(): Promise<void> {
  await (await found)?.restore();
}

/** Reads these documents, if they are stored, ahead of the rest of the library. */
export async function restoreDocuments(keys: readonly string[]): Promise<void> {
  await (await found)?.restoreFirst(keys);
}

/** Whether everything could be saved. */
export async function saveNow(): Promise<boolean> {
  await (await loadSession())?.flush();
  return useStorageStatus.getState().failure === undefined;
}

function save(writesOf: () => Write[]): void {
  const writes = isFromStore() ? [] : writesOf();
  if (writes.length === 0) return;
  enqueue(writes);
  useStorageStatus.setState({ saving: true });
  void saveNow();
}

async function loadSession(): Promise<Session | undefined> {
  try {
    return await import('./session.ts');
  } catch (error) {
    useStorageStatus.setState({ saving: false, failure: describeFailure(error) });
    return undefined;
  }
}

/** A first visit has none, and is spared the download of the code that reads it. */
async function hasStore(): Promise<boolean> {
  if (otherJournals().length > 0) return true;
  try {
    return (await indexedDB.databases()).some(({ name }) => name === DATABASE_NAME);
  } catch {
    return true;
  }
}
