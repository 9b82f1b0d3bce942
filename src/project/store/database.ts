// The store's backend: IndexedDB, through Dexie. It lists, reads and writes records, and each
// commit is one of its transactions.
import type { Dexie, Table } from 'dexie';
import type { Document } from '../../core/doc/document.ts';
import type { Edit } from '../../core/doc/edit/patch.ts';
import { ChunkReader, sendInChunks, type Chunked } from '../../core/util/chunking.ts';
import { atOnce } from '../../core/util/time-slicing.ts';
import { afterEdit, storedForm } from './document-content.ts';
import { merge } from './merge.ts';
import type { Id, Row } from './record.ts';
import { DamagedRecordError, reportDamage } from './status.ts';
import type { Change, Transaction } from './transaction.ts';

/** A transaction on its way to storage. Writing it twice is the same as writing it once. */
export type Commit = Pick<Transaction, 'id' | 'label' | 'changes'>;

/**
 * A content as it was last written whole. Its long lists are in `chunks`, each small enough to copy
 * in one short task.
 */
interface Base extends Chunked<unknown> {
  readonly id: Id;
  readonly revision: Id;
  readonly chunks: number;
}

/** An edit to a document since its base was written. */
interface LogEntry {
  readonly id: Id;
  /** The cost of replaying the log up to this entry. */
  readonly weight: number;
  readonly from: Id;
  readonly revision: Id;
  readonly edits: readonly Edit[];
  /** Present if the edits have long lists, as a novel's new layer has. Those are then in `chunks`. */
  readonly rest?: Pick<Base, 'paths' | 'chunks'>;
}

export interface Version {
  readonly revision: Id;
  readonly content: unknown;
}

export interface Outcome {
  /** Records whose content another tab changed first. If there are any, nothing was written. */
  readonly conflicts: readonly Id[];
  /** Dependants, unknown to this tab, that were erased with their owners. */
  readonly erased: readonly Id[];
  /** Documents whose log is due to be folded into their base. */
  readonly long: readonly Id[];
}

/**
 * The name differs from that of release 0.1.0's database, so that a tab of that release cannot
 * write to this one.
 */
export const DATABASE_NAME = 'postcedent-project';
const LONGEST_LOG = 100;
/** An edit of the text weighs more, since replaying it moves every later mention. */
const TEXT_EDIT_WEIGHT = 10;
const COMMITS_KEPT_MS = 7 * 24 * 3600 * 1000;

/** A base's chunks are numbered. Those of a log entry have its revision before their number. */
type ChunkIndex = number | string;

interface Database extends Dexie {
  records: Table<Row, Id>;
  bases: Table<Base, Id>;
  chunks: Table<{ id: Id; index: ChunkIndex; chunk: unknown }, [Id, ChunkIndex]>;
  log: Table<LogEntry, [Id, number]>;
  commits: Table<{ id: Id; time: number }, Id>;
}

/**
 * The database is made on first use, since a first visit stores nothing and need not fetch Dexie.
 */
let database: Database;

function defined(Kind: typeof Dexie): Database {
  const made = new Kind(DATABASE_NAME, {
    cache: 'disabled',
    chromeTransactionDurability: 'strict',
  });
  made.version(3).stores({
    records: 'id, *owners',
    bases: 'id',
    chunks: '[id+index], id',
    log: '[id+weight], id',
    commits: 'id, time',
  });
  return made as Database;
}

async function atomically<Result>(mode: 'r' | 'rw', work: () => Promise<Result>): Promise<Result> {
  const dexie = await import('dexie');
  database ??= defined(dexie.Dexie);
  // Dexie does not try again by itself once opening has failed.
  if (!database.isOpen()) await database.open();
  return database.transaction(mode, database.tables, work);
}

/**
 * Checks without opening, which would create the database. A visit that makes nothing should leave
 * nothing behind.
 */
export async function databaseExists(name: string): Promise<boolean> {
  return (await indexedDB.databases()).some((each) => each.name === name);
}

/** Reads the rows with these ids, skipping any that do not exist, or else all rows. */
export function readRows(ids?: readonly Id[]): Promise<Row[]> {
  return atomically('r', async () => {
    const found = await (ids ? database.records.bulkGet([...ids]) : database.records.toArray());
    const rows = found.filter((row) => row !== undefined);
    const sound = rows.filter(({ owners }) => Array.isArray(owners));
    if (sound.length < rows.length) reportDamage();
    return sound;
  });
}

interface ReadOptions {
  /** A version that the caller has. If the log leads on from it, only the log is read. */
  readonly known?: Version;
  /** Stops at this revision, if the log still has it. */
  readonly until?: Id;
}

/** `edits` lead from the known version to this one, if it was reached that way. */
export function readContent(
  id: Id,
  { known, until }: ReadOptions = {},
): Promise<(Version & { row: Row; edits?: Edit[] }) | undefined> {
  return atomically('r', async () => {
    const row = await database.records.get(id);
    if (!row) return undefined;
    const log = await database.log.where({ id }).toArray();
    const continues = known && log.some(({ from }) => from === known.revision);
    let { revision, content } = continues ? known : await readBase(id);
    const edits: Edit[] = [];
    for (const entry of log) {
      if (revision === until) break;
      if (entry.from !== revision) continue;
      const own = entry.rest
        ? await readChunked(id, { ...entry.rest, shell: entry.edits }, entry.revision)
        : entry.edits;
      content = withEdits(content, own);
      edits.push(...own);
      revision = entry.revision;
    }
    return { row, revision, content, edits: continues ? edits : undefined };
  });
}

export function withEdits(content: unknown, edits: readonly Edit[]): unknown {
  try {
    return edits.reduce(afterEdit, content as Document);
  } catch {
    throw new DamagedRecordError();
  }
}

async function readBase(id: Id): Promise<Version> {
  const base = await database.bases.get(id);
  if (!base?.shell) throw new DamagedRecordError();
  return { revision: base.revision, content: await readChunked(id, base) };
}

function chunkIndex(index: number, entry: Id | undefined): ChunkIndex {
  return entry === undefined ? index : `${entry} ${index}`;
}

async function readChunked<Value>(
  id: Id,
  rest: Chunked<Value> & { chunks: number },
  entry?: Id,
): Promise<Value> {
  const reader = new ChunkReader();
  for (let index = 0; index < rest.chunks; index++) {
    const stored = await database.chunks.get([id, chunkIndex(index, entry)]);
    if (!reader.take(stored?.chunk)) throw new DamagedRecordError();
  }
  return reader.open(rest);
}

/** Writes a value's long lists, and gives the rest of it. */
async function writeChunked<Value>(
  id: Id,
  value: Value,
  entry?: Id,
): Promise<Chunked<Value> & { chunks: number }> {
  const chunks: unknown[] = [];
  const rest = atOnce(sendInChunks(value, (chunk) => chunks.push(chunk)));
  // One at a time, so that each is copied in a task of its own and a novel never holds up the page.
  for (const [at, chunk] of chunks.entries()) {
    await database.chunks.add({ id, index: chunkIndex(at, entry), chunk });
  }
  return { ...rest, chunks: chunks.length };
}

export function isWritten(commitId: Id): Promise<boolean> {
  return atomically('r', async () => (await database.commits.get(commitId)) !== undefined);
}

export function onlyErases({ changes }: Commit): boolean {
  return changes.length > 0 && changes.every(({ after }) => !after);
}

export async function write(commit: Commit): Promise<Outcome> {
  const mark = (): Promise<Id> => database.commits.put({ id: commit.id, time: Date.now() });
  const outcome = await atomically('rw', async (): Promise<Outcome> => {
    if (await database.commits.get(commit.id)) return { conflicts: [], erased: [], long: [] };
    const stored = await database.records.bulkGet(commit.changes.map(({ id }) => id));
    const conflicts = commit.changes.filter((change, at) => isOvertaken(change, stored[at]));
    if (conflicts.length > 0)
      return { conflicts: conflicts.map(({ id }) => id), erased: [], long: [] };
    if (!onlyErases(commit)) await mark();
    return { conflicts: [], ...(await apply(commit.changes, stored)) };
  });
  // A full store accepts only a transaction that does nothing but delete.
  if (onlyErases(commit)) await mark().catch(() => undefined);
  return outcome;
}

function isOvertaken({ before, after, content, edits }: Change, stored?: Row): boolean {
  if (!before || !after || !(content ?? edits)) return false;
  return stored?.content?.revision !== before.content?.revision;
}

async function apply(
  changes: readonly Change[],
  stored: readonly (Row | undefined)[],
): Promise<Omit<Outcome, 'conflicts'>> {
  const rows: Row[] = [];
  const long: Id[] = [];
  for (const [at, { id, before, after, content, edits }] of changes.entries()) {
    const theirs = stored[at];
    // Another tab has erased the record, and this tab has no content to restore it with.
    if (!after || (!theirs && after.content && !content)) continue;
    const isLogged = edits && !content;
    if (content && theirs) await eraseContents([id]);
    if (content) await writeBase(after, content);
    if (isLogged && (await append(before!, after, edits)) > LONGEST_LOG) long.push(id);
    const merged = theirs ? mergedRow(before, after, theirs) : after;
    rows.push(content || isLogged ? { ...merged, content: after.content } : merged);
  }
  await database.records.bulkPut(rows);
  const owners = [...new Set(rows.flatMap((row) => row.owners))];
  const present = await database.records.bulkGet(owners);
  // A record whose owner another tab has just erased is erased too.
  const gone = owners.filter((_, at) => !present[at]);
  const erased = await erase([...gone, ...changes.flatMap(({ id, after }) => (after ? [] : id))]);
  return { erased, long };
}

/** Keeps what another tab has changed in the same record. */
function mergedRow(base: Row | undefined, mine: Row, theirs: Row): Row {
  const { removal, added } = base?.removal?.id === mine.removal?.id ? theirs : mine;
  const { removal: _removal, ...row } = theirs;
  const value = merge(base?.value, mine.value, theirs.value);
  const owners = merge(base?.owners, mine.owners, theirs.owners) as Id[];
  return { ...row, added, owners, value, ...(removal && { removal }) };
}

async function erase(ids: readonly Id[]): Promise<Id[]> {
  if (ids.length === 0) return [];
  const dependants = await database.records.where('owners').anyOf(ids).primaryKeys();
  await database.records.bulkDelete([...ids]);
  await eraseContents(ids);
  return [...dependants, ...(await erase(dependants))];
}

async function eraseContents(ids: readonly Id[]): Promise<void> {
  for (const id of await database.bases.where('id').anyOf(ids).primaryKeys()) {
    await database.bases.delete(id);
    await database.chunks.where({ id }).delete();
    await database.log.where({ id }).delete();
  }
}

async function writeBase({ id, kind, content: field }: Row, content: unknown): Promise<void> {
  const rest = await writeChunked(id, storedForm(kind, content));
  await database.bases.add({ ...rest, id, revision: field!.revision });
}

async function append(before: Row, { id, content }: Row, edits: readonly Edit[]): Promise<number> {
  const [last] = await database.log.where({ id }).reverse().limit(1).primaryKeys();
  const weight = (last?.[1] ?? 0) + (edits.some((edit) => edit.revision) ? TEXT_EDIT_WEIGHT : 1);
  const [from, revision] = [before.content!.revision, content!.revision];
  const { shell, ...rest } = await writeChunked(id, edits, revision);
  await database.log.add({
    id,
    weight,
    from,
    revision,
    edits: shell,
    ...(rest.chunks > 0 && { rest }),
  });
  return weight;
}

/** Folds a document's log into its base, unless the document has changed since this version. */
export function compact(id: Id, { revision, content }: Version): Promise<void> {
  return atomically('rw', async () => {
    const row = await database.records.get(id);
    if (row?.content?.revision !== revision) return;
    await eraseContents([id]);
    await writeBase(row, content);
  });
}

/**
 * Forgets which commits were written. Only a journal can offer a commit twice, so this is safe when
 * there are no journals.
 */
export function forgetOldCommits(): Promise<unknown> {
  const old = (): Promise<number> =>
    database.commits
      .where('time')
      .below(Date.now() - COMMITS_KEPT_MS)
      .delete();
  return atomically('rw', old);
}
