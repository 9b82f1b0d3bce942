// Joins the folder's library to this one. What only the folder has changed since the two last agreed
// is taken as it is. What is new, and what both have changed, goes through the backup's join.
import type { Document } from '../../core/doc/document.ts';
import { groupBy } from '../../core/util/lists.ts';
import { jobsIn } from '../../jobs/pool.ts';
import { checkedRows, withOwners } from '../backup/backup.ts';
import { joinSnapshot, type JoinReport } from '../backup/join.ts';
import { DOCUMENT } from '../document-records.ts';
import { projectCatalogue } from '../project.ts';
import { loadContents } from '../store/persistence.ts';
import { withDependants, type Id, type Row, type Snapshot } from '../store/record.ts';
import { allRows, transact } from '../store/store.ts';
import type { Draft } from '../store/transaction.ts';
import { listingName, outlineOf, seenByAny, unitOf, type Base } from './listing.ts';
import { planFor } from './plan.ts';
import { saveInBrowser, type Mirror } from './save.ts';
import { noteErased } from './status.ts';
import { lostRecords, surveyFolder, type FoundListing, type Survey } from './survey.ts';

const { readContentJob } = jobsIn<typeof import('./folder-files.job.ts')>('folder-files');
const { writeBackupJob } = jobsIn<typeof import('../backup/backup-file.job.ts')>('backup-file');

export interface FolderReport extends JoinReport {
  /** How many items were brought up to date, and how many went to the trash. */
  updated: number;
  removed: number;
  /** The names of the records whose files are damaged, or have not arrived. */
  readonly unread: string[];
  /** Files that were put in the folder, to keep what the library has no place for. */
  readonly setAside: string[];
}

const LABEL = 'join the folder';

/**
 * Joins the folder's library to this one. While anything is `unread`, the folder still counts as
 * changed, unless `withoutUnread` is set.
 */
export async function joinFolder(mirror: Mirror, withoutUnread = false): Promise<FolderReport> {
  const { folder } = mirror;
  await saveInBrowser();
  const survey = await surveyFolder(folder, mirror.base);
  const { base, heads, files } = survey;
  const hasLost = lostRecords(base).size > 0;
  const report: FolderReport = {
    added: 0,
    unchanged: 0,
    updated: 0,
    removed: 0,
    copies: [],
    differing: [],
    replaced: [],
    unread: [],
    setAside: [],
  };
  const setAside = async (name: string, blob: Blob): Promise<void> => {
    await folder.write(name, blob);
    report.setAside.push(name);
  };

  const damaged = new Set(survey.altered);
  for (const head of heads) {
    if (base.listings[head.name] === head.hash && !hasLost) continue;
    const rows = checkedRows(head.name, head.rows);
    const contents = await readContents(head, files, damaged);
    const differing = report.differing.length;
    await joinListing({ rows, contents }, head, base, report);
    if (report.differing.length === differing) continue;
    const whole = withOwners(rows.filter(({ id, content }) => !content || contents.has(id)));
    const name = `before-joining-${new Date().toISOString().slice(0, 10)}-${head.hash}.zip`;
    await setAside(name, await writeBackupJob({ rows: whole, contents }));
  }
  await saveInBrowser();
  if (report.unread.length > 0 && !withoutUnread) return report;

  for (const name of damaged)
    if (files.get(name)?.size) await setAside(`changed-outside.${name}`, files.get(name)!);
  const next = baseAfterJoin(survey, damaged, report.unread.length === 0);
  // These records are in the library under other ids, or were left out on purpose, so their absence
  // is not a loss.
  noteErased(next.outlines.flatMap(({ id }) => (allRows().has(id) ? [] : id)));
  await mirror.keep(next);
  return report;
}

function baseAfterJoin({ base, heads }: Survey, damaged: Set<string>, isWhole: boolean): Base {
  const last = heads.findLast(({ name }) => !base.listings[name]) ?? heads.at(0);
  const files = Object.entries(last?.files ?? {}).flatMap(([id, file]) => {
    const own = base.files[id];
    if (!file || damaged.has(file.name)) return [];
    return [[id, { ...file, stamp: own?.hash === file.hash ? own.stamp : '' }] as const];
  });
  return {
    ...base,
    next: listingName(base.writer),
    // If anything was left out, its saves do not count as seen, or their writer would take its
    // absence for a removal.
    seen: isWhole ? seenByAny([base.seen, ...heads.map(({ seen }) => seen)]) : base.seen,
    files: Object.fromEntries(files),
    changedIn: last?.changedIn ?? {},
    outlines: last?.rows.map(outlineOf) ?? [],
    listings: Object.fromEntries(heads.map(({ name, hash }) => [name, hash])),
  };
}

async function readContents(
  listing: FoundListing,
  files: Survey['files'],
  damaged: Set<string>,
): Promise<Map<Id, unknown>> {
  const contents = new Map<Id, unknown>();
  for (const { id, kind } of listing.rows) {
    const { name, hash = '' } = listing.files[id] ?? {};
    if (name === undefined) continue;
    const blob = files.get(name);
    const content = blob && (await readContentJob({ blob, hash, kind }));
    if (content) contents.set(id, content);
    else damaged.add(name);
  }
  return contents;
}

async function joinListing(
  { rows, contents }: Snapshot,
  listing: FoundListing,
  base: Base,
  report: FolderReport,
): Promise<void> {
  const { taken: likely } = planFor({ rows, contents }, listing, base);
  // A content that cannot be read here is joined instead of replaced, so the folder's version is
  // added beside it.
  await loadContents([...likely]).catch(() => undefined);
  // The plan is made again, since the user may have gone on working during the loading.
  const plan = planFor({ rows, contents }, listing, base, true);
  const among = (units: ReadonlySet<Id>): Row[] => rows.filter((row) => units.has(unitOf(row)));
  const unread = among(plan.joined).filter(
    ({ id, kind, content }) => (content ?? kind === DOCUMENT.name) && !contents.has(id),
  );
  report.unread.push(...unread.map(({ kind, value }) => (value as { name?: string }).name ?? kind));
  const leftOut = withDependants(
    unread.map(({ id }) => id),
    rows,
  );

  const forward = (draft: Draft): void => {
    for (const [id, unit] of groupBy(among(plan.taken), unitOf))
      takeUnit(draft, id, unit, contents.get(id));
    if (plan.removed.length > 0) draft.trash(plan.removed, 'Removed from the folder');
  };
  transact(LABEL, forward, { source: 'restore' });
  report.updated += plan.taken.size;
  report.removed += plan.removed.length;

  const joined = await joinSnapshot(
    { rows: among(plan.joined).filter(({ id }) => !leftOut.has(id)), contents },
    { kinds: projectCatalogue().kinds, label: LABEL, suffix: 'from the folder' },
  );
  for (const count of ['added', 'unchanged'] as const) report[count] += joined[count];
  for (const names of ['copies', 'differing', 'replaced'] as const)
    report[names].push(...joined[names]);
}

function takeUnit(draft: Draft, id: Id, rows: readonly Row[], content: unknown): void {
  const isDocument = draft.row(id)?.kind === DOCUMENT.name;
  const own = isDocument ? draft.content<Document>(id)!.layers : [];
  for (const row of rows) draft.insert(row);
  if (!isDocument) return void (content && draft.replaceContent(id, content));
  const { layers, ...document } = content as Document;
  const kept = own.filter(({ name }) => !layers.some((layer) => layer.name === name));
  draft.replaceContent(id, { ...document, layers: [...layers, ...kept] });
}
