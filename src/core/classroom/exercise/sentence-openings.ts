import type { Document } from '../../doc/document.ts';

/** About seven words: enough that two texts do not share them by chance. */
const OPENING_LETTERS = 32;

/**
 * Keeps only the letters, which are the same however a text was spaced, punctuated or tokenised.
 */
export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** The first letters of each sentence. Those of a short one run on into the next. */
export function openingsOf({ text, tokens, sentences }: Document): string[] {
  return sentences
    .map(({ start }) => lettersOf(text.slice(tokens[start].start)).slice(0, OPENING_LETTERS))
    .filter(({ length }) => length === OPENING_LETTERS);
}

export function hasOpening(text: string, openings: ReadonlySet<string>): boolean {
  const letters = lettersOf(text);
  for (let at = 0; at + OPENING_LETTERS <= letters.length; at++) {
    if (openings.has(letters.slice(at, at + OPENING_LETTERS))) return true;
  }
  return false;
}
