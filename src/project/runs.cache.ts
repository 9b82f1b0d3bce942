// The run service's cache in the project: runs, parses, and the vectors that the encoder has read.
import type { WindowVectors } from '../core/lang/en/encoder/encoder.ts';
import { ENCODER_VERSION, type TextVectors } from '../core/resolve/sample-files.ts';
import { contentHash } from '../core/util/content-hash.ts';
import { sum } from '../core/util/lists.ts';
import { textHash } from './document-records.ts';
import { findEntry } from './library.ts';
import type { RunSubject } from './runs.key.ts';
import { RESULT, type ResultRecord } from './runs.records.ts';
import { loadContents } from './store/persistence.ts';
import type { Id, Row } from './store/record.ts';
import { contentOf, records, transact } from './store/store.ts';

/**
 * Identifies this build of the code, since other code may get another answer from the same weights.
 */
const EDITION = import.meta.url;
/** The oldest results go once the cache covers more tokens than this. */
const CACHED_TOKENS = 2_000_000;
/** The least size, in tokens, that a record counts as, however short its text. */
const LEAST_TOKENS = 200;
/**
 * A word's vector counts as this many tokens, since it is larger than the word's share of a run.
 */
const TOKENS_A_VECTOR = 2;

function recordOf({ id }: RunSubject, key: string): Id | undefined {
  const stamped = contentHash([EDITION, key]);
  return records(RESULT).find(({ value }) => value.key === stamped && value.document === id)?.id;
}

export async function cached<Content>(
  subject: RunSubject,
  key: string,
): Promise<Content | undefined> {
  const id = recordOf(subject, key);
  return id ? contentIn(id) : undefined;
}

/** A cached content. One that cannot be read is dropped, so that it is made again. */
async function contentIn<Content>(id: Id): Promise<Content | undefined> {
  await loadContents([id]).catch(() => drop([id]));
  return contentOf(id);
}

function drop(ids: readonly Id[]): void {
  if (ids.length > 0) transact('drop a result', (draft) => draft.erase(ids));
}

export function keep(subject: RunSubject, key: string, content: object): void {
  if (!recordOf(subject, key)) add(subject, { key: contentHash([EDITION, key]) }, content);
}

/**
 * Adds a result. Runs and parses of the document's earlier texts are dropped, and so are the oldest
 * results if there is no room.
 */
function add(
  subject: RunSubject,
  details: Pick<ResultRecord, 'key' | 'windows'> & { tokens?: number },
  content: object,
): void {
  const now = findEntry(subject.id);
  const text = textHash(subject.document);
  if (!now || textHash(now.document) !== text) return;
  const tokens = Math.max(LEAST_TOKENS, details.tokens ?? now.tokens);
  let total = tokens;
  const doomed = records(RESULT)
    .toReversed()
    .filter(({ value }) => {
      if (value.document === now.id && value.text !== text && !value.windows) return true;
      return (total += value.tokens) > CACHED_TOKENS;
    });
  transact('keep a result', (draft) => {
    if (doomed.length > 0) draft.erase(doomed.map(({ id }) => id));
    draft.add(RESULT, { ...details, document: now.id, text, tokens }, content);
  });
}

function vectorRecords({ id }: RunSubject): Row<ResultRecord>[] {
  return records(RESULT).filter(({ value }) => value.document === id && value.windows);
}

function usableVectorRecords(subject: RunSubject): Row<ResultRecord>[] {
  return vectorRecords(subject).filter(({ value }) => value.key === ENCODER_VERSION);
}

/**
 * The document's cached vectors, including those of its earlier texts, since an edit changes only
 * the windows near it.
 */
export async function cachedVectors(subject: RunSubject): Promise<TextVectors> {
  const batches = await Promise.all(
    usableVectorRecords(subject).map(({ id }) => contentIn<TextVectors>(id)),
  );
  return new Map(batches.flatMap((batch) => [...(batch ?? [])]));
}

/** About how many of the document's words have vectors in the cache. It loads none. */
export function cachedWords(subject: RunSubject): number {
  return sum(usableVectorRecords(subject), ({ value }) => value.tokens) / TOKENS_A_VECTOR;
}

/** Stores the vectors that the cache lacks, in one record. */
export function keepVectors(subject: RunSubject, vectors: Iterable<[string, WindowVectors]>): void {
  const kept = new Set(usableVectorRecords(subject).flatMap(({ value }) => value.windows!));
  const fresh = new Map([...vectors].filter(([key]) => !kept.has(key)));
  const tokens = TOKENS_A_VECTOR * sum([...fresh.values()], ({ scales }) => scales.length);
  if (tokens > 0) add(subject, { key: ENCODER_VERSION, windows: [...fresh.keys()], tokens }, fresh);
}

/** Drops another encoder's vectors, and records that have none of the text's present windows. */
export function dropStaleVectors(subject: RunSubject, windows: ReadonlySet<string>): void {
  const stale = vectorRecords(subject).filter(
    ({ value }) => value.key !== ENCODER_VERSION || !value.windows!.some((key) => windows.has(key)),
  );
  drop(stale.map(({ id }) => id));
}
