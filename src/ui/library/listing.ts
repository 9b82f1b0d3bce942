import type { Document } from '../../core/model/document.ts';
import type { LibraryEntry } from '../../state/library.ts';

export interface AnnotationStatus {
  readonly layers: readonly string[];
  readonly annotators: readonly string[];
  /** In the newest layer. */
  readonly mentions: number;
  /** In all layers. */
  readonly suggestions: number;
}

export interface Order {
  readonly column: keyof typeof COMPARISONS;
  readonly descending: boolean;
}

type Listed = Pick<LibraryEntry, 'title' | 'split' | 'document'>;

const statuses = new WeakMap<Document['layers'], AnnotationStatus>();
const collator = new Intl.Collator('en', { numeric: true });

const COMPARISONS = {
  title: (a, b) => collator.compare(a.title, b.title),
  tokens: (a, b) => a.document.tokens.length - b.document.tokens.length,
  mentions: (a, b) => statusOf(a).mentions - statusOf(b).mentions,
  status: (a, b) =>
    statusOf(a).suggestions - statusOf(b).suggestions ||
    statusOf(a).layers.length - statusOf(b).layers.length,
} satisfies Record<string, (a: Listed, b: Listed) => number>;

export function statusOf({ document: { layers } }: Listed): AnnotationStatus {
  const known = statuses.get(layers);
  if (known) return known;
  const mentions = layers.flatMap((layer) => layer.mentions);
  const decided = mentions.filter(({ suggested }) => !suggested);
  const status = {
    layers: layers.map(({ name }) => name),
    annotators: [...new Set(decided.flatMap(({ by }) => by || []))],
    mentions: layers.at(-1)?.mentions.length ?? 0,
    suggestions: mentions.length - decided.length,
  };
  statuses.set(layers, status);
  return status;
}

/** Every word must be the split, or in the title, a layer or an annotator; or with `inText`, in the text. */
export function search<Entry extends Listed>(
  entries: readonly Entry[],
  query: string,
  inText: boolean,
): Entry[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return [...entries];
  return entries.filter((entry) => {
    const { layers, annotators } = statusOf(entry);
    const fields = [entry.title, ...layers, ...annotators, inText ? entry.document.text : ''];
    const searched = fields.join('\n').toLowerCase();
    return words.every((word) => word === entry.split || searched.includes(word));
  });
}

export function sorted<Entry extends Listed>(entries: Entry[], order: Order | undefined): Entry[] {
  if (!order) return entries;
  const compare = COMPARISONS[order.column];
  return entries.toSorted((a, b) => (order.descending ? compare(b, a) : compare(a, b)));
}
