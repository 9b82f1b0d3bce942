// Joins records from elsewhere to the project, item by item and in one transaction. It never loses
// either side's work: what is already here is left alone, and what differs is added as a copy or
// reported.
import { dequal } from 'dequal';
import type { Document } from '../../core/doc/document.ts';
import { contentHash } from '../../core/util/content-hash.ts';
import { CORPUS, DOCUMENT, LAYER } from '../document-records.ts';
import { loadContents } from '../store/persistence.ts';
import { rowsOf, withIds, type RecordKind, type Row, type Snapshot } from '../store/record.ts';
import { isTrashed, records, transact } from '../store/store.ts';
import type { Draft } from '../store/transaction.ts';
import { copyIds, joinDocuments } from './join-documents.ts';
import { clashes, judge, noteTaken, revive, type Joining, type JoinReport } from './joining.ts';

export type { JoinReport };

interface JoinOptions extends Pick<Joining, 'suffix' | 'taken'> {
  readonly kinds: readonly RecordKind[];
  readonly label: string;
  /** Runs last, in the same transaction. */
  readonly finish?: (draft: Draft) => void;
}

export async function joinSnapshot(
  { rows, contents }: Snapshot,
  { kinds, label, finish, ...options }: JoinOptions,
): Promise<JoinReport> {
  const documents = rowsOf(DOCUMENT, rows);
  const keys = new Set(documents.map(({ value }) => value.key));
  const namesakes = records(DOCUMENT).filter(({ value }) => keys.has(value.key));
  const copies = documents.flatMap(({ id }) => copyIds(id, contents.get(id) as Document));
  // A document that cannot be read matches nothing, so the restored version is added beside it.
  await loadContents([...copies, ...[...documents, ...namesakes].map(({ id }) => id)]).catch(
    () => undefined,
  );

  const report: JoinReport = { added: 0, unchanged: 0, copies: [], differing: [], replaced: [] };
  const joined = [CORPUS.name, DOCUMENT.name, LAYER.name];
  const change = (draft: Draft): void => {
    const joining = { ...options, draft, contents, report, ids: new Map() };
    joinDocuments(joining, rows);
    for (const kind of kinds)
      if (!joined.includes(kind.name)) joinRecords(joining, kind, rowsOf(kind, rows));
    finish?.(draft);
  };
  transact(label, change, { source: 'restore' });
  return report;
}

function joinRecords(joining: Joining, kind: RecordKind, rows: readonly Row[]): void {
  const { draft, ids, contents, report } = joining;
  const identityOf = ({ id, value }: Row): string => contentHash(kind.identity?.(value) ?? id);
  const twins = new Map(records(kind).map((row) => [identityOf(row), row.id]));
  for (const incoming of rows) {
    const row = withIds(incoming, ids);
    // If the record's owner became a copy, the record belongs to that copy alone.
    const holder = draft.row(row.id);
    const id =
      holder && !dequal(holder.owners, row.owners) ? contentHash([row.id, row.owners]) : row.id;
    const twin = row.removal ? undefined : twins.get(identityOf(row));
    const own = draft.row(draft.row(id) && !isTrashed(id) ? id : (twin ?? id));
    ids.set(incoming.id, own?.id ?? id);
    if (own) {
      joinValue(joining, kind, own, row);
      continue;
    }
    draft.insert({ ...row, id }, contents.get(incoming.id));
    noteTaken(joining, id, contentHash(row.value));
    report.added++;
  }
}

function joinValue(joining: Joining, kind: RecordKind, own: Row, { value, removal }: Row): void {
  const { draft, report } = joining;
  const verdict = judge(joining, own.id, contentHash(own.value), contentHash(value));
  let joined = verdict === 'replaces' ? value : own.value;
  // A tab of an older release starts from its emptied store, so its value may lack what was
  // migrated before, and is joined instead.
  if (verdict === 'replaces' && kind.join) joined = kind.join(value, own.value);
  if (verdict === 'differs' && kind.join) joined = kind.join(own.value, value);
  const isRevived = !removal && revive(joining, own.id);
  const isChanged = contentHash(joined) !== contentHash(own.value);
  if (isChanged) draft.set(kind, own.id, joined);
  const isLeftOut = verdict === 'differs' && (!kind.join || clashes(joined, value));
  if (isLeftOut && kind.describe) report.differing.push(kind.describe(own.value));
  else if (!isRevived && !isChanged) report.unchanged++;
  if (isRevived || isChanged) report.added++;
}
