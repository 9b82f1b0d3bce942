import type { ChainLink } from '../../doc/chain-link.ts';
import type { Document } from '../../doc/document.ts';
import type { EntityId, Layer, Mention, MentionId } from '../../doc/layer.ts';
import { compareSpans, containsSpan, coversToken, hullOf, type Span } from '../../doc/span.ts';

export const MAX_FIGURE_TOKENS = 600;
/** The other end of a link is left out if it would make the figure longer than this. */
const LINK_REACH = 200;

export type Edge = 'start' | 'end';
type Sentences = Pick<Document, 'sentences'>;

export type IndexStyle = 'numbers' | 'letters';

/** A pair of brackets: a mention, or one part of a discontinuous one. */
export interface Mark extends Span {
  readonly mention: Mention;
  readonly index: string;
  /** The index, with a letter for the part of a discontinuous mention, and a suggestion's mark. */
  readonly subscript: string;
  /**
   * The mention overlaps another without nesting, so its opening bracket needs the subscript too.
   */
  readonly crossing: boolean;
}

export interface Word {
  readonly position: number;
  readonly text: string;
  readonly gap: 'none' | 'space' | 'paragraph';
  /** Outermost first. */
  readonly opens: readonly Mark[];
  /** Innermost first. */
  readonly closes: readonly Mark[];
}

/** A stretch of text with its brackets, from which every kind of figure is written. */
export interface Excerpt {
  readonly words: readonly Word[];
  /** In document order. */
  readonly marks: readonly Mark[];
  readonly indexStyle: IndexStyle;
}

export const ZERO = '∅';
/** Follows the index of a suggestion that nobody has accepted. */
export const UNREVIEWED = '?';
const LETTERS = 'ijklmnopqrstuvwxyz';

/**
 * `mentions` are in document order and lie within `range`. Chains are numbered by `numberOf`, from 1,
 * or else in order of first mention.
 */
export function excerptOf(
  document: Document,
  range: Span,
  mentions: readonly Mention[],
  indexStyle: IndexStyle,
  numberOf = inTurn(mentions),
): Excerpt {
  const marks = marksOf(mentions, indexStyle, numberOf);
  return { words: wordsOf(document, range, marks), marks, indexStyle };
}

export function crosses(a: Span, b: Span): boolean {
  const [first, second] = a.start < b.start ? [a, b] : [b, a];
  return first.start < second.start && second.start < first.end && first.end < second.end;
}

export function partLetter(part: number): string {
  return String.fromCharCode(97 + (part % 26));
}

function inTurn(mentions: readonly Mention[]): (entity: EntityId) => number {
  const entities = [...new Set(mentions.map(({ entity }) => entity))];
  return (entity) => entities.indexOf(entity) + 1;
}

function marksOf(
  mentions: readonly Mention[],
  style: IndexStyle,
  numberOf: (entity: EntityId) => number,
): Mark[] {
  const spans = mentions.flatMap((mention) => mention.spans);
  const joint = style === 'letters' ? '.' : '';
  return mentions
    .flatMap((mention) => {
      const index = indexOf(numberOf(mention.entity) - 1, style);
      const doubt = mention.suggested ? UNREVIEWED : '';
      return mention.spans.map((span, part) => ({
        ...span,
        mention,
        index,
        subscript: index + (mention.spans.length > 1 ? joint + partLetter(part) : '') + doubt,
        crossing: spans.some((other) => crosses(span, other)),
      }));
    })
    .sort(compareSpans);
}

function indexOf(chain: number, style: IndexStyle): string {
  if (style === 'numbers') return String(chain + 1);
  const round = Math.floor(chain / LETTERS.length);
  return LETTERS[chain % LETTERS.length] + (round > 0 ? round + 1 : '');
}

function wordsOf(document: Document, range: Span, marks: readonly Mark[]): Word[] {
  const { text, tokens } = document;
  const paragraphs = paragraphStarts(document);
  const zeros = marks.filter(({ start, end }) => tokens.slice(start, end).every((t) => t.empty));
  const words: Word[] = [];
  let written = tokens[range.start]?.start ?? 0;
  let gap: Word['gap'] = 'none';
  for (let position = range.start; position < range.end; position++) {
    const token = tokens[position];
    const opens = marks.filter(({ start }) => start === position);
    const closes = marks.filter(({ end }) => end === position + 1).reverse();
    const stretch = text.slice(written, token.end);
    written = Math.max(written, token.end);
    if (paragraphs.has(position)) gap = 'paragraph';
    else if (gap === 'none' && /^\s/.test(stretch)) gap = 'space';

    const letters = stretch.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    const isMarked = opens.length + closes.length > 0 || coversToken(zeros, position);
    if (!letters && !isMarked) continue;
    // A dropped subject, or the second word of a contraction, has no letters in the text.
    if (!letters && gap === 'none') gap = 'space';
    const shown = letters || (token.empty ? ZERO : token.form);
    words.push({ position, text: shown, gap: words.length > 0 ? gap : 'none', opens, closes });
    const precedesPunctuation = /^\p{P}/u.test(text.slice(written, written + 1));
    gap = letters || precedesPunctuation ? 'none' : 'space';
  }
  return words;
}

function paragraphStarts({ sentences }: Document): Set<number> {
  const opening = sentences.filter(
    ({ startsParagraph, speaker }, at) => startsParagraph || speaker !== sentences[at - 1]?.speaker,
  );
  return new Set(opening.map(({ start }) => start));
}

/** The sentences of a mention and of its link; with no mention, the first sentence. */
export function rangeAround(
  document: Sentences,
  layer: Layer,
  links: readonly ChainLink[],
  id: MentionId | undefined,
): Span {
  const mention = layer.mentions.find((each) => each.id === id);
  if (!mention) return wholeSentences(document, [{ start: 0, end: 1 }]);
  const own = wholeSentences(document, mention.spans);
  const otherId =
    links.find(({ from }) => from === id)?.to ?? links.find(({ to }) => to === id)?.from;
  const other = layer.mentions.find((each) => each.id === otherId);
  const both = wholeSentences(document, [own, ...(other?.spans ?? [])]);
  return both.end - both.start <= LINK_REACH ? both : own;
}

/** Moves an edge to the next sentence break. Gives nothing if there is none, or no word is left. */
export function moveEdge(
  { sentences }: Sentences,
  range: Span,
  edge: Edge,
  way: 'out' | 'in',
): Span | undefined {
  const breaks = sentences.map((sentence) => sentence[edge]);
  const isBackwards = (edge === 'start') === (way === 'out');
  const next = isBackwards
    ? breaks.findLast((position) => position < range[edge])
    : breaks.find((position) => position > range[edge]);
  if (next === undefined) return undefined;
  const moved = { ...range, [edge]: next };
  return moved.start < moved.end ? moved : undefined;
}

export function mentionsWithin(layer: Layer, range: Span): Mention[] {
  return layer.mentions.filter(({ spans }) => containsSpan(range, hullOf(spans)));
}

function wholeSentences({ sentences }: Sentences, spans: readonly Span[]): Span {
  const start = Math.min(...spans.map((span) => span.start));
  const end = Math.max(...spans.map((span) => span.end));
  return {
    start: sentences.findLast((sentence) => sentence.start <= start)?.start ?? 0,
    end: sentences.find((sentence) => sentence.end >= end)?.end ?? 0,
  };
}
