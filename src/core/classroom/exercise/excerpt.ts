import type { Document, Token } from '../../doc/document.ts';
import type { Span } from '../../doc/span.ts';
import type { TaskSentence } from './exercise.ts';

export interface Excerpt {
  readonly words: string[];
  readonly sentences: TaskSentence[];
  /** For each position in the document that the excerpt keeps, its position in the excerpt. */
  readonly positions: ReadonlyMap<number, number>;
}

/**
 * The bare words of a range of sentences. Empty nodes are left out and spacing is made regular,
 * since either could show where an annotator put a mention.
 */
export function excerptOf(document: Document, range: Span): Excerpt {
  const { text, tokens } = document;
  const words: string[] = [];
  const sentences: TaskSentence[] = [];
  const positions = new Map<number, number>();
  let previous: Token | undefined;
  for (const sentence of document.sentences.slice(range.start, range.end)) {
    const { startsParagraph, speaker } = sentence;
    const start = words.length;
    for (let position = sentence.start; position < sentence.end; position++) {
      const token = tokens[position];
      if (token.empty) continue;
      if (previous && startsParagraph && words.length === start) words[start - 1] += '\n\n';
      else if (previous && previous.end !== token.start) words[words.length - 1] += ' ';
      positions.set(position, words.length);
      const isShared = overlap(tokens[position - 1], token) || overlap(token, tokens[position + 1]);
      words.push((!isShared && text.slice(token.start, token.end).trim()) || token.form);
      previous = token;
    }
    if (words.length === start) continue;
    sentences.push({
      start,
      end: words.length,
      ...(startsParagraph && { startsParagraph }),
      ...(speaker && { speaker }),
    });
  }
  return { words, sentences, positions };
}

/**
 * Whether two tokens share characters, as the parts of a contraction do when it is not spelled like
 * them.
 */
function overlap(first: Token | undefined, second: Token | undefined): boolean {
  return !!first && !!second && !first.empty && !second.empty && second.start < first.end;
}

/** The parts of some spans that the excerpt keeps, in its positions. */
export function spansWithin({ positions }: Excerpt, spans: readonly Span[]): Span[] {
  const kept: Span[] = [];
  for (const span of spans) {
    for (let position = span.start; position < span.end; position++) {
      const at = positions.get(position);
      if (at === undefined) continue;
      const start = kept.at(-1)?.end === at ? kept.pop()!.start : at;
      kept.push({ start, end: at + 1 });
    }
  }
  return kept;
}
