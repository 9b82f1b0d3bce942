// An edit as data: steps that can be stored, applied and inverted.
import { positionFinder } from '../../util/lists.ts';
import type { Chapter, Sentence, Token } from '../document.ts';
import type { CannotLink, Entity, Layer, Mention, Quotation, StatedLink } from '../layer.ts';
import type { Span } from '../span.ts';
import type { Syntax } from '../syntax.ts';

export type Placed<Item> = readonly [index: number, item: Item];

/**
 * A change to a list. Both parts are in rising order: `removed` by index in the old list, and
 * `added` by index in the new.
 */
export interface ListPatch<Item> {
  readonly removed: readonly Placed<Item>[];
  readonly added: readonly Placed<Item>[];
}

/** Up to this many changes, splicing is quicker than one pass over a long list. */
const FEW = 8;

/** Changes the records of one layer. */
export interface RecordsStep {
  readonly kind: 'records';
  readonly layer: string;
  readonly mentions: ListPatch<Mention>;
  readonly entities: ListPatch<Entity>;
  readonly links: ListPatch<StatedLink>;
  readonly cannotLinks: ListPatch<CannotLink>;
  readonly rejected: ListPatch<readonly Span[]>;
  /**
   * These two are absent if they do not change. Edits stored before quotations existed lack them
   * too.
   */
  readonly quotations?: ListPatch<Quotation>;
  readonly unspoken?: ListPatch<Span>;
}

/** Replaces the chapters that a person set. With none, they are found from the headings. */
interface ChaptersStep {
  readonly kind: 'chapters';
  readonly before?: readonly Chapter[];
  readonly after?: readonly Chapter[];
}

/** Replaces the stated language. With none, it is detected from the text. */
interface LanguageStep {
  readonly kind: 'language';
  readonly before?: string;
  readonly after?: string;
}

interface LayersStep {
  readonly kind: 'layers';
  readonly layers: ListPatch<Layer>;
}

/** Some whole sentences. Positions and offsets are those of the document. */
export interface Stretch {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly sentences: readonly Sentence[];
  readonly givenSyntax?: Partial<Syntax>;
  readonly predictedSyntax?: Syntax;
}

/** Replaces a stretch of the text, and shifts everything that follows it. */
export interface TextStep {
  readonly kind: 'text';
  /** The index of the stretch's first sentence. */
  readonly sentence: number;
  /** Where the stretch begins in the text. */
  readonly offset: number;
  readonly before: Stretch;
  readonly after: Stretch;
}

export type Step = RecordsStep | LayersStep | ChaptersStep | LanguageStep | TextStep;

/**
 * Plain data that holds only what changed. With no steps, the command changed nothing.
 * An edit of the text is stored as it is, so its shape and meaning are part of the store's schema.
 */
export interface Edit {
  /** The words that follow "Undo" on its button. */
  readonly label: string;
  readonly steps: readonly Step[];
  /** Only an edit of the text has one. */
  readonly revision?: { readonly before: number; readonly after: number };
}

export function patchList<Item>(
  list: readonly Item[],
  { removed, added }: ListPatch<Item>,
): readonly Item[] {
  if (removed.length === 0 && added.length === 0) return list;
  if (removed.length + added.length <= FEW) {
    const spliced = list.slice();
    for (const [index] of removed.toReversed()) spliced.splice(index, 1);
    for (const [index, item] of added) spliced.splice(index, 0, item);
    return spliced;
  }
  const patched = list.slice();
  patched.length = list.length - removed.length + added.length;
  let from = 0;
  let nextRemoved = 0;
  let nextAdded = 0;
  for (let at = 0; at < patched.length; at++) {
    if (nextAdded < added.length && added[nextAdded][0] === at) {
      patched[at] = added[nextAdded++][1];
      continue;
    }
    for (; nextRemoved < removed.length && removed[nextRemoved][0] === from; from++) nextRemoved++;
    patched[at] = list[from++];
  }
  return patched;
}

export function invertList<Item>({ removed, added }: ListPatch<Item>): ListPatch<Item> {
  return { removed: added, added: removed };
}

export function isEmptyPatch({ removed, added }: ListPatch<unknown>): boolean {
  return removed.length === 0 && added.length === 0;
}

/**
 * The patch that turns one list into the other. Items count as the same only if they are the same
 * object.
 */
export function diffLists<Item>(before: readonly Item[], after: readonly Item[]): ListPatch<Item> {
  const removed: Placed<Item>[] = [];
  const added: Placed<Item>[] = [];
  if (before === after) return { removed, added };
  let start = 0;
  let oldEnd = before.length;
  let newEnd = after.length;
  while (start < oldEnd && start < newEnd && before[start] === after[start]) start++;
  for (; start < oldEnd && start < newEnd && before[oldEnd - 1] === after[newEnd - 1]; oldEnd--) {
    newEnd--;
  }
  const positionOf = positionFinder(after, start, newEnd);
  let next = start;
  for (let at = start; at < oldEnd; at++) {
    const item = before[at];
    if (after[next] !== item && positionOf(item) >= 0) {
      for (; next < newEnd && after[next] !== item; next++) added.push([next, after[next]]);
    }
    if (next < newEnd && after[next] === item) next++;
    else removed.push([at, item]);
  }
  for (; next < newEnd; next++) added.push([next, after[next]]);
  return { removed, added };
}
