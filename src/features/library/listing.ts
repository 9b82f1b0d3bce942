// What the Library says of a document, from its header alone.
import type { EntryHeader, LibraryEntry } from '../../project/library.ts';

export interface AnnotationStatus {
  readonly layers: readonly string[];
  readonly annotators: readonly string[];
  /** In the main layer or, with none, in the first. */
  readonly mentions: number;
  /** In all layers. */
  readonly suggestions: number;
}

type Listed = Pick<EntryHeader, 'id' | 'title' | 'split' | 'layers'>;

export function statusOf({ layers }: Listed): AnnotationStatus {
  const names = [...new Set(layers.flatMap(({ annotators }) => annotators))];
  // An adjudicated layer signs what was agreed "Ana and Ben", which adds nobody to "Ana, Ben".
  const isJoint = (name: string): boolean =>
    name.split(/, | and /).every((part) => part !== name && names.includes(part));
  return {
    layers: layers.map(({ name }) => name),
    annotators: names.filter((name) => !isJoint(name)),
    mentions: layers.at(0)?.mentions ?? 0,
    suggestions: layers.reduce((total, { suggestions }) => total + suggestions, 0),
  };
}

/** Every word must be the split, or in the title, a layer, an annotator or the text given for its id. */
export function search<Entry extends Listed>(
  entries: readonly Entry[],
  query: string,
  texts?: ReadonlyMap<string, string>,
): Entry[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return [...entries];
  return entries.filter((entry) => {
    const { layers, annotators } = statusOf(entry);
    const fields = [entry.title, ...layers, ...annotators, texts?.get(entry.id) ?? ''];
    const searched = fields.join('\n').toLowerCase();
    return words.every((word) => word === entry.split || searched.includes(word));
  });
}

/** Whether a person has changed its words or its annotation. Codes and predictions change neither. */
export function isEdited({ layers, document }: LibraryEntry): boolean {
  return (
    document.revision > 0 ||
    layers.some(
      ({ origin, decided, annotators }) =>
        decided || origin === 'annotator' || annotators.length > 0,
    )
  );
}
