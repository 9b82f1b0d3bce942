import type { Span } from '../../doc/span.ts';
import type { Conventions } from '../generic/conventions.ts';
import { abbreviationKind } from './abbreviations.ts';

/** English spellings that the treebanks cut in two, each with the length of its first part. */
const FUSED_WORDS = new Map(
  `can|not gon|na wan|na got|ta lem|me gim|me out|ta lot|ta kind|a 't|is 't|was 't|were 't|will 't|would
   do|nt does|nt did|nt is|nt was|nt could|nt would|nt should|nt ca|nt ai|nt i|ve that|s you|re you|ll they|re`
    .split(/\s+/)
    .map((entry) => [entry.replace('|', ''), entry.indexOf('|')]),
);

const CLITIC = /(?:n't|'(?:s|m|d|re|ve|ll))$/;
const MOST_CLITICS = 3;

const ELISIONS = /^(?:em|tis|twas|twere|twill|twould|til|cause|n|bout)$/i;

const BOUND_PREFIXES = new Set(
  `anti bi co counter cross de e ex extra hyper inter intra macro micro mid mini mis multi neo non over
   pan para post pre pro proto pseudo quasi re semi sub super trans tri ultra un uni vice`.split(
    /\s+/,
  ),
);

const HYPHENATED_WORDS = /^(?:to-(?:day|morrow|night)|good-bye?|uh-(?:huh|oh|uh)|mm-hmm?|wi-fi)$/;

const LETTER = String.raw`[\p{L}\p{M}\p{N}\u00ad\u200c\u200d]`;
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]`;
const WORD_PART = `(?:(?!${UNSPACED})${LETTER})+`;

function sticky(source: string, flags = ''): RegExp {
  return new RegExp(source, `uy${flags}`);
}

// Open-ended repeats that can fail are bounded, so that no input makes the scan quadratic.
const SPACE = /[\s\u0085\u200b]*/y;
const PLAIN_WORD = /[A-Za-z]+(?=[ \r\n]|, )/y;
const ADDRESS = sticky(
  [
    String.raw`(?:https?://|ftp://|www\.)[\w\-.~:/?#@!$&*+,;=%]{0,2000}[\w/=#]`,
    String.raw`[a-z\d][\w.+-]{0,63}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63})+`,
    String.raw`(?:[a-z\d-]{1,63}\.){1,4}(?:com|org|net|edu|gov|io|co\.uk|html?|pdf|txt|jpg|png|docx?|xlsx?)\b(?:/[\w\-./?=&%]{0,2000}[\w/])?`,
    String.raw`(?<![\w#@])[#@][a-z]\w*`,
  ].join('|'),
  'i',
);
const NUMBER = sticky(
  [
    String.raw`\d{1,4}([-/])\d{1,3}\1\d{2,4}(?!\d)`,
    String.raw`\d{3}-\d{4}(?!\d)`,
    String.raw`\d{1,2}/\d{1,2}(?!\d)`,
    String.raw`\d+(?:[.,:]\d+)+(?:s\b|th\b)?`,
    String.raw`(?<![^\s(])\.\d+`,
    String.raw`\d{1,9}(?=(?:[ap]\.?m|[kcm]m|[km]g|ml|lbs?|oz|ft|mph|[kmg]b)\b)`,
    String.raw`\d{1,3}0['’]s\b`,
    String.raw`(?<!${LETTER})['’]\d\ds?(?![\d'’])\b`,
  ].join('|'),
  'i',
);
const LIST_MARKER = /(?<=(?:^|\n) {0,8})(?:\d\d?(?:\.\d\d?){0,3}[.)]|\([a-z\d]\))(?=[ \t]+\S)/y;
const FALSE_START = /-(?=[ ,])/y;
const DOTTED_LETTERS = sticky(String.raw`(?:(?:[A-Za-z]\.)+[A-Za-z]|Ph\.D)(?!${LETTER})`);
const DOTTED_ABBREVIATION = sticky(
  String.raw`(?:(?!${UNSPACED})\p{L}{1,2}\.){1,4}(?!${UNSPACED})\p{L}{1,3}\.(?!\.)`,
);
const ORDINAL = /\d{1,2}\.(?=[ \u00a0]\p{L})/uy;
const WORD = sticky(
  String.raw`${WORD_PART}(?:(?:['’]|(?<=[A-Z])&(?=[A-Z]))(?=\p{L})${WORD_PART})*`,
);
const HYPHENATED_PART = sticky(`[-‐‑]${WORD_PART}(?:['’]${WORD_PART})*`);
const APOSTROPHE_WORD = sticky(String.raw`['’]\p{L}+`);
const UNSPACED_RUN = sticky(String.raw`(?:${UNSPACED}\p{M}*){1,200}`);
const MARKS = sticky(
  String.raw`(?<!\S)[:;]-?[()DP](?!\S)|\[\.{3}\]|\.{2,}|[!?]+|<{2,}|>{2,}|-{2,}|[—―]+|\*+|={2,}|_{2,}|\x60\x60|''|[^]`,
);

const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });
const DICTIONARY_WORDS = new Intl.Segmenter('en', { granularity: 'word' });

/**
 * Each token's character range, in the conventions of the English treebanks or in `foreign` ones.
 * A token starts or ends at each of `breaks`.
 */
export function tokenize(
  text: string,
  breaks: readonly number[] = [],
  foreign?: Conventions,
): Span[] {
  const ranges: Span[] = [];
  let position = matchEnd(SPACE, text, 0);
  while (position < text.length) {
    for (const cut of foreign
      ? foreignCutsFrom(text, position, foreign)
      : cutsFrom(text, position)) {
      if (cut <= position) continue;
      const end = graphemeEnd(text, position, cut);
      ranges.push({ start: position, end });
      position = end;
    }
    position = matchEnd(SPACE, text, position);
  }
  return breaks.length > 0 ? cutAtBreaks(text, ranges, breaks, foreign) : ranges;
}

/** Where a sticky pattern's match ends, or 0 if there is none. */
function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** The end of the token that begins at `start`, or of each token if one word holds several. */
function cutsFrom(text: string, start: number): number[] {
  const plainEnd = matchEnd(PLAIN_WORD, text, start);
  if (plainEnd) return cutsInWord(text, start, plainEnd);

  const wholeEnd = wholeTokenEnd(text, start);
  if (wholeEnd) return [wholeEnd];

  const wordEnd = matchEnd(DOTTED_LETTERS, text, start) || compoundEnd(text, start);
  if (wordEnd) {
    const keepsMark = keepsFullStop(text, start, wordEnd) || matchEnd(FALSE_START, text, wordEnd);
    return keepsMark ? [wordEnd + 1] : cutsInWord(text, start, wordEnd);
  }

  const elisionEnd = matchEnd(APOSTROPHE_WORD, text, start);
  if (elisionEnd && isElision(text, start, elisionEnd)) return cutsInWord(text, start, elisionEnd);
  return cutsOutsideWords(text, start);
}

/** As `cutsFrom`. A hyphenated word stays whole, as it does in most other languages' treebanks. */
function foreignCutsFrom(text: string, start: number, foreign: Conventions): number[] {
  const ordinalEnd = matchEnd(ORDINAL, text, start);
  const counted = ordinalEnd && /\p{L}+/u.exec(text.slice(ordinalEnd, ordinalEnd + 30))?.[0];
  if (counted && foreign.followsOrdinal(counted)) return [ordinalEnd];

  const wholeEnd = wholeTokenEnd(text, start);
  if (wholeEnd) return [wholeEnd];

  const dottedEnd = matchEnd(DOTTED_ABBREVIATION, text, start);
  if (dottedEnd) return [dottedEnd];

  let end = matchEnd(WORD, text, start);
  for (let longer = end; longer; longer = matchEnd(HYPHENATED_PART, text, end)) end = longer;
  if (end) {
    const cuts = foreign.cutsIn(text.slice(start, end)).map((cut) => start + cut);
    const keepsStop = keepsFullStop(text, cuts.at(-1) ?? start, end, foreign.abbreviationKind);
    return [...cuts, end + Number(keepsStop)];
  }

  const clippedEnd = matchEnd(APOSTROPHE_WORD, text, start);
  if (clippedEnd && foreign.isClipped(text.slice(start + 1, clippedEnd))) return [clippedEnd];
  return cutsOutsideWords(text, start);
}

function wholeTokenEnd(text: string, start: number): number {
  return (
    matchEnd(LIST_MARKER, text, start) ||
    matchEnd(ADDRESS, text, start) ||
    matchEnd(NUMBER, text, start)
  );
}

/** Marks, or a run of a script without spaces, which a dictionary cuts. */
function cutsOutsideWords(text: string, start: number): number[] {
  const runEnd = matchEnd(UNSPACED_RUN, text, start);
  if (!runEnd) return [matchEnd(MARKS, text, start)];
  const words = DICTIONARY_WORDS.segment(text.slice(start, runEnd));
  return Array.from(words, ({ index, segment }) => start + index + segment.length);
}

function compoundEnd(text: string, start: number): number {
  const end = matchEnd(WORD, text, start);
  const longer = end && matchEnd(HYPHENATED_PART, text, end);
  return longer && keepsHyphen(text.slice(start, end), text.slice(end + 1, longer)) ? longer : end;
}

function keepsFullStop(
  text: string,
  start: number,
  end: number,
  kindOf = abbreviationKind,
): boolean {
  if (text[end] !== '.' || text.startsWith('...', end)) return false;
  const word = text.slice(start, end);
  const after = text.slice(end + 1, end + 12);
  switch (kindOf(word)) {
    case undefined:
      return false;
    case 'before-number':
      return /^\s*\d/.test(after) || text[start - 1] === '(';
    case 'initial':
      return word === 'I' ? /^\s*\p{Lu}\./u.test(after) : /^(?:\s*\p{L}|[,;])/u.test(after);
    default:
      return true;
  }
}

/** False for Latin letters and common punctuation, which never join the character beside them. */
function mayJoin(code: number): boolean {
  return code >= 0x300 && !(code >= 0x2010 && code <= 0x2027);
}

/** Moves a cut forward past any accent, skin tone or joiner that belongs to the last character. */
function graphemeEnd(text: string, start: number, cut: number): number {
  if (!mayJoin(text.charCodeAt(cut - 1)) && !mayJoin(text.charCodeAt(cut))) return cut;
  for (let reach = 16; ; reach *= 4) {
    const following = text.slice(cut, cut + reach).replace(/[\s\u0085\u200b][^]*/, '');
    const window = text.slice(start, cut) + following;
    const last = GRAPHEMES.segment(window).containing(cut - start - 1);
    const end = last ? start + last.index + last.segment.length : cut;
    if (end < cut + reach - 1) return end;
  }
}

function cutAtBreaks(
  text: string,
  ranges: readonly Span[],
  breaks: readonly number[],
  foreign?: Conventions,
): Span[] {
  const offsets = [...new Set(breaks)].sort((a, b) => a - b);
  let next = 0;
  return ranges.flatMap((range) => {
    const edges = [range.start];
    for (; next < offsets.length && offsets[next] < range.end; next++) {
      if (offsets[next] > range.start) edges.push(offsets[next]);
    }
    if (edges.length === 1) return [range];
    return edges.flatMap((edge, index) =>
      tokenize(text.slice(edge, edges[index + 1] ?? range.end), [], foreign).map(
        ({ start, end }) => ({
          start: edge + start,
          end: edge + end,
        }),
      ),
    );
  });
}

/** The end of each token in a word: one for "dog", three for "wouldn't've". */
function cutsInWord(text: string, start: number, end: number): number[] {
  const written = text.slice(start, end);
  const cuts = [end];
  let stem = written.toLowerCase();
  if (stem.includes('’')) stem = stem.replaceAll('’', "'");

  const firstPart = FUSED_WORDS.get(stem);
  if (firstPart) return [start + firstPart, end];

  while (stem.includes("'") && cuts.length <= MOST_CLITICS) {
    const clitic = CLITIC.exec(stem);
    if (!clitic?.index) break;
    cuts.unshift(cuts[0] - clitic[0].length);
    stem = stem.slice(0, clitic.index);
  }
  return cuts;
}

/** Whether the apostrophe at `start` belongs to the letters after it, as in "'em" and "U.S.'s". */
function isElision(text: string, start: number, end: number): boolean {
  const letters = text.slice(start + 1, end);
  const isQuotedLetter = /['’]/.test(text.charAt(end));
  return ELISIONS.test(letters) || (/^(?:s|m|d|re|ve|ll)$/i.test(letters) && !isQuotedLetter);
}

/** A hyphen is a token of its own, except after a prefix that is not a word. */
function keepsHyphen(before: string, after: string): boolean {
  const prefix = before.toLowerCase();
  return BOUND_PREFIXES.has(prefix) || HYPHENATED_WORDS.test(`${prefix}-${after.toLowerCase()}`);
}
