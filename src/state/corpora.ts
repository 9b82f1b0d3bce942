import type { Split } from '../core/formats/corpus/splits.ts';
import type { Document } from '../core/model/document.ts';
import { appendTo } from '../core/formats/compact.ts';
import { useLibrary, type LibraryEntry } from './library.ts';
import { listSamples, loadSamples, sampleKey } from './samples.ts';

export interface CorpusDocument {
  /** The library key. */
  readonly key: string;
  readonly document: Document;
  readonly split?: Split;
}

export interface Corpus {
  /** The same after a reload, if the same files are opened again. */
  readonly id: string;
  readonly title: string;
  readonly isSample: boolean;
  /** In the order of their keys, however they arrived, so that a seeded split can be repeated. */
  readonly documents: readonly CorpusDocument[];
}

export const SAMPLE_CORPUS = 'samples';
export const LOOSE_CORPUS = 'own';

const built = new WeakMap<readonly LibraryEntry[], Corpus[]>();

/** Named corpora, then documents that were opened singly, then the samples loaded so far. */
export function useCorpora(): Corpus[] {
  return corporaOf(useLibrary((library) => library.entries));
}

export function getCorpora(): Corpus[] {
  return corporaOf(useLibrary.getState().entries);
}

/** Samples are otherwise loaded one at a time, as they are read. */
export async function loadSampleCorpus(signal?: AbortSignal): Promise<void> {
  await loadSamples((await listSamples()).map(sampleKey), signal);
}

export function corpusIdOf({ corpus, origin }: LibraryEntry): string {
  if (corpus !== undefined) return `corpus-${corpus}`;
  return origin === 'sample' ? SAMPLE_CORPUS : LOOSE_CORPUS;
}

function corporaOf(entries: readonly LibraryEntry[]): Corpus[] {
  const known = built.get(entries);
  if (known) return known;
  const groups = new Map<string, LibraryEntry[]>();
  for (const entry of entries) appendTo(groups, corpusIdOf(entry), entry);
  const rank = ({ id }: Corpus): number => [LOOSE_CORPUS, SAMPLE_CORPUS].indexOf(id);
  const corpora = [...groups].map(([id, members]) => corpusOf(id, members));
  corpora.sort((a, b) => rank(a) - rank(b));
  built.set(entries, corpora);
  return corpora;
}

function corpusOf(id: string, members: readonly LibraryEntry[]): Corpus {
  const isSample = id === SAMPLE_CORPUS;
  const documents = members
    .map(({ key, document, split }) => ({ key, document, split }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  const title = members[0].corpus ?? (isSample ? 'Samples' : 'Your documents');
  return { id, title, isSample, documents };
}
