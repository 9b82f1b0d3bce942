import { textOf, type Document } from '../../doc/document.ts';
import type { Span } from '../../doc/span.ts';
import { outerWords } from '../../util/words.ts';
import type { Task } from '../exercise/exercise.ts';

const WORD_LIMITS = { most: 8, first: 4, last: 2 };

/** The words in quotation marks. A long phrase is shortened in the middle. */
export function quoted(document: Document, spans: readonly Span[]): string {
  return `“${outerWords(textOf(document, spans), WORD_LIMITS)}”`;
}

/** The number of the sentence that holds the words, counted from 1. */
export function sentenceNumber({ sentences }: Task, spans: readonly Span[]): number {
  return sentences.findIndex(({ end }) => spans[0].start < end) + 1;
}
