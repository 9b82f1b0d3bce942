// Fetches a public corpus from its authors’ repository, keeping each file so that a fetch can resume.
import pMap from 'p-map';
import { create } from 'zustand';
import {
  CORPUS_HOST,
  fetchedPath,
  type PublicCorpus,
} from '../../../core/formats/corpus/catalogue.ts';
import type { Split } from '../../../core/formats/corpus/splits.ts';
import { baseName, fileStem } from '../../../core/formats/input.ts';
import { describeProblem, UserError, type InputProblem } from '../../../core/util/input-error.ts';
import { progressWithin, type ProgressListener } from '../../../core/util/progress.ts';
import { counted } from '../../../core/util/words.ts';
import type { NamedBlob } from '../../../jobs/load-blob.ts';
import { JobQueue } from '../../../jobs/use-job.ts';
import { recall, remember } from '../../../project/browser-storage.ts';
import { projectOpened } from '../../../project/project.ts';
import { useStorageStatus } from '../../../project/store/status.ts';
import {
  readInWorkers,
  report,
  saveFiles,
  withoutImported,
  type FilesRead,
} from '../files/importing.ts';

const CACHE = 'postcedent-corpora';
const BACK_OFF_MS = [500, 1500, 4000];
const STALL_MS = 60_000;
const UNSTATED_WAIT_MS = 600_000;
const RESUMABLE = 'What has arrived is not fetched again.';

/** A failure that waiting will not mend. */
class Refusal extends Error {}

/**
 * The host has had too many requests. It counts them by address, and a class shares one, so nothing
 * more is asked of it until the wait is over.
 */
interface Wait {
  readonly host: string;
  readonly until: number;
  /** False if the host named no time, or did not let a page of another site read it. */
  readonly isStated: boolean;
}

/** How far each corpus, by title, has come in this browser. */
type Downloads = Readonly<Record<string, 'begun' | 'complete' | undefined>>;

interface FetchState {
  /** The one that is being fetched, or that failed. */
  readonly corpus?: PublicCorpus;
  /** What is left without the damaged texts, which the user may settle for. */
  readonly sound?: FilesRead['outcomes'];
  readonly downloads: Downloads;
}

const DOWNLOADS_AT_ONCE = 4;
const DOWNLOAD_SHARE = 0.8;
const IDLE = { corpus: undefined, sound: undefined };

export const useFetching = create<FetchState>(() => ({
  downloads: { ...(recall('localStorage', 'downloads') as Downloads | undefined) },
}));

export const fetching = new JobQueue();

/** Stands in for storage where that is blocked. */
let lastWait: Wait | undefined;

/** A mirror may stand in for GitHub. It is never taken from the address, where a link could set it. */
export function corpusHost(): string {
  const mirror = recall('localStorage', 'corpusHost');
  return typeof mirror === 'string' ? mirror.replace(/\/?$/, '/') : CORPUS_HOST;
}

export function cancelFetch(): void {
  fetching.reset();
  useFetching.setState(IDLE);
}

export function fetchCorpus(corpus: PublicCorpus): Promise<void> {
  cancelFetch();
  useFetching.setState({ corpus });
  return fetching.start('Fetching the list of documents', async ({ signal, onProgress }) => {
    const texts = await listTexts(corpus, signal);
    noteDownload(corpus, useFetching.getState().downloads[corpus.title] ?? 'begun');
    const read = await readTexts(corpus, texts, signal, onProgress);
    const damage = findDamage(read);
    const sound = read.outcomes.filter(
      ({ file, place }) => place.corpus === corpus.title && !damage.has(fileStem(file)),
    );
    noteDownload(corpus, damage.size === 0 ? 'complete' : 'begun');
    if (damage.size === 0) return keep(sound, onProgress);
    await forgetDownloads([...damage.keys()].flatMap((text) => corpus.addresses(text).map(urlOf)));
    signal.throwIfAborted();
    useFetching.setState({ sound });
    throw new UserError(describeDamage(damage));
  });
}

/** Imports the texts that arrived whole, and gives up on the rest. */
export function finishFetch(sound: FilesRead['outcomes']): Promise<void> {
  return fetching.start('Saving', ({ onProgress }) => keep(sound, onProgress));
}

async function keep(read: FilesRead['outcomes'], onProgress: ProgressListener): Promise<void> {
  const outcomes = await saveFiles(await withoutImported(read), onProgress);
  if (useStorageStatus.getState().failure) report(outcomes);
  useFetching.setState(IDLE);
}

export async function deleteDownloads(): Promise<void> {
  await forgetAllDownloads();
  remember('localStorage', 'downloads', {});
  useFetching.setState({ downloads: {} });
}

function urlOf(address: string): string {
  return corpusHost() + address;
}

function noteDownload({ title }: PublicCorpus, state: Downloads[string]): void {
  const downloads = { ...useFetching.getState().downloads, [title]: state };
  remember('localStorage', 'downloads', downloads);
  useFetching.setState({ downloads });
}

async function listTexts(corpus: PublicCorpus, signal: AbortSignal): Promise<[string, Split][]> {
  const readList = async (list: PublicCorpus['lists'][number]): Promise<[string, Split][]> => {
    const url = urlOf(list.address);
    const texts = list.read(await (await downloadOnce(url, signal)).text());
    if (texts.length > 0) return texts;
    await forgetDownloads([url]);
    throw new UserError(
      `${baseName(url)} arrived damaged: it lists no documents. Your network may want you to sign in first.`,
    );
  };
  return (await pMap(corpus.lists, readList, { concurrency: DOWNLOADS_AT_ONCE, signal })).flat();
}

async function readTexts(
  corpus: PublicCorpus,
  texts: readonly [string, Split][],
  signal: AbortSignal,
  onProgress: ProgressListener,
): Promise<FilesRead> {
  const wanted = texts.flatMap(([text, split]) =>
    corpus.addresses(text).map((address) => ({ address, name: fetchedPath(address, split) })),
  );
  let done = 0;
  const fetchFile = async ({ address, name }: (typeof wanted)[number]): Promise<NamedBlob> => {
    const blob = await downloadOnce(urlOf(address), signal);
    signal.throwIfAborted();
    const stage = `Fetched ${++done} of ${wanted.length} files`;
    onProgress({ stage, fraction: (DOWNLOAD_SHARE * done) / wanted.length });
    return { name, blob };
  };
  const files = await pMap(wanted, fetchFile, { concurrency: DOWNLOADS_AT_ONCE, signal });
  await projectOpened();
  return readInWorkers(files, signal, progressWithin(onProgress, DOWNLOAD_SHARE, 1));
}

/** What is wrong, by the name of the text. Every file should give chains, or trees that fit them. */
function findDamage({ outcomes, passedOver }: FilesRead): Map<string, string> {
  const damage = new Map<string, string>();
  const note = ({ file, ...rest }: InputProblem): void => {
    const text = fileStem(file);
    if (!damage.has(text)) damage.set(text, describeProblem({ ...rest, file: baseName(file) }));
  };
  const reason = 'it does not hold what it should';
  for (const { error } of outcomes) if (error) note(error);
  for (const { file } of passedOver) note({ file, reason });
  for (const { file, documents, warnings } of outcomes) {
    if (documents.some(({ layers }) => layers.length === 0)) note(warnings[0] ?? { file, reason });
  }
  return damage;
}

function describeDamage(damage: ReadonlyMap<string, string>): string {
  const [first] = damage.values();
  const count = damage.size === 1 ? 'One document' : `${damage.size} documents`;
  return `${count} arrived damaged. ${first}. Trying again fetches only what is damaged.`;
}

/** From the browser's cache if it is there. The address names a commit, so it never goes stale. */
async function downloadOnce(url: string, signal: AbortSignal): Promise<Blob> {
  const cache = await openCache();
  const cached = await cache
    ?.match(url)
    .then((response) => response?.blob())
    .catch(() => undefined);
  if (cached) return cached;
  const blob = await downloadWithRetries(url, signal);
  // If the disk is full the fetch still works, and only cannot be resumed.
  await cache?.put(url, new Response(blob)).catch(() => undefined);
  return blob;
}

async function forgetDownloads(urls: readonly string[]): Promise<void> {
  const cache = await openCache();
  await Promise.all(urls.map((url) => cache?.delete(url)));
}

async function forgetAllDownloads(): Promise<void> {
  if (await openCache()) await caches.delete(CACHE);
}

/** Nothing where storage is blocked, or the page is not served securely. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

async function downloadWithRetries(url: string, signal: AbortSignal): Promise<Blob> {
  for (let attempt = 0; ; attempt++) {
    checkWait();
    try {
      return await request(url, signal);
    } catch (error) {
      signal.throwIfAborted();
      checkWait();
      if (!navigator.onLine) throw new UserError(`You are offline. ${RESUMABLE}`);
      if (error instanceof Refusal || attempt === BACK_OFF_MS.length) throw explain(url, error);
      await pause(BACK_OFF_MS[attempt], signal);
    }
  }
}

async function request(url: string, signal: AbortSignal): Promise<Blob> {
  const watchdog = new AbortController();
  const stop = (): void => watchdog.abort();
  let timer = setTimeout(stop, STALL_MS);
  signal.throwIfAborted();
  signal.addEventListener('abort', stop);
  try {
    const response = await fetch(url, {
      signal: watchdog.signal,
      // Otherwise a damaged file would come back from the HTTP cache.
      cache: 'no-store',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
    });
    noteWait(response);
    if (!response.ok || !response.body) throw statusError(response.status);
    const reader = response.body.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      clearTimeout(timer);
      timer = setTimeout(stop, STALL_MS);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
  }
}

/** `Retry-After` is a number of seconds or a date. */
function noteWait({ status, headers }: Response): void {
  const after = headers.get('Retry-After')?.trim() ?? '';
  const stated = /^\d{1,9}$/.test(after) ? Date.now() + 1000 * Number(after) : Date.parse(after);
  const isStated = !Number.isNaN(stated);
  if (status !== 429 && !(isStated && status >= 400)) return;
  // A date may have passed by this computer's clock, and must still stop the other downloads.
  const until = isStated ? Math.max(stated, Date.now() + 1000) : Date.now() + UNSTATED_WAIT_MS;
  if (until < (currentWait()?.until ?? 0)) return;
  lastWait = { host: corpusHost(), until, isStated };
  remember('localStorage', 'corpusWait', lastWait);
}

function currentWait(): Wait | undefined {
  return [recall('localStorage', 'corpusWait') as Wait | undefined, lastWait].find(
    (wait) => wait?.host === corpusHost() && wait.until > Date.now(),
  );
}

function checkWait(): void {
  const wait = currentWait();
  if (!wait) return;
  const minutes = Math.ceil((wait.until - Date.now()) / 60_000);
  const time = new Date(wait.until).toLocaleTimeString([], { timeStyle: 'short' });
  const span = `${counted(minutes, 'minute')}, until ${time}`;
  const advice = wait.isStated
    ? `It asks you to wait ${span}.`
    : `This page cannot tell how long it wants you to wait, and will ask it nothing for ${span}. It may take longer.`;
  throw new UserError(
    `${new URL(wait.host).host} has had too many requests from your address, which a whole class may share. ${advice} ${RESUMABLE}`,
  );
}

function statusError(status: number): Error {
  const reason = `it answered ${status}`;
  return status >= 500 || status === 408 ? new UserError(reason) : new Refusal(reason);
}

function explain(url: string, error: unknown): UserError {
  const answered = error instanceof Refusal || error instanceof UserError;
  const cause = answered ? error.message : 'it could not be reached; check your connection';
  const { host } = new URL(url);
  return new UserError(`Could not fetch ${baseName(url)} from ${host}: ${cause}. ${RESUMABLE}`);
}

function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
  });
}
