// Reads imported files again in another encoding, in the place of the documents that they gave.
import type { FileOutcome } from '../../../core/formats/corpus/read-group.ts';
import { describeProblem, UserError } from '../../../core/util/input-error.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { jobsIn } from '../../../jobs/pool.ts';
import { loadEntries } from '../../../project/corpora.ts';
import { addFiles } from '../../../project/documents.ts';
import { findEntry, findHeader } from '../../../project/library.ts';
import { replaceReading, type AsRead } from '../../../project/reread.ts';
import { saveNow } from '../../../project/store/persistence.ts';
import { transact } from '../../../project/store/store.ts';
import { outcomeOf, useImport, type ImportOutcome, type Origin } from './importing.ts';

const { readGroupJob } = jobsIn<typeof import('./read.job.ts')>('read');

const TRASHED =
  'your work on it does not fit the new text, and is in the trash with the earlier reading';

/** If any file cannot be read in this encoding it throws, and nothing has changed. */
export async function readAgain(
  chosen: readonly ImportOutcome[],
  encoding: string,
  { signal, onProgress }: JobControl,
): Promise<void> {
  const origins = [...new Set(chosen.flatMap(({ origin }) => origin ?? []))];
  const read = new Map<Origin, FileOutcome[]>();
  for (const origin of origins) {
    onProgress({ stage: 'Reading again', fraction: read.size / origins.length });
    const options = { ...origin.options, encoding };
    read.set(origin, await readGroupJob({ files: origin.files, options }, { signal }));
  }
  // The files of a group may depend on each other, as the two of a brat document do.
  const pairs = useImport.getState().outcomes.flatMap((old) => {
    const fresh = old.origin && read.get(old.origin)?.find(({ file }) => file === old.file);
    return fresh && (!old.error || chosen.includes(old)) ? { old, fresh } : [];
  });
  for (const { old, fresh } of pairs) {
    if (fresh.error) throw new UserError(describeProblem(fresh.error));
    if (old.asRead?.length && old.asRead.length !== fresh.documents.length) {
      const advice = 'Save the file as UTF-8, and open it again.';
      throw new UserError(`${old.file} has other documents in ${encoding}. ${advice}`);
    }
  }
  await loadEntries(
    pairs.flatMap(({ old }) => (old.asRead ?? []).flatMap(({ id }) => findHeader(id)?.key ?? [])),
  );
  signal.throwIfAborted();
  const replaced = new Map(pairs.map(({ old, fresh }) => [old, replace(old, fresh)]));
  await saveNow();
  useImport.setState(({ outcomes }) => ({
    outcomes: outcomes.map((outcome) => replaced.get(outcome) ?? outcome),
  }));
}

function replace({ asRead = [], origin }: ImportOutcome, fresh: FileOutcome): ImportOutcome {
  if (asRead.length === 0) {
    const ids = addFiles([fresh])[0].map(({ id }) => id);
    return outcomeOf({ ...fresh, origin }, ids);
  }
  const now = transact(`read ${fresh.file} again`, (draft) =>
    // One that has been removed meanwhile stays so.
    asRead.map((old, at): AsRead & { isTrashed?: true } =>
      findEntry(old.id) ? replaceReading(draft, old, fresh.documents[at]) : old,
    ),
  );
  const trashed = now.some(({ isTrashed }) => isTrashed);
  const warnings = [...(trashed ? [{ file: fresh.file, reason: TRASHED }] : []), ...fresh.warnings];
  const ids = now.map(({ id }) => id);
  return { ...outcomeOf({ ...fresh, warnings, origin }, ids), asRead: now };
}
