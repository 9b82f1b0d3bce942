// The project store in memory: every record, the contents that have been read, and the one way to
// change them. Saving, undo and everything derived subscribe, and are handed each transaction.
import {
  byAge,
  fitsKind,
  newId,
  withDependants,
  type Id,
  type RecordKind,
  type Row,
} from './record.ts';
import { reportDamage } from './status.ts';
import { Draft, type Change, type Transaction } from './transaction.ts';

type TransactionOptions = Partial<Pick<Transaction, 'source' | 'scope'>>;

const rows = new Map<Id, Row>();
const contents = new Map<Id, unknown>();
const listeners = new Set<(transaction: Transaction) => void>();
const lists = new Map<string, readonly Row[]>();
const sound = new WeakMap<Row, boolean>();
const unheard: Transaction[] = [];
let trashed: Set<Id> | undefined;

export function subscribe(listener: (transaction: Transaction) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** The rows of every kind, including those in the trash. */
export function allRows(): ReadonlyMap<Id, Row> {
  return rows;
}

export function isTrashed(id: Id): boolean {
  trashed ??= withDependants(
    [...rows.values()].flatMap((row) => (row.removal ? row.id : [])),
    rows.values(),
  );
  return trashed.has(id);
}

/**
 * The records of one kind, oldest first, without the trash. It is the same list until one of them
 * changes.
 */
export function records<Value>(kind: RecordKind<Value>): readonly Row<Value>[] {
  let list = lists.get(kind.name);
  if (!list) {
    list = [...rows.values()].filter((row) => isListed(kind, row)).sort(byAge);
    lists.set(kind.name, list);
  }
  return list as Row<Value>[];
}

/** The record with this id, unless it is in the trash. */
export function findRecord<Value>(kind: RecordKind<Value>, id?: Id): Row<Value> | undefined {
  const row = rows.get(id ?? '');
  return row && isListed(kind, row) ? (row as Row<Value>) : undefined;
}

/** A record's content, or undefined until `loadContents` has read it. */
export function contentOf<Content>(id: Id): Content | undefined {
  return contents.get(id) as Content | undefined;
}

function isListed(kind: RecordKind, row: Row): boolean {
  if (row.kind !== kind.name || isTrashed(row.id)) return false;
  if (!sound.has(row)) {
    sound.set(row, fitsKind(kind, row));
    // The report is put off, since this may run while React renders, which must change no state.
    if (!sound.get(row) && !row.isCache) queueMicrotask(reportDamage);
  }
  return sound.get(row)!;
}

/** Applies all that `change` does to the draft, or nothing if it throws. */
export function transact<Result>(
  label: string,
  change: (draft: Draft) => Result,
  { source = 'user', scope }: TransactionOptions = {},
): Result {
  const draft = new Draft(rows, contents, source === 'sample');
  const result = change(draft);
  const { edited, ...made } = draft.finish();
  if (made.changes.length > 0) commit({ id: draft.id, label, source, scope, ...made }, edited);
  return result;
}

/** Takes in changes that need no saving. `edited` has the contents that their edits lead to. */
export function adopt(
  changes: readonly Change[],
  edited: ReadonlyMap<Id, unknown> = new Map(),
): void {
  if (changes.length === 0) return;
  commit({ id: newId(), label: '', source: 'storage', changes, revert: () => undefined }, edited);
}

function commit(transaction: Transaction, edited: ReadonlyMap<Id, unknown>): void {
  for (const { id, before, after, content = edited.get(id) } of transaction.changes) {
    if (after) rows.set(id, after);
    else rows.delete(id);
    if (content) contents.set(id, content);
    // Content that has changed in storage is dropped, and read again when it is next needed.
    else if (before?.content?.revision !== after?.content?.revision) contents.delete(id);
    lists.delete((after ?? before)!.kind);
    const joinsTrash = !before && after?.owners.some((owner) => trashed?.has(owner));
    if (joinsTrash || before?.removal?.id !== after?.removal?.id) {
      trashed = undefined;
      lists.clear();
    }
  }
  // A listener may make a transaction of its own. Queueing it means that every listener still gets
  // them in order.
  if (unheard.push(transaction) > 1) return;
  try {
    for (const each of unheard) for (const listener of listeners) listener(each);
  } finally {
    unheard.length = 0;
  }
}
