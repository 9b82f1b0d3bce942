import { keyLayer, textOf, type Document } from '../../doc/document.ts';
import type { BareMention } from '../../lang/en/mentions/profile.ts';
import type { Recipe } from '../../resolve/recipe.ts';
import type { ChosenLink, LinkScores } from '../../resolve/scores.ts';
import { DisjointSets } from '../../util/disjoint-sets.ts';
import { clipped } from '../../util/words.ts';

/** A text with a system's scores, before any decision. Mentions are numbered in document order. */
export interface WorkedText {
  readonly document: Document;
  readonly recipe: Recipe;
  readonly mentions: readonly BareMention[];
  readonly scores: LinkScores;
  /** Each mention's entity in the text's annotation, where it has one. Only verdicts use it. */
  readonly key: readonly (number | undefined)[];
  readonly warnings: readonly string[];
}

export const LONGEST_TYPED_TEXT = 5000;
const LONGEST_WORDS = 48;
/**
 * Repeated words are told apart by ordinal ("the second") only in a text with at most this many
 * mentions.
 */
const MOST_COUNTED = 30;
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

export function wordsOf({ document, mentions }: WorkedText, mention: number): string {
  return clipped(textOf(document, mentions[mention].spans), LONGEST_WORDS);
}

/** A mention in a sentence: `“Tom”`, or `the second “he”` where a short text has several. */
export function nameOf(text: WorkedText, mention: number): string {
  const words = wordsOf(text, mention);
  if (text.mentions.length > MOST_COUNTED) return `“${words}”`;
  const alike = [...text.mentions.keys()].filter(
    (other) => wordsOf(text, other).toLowerCase() === words.toLowerCase(),
  );
  const ordinal = alike.length > 1 && ORDINALS[alike.indexOf(mention)];
  return ordinal ? `the ${ordinal} “${words}”` : `“${words}”`;
}

/** For a sentence that begins with a name. */
export function capitalised(sentence: string): string {
  return sentence.replace(/^the /, 'The ');
}

/** Whether the annotation puts the two in one chain; nothing if it lacks either. */
export function coreferInKey({ key }: WorkedText, a: number, b: number): boolean | undefined {
  return key[a] === undefined || key[b] === undefined ? undefined : key[a] === key[b];
}

/** Whether the links make exactly the annotation's chains; nothing if it lacks a mention. */
export function matchesKey({ key }: WorkedText, links: readonly ChosenLink[]): boolean | undefined {
  if (key.includes(undefined)) return undefined;
  const clusters = new DisjointSets(key.length);
  for (const { from, to } of links) clusters.union(from, to);
  return key.every((entity, mention) => clusters.find(mention) === key.indexOf(entity));
}

export function hasMentions(document: Document): boolean {
  return (keyLayer(document)?.mentions.length ?? 0) > 0;
}
