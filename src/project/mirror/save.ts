// Saves the library to its folder: only what has changed, and only if no other browser has saved
// there since.
import { dequal } from 'dequal';
import { UserError } from '../../core/util/input-error.ts';
import { jobsIn } from '../../jobs/pool.ts';
import { backedUpContent, ownRows, withOwners } from '../backup/backup.ts';
import { loadContents, saveNow } from '../store/persistence.ts';
import type { Id, Row } from '../store/record.ts';
import { allRows, contentOf } from '../store/store.ts';
import type { Folder } from './folder.ts';
import {
  contentName,
  outlineOf,
  parseName,
  stampsOf,
  tagOf,
  versionsOf,
  type Base,
  type ContentFile,
} from './listing.ts';
import { erasedIds, forgetErased } from './status.ts';
import { lostRecords, surveyFolder, type Survey } from './survey.ts';

const { writeContentJob, writeListingJob } =
  jobsIn<typeof import('./folder-files.job.ts')>('folder-files');

/** A folder, with what this browser remembers of it. */
export interface Mirror {
  readonly folder: Folder;
  readonly base: Base;
  /** Stores the base for the next time. */
  keep(base: Base): Promise<void>;
}

/**
 * Saves to the folder. Unless the result is `saved`, nothing there has been removed or replaced.
 */
export async function saveToFolder(mirror: Mirror): Promise<'saved' | 'changed' | 'lacking'> {
  const { folder } = mirror;
  await saveInBrowser();
  let survey = await surveyFolder(folder, mirror.base);
  const { base, heads } = survey;
  // The next listing's name must be stored before that listing is written.
  if (base.next !== mirror.base.next) await mirror.keep(base);
  if (survey.isChanged) return 'changed';
  if (lostRecords(base).size > 0) return 'lacking';

  const { rows, stamps, contents, erased } = await whatToSave(base);
  const files: Record<Id, ContentFile> = {};
  let hasWritten = false;
  for (const row of rows.filter(({ content }) => content)) {
    const [old, content] = [base.files[row.id], contents.get(row.id)];
    const made = content ? await writeContentJob({ row, content }) : undefined;
    const isNew = made && made.hash !== old?.hash;
    const { name, hash } = isNew ? { name: contentName(row, base.writer), hash: made.hash } : old!;
    if (isNew) await folder.write(name, made.blob);
    hasWritten ||= Boolean(isNew);
    files[row.id] = { name, hash, stamp: stamps.get(row.id)! };
  }

  const [now, before] = [
    versionsOf(rows.map(outlineOf), files),
    versionsOf(base.outlines, base.files),
  ];
  const isListed =
    !hasWritten && heads.length === 1 && dequal(heads[0].seen, base.seen) && dequal(now, before);
  if (isListed) survey = { ...survey, base: { ...base, files } };
  else {
    await saveInBrowser();
    const thisSave = { [base.writer]: (base.seen[base.writer] ?? 0) + 1 };
    const changedIn = [...now].map(([unit, version]) => [
      unit,
      (version === before.get(unit) && base.changedIn[unit]) || thisSave,
    ]);
    const { blob } = await writeListingJob({
      seen: { ...base.seen, ...thisSave },
      replaces: [...heads, ...survey.replaced].map(({ name }) => name),
      changedIn: Object.fromEntries(changedIn),
      rows,
      files,
    });
    await folder.write(base.next, blob);
    // This reads back what was written, and finds whoever has saved meanwhile.
    survey = await surveyFolder(folder, base);
    if (survey.base.next === base.next) throw new UserError('What was written to it is not there.');
  }
  if (!dequal(survey.base, mirror.base)) await mirror.keep(survey.base);
  if (survey.isChanged) return 'changed';
  await sweep(folder, survey, erased);
  forgetErased(erased);
  return 'saved';
}

/**
 * The browser's storage is saved first. If the folder were ahead of it, the next visit would
 * overwrite newer work with older.
 */
export async function saveInBrowser(): Promise<void> {
  if (!(await saveNow()))
    throw new UserError('It takes only what this browser has been able to save first.');
}

/** The library at one moment, with those contents that the folder may not have. */
async function whatToSave(base: Base): Promise<{
  rows: Row[];
  stamps: Map<Id, string>;
  contents: Map<Id, unknown>;
  erased: Set<Id>;
}> {
  for (let tries = 0; ; tries++) {
    const rows = withOwners(ownRows());
    const stamps = stampsOf(rows);
    const due = rows.filter(({ id }) => stamps.get(id) !== base.files[id]?.stamp);
    const unread = due.flatMap(({ id }) => (contentOf(id) ? [] : id));
    if (unread.length === 0) {
      const ids = new Set(rows.map(({ id }) => id));
      const contents = new Map(due.map((row) => [row.id, backedUpContent(row, ids)]));
      return { rows, stamps, contents, erased: new Set(erasedIds()) };
    }
    if (tries > 2) throw new UserError('Part of the library could not be read.');
    await loadContents(unread);
  }
}

/**
 * Removes outdated files. Another browser's file that no listing names is kept, since it may belong
 * to a save that is still arriving.
 */
async function sweep(folder: Folder, survey: Survey, erased: ReadonlySet<Id>): Promise<void> {
  const { base, files, heads, replaced } = survey;
  const namesIn = (listings: typeof heads): Set<string | undefined> =>
    new Set(listings.flatMap((each) => Object.values(each.files).map((file) => file?.name)));
  const [needed, outdated] = [namesIn(heads), namesIn(replaced)];
  for (const { name } of [...heads, ...replaced]) needed.add(name);
  const gone = new Set([...erased].filter((id) => !allRows().has(id)).map(tagOf));
  for (const name of files.keys()) {
    const parts = parseName(name);
    if (!parts || needed.has(name)) continue;
    if (parts.writer === base.writer || outdated.has(name) || gone.has(parts.tag ?? ''))
      await folder.remove(name);
  }
  // The old listings are removed last, since they say which files are outdated.
  for (const { name } of replaced) await folder.remove(name);
}
