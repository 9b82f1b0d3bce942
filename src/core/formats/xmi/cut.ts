// Cuts tokens where annotation begins or ends inside one, so that no mention gains or loses a letter.
import type { Document, Token } from '../../doc/document.ts';
import type { Span } from '../../doc/span.ts';
import { NO_HEAD } from '../../doc/syntax.ts';
import { firstIndex } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';

export type Words = Pick<Document, 'text' | 'tokens' | 'sentences' | 'givenSyntax'>;

/** A range of characters that covers no word gets an empty node, as a zero anaphor needs. */
export function cutAt<Some extends Words>(words: Some, ranges: readonly Span[]): Some {
  const { text, tokens, sentences, givenSyntax } = words;
  const edges = new Set(ranges.flatMap(({ start, end }) => [start, end]));
  const blanks = ranges.filter((range) => !wordsIn(tokens, range)).map(({ start }) => start);
  const known = new Set(tokens.flatMap(({ empty, start }) => (empty ? start : [])));
  const zeros = [...new Set(blanks)].filter((at) => !known.has(at)).sort((a, b) => b - a);

  const pieces: Token[] = [];
  /** For each piece, the position of the token that it came from or stands beside. */
  const owners: number[] = [];
  /** For each token, the position of its first piece. */
  const firsts: number[] = [];
  tokens.forEach((token, position) => {
    const addZerosBefore = (limit: number): void => {
      while (zeros.length > 0 && zeros.at(-1)! < limit) {
        const at = zeros.pop()!;
        pieces.push({ id: pieces.length, form: '_', start: at, end: at, empty: true });
      }
    };
    const ends = [];
    for (let at = token.start + 1; at < token.end; at++) {
      if (edges.has(at) && text.codePointAt(at - 1)! <= 0xffff) ends.push(at);
    }
    let { start } = token;
    for (const end of [...ends, token.end]) {
      addZerosBefore(start + 1);
      firsts[position] ??= pieces.length;
      const id = pieces.length;
      pieces.push(
        ends.length > 0 ? { id, form: text.slice(start, end), start, end } : { ...token, id },
      );
      start = end;
    }
    const next = tokens.at(position + 1)?.start ?? Infinity;
    addZerosBefore(next === Infinity ? next : Math.min(next, token.end + 1));
    while (owners.length < pieces.length) owners.push(position);
  });
  if (pieces.length === tokens.length) return words;

  const startOf = (position: number): number =>
    firstIndex(0, owners.length, (at) => owners[at] >= position);
  const isFirst = (at: number): boolean => firsts[owners[at]] === at;
  const column = (values?: readonly string[], later = '_'): string[] | undefined =>
    values &&
    owners.map((owner, at) => (isFirst(at) ? values[owner] : pieces[at].empty ? '_' : later));
  const { lemma, upos, xpos, feats, head, deprel } = givenSyntax ?? {};
  const syntax = {
    lemma: column(lemma),
    upos: column(upos, 'X'),
    xpos: column(xpos),
    feats: column(feats),
    head:
      head &&
      owners.map((owner, at) => (isFirst(at) ? (firsts[head[owner]] ?? NO_HEAD) : firsts[owner])),
    deprel: column(deprel, 'goeswith'),
  };
  return {
    ...words,
    tokens: pieces,
    sentences: sentences.map((sentence) => {
      const moved = { start: startOf(sentence.start), end: startOf(sentence.end) };
      return withoutUndefined({ ...sentence, ...moved, tree: undefined });
    }),
    ...(givenSyntax && { givenSyntax: withoutUndefined(syntax) }),
  };
}

/** The tokens of a range that `cutAt` has made room for. */
export function tokensIn(tokens: readonly Token[], range: Span): Span {
  const found = wordsIn(tokens, range);
  if (found) return found;
  let at = firstIndex(0, tokens.length, (each) => tokens[each].start >= range.start);
  // There is no room for an empty node between the halves of one character.
  if (!tokens[at]?.empty) at = Math.max(0, at - 1);
  return { start: at, end: at + 1 };
}

function wordsIn(tokens: readonly Token[], range: Span): Span | undefined {
  let start = firstIndex(0, tokens.length, (at) => tokens[at].end > range.start);
  let end = firstIndex(0, tokens.length, (at) => tokens[at].start >= range.end);
  while (start < end && tokens[start].empty) start++;
  while (start < end && tokens[end - 1].empty) end--;
  return range.start < range.end && start < end ? { start, end } : undefined;
}

/** In order and apart, as a mention's must be. */
export function joined(parts: readonly Span[]): Span[] {
  const spans: Span[] = [];
  for (const part of parts.toSorted((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (!last || last.end < part.start) spans.push(part);
    else spans[spans.length - 1] = { start: last.start, end: Math.max(last.end, part.end) };
  }
  return spans;
}
