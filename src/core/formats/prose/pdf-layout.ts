// Finds the paragraphs of printed pages, and leaves out running heads, page numbers and footnotes.
import { groupBy } from '../../util/lists.ts';
import { counted } from '../../util/words.ts';
import { NOTES_LEFT_OUT, oneLine, WRAP, type Paragraph, type PdfText } from './prose.ts';

/** Some letters on a page. `y` is their baseline, and grows down the page. */
export interface Piece {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly size: number;
}

interface Line extends Piece {
  readonly pieces: readonly Piece[];
  readonly page: number;
}

const FINISHED = /[.!?…:。！？؟।]["'”’»)\]]{0,3}$/;
const PAGE_NUMBER =
  /^[-–—[(\s]*(?:(?:page|p\.|seite|página)\s*)?\d{1,4}(?:\s*(?:of|\/|von|de)\s*\d{1,4})?[-–—\])\s]*$/i;
const ROMAN_PAGE = /^(?=.)x{0,3}(?:ix|iv|v?i{0,3})$/;
const CHAPTER = /^(?:chapter|part|book|kapitel|chapitre|cap[ií]tulo)\s+\d+\.?$/i;
const NOTE_MARK = /^(?:\d{1,3}|[*∗†‡§]+)/;
const BULLET = /^[•◦▪‣]/;
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、。，]{2}$/u;
/** Type that is this many times the size of the body's is a heading's, and this many a note's. */
const [LARGE, SMALL] = [1.12, 0.94];

/** Each page's pieces come in the order in which they were set, which is that of reading. */
export function pagesText(pieces: readonly (readonly Piece[])[]): PdfText {
  const pages = pieces.map(linesOf);
  const letters = pages.flatMap((lines) => lines.map(({ text }) => text)).join('');
  const unreadable = letters.length - letters.replace(/[\p{Cc}\p{Co}\uFFFD]/gu, '').length;
  if (!/\p{L}/u.test(letters) || unreadable > letters.length / 10) {
    return {
      refusal:
        'this is a PDF with no text layer that can be read, such as a scan; run text recognition (OCR) on it first',
    };
  }
  const size = commonest(pages.flat());
  const leading = usualLeading(pages, size);
  const furniture = furnitureOf(pages, size, leading);
  const warnings = new Set<string>();
  const bodies = pages.map((all) => {
    const lines = all.filter((line) => !furniture.has(line));
    const body = withoutNotes(lines, size);
    if (body.length < lines.length) warnings.add(NOTES_LEFT_OUT);
    return body;
  });
  const blank = pages.filter((lines) => lines.length === 0).length;
  if (blank > 0) {
    warnings.add(`no text layer on ${counted(blank, 'page')} of ${pages.length}: blank or scanned`);
  }
  return { paragraphs: paragraphsOf(bodies, size, leading), warnings: [...warnings] };
}

/** The size of most of the letters. */
function commonest(pieces: readonly Piece[]): number {
  const letters = new Map<number, number>();
  for (const { size, text } of pieces) {
    const rounded = Math.round(size * 4) / 4;
    letters.set(rounded, (letters.get(rounded) ?? 0) + text.trim().length);
  }
  return [...letters].sort((a, b) => b[1] - a[1])[0][0];
}

function linesOf(pieces: readonly Piece[], page: number): Line[] {
  const rows: Piece[][] = [];
  let last: Piece | undefined;
  for (const piece of pieces) {
    const isSpace = piece.text.trim() === '';
    const isBeside = last && Math.abs(piece.y - last.y) < 0.6 * Math.max(piece.size, last.size);
    if (isSpace || isBeside) rows.at(-1)?.push(piece);
    else rows.push([piece]);
    if (!isSpace) last = piece;
  }
  return rows.map((row) => lineOf(row, page));
}

function lineOf(pieces: readonly Piece[], page: number): Line {
  const inked = pieces.filter(({ text }) => text.trim() !== '');
  const size = commonest(inked);
  const text = pieces.map((piece, at) => {
    const isApart = at > 0 && piece.left - pieces[at - 1].right > 0.2 * size;
    return isApart ? ` ${piece.text}` : piece.text;
  });
  return {
    // TeX sets an accent as a letter of its own, before the one that it goes on.
    text: oneLine(text.join(''))
      .replace(/([´`¨ˆ˜ˇ˚])([a-zıA-Z])/g, (pair, accent: string, letter: string) => {
        const mark = '\u0301\u0300\u0308\u0302\u0303\u030C\u030A'['´`¨ˆ˜ˇ˚'.indexOf(accent)];
        const joined = (letter.replace('ı', 'i') + mark).normalize();
        return joined.length === 1 && /[aeiouı]|[^´`].$/i.test(pair) ? joined : pair;
      })
      .replace(/[\p{Cc}\uFDD0\uFDD1]/gu, ''),
    left: inked.reduce((least, { left }) => Math.min(least, left), Infinity),
    right: inked.reduce((most, { right }) => Math.max(most, right), -Infinity),
    y: (inked.find((piece) => Math.abs(piece.size - size) < 0.25) ?? inked[0]).y,
    size,
    pieces,
    page,
  };
}

/** The distance between the lines of a paragraph. The smaller gaps tell it, since paragraphs may be short. */
function usualLeading(pages: readonly Line[][], size: number): number {
  const gaps = pages
    .flatMap((lines) =>
      lines.slice(1).map((line, at) => (line.size === size ? line.y - lines[at].y : 0)),
    )
    .filter((gap) => gap > 0.8 * size && gap < 2.6 * size)
    .sort((a, b) => a - b);
  return gaps[gaps.length >> 2] ?? 1.2 * size;
}

/** Lines at the top or the foot of a page that count the pages, or that other pages have there too. */
function furnitureOf(pages: readonly Line[][], size: number, leading: number): Set<Line> {
  const edges = pages.flatMap((lines) => {
    const down = lines.toSorted((a, b) => a.y - b.y);
    return [...new Set([down, down.toReversed()].flatMap((from) => marginOf(from, leading)))];
  });
  const furniture = new Set<Line>();
  const marks = edges
    .filter((line) => line.size <= LARGE * size && !CHAPTER.test(line.text))
    .flatMap((line) => {
      const { text, page, y } = line;
      if (PAGE_NUMBER.test(text) || ROMAN_PAGE.test(text)) furniture.add(line);
      const numbers = text.match(/^\d{1,4}\b|\b\d{1,4}$|(?<=page )\d{1,4}/gi) ?? [];
      const keys = [text, ...numbers.map((number) => `#${Number(number) - page}`)];
      return keys.map((key) => ({ line, key: `${Math.round(y / size)} ${key}` }));
    });
  for (const [key, same] of groupBy(marks, (mark) => mark.key)) {
    const count = new Set(same.map(({ line }) => line.page)).size;
    // Two pages may well end in "Yes.", or in notes whose numbers rise with theirs.
    const isSaid = same.every(({ line }) => FINISHED.test(line.text));
    const needed = isSaid ? Math.max(2, pages.length / 2) : 2;
    if (count >= needed && !(isSaid && key.includes(' #'))) {
      for (const { line } of same) furniture.add(line);
    }
  }
  return furniture;
}

/** The outermost lines, up to three, if a gap sets them off from the rest. */
function marginOf(inwards: readonly Line[], leading: number): Line[] {
  const isSetOff = (at: number): boolean =>
    !inwards[at + 1] || Math.abs(inwards[at + 1].y - inwards[at].y) > 1.4 * leading;
  const last = [0, 1, 2].find((at) => at < inwards.length && isSetOff(at));
  return inwards.slice(0, (last ?? -1) + 1);
}

/** A footnote is in small type at the foot of a column, and opens with a mark that is raised above. */
function withoutNotes(lines: readonly Line[], size: number): Line[] {
  const isMark = ({ text, size: own, y }: Piece, line: Line): boolean =>
    own < 0.85 * line.size && y < line.y - 0.1 * line.size && NOTE_MARK.test(text.trim());
  const raised = new Set(
    lines.flatMap((line) =>
      line.pieces.slice(1).flatMap((piece) => (isMark(piece, line) ? piece.text.trim() : [])),
    ),
  );
  const marks = new Set<string>();
  let inNotes = false;
  const body = lines.filter((line) => {
    const isSmall = line.size < SMALL * size;
    const mark = [line.pieces[0].text.trim(), NOTE_MARK.exec(line.text)?.[0] ?? ''].find((one) =>
      raised.has(one),
    );
    if (isSmall && mark) marks.add(mark);
    inNotes = isSmall && (inNotes || mark !== undefined);
    return !inNotes;
  });
  return body.map((line) => {
    const pieces = line.pieces.map((piece) =>
      isMark(piece, line) && marks.has(piece.text.trim()) ? { ...piece, text: '' } : piece,
    );
    return marks.size > 0 && pieces.some(({ text }) => text.trim())
      ? lineOf(pieces, line.page)
      : line;
  });
}

/** The edges of a line's column, from the lines around it. */
function columnOf(lines: readonly Line[], at: number): { left: number; right: number } {
  const { left, size } = lines[at];
  const near = lines
    .slice(Math.max(0, at - 12), at + 12)
    .filter((line) => Math.abs(line.left - left) < 5 * size);
  return {
    left: Math.min(left, ...near.map((line) => line.left)),
    right: Math.max(lines[at].right, ...near.map((line) => line.right)),
  };
}

/** Whether no space stood where the line was broken: after a dash, or in an unspaced script. */
function isClosedUp(line: string, next: string): boolean {
  return /\S[—–]$|\d-$/.test(line.slice(-2)) || UNSPACED.test(line.slice(-1) + next[0]);
}

function paragraphsOf(pages: readonly Line[][], size: number, leading: number): Paragraph[] {
  const lines = pages.flatMap((own) =>
    own.map((line, at) => ({ ...line, column: columnOf(own, at) })),
  );
  const groups: (typeof lines)[] = [];
  lines.forEach((line, at) => {
    const last = lines[at - 1];
    if (!last) return void groups.push([line]);
    const gap = line.page === last.page ? line.y - last.y : 0;
    const isFinished = FINISHED.test(last.text);
    const indent = line.left - line.column.left;
    const nextWord =
      ((line.right - line.left) * (line.text.split(' ')[0].length + 1)) / line.text.length;
    const room = last.column.right - last.right;
    const isShort = room > Math.min(nextWord, 12 * size) + size;
    const runsOn = !isFinished && /^\p{Ll}/u.test(line.text);
    const isHeading = line.size > LARGE * size;
    const isSpaced = gap > 1.25 * leading * Math.max(1, line.size / size);
    const opens =
      Math.abs(line.size - last.size) > 0.08 * size ||
      BULLET.test(line.text) ||
      (isSpaced && !runsOn) ||
      (isFinished && indent > 0.7 * size && (isShort || !(Math.abs(line.left - last.left) < 1))) ||
      (isShort && !runsOn && !isHeading && (isFinished || room > (last.right - last.left) / 2));
    if (opens) groups.push([line]);
    else groups.at(-1)!.push(line);
  });
  const isHeading = (group: readonly Line[]): boolean =>
    group[0].size > LARGE * size && group.length <= 3;
  const sizes = [...new Set(groups.filter(isHeading).map(([line]) => line.size))];
  sizes.sort((a, b) => b - a);
  return groups.map((group) => ({
    words: group
      .map(({ text }, at) =>
        at === 0 || isClosedUp(group[at - 1].text, text) ? text : WRAP + text,
      )
      .join(''),
    level: isHeading(group) ? sizes.indexOf(group[0].size) + 1 : undefined,
  }));
}
