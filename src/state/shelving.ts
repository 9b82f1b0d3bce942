import type { FileOutcome } from '../core/formats/corpus/read-group.ts';
import { addEntries, takenKeys, useLibrary, type NewEntry } from './library.ts';
import { uniqueName } from './unique-name.ts';

/** Puts the documents into the library, and gives the entries of each file. */
export function shelve(outcomes: readonly FileOutcome[]): NewEntry[][] {
  const taken = takenKeys();
  const renamed = titlesForRepeats(outcomes, taken);
  const entries = outcomes.map(({ documents, place }) => {
    const corpus = place.corpus && (renamed.get(place.corpus) ?? place.corpus);
    const prefix = keyPrefix(corpus);
    return documents.map((document): NewEntry => {
      const key = uniqueName(prefix + document.id, taken);
      taken.add(key);
      const title = key.slice(prefix.length);
      return { key, title, origin: 'file', kept: false, document, corpus, split: place.split };
    });
  });
  addEntries(entries.flat());
  return entries;
}

function keyPrefix(corpus: string | undefined): string {
  return corpus === undefined ? 'file-' : `${corpus}/`;
}

/** New texts join the corpus of their name. The same ones again make a corpus of their own. */
function titlesForRepeats(
  outcomes: readonly FileOutcome[],
  keys: ReadonlySet<string>,
): Map<string, string> {
  const titles = new Set(useLibrary.getState().entries.flatMap(({ corpus }) => corpus ?? []));
  const renamed = new Map<string, string>();
  for (const { documents, place } of outcomes) {
    const { corpus } = place;
    if (corpus !== undefined && documents.some(({ id }) => keys.has(keyPrefix(corpus) + id))) {
      renamed.set(corpus, uniqueName(corpus, titles));
    }
  }
  return renamed;
}
