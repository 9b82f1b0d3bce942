// A backup is the project's records, without the trash and the caches.
import type { Document } from '../../core/doc/document.ts';
import { InputError } from '../../core/util/input-error.ts';
import { describeFailure } from '../../jobs/failure.ts';
import type { NamedBlob } from '../../jobs/load-blob.ts';
import { jobsIn } from '../../jobs/pool.ts';
import { CORPUS, DOCUMENT } from '../document-records.ts';
import { getHeaders } from '../library.ts';
import { projectCatalogue, projectOpened } from '../project.ts';
import { contentField, storedForm } from '../store/document-content.ts';
import { loadContents, saveNow } from '../store/persistence.ts';
import { fitsKind, withDependants, type Id, type Row, type Snapshot } from '../store/record.ts';
import { useStorageStatus } from '../store/status.ts';
import { contentOf, records } from '../store/store.ts';
import { joinSnapshot, type JoinReport } from './join.ts';

const { readBackupJob, writeBackupJob } =
  jobsIn<typeof import('./backup-file.job.ts')>('backup-file');

/** Makes a backup from memory, so that it includes changes that a full store could not save. */
export async function backUpLibrary(): Promise<{ name: string; blob: Blob }> {
  await projectOpened();
  // A document that cannot be read must not prevent the backup of the rest.
  await loadContents(ownRows().map(({ id }) => id)).catch((error: unknown) =>
    useStorageStatus.setState({ unread: describeFailure(error) }),
  );
  const blob = await writeBackupJob(snapshotOf(ownRows()));
  return { name: `postcedent-backup-${new Date().toISOString().slice(0, 10)}.zip`, blob };
}

export function ownRows(): Row[] {
  const corpora = new Set(records(DOCUMENT).map(({ value }) => value.corpus));
  const listed = new Set(getHeaders().map(({ id }) => id));
  return projectCatalogue()
    .kinds.flatMap((kind) => (kind.isCache ? [] : records(kind)))
    .filter(
      ({ id, kind, isProvisional }) =>
        !isProvisional &&
        (kind !== CORPUS.name || corpora.has(id)) &&
        (kind !== DOCUMENT.name || listed.has(id)),
    );
}

/** Drops the rows whose owner is missing, and those that depend on them. */
export function withOwners(rows: readonly Row[]): Row[] {
  const ids = new Set(rows.map(({ id }) => id));
  const orphans = rows.flatMap(({ id, owners }) =>
    owners.every((owner) => ids.has(owner)) ? [] : id,
  );
  const broken = withDependants(orphans, rows);
  return rows.filter(({ id }) => !broken.has(id));
}

function snapshotOf(all: readonly Row[]): Snapshot {
  const whole = withOwners(all.filter(({ id, content }) => !content || contentOf(id)));
  const ids = new Set(whole.map(({ id }) => id));
  const contents = new Map<Id, unknown>();
  const rows = whole.map((row) => {
    if (!row.content) return row;
    const content = backedUpContent(row, ids);
    contents.set(row.id, content);
    return { ...row, content: contentField(row.kind, row.content.revision, content) };
  });
  return { rows, contents };
}

/** A loaded content, with only those layers whose ids are given. */
export function backedUpContent({ id, kind }: Row, ids: ReadonlySet<Id>): unknown {
  const content = storedForm(kind, contentOf(id));
  if (kind !== DOCUMENT.name) return content;
  const document = content as Document;
  return { ...document, layers: document.layers.filter(({ name }) => ids.has(name)) };
}

/**
 * Restores a backup. A damaged file is refused before anything changes. The promise settles once
 * the result is saved, or cannot be.
 */
export async function restoreBackup(file: NamedBlob): Promise<JoinReport> {
  const backup = await readBackupJob(file);
  await projectOpened();
  const { kinds, converters } = projectCatalogue();
  let snapshot: Snapshot;
  if ('rows' in backup) snapshot = backup;
  else {
    const [{ convertLibrary }, all] = await Promise.all([
      import('../release-2/convert.ts'),
      converters(),
    ]);
    snapshot = await convertLibrary(backup, all);
  }
  const rows = checkedRows(file.name, snapshot.rows);
  const report = await joinSnapshot(
    { ...snapshot, rows },
    { kinds, label: `restore ${file.name}`, suffix: 'from backup' },
  );
  await saveNow();
  return report;
}

/**
 * Fills in the rows' owners. It throws unless each row fits its kind and has its owners among the
 * rows.
 */
export function checkedRows(file: string, rows: readonly Row[]): Row[] {
  const { kinds } = projectCatalogue();
  const refuse = (reason: string): never => {
    throw new InputError({ file, reason: `${reason}, so nothing was restored` });
  };
  const ids = new Set(rows.map(({ id }) => id));
  return rows.map((row) => {
    const kind = kinds.find(({ name }) => name === row.kind);
    if (!kind || row.version > kind.version)
      return refuse(`it has a “${row.kind}” record of a later Postcedent`);
    const owners = fitsKind(kind, row) ? (kind.owners?.(row.value) ?? []) : undefined;
    return owners?.every((owner) => ids.has(owner))
      ? { ...row, owners }
      : refuse(`one of its ${kind.nouns[1]} is damaged`);
  });
}
