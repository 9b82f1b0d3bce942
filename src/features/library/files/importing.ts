// Takes files and pasted text into the library. Nothing is reported as read until it has been saved.
import pMap from 'p-map';
import { create } from 'zustand';
import type { Document } from '../../../core/doc/document.ts';
import type { SkippedDocument } from '../../../core/formats/skipped.ts';
import type { PassedOver, Placed } from '../../../core/formats/corpus/plan.ts';
import type { FileOutcome } from '../../../core/formats/corpus/read-group.ts';
import { baseName } from '../../../core/formats/input.ts';
import type { ReadOptions } from '../../../core/formats/read.ts';
import { describeProblem, UserError, type InputProblem } from '../../../core/util/input-error.ts';
import { progressWithin, type ProgressListener } from '../../../core/util/progress.ts';
import { describeFailure, isAbort } from '../../../jobs/failure.ts';
import type { JobControl } from '../../../jobs/job.ts';
import type { NamedBlob } from '../../../jobs/load-blob.ts';
import { jobsIn, pool } from '../../../jobs/pool.ts';
import { JobQueue, type JobFunction } from '../../../jobs/use-job.ts';
import { loadEntries } from '../../../project/corpora.ts';
import { addDocument, addFiles, holds, keyOfFile } from '../../../project/documents.ts';
import { findEntry, findHeader } from '../../../project/library.ts';
import { addModel, MODEL_EXTENSION, useModels } from '../../../project/models.ts';
import { projectOpened } from '../../../project/project.ts';
import type { AsRead } from '../../../project/reread.ts';
import { saveNow } from '../../../project/store/persistence.ts';
import type { Id } from '../../../project/store/record.ts';
import { allRows, transact } from '../../../project/store/store.ts';
import type { Place } from '../../../ui/place.ts';
import { navigate, useRoute } from '../../../ui/route.ts';

const { isBackupJob } =
  jobsIn<typeof import('../../../project/backup/backup-file.job.ts')>('backup-file');
const { readModelJob } =
  jobsIn<typeof import('../../../project/model-files.job.ts')>('model-files');
const { planFilesJob, readGroupJob } = jobsIn<typeof import('./read.job.ts')>('read');
const { readTextJob } = jobsIn<typeof import('./paste.job.ts')>('paste');

/** What became of one file. */
export interface ImportOutcome {
  /** Absent for a failure that mending the file would not help. */
  readonly file?: string;
  readonly documents?: readonly Id[];
  readonly model?: Id;
  /** It is a backup, which is offered for restoring. */
  readonly backup?: NamedBlob;
  readonly warnings?: readonly InputProblem[];
  readonly skipped?: readonly SkippedDocument[];
  readonly error?: string;
  /** It, or the text beside it, was taken to be in this encoding, which the user may change. */
  readonly encoding?: { readonly file: string; readonly encoding: string };
  readonly origin?: Origin;
  /** With an `origin`, its documents as they were read. */
  readonly asRead?: readonly AsRead[];
}

/** What it takes to read some files again. It is kept only if one of them is not Unicode. */
export interface Origin {
  readonly files: readonly Placed<NamedBlob>[];
  readonly options: ReadOptions;
}

type ReadOutcome = FileOutcome & { readonly origin?: Origin };

export interface ImportOptions extends Pick<ReadOptions, 'encoding' | 'language'> {
  /** Leaves the user where they are. */
  readonly stay?: boolean;
  /** Passes silently over documents that are in the library already. */
  readonly onlyNew?: boolean;
}

export interface FilesRead {
  readonly outcomes: readonly ReadOutcome[];
  readonly passedOver: readonly PassedOver[];
}

/**
 * Lets another feature take its own kind of file, such as a recipe or a hand-in. It gives back the
 * files that are not its own and, if it took any, a way to open those that resolves to its failures.
 */
export type FileHandler = (
  files: NamedBlob[],
) => Promise<{ files: NamedBlob[]; open?: () => Promise<string[]> }>;

/** The app fills it, so that the Library need not know the features that use it. */
export const fileHandlers: FileHandler[] = [];

export const importing = new JobQueue();

const NO_NEWS = { outcomes: [] as ImportOutcome[], passedOver: [] as PassedOver[] };
export const useImport = create(() => NO_NEWS);

const PLANNING_SHARE = 0.05;
const PASTE_NAME = 'Pasted text';
const TITLE_WORDS = 7;
const TITLE_CHARACTERS = 60;

/** `gather` finds the files: by walking a dropped folder, say, or by downloading. */
export function importFiles(
  gather: JobFunction<NamedBlob[]>,
  options: ImportOptions = {},
): Promise<void> {
  if (importing.state.status !== 'running') useImport.setState(NO_NEWS);
  const from = useRoute.getState();
  return importing.start('Opening files', async (control) => {
    try {
      await runImport(await gather(control), options, from, control);
    } catch (error) {
      if (!isAbort(error)) report([{ error: describeFailure(error) }]);
    }
  });
}

async function runImport(
  gathered: NamedBlob[],
  { stay, onlyNew, ...reading }: ImportOptions,
  from: Place,
  { signal, onProgress }: JobControl,
): Promise<void> {
  let files = gathered;
  const openers = [];
  for (const handler of fileHandlers) {
    const split = await handler(files);
    files = split.files;
    if (split.open) openers.push(split.open);
  }
  const backups: NamedBlob[] = [];
  for (const zip of files.filter(({ name }) => /\.zip$/i.test(name)))
    if (await isBackupJob(zip, { signal })) backups.push(zip);
  const models = files.filter(({ name }) => name.toLowerCase().endsWith(MODEL_EXTENSION));
  const texts = files.filter((file) => !models.includes(file) && !backups.includes(file));
  const read = await readInWorkers(texts, signal, onProgress, { ...reading, skipBad: true });
  await projectOpened();
  const fresh = onlyNew ? await withoutImported(read.outcomes) : read.outcomes;
  signal.throwIfAborted();
  const outcomes = [
    ...(await Promise.all(models.map(importModel))),
    ...(await saveFiles(fresh, onProgress)),
    ...backups.map((backup) => ({ file: backup.name, backup })),
  ];
  if (outcomes.length + openers.length === 0 && !onlyNew)
    outcomes.push({ error: 'There were no files to read.' });
  for (const open of openers) outcomes.push(...(await open()).map((error) => ({ error })));
  conclude(outcomes, read.passedOver, from, stay || openers.length > 0);
}

/** Reads in the workers, one text at a time. */
export async function readInWorkers(
  files: readonly NamedBlob[],
  signal: AbortSignal,
  onProgress: ProgressListener,
  options: ReadOptions = {},
): Promise<FilesRead> {
  if (files.length === 0) return { outcomes: [], passedOver: [] };
  const plan = await planFilesJob(files, {
    signal,
    onProgress: progressWithin(onProgress, 0, PLANNING_SHARE),
  });
  const total = plan.groups.flat().length;
  const onReading = progressWithin(onProgress, PLANNING_SHARE, 1);
  let started = 0;
  const read = async (group: (typeof plan.groups)[number]): Promise<ReadOutcome[]> => {
    const stage = `Reading file ${started + 1} of ${total}: ${baseName(group[0].name)}`;
    onReading({ stage, fraction: started / total });
    started += group.length;
    const origin = { files: group, options };
    const found = await readGroupJob(origin, { signal });
    return found.some((outcome) => encodingOf(outcome, origin))
      ? found.map((outcome) => ({ ...outcome, origin }))
      : found;
  };
  const outcomes = (await pMap(plan.groups, read, { concurrency: pool.size, signal })).flat();
  const copies = outcomes.flatMap(({ file, passedOver: kind }) => (kind ? [{ file, kind }] : []));
  return {
    outcomes: [...plan.failed, ...outcomes.filter((outcome) => !outcome.passedOver)],
    passedOver: [...copies, ...plan.passedOver],
  };
}

/** Leaves out the documents that the library already holds. */
export async function withoutImported(outcomes: readonly FileOutcome[]): Promise<FileOutcome[]> {
  await loadEntries(
    outcomes.flatMap(({ documents, place }) =>
      documents.map((each) => keyOfFile(each, place.corpus)),
    ),
  );
  return outcomes.flatMap((outcome) => {
    const documents = outcome.documents.filter((document) => {
      const own = findEntry(keyOfFile(document, outcome.place.corpus));
      return !own || !holds(own, document);
    });
    const isKnown = documents.length === 0 && outcome.documents.length > 0;
    return isKnown ? [] : [{ ...outcome, documents }];
  });
}

/** Adds their documents, and waits until storage has taken them or refused. */
export async function saveFiles(
  read: readonly ReadOutcome[],
  onProgress: ProgressListener,
): Promise<ImportOutcome[]> {
  onProgress({ stage: 'Saving in this browser', fraction: 1 });
  const entries = addFiles(read);
  await saveNow();
  return read.map((outcome, at) =>
    outcomeOf(
      outcome,
      entries[at].map(({ id }) => id),
    ),
  );
}

/** `ids` are those that its documents have in the library. */
export function outcomeOf(read: ReadOutcome, ids: readonly Id[]): ImportOutcome {
  const { file, documents, warnings, skipped, error, origin } = read;
  return {
    file,
    documents: ids,
    warnings,
    skipped,
    error: error && describeProblem(error),
    encoding: origin && encodingOf(read, origin),
    origin,
    asRead: origin && documents.map((document, at) => ({ id: ids[at], document })),
  };
}

function encodingOf(
  { warnings, error }: FileOutcome,
  { files }: Origin,
): ImportOutcome['encoding'] {
  const { file, encoding } = [...warnings, error].find((problem) => problem?.encoding) ?? {};
  return file && encoding && files.some(({ name }) => name === file)
    ? { file, encoding }
    : undefined;
}

async function importModel(file: NamedBlob): Promise<ImportOutcome> {
  try {
    const name = addModel(await readModelJob(file));
    return { file: file.name, model: useModels.getState().ids.get(name) };
  } catch (error) {
    return { file: file.name, error: describeFailure(error) };
  }
}

/** Reads a text in any format, and opens it, by default in the reader. False if storage refused it. */
export async function importText(
  text: string,
  open = (doc: string): void => navigate('read', { doc }),
): Promise<boolean> {
  const from = useRoute.getState();
  const { documents: read, warnings } = await readTextJob({ text, name: PASTE_NAME });
  if (read.length === 0) throw new UserError('There are no words in this text.');
  await projectOpened();
  // Keys in the trash count as taken, so that an old address never opens another text.
  const taken = new Set(
    [...allRows().values()].map(({ value }) => (value as { key?: string } | null)?.key),
  );
  let number = 0;
  const documents = transact('paste a text', (draft) =>
    read.map((document) => {
      while (taken.has(`pasted-${++number}`));
      const key = `pasted-${number}`;
      const named = document.id === PASTE_NAME ? { ...document, id: key } : document;
      return addDocument(draft, { name: titleOf(document), key, origin: 'pasted' }, named);
    }),
  );
  const isSaved = await saveNow();
  const isHere = isStillAt(from);
  if (warnings.length > 0 || documents.length > 1 || !isHere)
    report([{ file: PASTE_NAME, documents, warnings }]);
  if (isHere) open(findHeader(documents[0])!.key);
  return isSaved;
}

function titleOf({ metadata, text }: Document): string {
  const opening = [...text.trimStart().slice(0, 4 * TITLE_CHARACTERS)].slice(0, TITLE_CHARACTERS);
  const words = opening.join('').trim().split(/\s+/).slice(0, TITLE_WORDS).join(' ');
  // The space does not break, or the dots could wrap to a line of their own.
  return metadata.title ?? (words.length < text.trim().length ? `${words}\u00a0…` : words);
}

/** One new document opens in the reader and several in the Library. The Lab stays in view. */
function conclude(
  outcomes: readonly ImportOutcome[],
  passedOver: readonly PassedOver[],
  from: Place,
  stay: boolean,
): void {
  const ids = outcomes.flatMap(({ documents = [] }) => documents);
  const isHere = isStillAt(from);
  const isLone = ids.length === 1 && outcomes.length === 1 && passedOver.length === 0;
  // One document that opens without a warning needs no report.
  if (!isLone || !isHere || outcomes[0].warnings?.length || outcomes[0].skipped?.length)
    report(outcomes, passedOver);
  if (stay || !isHere || from.view === 'lab') return;
  const doc = findHeader(ids[0])?.key;
  const isShown =
    from.view === 'read' && ids.some((id) => findHeader(id)?.key === from.parameters.doc);
  if (isShown || doc === undefined) return;
  if (ids.length === 1) navigate('read', { doc });
  else if (from.view !== 'library') {
    // Documents in no corpus are listed below the Library's first screen.
    const isLoose = ids.every((id) => !findHeader(id)?.corpus);
    navigate('library', isLoose ? { shelf: 'Your documents' } : {});
  }
}

/** Somebody who has gone elsewhere since the import began is left there. */
function isStillAt({ view, parameters: { doc, edit } }: Place): boolean {
  const now = useRoute.getState();
  return (
    now.view === view &&
    (doc ?? now.parameters.doc) === now.parameters.doc &&
    edit === now.parameters.edit
  );
}

export function report(
  outcomes: readonly ImportOutcome[],
  passedOver: readonly PassedOver[] = [],
): void {
  useImport.setState((earlier) => ({
    outcomes: [...earlier.outcomes, ...outcomes],
    passedOver: [...earlier.passedOver, ...passedOver],
  }));
}
