// The inspector's sentences, as data: words, with mentions to select and terms to gloss among them.
import type { MentionId } from '../../../core/doc/layer.ts';

export type Part =
  string | { readonly mention: MentionId } | { readonly term: string; readonly gloss: string };
export type Sentence = readonly Part[];

export function say(words: TemplateStringsArray, ...parts: readonly (Part | Sentence)[]): Sentence {
  return words.flatMap((text, at) => [text, parts[at] ?? ''].flat());
}

export function term(word: string, gloss: string): Part {
  return { term: word, gloss };
}
