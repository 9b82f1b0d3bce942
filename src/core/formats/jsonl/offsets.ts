// Finds in a text the spans that a JSON file gives as character offsets, however it counts them.
import type { Span } from '../../doc/span.ts';
import { counted } from '../../util/words.ts';
import { quoted, unitOffsets } from '../input.ts';
import type { Place } from './values.ts';

export interface StatedSpan extends Span {
  /** The words that the file says are there. */
  readonly quote?: string;
}

interface Reading {
  /** In UTF-16 units, which are undefined outside the text. */
  readonly spans: readonly Span[];
  readonly isInclusive: boolean;
  /** The first span that cannot be right. */
  readonly misfit: number;
  /** How many spans start or end inside a word. */
  readonly cutting: number;
}

const SPACED_LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Georgian}]`;
const INSIDE_WORD = new RegExp(`^${SPACED_LETTER}{2}$`, 'u');

/**
 * Python counts code points and JavaScript UTF-16 units; some tools take CRLF for one character, and
 * some include the end. The counting that fits the quoted words, and cuts the fewest words, is taken.
 */
export function locate(stated: readonly StatedSpan[], text: string, place: Place): readonly Span[] {
  const { input, line } = place;
  if (stated.length === 0) return [];
  const points = unitOffsets(text);
  const withoutCr = points.filter((unit) => text[unit - 1] !== '\r' || text[unit] !== '\n');
  const countings = [
    (offset: number) => points[offset],
    (offset: number) => (offset <= text.length ? offset : NaN),
    (offset: number) => withoutCr[offset],
  ];
  const readings = [false, true].flatMap((isInclusive) =>
    countings.map((unitOf) => readingBy(unitOf, isInclusive, stated, text)),
  );
  const fitting = readings.filter(({ misfit }) => misfit < 0);
  const best = fitting.toSorted((a, b) => a.cutting - b.cutting).at(0);
  const isQuoted = stated.every(({ quote }) => quote !== undefined);
  if (!best) {
    const [{ misfit, spans }] = readings;
    const { start, end, quote } = stated[misfit];
    const found = spans[misfit];
    const reason =
      quote !== undefined && found.start < found.end
        ? `should hold ${quoted(quote)}, but the text has ${quoted(text.slice(found.start, found.end))} there`
        : `are not a stretch of the text, which has ${points.length - 1} characters`;
    return input.refuse(`the offsets [${start}, ${end}] ${reason}`, line);
  }
  if (!isQuoted && best.cutting * 2 > stated.length) {
    const advice = 'if they count words, give the words as "sentences"';
    input.refuse(`most of the offsets fall inside words of the text; ${advice}`, line);
  }
  if (!isQuoted && best.cutting > 0) {
    input.warn(`the offsets of ${counted(best.cutting, 'mention')} fall inside a word`, line);
  }
  if (!isQuoted && best.isInclusive) {
    input.warn('each end was taken for the last character of its mention, as that fits best', line);
  }
  return best.spans;
}

function readingBy(
  unitOf: (offset: number) => number,
  isInclusive: boolean,
  stated: readonly StatedSpan[],
  text: string,
): Reading {
  const spans = stated.map(({ start, end }) => ({
    start: unitOf(start),
    end: unitOf(end + Number(isInclusive)),
  }));
  const halvesPair = (unit: number): boolean => (text.codePointAt(unit - 1) ?? 0) > 0xffff;
  const misfit = spans.findIndex(({ start, end }, at) => {
    if (!(start < end) || halvesPair(start) || halvesPair(end)) return true;
    const { quote } = stated[at];
    return quote !== undefined && lettersOf(quote) !== lettersOf(text.slice(start, end));
  });
  const cuts = (unit: number): boolean => INSIDE_WORD.test(text.slice(unit - 1, unit + 1));
  const cutting = spans.filter(({ start, end }) => cuts(start) || cuts(end)).length;
  return { spans, isInclusive, misfit, cutting };
}

/** Label Studio spells a line break in a quote as a backslash and a letter. */
function lettersOf(words: string): string {
  return words.replace(/\s+|\\[nr]/g, '').normalize();
}
