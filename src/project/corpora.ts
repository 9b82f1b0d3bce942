// The library by corpus, and reading documents into memory.
import { useCallback, useMemo } from 'react';
import { groupBy } from '../core/util/lists.ts';
import type { Progress } from '../core/util/progress.ts';
import { remembered } from '../core/util/values.ts';
import type { JobControl } from '../jobs/job.ts';
import { useJob } from '../jobs/use-job.ts';
import {
  findEntry,
  findHeader,
  getHeaders,
  useHeaders,
  useLibrary,
  type EntryHeader,
  type Library,
  type LibraryEntry,
} from './library.ts';
import { projectOpened } from './project.ts';
import { addSample, listSamples, sampleKey, useSamples } from './samples.ts';
import { loadContents, type LoadOptions } from './store/persistence.ts';

interface CorpusName {
  /**
   * The corpus's name in an address. The samples and the loose documents have a key too, though
   * they have no record.
   */
  readonly key: string;
  readonly title: string;
  readonly isSample: boolean;
}

export interface CorpusListing extends CorpusName {
  /** In the order of their keys. A sample has a header only once it is loaded or edited. */
  readonly headers: readonly EntryHeader[];
}

export interface Corpus extends CorpusName {
  /** In the order of their keys, however they arrived, so that a seeded split can be repeated. */
  readonly documents: readonly LibraryEntry[];
}

export interface CorpusState {
  readonly status: 'loading' | 'ready' | 'missing' | 'failed';
  /** Present only once the whole corpus is loaded. */
  readonly corpus?: Corpus;
  readonly progress?: Progress;
  readonly error?: string;
  retry(): void;
}

export const SAMPLE_CORPUS = 'samples';
export const LOOSE_CORPUS = 'own';

/**
 * Loads documents by id or key, in the order given, skipping those that the library lacks. Samples
 * are fetched if need be.
 */
export async function loadEntries(
  wanted: readonly string[],
  options: LoadOptions = {},
): Promise<LibraryEntry[]> {
  await projectOpened();
  await Promise.all(wanted.map((key) => addSample(key, options.signal)));
  await loadContents(
    wanted.flatMap((each) => findHeader(each)?.id ?? []),
    options,
  );
  return wanted.flatMap((each) => findEntry(each) ?? []);
}

/** Named corpora, then documents that were opened singly, then the samples. It reads no text. */
export function useCorpusList(): CorpusListing[] {
  const headers = useHeaders();
  return useMemo(() => corpusListOf(headers), [headers]);
}

export function corpusListOf(headers: readonly EntryHeader[]): CorpusListing[] {
  const listings = grouped(headers).map(([name, members]) => ({ ...name, headers: members }));
  return listings.at(-1)?.isSample ? listings : [...listings, { ...SAMPLES, headers: [] }];
}

/** Undefined if the library has no such corpus. */
export async function loadCorpus(key: string, options?: LoadOptions): Promise<Corpus | undefined> {
  await projectOpened();
  const samples = key === SAMPLE_CORPUS ? (await listSamples()).map(sampleKey) : [];
  const members = getHeaders().filter((header) => corpusKeyOf(header) === key);
  await loadEntries([...samples, ...members.map(({ id }) => id)], options);
  return wholeCorpora(useLibrary.getState()).get(key);
}

/** Loads a corpus, and follows its edits. Changing the key or unmounting cancels the loading. */
export function useCorpus(key: string | undefined): CorpusState {
  const corpus = useLibrary((library) => wholeCorpora(library).get(key));
  const size = useLibrary(
    ({ headers }) => headers.filter((header) => corpusKeyOf(header) === key).length,
  );
  const sampleCount = useSamples(({ samples }) => samples.length || Infinity);
  const isWhole = corpus && (!corpus.isSample || corpus.documents.length >= sampleCount);
  // The corpus is loaded again when its size changes, as when another tab adds a document. The
  // samples are exempt, since loading them changes their number.
  const version = key === SAMPLE_CORPUS ? 0 : size;
  const load = useCallback(
    async (control: JobControl) => ({ version, corpus: await loadCorpus(key!, control) }),
    [key, version],
  );
  const { status, value, progress, error, retry } = useJob(
    key === undefined || isWhole ? undefined : load,
  );
  if (isWhole) return { status: 'ready', corpus, retry };
  if (key === undefined || (value && !value.corpus)) return { status: 'missing', retry };
  return { status: status === 'failed' ? status : 'loading', progress, error, retry };
}

export function corpusKeyOf({ corpus, origin }: Pick<EntryHeader, 'corpus' | 'origin'>): string {
  if (corpus) return `corpus-${corpus.key}`;
  return origin === 'sample' ? SAMPLE_CORPUS : LOOSE_CORPUS;
}

const SAMPLES: CorpusName = { key: SAMPLE_CORPUS, title: 'Samples', isSample: true };

let latest = new Map<string | undefined, Corpus>();

/**
 * A corpus stays the same object for as long as its documents do, so that views can memoise on it.
 */
const wholeCorpora = remembered(({ headers, entries }: Library) => {
  const loaded = new Set(entries.map(({ id }) => id));
  const partial = new Set(headers.filter(({ id }) => !loaded.has(id)).map(corpusKeyOf));
  const whole = grouped(entries).filter(([{ key }]) => !partial.has(key));
  const corpora = whole.map(([name, documents]): Corpus => {
    const old = latest.get(name.key);
    const isSame =
      old?.documents.length === documents.length &&
      old.documents.every((entry, at) => entry === documents[at]);
    return isSame ? old : { ...name, documents };
  });
  latest = new Map(corpora.map((corpus) => [corpus.key, corpus]));
  return latest;
});

function grouped<Member extends EntryHeader>(all: readonly Member[]): [CorpusName, Member[]][] {
  const rank = (key: string): number => [LOOSE_CORPUS, SAMPLE_CORPUS].indexOf(key);
  return [...groupBy(all, corpusKeyOf)]
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([key, members]) => [
      key === SAMPLE_CORPUS
        ? SAMPLES
        : { key, title: members[0].corpus?.title ?? 'Your documents', isSample: false },
      members.sort((a, b) => (a.key < b.key ? -1 : 1)),
    ]);
}
