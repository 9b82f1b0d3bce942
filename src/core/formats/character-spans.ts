// Tokens for a text whose annotation counts characters.
import type { Document } from '../doc/document.ts';
import type { Span } from '../doc/span.ts';
import { firstIndex } from '../util/lists.ts';
import type { Input } from './input.ts';
import { segmentInput } from './plain-text.ts';

export interface Segmented extends Pick<Document, 'tokens' | 'sentences'> {
  /** White space at the edges falls away, so the span may be empty. */
  tokensUnder(characters: Span): Span;
}

/** Tokens that start and end at every edge of these spans, which count UTF-16 units. */
export function segmentAround(text: string, spans: readonly Span[], input: Input): Segmented {
  const edges = [...new Set(spans.flatMap(({ start, end }) => [start, end]))];
  const { tokens, sentences } = segmentInput(
    text,
    input,
    edges.sort((a, b) => a - b),
  );
  const tokensUnder = ({ start, end }: Span): Span => ({
    start: firstIndex(0, tokens.length, (at) => tokens[at].end > start),
    end: firstIndex(0, tokens.length, (at) => tokens[at].start >= end),
  });
  return { tokens, sentences, tokensUnder };
}
