// Coreference in brackets within running text: the notation, its reader and its writer.
import type { Document, Token } from '../doc/document.ts';
import type { EntityId } from '../doc/layer.ts';
import { compareSpans, type Span } from '../doc/span.ts';
import { MAX_MENTIONS, MAX_TEXT_CHARACTERS } from '../util/limits.ts';
import { flattenMentions, indexWords, joinSentencesUnder } from './assemble.ts';
import { buildLayer } from './build-layer.ts';
import { LONG_TEXT, MANY_MENTIONS } from './document-limits.ts';
import { fileStem, type Input } from './input.ts';
import { layerToWrite, type Losses, type WriteItem } from './losses.ts';
import { joinTexts, segmentInput } from './plain-text.ts';

/** A stretch of the file, and what it adds to the text. */
interface Piece {
  text: string;
  readonly line: number;
}

/** Indexes into the pieces. */
interface Marked {
  readonly open: number;
  readonly close: number;
  readonly label: string;
}

/** Offsets into the text. */
interface Indexed extends Span {
  readonly index: number;
}

const SUBSCRIPTS = '[₀-₉ₐ-ₜᵢ-ᵥⱼ]+';
/** In these scripts the next word, or in Korean a particle, follows an index with no space. */
const UNSPACED = ['Han', 'Hira', 'Kana', 'Hang', 'Thai', 'Lao', 'Khmer', 'Mymr', 'Tibt']
  .map((script) => `\\p{scx=${script}}`)
  .join('');
const LETTER = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}])`;
const WORD_END = `(?!${LETTER})`;
const BRACED = String.raw`_\{[^{}\[\]\n]+\}`;

/** `_1`, `_i`, `_Mara`, `_{i}`, `₁`, or a bare `1` or `i`. */
export const INDEX = String.raw`${BRACED}|_${LETTER}+|_[\p{L}\p{N}]+|${SUBSCRIPTS}|(?:\d+|[i-n])${WORD_END}`;
const SURE_INDEX = new RegExp(
  String.raw`\](${BRACED}|_(\d+|[a-z]\d*)${WORD_END}|${SUBSCRIPTS})`,
  'u',
);
const INDEXED = new RegExp(String.raw`\[([^\[\]]*)\](${INDEX})`, 'gu');
const MARK = new RegExp(String.raw`\\[\[\]\\]|\[|\](${INDEX})?|\r\n?|\n`, 'gu');

export function readBrackets(input: Input): Document[] {
  // The marks are allowed as much room again as the text.
  if (input.text.length > 2 * MAX_TEXT_CHARACTERS) input.refuse(LONG_TEXT);
  const { pieces, marked } = scan(input);
  const text = pieces.map((piece) => piece.text).join('');
  let length = 0;
  const ends = pieces.map((piece) => (length += piece.text.length));
  const edges = marked.flatMap(({ open, close }) => [ends[open], ends[close]]);
  const { tokens, sentences } = segmentInput(
    text,
    input,
    edges.sort((a, b) => a - b),
  );
  const before = tokensBefore(tokens, text.length);
  const mentions = marked
    .sort((a, b) => a.open - b.open)
    .flatMap(({ open, close, label }) => {
      const span: Span = { start: before[ends[open]], end: before[ends[close]] };
      const { line } = pieces[open];
      if (span.end > span.start) return [{ label, line, spans: [span] }];
      input.warn(`a mention of entity ${label} has no words and was left out`, line);
      return [];
    });
  return [
    {
      id: fileStem(input.file),
      revision: 0,
      text,
      tokens,
      sentences: joinSentencesUnder(sentences, mentions),
      layers: [buildLayer(mentions, input)],
      metadata: {},
      source: { file: input.file, format: 'brackets' },
    },
  ];
}

function scan(input: Input): { pieces: Piece[]; marked: Marked[] } {
  const { text } = input;
  const pieces: Piece[] = [];
  const marked: Marked[] = [];
  const opened: { piece: number; offset: number }[] = [];
  let line = 1;
  let read = 0;
  for (const { 0: mark, 1: index, index: offset } of text.matchAll(MARK)) {
    pieces.push({ text: text.slice(read, offset), line });
    const piece = pieces.push({ text: mark.replace(/^\\/, ''), line }) - 1;
    read = offset + mark.length;
    if (/^[\r\n]/.test(mark)) line++;
    if (mark === '[') opened.push({ piece, offset });
    if (!mark.startsWith(']')) continue;
    const open = opened.pop();
    if (!index) continue;
    if (!open) return input.refuse(`"${mark}" closes a mention that no "[" opens`, line);
    if (isProse(text.slice(open.offset + 1, offset), index)) continue;
    pieces[open.piece].text = '';
    pieces[piece].text = '';
    marked.push({ open: open.piece, close: piece, label: labelOf(index) });
    if (marked.length > MAX_MENTIONS) input.refuse(MANY_MENTIONS, line);
  }
  pieces.push({ text: text.slice(read), line });
  for (const { piece } of opened) {
    input.warn('a "[" here never closes, so it was read as text', pieces[piece].line);
  }
  return { pieces, marked };
}

/** For each offset, how many tokens start before it. */
function tokensBefore(tokens: readonly Token[], length: number): Int32Array {
  const counts = new Int32Array(length + 1);
  tokens.forEach(({ start }, position) =>
    counts.fill(position + 1, start + 1, (tokens[position + 1]?.start ?? length) + 1),
  );
  return counts;
}

export function writeBracketNotation(items: readonly WriteItem[], losses: Losses): string {
  let lastIndex = 0;
  const marked = items.map((item) => {
    const { tokens, text } = item.document;
    const words = indexWords(item.document);
    const indexes = new Map<EntityId, number>();
    const ranges = flattenMentions(layerToWrite(item), words).map((flat): Indexed => {
      const index = indexes.get(flat.mention.entity) ?? ++lastIndex;
      indexes.set(flat.mention.entity, index);
      const { start, end } = words.toTokens(flat);
      return { start: tokens[start].start, end: tokens[end - 1].end, index };
    });
    return { text, ranges };
  });
  // With no index to show that it is notation, the file would be read as prose, escapes and all.
  const isPlain = lastIndex === 0 && !marked.some(({ text }) => looksLikeBrackets(text));
  return joinTexts(
    marked.map(({ text, ranges }) => (isPlain ? text : markUp(text, ranges, losses))),
    losses,
  );
}

function markUp(text: string, ranges: readonly Indexed[], losses: Losses): string {
  const pieces: string[] = [];
  const open: Indexed[] = [];
  let written = 0;
  const copyTo = (offset: number): void => {
    pieces.push(text.slice(written, offset).replace(/[[\]\\]/g, '\\$&'));
    written = offset;
  };
  const closeUpTo = (offset: number): void => {
    for (let last = open.at(-1); last && last.end <= offset; last = open.at(-1)) {
      open.pop();
      copyTo(last.end);
      const runsOn = /^[\p{L}\p{N}]/u.test(text.slice(last.end, last.end + 2));
      pieces.push(runsOn ? `]_{${last.index}}` : `]_${last.index}`);
    }
  };
  for (const range of ranges.toSorted(compareSpans)) {
    closeUpTo(range.start);
    if (range.start === range.end) {
      losses.add('mentions with no letters in the text, such as zeros');
    } else if (range.end > (open.at(-1)?.end ?? Infinity)) {
      losses.add('mentions that partly overlap an earlier one');
    } else {
      copyTo(range.start);
      pieces.push('[');
      open.push(range);
    }
  }
  closeUpTo(text.length);
  copyTo(text.length);
  return pieces.join('');
}

/** The same label for `_1`, `_{1}`, `₁` and `1`. */
function labelOf(index: string): string {
  return index
    .replace(/^_\{(.*)\}$|^_/, '$1')
    .trim()
    .normalize('NFKC');
}

/** Prose has "[I]n" for a changed capital and "[17]18" for a citation, and they are no mentions. */
function isProse(content: string, index: string): boolean {
  if (/^\d/.test(index)) return !/\p{L}/u.test(content);
  return /^[l-n]$/.test(index) && content.length === 1;
}

/** One unmistakable index is enough. One that prose might have must occur twice. */
export function looksLikeBrackets(text: string): boolean {
  if (SURE_INDEX.test(text)) return true;
  const labels = [...text.matchAll(INDEXED)]
    .filter(([, content, index]) => !isProse(content, index))
    .map(([, , index]) => labelOf(index));
  return new Set(labels).size < labels.length;
}
