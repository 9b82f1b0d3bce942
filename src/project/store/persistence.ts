// Keeps memory and storage in step: writes each transaction, reads contents when they are needed,
// and takes in what other tabs have written. Storage is asked one thing at a time.
import { dequal } from 'dequal';
import { UserError } from '../../core/util/input-error.ts';
import type { ProgressListener } from '../../core/util/progress.ts';
import { contentAfter, keepAsCopy } from './conflict.ts';
import * as database from './database.ts';
import type { Commit } from './database.ts';
import { noteCommits, otherJournals, prerequisitesOf } from './journal.ts';
import type { Id, Row } from './record.ts';
import { describeStorageFailure, useStorageStatus } from './status.ts';
import { adopt, allRows, contentOf, subscribe, transact } from './store.ts';
import type { Change, Transaction } from './transaction.ts';

export interface LoadOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: ProgressListener;
}

/** Commits that storage does not have yet, in order. */
let queue: Commit[] = [];
/** Records that may differ in storage, and are read once this tab has no changes to them waiting. */
const unsynced = new Set<Id>();
let tabs: BroadcastChannel | undefined;
let turn: Promise<unknown> = Promise.resolve();
let isNoted = true;

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = turn.then(work);
  turn = result.catch(() => undefined);
  return result;
}

/** Saves every transaction from now on, and reads the stored records. It never rejects. */
export function startPersistence(): Promise<void> {
  subscribe(enqueue);
  addEventListener('beforeunload', (event) => {
    if (!isNoted || useStorageStatus.getState().failure) event.preventDefault();
  });
  return inTurn(() =>
    reportingUnread(async () => {
      tabs = new BroadcastChannel('postcedent.project');
      tabs.addEventListener('message', ({ data }: MessageEvent<Id[]>) => {
        for (const id of data) unsynced.add(id);
        void inTurn(() => reportingUnread(sync));
      });
      const journals = otherJournals();
      if (journals.length === 0 && !(await database.databaseExists(database.DATABASE_NAME))) return;
      adopt((await database.readRows()).map((after) => ({ id: after.id, after })));
      for (const journal of journals) {
        await recover(journal.entries);
        journal.discard();
      }
      await sync();
      if (journals.length === 0) await database.forgetOldCommits();
      void navigator.storage
        ?.persisted()
        .then((persistent) => useStorageStatus.setState({ persistent }), ignore);
    }),
  );
}

/** Writes what is waiting, and tells whether everything is saved. What fails is tried again next time. */
export async function saveNow(): Promise<boolean> {
  await inTurn(flush);
  return useStorageStatus.getState().failure === undefined;
}

function enqueue({ id, label, source, changes: all }: Transaction): void {
  if (source === 'storage') return;
  const changes = all.flatMap((change): Change[] => {
    const { before, after } = change;
    if ((after ?? before)!.isProvisional) return [];
    return [before?.isProvisional ? { id: change.id, after, content: change.content } : change];
  });
  if (changes.length === 0) return;
  const commit = { id, label, changes };
  if (database.onlyErases(commit)) {
    // A commit that only erases goes first and cancels queued writes of its records, since it may
    // be making room in a full store.
    queue = [commit, ...without(queue, new Set(changes.map((change) => change.id)))];
  } else queue = [...queue, commit];
  updateJournal();
  if (!isCache(commit)) useStorageStatus.setState({ saving: true });
  void saveNow();
}

function without(commits: readonly Commit[], ids: ReadonlySet<Id>): Commit[] {
  return commits.map((commit) => ({
    ...commit,
    changes: commit.changes.filter(({ id }) => !ids.has(id)),
  }));
}

function isCache({ changes }: Commit): boolean {
  return changes.length > 0 && changes.every(({ before, after }) => (after ?? before)!.isCache);
}

function updateJournal(): void {
  isNoted = noteCommits(queue.filter((commit) => !isCache(commit)));
}

async function flush(): Promise<void> {
  if (queue.length === 0) return;
  // One import that does not fit must not hold up other work.
  const [passed, unsaved] = [new Set<Id>(), new Set<Id>()];
  let failure: string | undefined;
  for (;;) {
    const commit = queue.find(({ id }) => !passed.has(id));
    if (!commit) break;
    try {
      const isHeldUp = prerequisitesOf(commit).some((id) => unsaved.has(id));
      if (!isHeldUp || database.onlyErases(commit)) {
        await writeOwn(commit);
        continue;
      }
    } catch (error) {
      if (!isCache(commit) && evictCaches()) continue;
      if (!isCache(commit)) failure = describeStorageFailure(error);
    }
    passed.add(commit.id);
    if (isCache(commit)) queue = queue.filter(({ id }) => id !== commit.id);
    else for (const { id } of commit.changes) unsaved.add(id);
  }
  updateJournal();
  useStorageStatus.setState({ saving: false, failure, unsaved });
  if (!failure) askToPersist();
  await reportingUnread(sync);
}

async function writeOwn(commit: Commit): Promise<void> {
  const { conflicts, long } = await write(commit);
  for (const id of conflicts) {
    const moved = keepAsCopy(id, queue, contentOf(id));
    queue = without(queue, moved);
    for (const each of moved) unsynced.add(each);
  }
  if (conflicts.length === 0) queue = queue.filter(({ id }) => id !== commit.id);
  // Logs are not compacted while another tab has unfinished commits, which build on a revision that
  // compacting would remove.
  for (const id of otherJournals().length === 0 ? long : []) {
    const version = versionOf(allRows().get(id));
    if (version) await database.compact(id, version).catch(ignore);
  }
}

async function write(commit: Commit): Promise<database.Outcome> {
  const outcome = await database.write(commit);
  if (outcome.conflicts.length > 0) return outcome;
  const ids = [...commit.changes.map(({ id }) => id), ...outcome.erased];
  for (const id of ids) unsynced.add(id);
  tabs?.postMessage(ids);
  return outcome;
}

/** Erases the caches to make room. Returns false if there were none. */
function evictCaches(): boolean {
  const ids = [...allRows().values()].flatMap((row) =>
    row.isCache && !row.isProvisional ? row.id : [],
  );
  transact('make room', (draft) => draft.erase(ids));
  return ids.length > 0;
}

/** Finishes what a closed tab began. If that fails, its journal stays for the next visit. */
async function recover(noted: readonly Partial<Commit>[]): Promise<void> {
  const lost = new Set<string>();
  let commits: Commit[] = [];
  for (const { id = '', label = '', changes } of noted) {
    if (changes) commits.push({ id, label, changes });
    else if (label && !(await database.isWritten(id))) lost.add(label);
  }
  while (commits.length > 0) {
    const { conflicts } = await write(commits[0]);
    if (conflicts.length === 0) commits.shift();
    for (const id of conflicts) {
      commits = without(commits, keepAsCopy(id, commits, await contentAfter(id, commits)));
    }
    await sync();
  }
  useStorageStatus.setState(({ cutShort }) => ({ cutShort: [...cutShort, ...lost] }));
}

function versionOf(row: Row | undefined): database.Version | undefined {
  const content = row && contentOf(row.id);
  return content ? { revision: row.content!.revision, content } : undefined;
}

/** Brings memory up to date with storage, except for the records that have changes waiting. */
async function sync(): Promise<void> {
  if (unsynced.size === 0) return;
  const ids = [...unsynced];
  unsynced.clear();
  const stored = new Map((await database.readRows(ids)).map((row) => [row.id, row]));
  const changes: Change[] = [];
  const edited = new Map<Id, unknown>();
  const wasWaiting = waitingRecords();
  for (const id of ids) {
    const [before, after] = [allRows().get(id), stored.get(id)];
    const known = versionOf(before);
    const hasMoved =
      known && after && known.revision !== after.content?.revision && !wasWaiting.has(id);
    const read = hasMoved ? await database.readContent(id, { known }).catch(ignore) : undefined;
    if (read?.edits) edited.set(id, read.content);
    if (!read) changes.push({ id, before, after });
    else
      changes.push({
        id,
        before,
        after: read.row,
        ...(read.edits ? { edits: read.edits } : { content: read.content }),
      });
  }
  const waiting = waitingRecords();
  const due = changes.filter(({ id, before, after }) => {
    const isWaiting = [id, ...((before ?? after)?.owners ?? [])].some((each) => waiting.has(each));
    if (isWaiting) unsynced.add(id);
    return !isWaiting && !dequal(before, after);
  });
  adopt(due, edited);
}

function waitingRecords(): Set<Id> {
  return new Set(queue.flatMap(({ changes }) => changes.map(({ id }) => id)));
}

/**
 * Loads contents, which all arrive in one transaction. One that cannot be read is reported after
 * the others are in.
 */
export async function loadContents(
  ids: readonly Id[],
  { signal, onProgress }: LoadOptions = {},
): Promise<void> {
  const isDue = (id: Id): boolean => allRows().get(id)?.content !== undefined && !contentOf(id);
  if (!ids.some(isDue)) return;
  await inTurn(async () => {
    const due = [...new Set(ids)].filter(isDue);
    const read: (database.Version & { row: Row })[] = [];
    let failure: string | undefined;
    for (const [at, id] of due.entries()) {
      signal?.throwIfAborted();
      onProgress?.({
        stage: `Reading document ${at + 1} of ${due.length}`,
        fraction: at / due.length,
      });
      try {
        const version = await database.readContent(id);
        if (version) read.push(version);
      } catch (error) {
        const { name } = (allRows().get(id)?.value ?? {}) as { name?: string };
        failure ??= `“${name ?? 'A record'}” could not be read. ${describeStorageFailure(error)}`;
      }
    }
    // While the contents were read, a record may have been erased or its value changed.
    adopt(
      read.flatMap(({ row: { id, content: field }, content }) => {
        const before = allRows().get(id);
        return before && isDue(id)
          ? { id, before, after: { ...before, content: field }, content }
          : [];
      }),
    );
    if (failure) throw new UserError(failure);
  });
}

async function reportingUnread(read: () => Promise<void>): Promise<void> {
  try {
    await read();
  } catch (error) {
    useStorageStatus.setState({ unread: describeStorageFailure(error) });
  }
}

let hasAsked = false;

function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  void navigator.storage
    ?.persist()
    .then((persistent) => useStorageStatus.setState({ persistent }), ignore);
}

function ignore(): undefined {
  return undefined;
}
