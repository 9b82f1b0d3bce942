// Runs the encoder over a text, one window in each call, so that the worker can answer other calls
// in between and a crash loses nothing that was read.
import type { WindowVectors } from '../core/lang/en/encoder/encoder.ts';
import type { TextWindow } from '../core/lang/en/encoder/windows.ts';
import type { TextVectors } from '../core/resolve/sample-files.ts';
import { sum } from '../core/util/lists.ts';
import { counted } from '../core/util/words.ts';
import type { JobControl } from '../jobs/job.ts';
import { inferenceWorker, jobsIn } from '../jobs/pool.ts';
import { findEntry } from './library.ts';
import { cachedVectors, dropStaleVectors, keepVectors } from './runs.cache.ts';
import { readingKey, type RunSubject } from './runs.key.ts';
import { askForTransformer } from './transformer-choice.ts';

const inference = jobsIn<typeof import('../jobs/runs.job.ts')>('runs', inferenceWorker);

export interface ReadingControl extends Partial<JobControl> {
  /** The first token that the user has in view. Reading goes on from there. */
  readonly place?: () => number;
  /** Called now and then with what has been read. Reading waits for it. */
  readonly onPart?: (read: TextVectors) => Promise<void>;
}

const SCREENFUL_TOKENS = 600;
/** Vectors are saved after this many windows, so a reload loses no more. */
const WINDOWS_A_RECORD = 8;
/** With at most this many windows left, no more partial results are shown. */
const LAST_WINDOWS = 4;
/**
 * Before the next partial result, reading goes on for this many times as long as the last one took
 * to show.
 */
const SPACING = { whenBehind: 3, otherwise: 10 };
const LEAST_SPACING_MS = 30_000;

let latest: { readonly key: string; readonly vectors: TextVectors } | undefined;

/** Whether `vectorsOf` would answer at once. */
export function wasJustRead(subject: RunSubject): boolean {
  return latest?.key === keyOf(subject);
}

function keyOf(subject: RunSubject): string {
  return `${subject.id} ${readingKey(subject)}`;
}

/**
 * The vectors of all the text's windows. The encoder reads only those that are not cached or
 * shipped.
 */
export async function vectorsOf(
  subject: RunSubject,
  control: ReadingControl,
): Promise<TextVectors> {
  if (wasJustRead(subject)) return latest!.vectors;
  const { signal, onProgress } = control;
  onProgress?.({ stage: 'Getting ready to read', fraction: 0 });
  const stored = await cachedVectors(subject);
  const { text, tokens, sentences } = subject.document;
  const isSample = findEntry(subject.id)?.origin === 'sample';
  const request = { text: { text, tokens, sentences }, isSample, stored: new Set(stored.keys()) };
  const { windows, known } = await inference.windowsJob(request, { signal });
  const keys = new Set(windows.map(({ key }) => key));
  dropStaleVectors(subject, keys);
  const vectors = new Map([...stored, ...known].filter(([key]) => keys.has(key)));
  try {
    await readRest(windows, vectors, control, () => keepVectors(subject, vectors));
  } finally {
    keepVectors(subject, vectors);
  }
  latest = { key: keyOf(subject), vectors };
  return vectors;
}

async function readRest(
  windows: readonly TextWindow[],
  vectors: Map<string, WindowVectors>,
  { signal, onProgress, place = () => 0, onPart }: ReadingControl,
  save: () => void,
): Promise<void> {
  const isRead = ({ key }: TextWindow): boolean => vectors.has(key);
  const pace = { pieces: 0, milliseconds: 0 };
  let part = { read: new Map() as TextVectors, took: 0, at: -Infinity };

  for (let count = 0; ; count++) {
    signal?.throwIfAborted();
    const unread = windows.filter((window) => !isRead(window));
    if (unread.length === 0) return;
    const fraction = 1 - unread.length / windows.length;
    const left = (sum(unread, ({ pieces }) => pieces.length) * pace.milliseconds) / pace.pieces;

    const top = place();
    const inView = windows.filter(
      ({ tokens }) => tokens.end > top && tokens.start < top + SCREENFUL_TOKENS,
    );
    const spacing = inView.every(({ key }) => part.read.has(key))
      ? Math.max(LEAST_SPACING_MS, SPACING.otherwise * part.took)
      : SPACING.whenBehind * part.took;
    const isNearlyDone = unread.length <= LAST_WINDOWS || left < part.took;
    if (onPart && !isNearlyDone && inView.every(isRead) && Date.now() - part.at >= spacing) {
      save();
      onProgress?.({ stage: 'Resolving what has been read', fraction });
      const [read, started] = [new Map(vectors), Date.now()];
      await onPart(read);
      part = { read, took: Date.now() - started, at: Date.now() };
    }

    if (count === 0) await askForTransformer(signal);
    onProgress?.({ stage: left > 0 ? `Reading, ${timeLeft(left)}` : 'Reading', fraction });
    const from = place();
    const next = unread.find(({ tokens }) => tokens.end > from) ?? unread[0];
    const started = Date.now();
    const read = await inference.readWindowJob(next, {
      signal,
      onProgress: ({ stage }) => onProgress?.({ stage, fraction }),
    });
    vectors.set(next.key, read);
    if ((count + 1) % WINDOWS_A_RECORD === 0) save();
    // The first window is not timed, since most of its time goes on loading the encoder.
    if (count === 0) continue;
    pace.pieces += next.pieces.length;
    pace.milliseconds += Date.now() - started;
  }
}

function timeLeft(milliseconds: number): string {
  const seconds = 5 * Math.ceil(milliseconds / 5000);
  const [count, unit] = seconds < 60 ? [seconds, 'second'] : [Math.round(seconds / 60), 'minute'];
  return `about ${counted(count, unit)} left`;
}
