import { dequal } from 'dequal';
import { useEffect, useMemo, useState } from 'react';
import type { Field, Scheme } from '../../core/doc/scheme.ts';
import { attributeIn, attributesOf } from '../../core/search/attributes.ts';
import { FIELD_PREFIX, listIn } from '../../core/search/query.ts';
import { fieldsOf } from '../../core/search/searched.ts';
import { chapterRangeIn } from '../../core/search/units.ts';
import { counted } from '../../core/util/words.ts';
import {
  corpusKeyOf,
  SAMPLE_CORPUS,
  useCorpus,
  useCorpusList,
  type CorpusListing,
  type CorpusState,
} from '../../project/corpora.ts';
import { findEntry, useLibrary, type LibraryEntry } from '../../project/library.ts';
import { useModel } from '../../project/model-choices.ts';
import { useProjectOpen } from '../../project/project.ts';
import { useScheme } from '../../project/schemes.ts';
import { adjustPlace, useParameter, useRoute } from '../../ui/route.ts';
import { indexEntries, type IndexedEntry } from './indexing.ts';
import { useJob, type Job, type JobFunction } from '../../jobs/use-job.ts';
import { chosenLayer } from '../../project/layers.ts';

export const ALL_CORPORA = 'all';
const NO_ENTRIES: readonly LibraryEntry[] = [];

/** The documents and the mentions that the address asks to search. */
export interface Scope {
  readonly corpora: readonly CorpusListing[];
  readonly corpusId?: string;
  readonly loading: CorpusState;
  /** The whole corpus, once it is loaded. */
  readonly entries?: readonly LibraryEntry[];
  /** Those that pass the metadata filters and, if one is chosen, are the book. */
  readonly chosen?: readonly LibraryEntry[];
  readonly layer?: string;
  readonly withSuggestions: boolean;
  readonly model?: string;
  readonly isModelMissing: boolean;
  readonly index: Job<IndexedEntry[]>;
  /** The samples without syntax, to be searched while they are parsed. */
  readonly draft?: readonly IndexedEntry[];
  /** Absent for a model's mentions, which nobody has coded. */
  readonly scheme?: Scheme;
  /** The scheme's fields, and any others that the searched layers have. */
  readonly attributes: readonly Field[];
}

/** The user's corpus that some view showed last, or else the first. */
export function latestAmong(corpora: readonly { key: string }[]): string {
  const visited = Object.values(useRoute.getState().last).map((place) => place?.corpus);
  const isOwn = (key?: string): boolean =>
    key !== SAMPLE_CORPUS && corpora.some((corpus) => corpus.key === key);
  return visited.findLast(isOwn) ?? corpora[0].key;
}

export function useScope(): Scope {
  const corpora = useCorpusList();
  const isListed = useProjectOpen();
  const named = useParameter('corpus');
  const corpusId = named ?? (isListed ? latestAmong(corpora) : undefined);
  // Otherwise a saved address would search whichever corpus came first by then. The samples stay
  // unnamed, so that the user's first corpus takes their place.
  useEffect(() => {
    if (!named && corpusId && corpusId !== SAMPLE_CORPUS) adjustPlace({ corpus: corpusId });
  }, [named, corpusId]);
  const { loading, entries } = useEntries(corpusId);
  const chosen = useSteady(useChosen(entries));

  const layer = useParameter('layer');
  const withSuggestions = useParameter('suggestions') === 'yes';
  const name = useParameter('model');
  const model = useModel(name);
  const isModelMissing = name !== undefined && model === undefined;
  const parse = useParameter('parse') === 'yes' || corpusId === SAMPLE_CORPUS;
  const chapter = useParameter('chapter');
  const only = useMemo(() => chapterRangeIn(chapter), [chapter]);
  const hasDraft = corpusId === SAMPLE_CORPUS && name === undefined;
  const draftTask = useMemo((): JobFunction<IndexedEntry[]> | undefined => {
    if (!chosen || !hasDraft) return undefined;
    return (control) =>
      indexEntries(chosen, { layer, withSuggestions, only, parse: false }, control);
  }, [chosen, hasDraft, layer, withSuggestions, only]);
  const draft = useJob(draftTask);
  // The two share the workers, so the parse would hold up the draft.
  const isDrafting = draft.status === 'running';
  const task = useMemo((): JobFunction<IndexedEntry[]> | undefined => {
    if (!chosen || isModelMissing || isDrafting) return undefined;
    return (control) =>
      indexEntries(chosen, { layer, withSuggestions, model, only, parse }, control);
  }, [chosen, isModelMissing, isDrafting, layer, withSuggestions, model, only, parse]);
  const index = useJob(task);
  const own = useScheme(entries ?? NO_ENTRIES);
  const scheme = name === undefined ? own : undefined;
  const indexed = index.value ?? draft.value;
  const attributes = useMemo(
    () => attributesOf(indexed?.map((each) => each.layer) ?? [], scheme),
    [indexed, scheme],
  );
  return {
    corpora,
    corpusId,
    loading,
    entries,
    chosen,
    layer,
    withSuggestions,
    model: name,
    isModelMissing,
    scheme,
    attributes,
    index: isDrafting ? draft : index,
    draft: index.value ? undefined : draft.value,
  };
}

function useEntries(id: string | undefined): Pick<Scope, 'loading' | 'entries'> {
  const isAll = id === ALL_CORPORA;
  const loaded = useLibrary(({ entries }) => entries);
  const next = useLibrary((library) =>
    library.headers.find((each) => isOwn(each) && !findEntry(each.id, library)),
  );
  const loading = useCorpus(isAll ? next && corpusKeyOf(next) : id);
  const own = useMemo(
    () => loaded.filter(isOwn).sort((a, b) => (a.key < b.key ? -1 : 1)),
    [loaded],
  );
  if (!isAll) return { loading, entries: loading.corpus?.documents };
  return { loading, entries: next ? undefined : own };
}

function isOwn(entry: Pick<LibraryEntry, 'corpus' | 'origin'>): boolean {
  return corpusKeyOf(entry) !== SAMPLE_CORPUS;
}

function useChosen(entries: Scope['entries']): Scope['chosen'] {
  // The filters are compared as text, so that other changes of the address do not rebuild the index.
  const filters = useRoute(({ parameters }) =>
    JSON.stringify(
      Object.entries(parameters).filter(
        ([name, values]) => name.startsWith(FIELD_PREFIX) && values,
      ),
    ),
  );
  const book = useParameter('book');
  return useMemo(() => {
    const wanted: [string, string][] = JSON.parse(filters);
    return entries?.filter((entry) => {
      if (book !== undefined && entry.key !== book) return false;
      const fields = fieldsOf(entry);
      return wanted.every(([name, values]) =>
        listIn(values).includes(attributeIn(fields, name.slice(FIELD_PREFIX.length))),
      );
    });
  }, [entries, filters, book]);
}

/**
 * Keeps the same list while nothing that is searched has changed. A sample's first code saves the
 * sample, and indexing it again would take away the table of hits, and the focus with it.
 */
function useSteady(entries: Scope['chosen']): Scope['chosen'] {
  const [steady, setSteady] = useState(entries);
  const isSame =
    steady?.length === entries?.length &&
    (steady ?? []).every((old, at) => {
      const now = entries![at];
      return old.document === now.document && dequal(old, { ...now, isOwn: old.isOwn });
    });
  if (!isSame) setSteady(entries);
  return isSame ? steady : entries;
}

export function describeSuggestions(
  count: number,
  { withSuggestions }: Pick<Scope, 'withSuggestions'>,
): string {
  return `${withSuggestions ? 'Included' : 'Left out'}: ${counted(count, 'unreviewed suggestion')}.`;
}

export function suggestionsIn(entries: readonly LibraryEntry[], layer: string | undefined): number {
  return entries.reduce((sum, entry) => sum + (chosenLayer(entry, layer)?.suggestions ?? 0), 0);
}
