import { textOf, type Document } from '../../model/document.ts';
import type { Span } from '../../model/span.ts';
import type { Task } from '../exercise/exercise.ts';

const MOST_WORDS = 8;

/** In quotation marks. A long phrase keeps both ends. */
export function quoted(document: Document, spans: readonly Span[]): string {
  const words = textOf(document, spans).split(' ');
  const kept = words.length > MOST_WORDS ? [...words.slice(0, 4), '…', ...words.slice(-2)] : words;
  return `“${kept.join(' ')}”`;
}

/** Counted from 1. */
export function sentenceNumber({ sentences }: Task, spans: readonly Span[]): number {
  return sentences.findIndex(({ end }) => spans[0].start < end) + 1;
}
