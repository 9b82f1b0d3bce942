import type {
  ComparedDocument,
  Comparison,
  ComparisonSettings,
} from '../core/analysis/comparison.ts';
import { applyFilters } from '../core/analysis/filters.ts';
import type { Sides } from './comparison-address.ts';
import type { Caveat, SideRecord } from './comparison-records.ts';
import type { Corpus } from './corpora.ts';
import type { LibraryEntry } from './library.ts';

export interface Assembly {
  readonly comparison: Comparison;
  /** All that makes the figures less than the whole truth. Each summary is one of the notes. */
  readonly caveats: readonly Caveat[];
}

const MODEL_LABELLED = 'The key of the samples is model-labelled: no person has checked it.';

/** A document takes part if it has the key and at least one response. */
export function assemble(
  corpus: Corpus,
  { key, responses: asked }: Sides,
  settings: ComparisonSettings,
  records: ReadonlyMap<string, SideRecord | undefined>,
): Assembly {
  const responses = asked.filter((name) => corpus.documents.some((entry) => hasLayer(entry, name)));
  const sides = [key, ...responses];
  const isKeyed = (entry: LibraryEntry): boolean => hasLayer(entry, key);
  const isAnswered = (entry: LibraryEntry): boolean =>
    responses.some((name) => hasLayer(entry, name));
  const members = corpus.documents.filter((entry) => isKeyed(entry) && isAnswered(entry));
  const documents = members.map((entry) => compared(entry, sides, settings));
  const caveats = [
    ...asked
      .filter((name) => !responses.includes(name))
      .map((name) => ({ summary: `There is no layer “${name}”, so it is left out.`, details: [] })),
    ...named(
      'Documents with no response, left out',
      corpus.documents.filter((entry) => isKeyed(entry) && !isAnswered(entry)),
    ),
    ...named(
      'Documents with no key, left out',
      corpus.documents.filter((entry) => !isKeyed(entry) && isAnswered(entry)),
    ),
    ...responses.flatMap((name) =>
      named(
        `${name}: Documents with no response, counted as missed in its scores and errors`,
        members.filter((entry) => !hasLayer(entry, name)),
      ),
    ),
    ...sides.flatMap((name) =>
      recorded(records.get(name), members).map(({ summary, details }) => ({
        summary: `${name}: ${summary}`,
        details,
      })),
    ),
  ];
  const notes = caveats.map(({ summary }) => summary);
  if (corpus.isSample && documents[0]?.layers[0]?.origin === 'gold') notes.push(MODEL_LABELLED);
  return { comparison: { title: corpus.title, sides, documents, settings, notes }, caveats };
}

export function hasLayer({ document }: LibraryEntry, name: string): boolean {
  return document.layers.some((layer) => layer.name === name);
}

function compared(
  { key, document }: LibraryEntry,
  sides: readonly string[],
  settings: ComparisonSettings,
): ComparedDocument {
  const layers = sides.map((name) => {
    const layer = document.layers.find((each) => each.name === name);
    return layer && applyFilters(document, layer, settings);
  });
  return { key, document, layers };
}

function recorded(record: SideRecord | undefined, members: readonly LibraryEntry[]): Caveat[] {
  const warned = Object.entries(record?.run?.warnings ?? {}).flatMap(([warning, keys]) => {
    const concerned = new Set(keys);
    const summary = warning
      .replace('this document', 'some documents')
      .replace('This text', 'Some text');
    return named(
      `${summary} Documents`,
      members.filter(({ key }) => concerned.has(key)),
    );
  });
  return [...warned, ...(record?.caveats ?? [])];
}

function named(kind: string, entries: readonly LibraryEntry[]): Caveat[] {
  if (entries.length === 0) return [];
  return [{ summary: `${kind}: ${entries.length}`, details: entries.map(({ title }) => title) }];
}
