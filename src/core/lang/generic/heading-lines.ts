// The lines of a text that could be headings, each judged by its own words.
import type { MarkedHeading } from '../../doc/source.ts';

/** `chapter` and `part` have a word and a number, `numeral` only a number, and `named` only a word. */
type HeadingKind = 'chapter' | 'part' | 'numeral' | 'named' | 'capitals' | 'marked';

export interface HeadingLine {
  /** Offsets into the text. The end is that of its title, which may be on a later line. */
  readonly from: number;
  readonly to: number;
  readonly kind: HeadingKind;
  /** Headings of one series are numbered together, as all those with "Book" are. */
  readonly series: string;
  readonly number: number;
  /** Such as "Chapter IV". */
  readonly label: string;
  readonly title: string;
}

const UNITS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const NUMBER_WORDS = new Map([
  ...[UNITS, ORDINALS].flatMap((words) => words.split(' ').map((word, at) => [word, at + 1])),
  ...[TENS, TENS.replaceAll('y', 'ieth')].flatMap((words) =>
    words.split(' ').map((word, at) => [word, 20 + 10 * at]),
  ),
] as [string, number][]);
const ROMAN_DIGITS: Readonly<Record<string, number>> = { I: 1, V: 5, X: 10, L: 50, C: 100 };

const ROMAN = '(?=[IVXLC])C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})';
const WORD = [...NUMBER_WORDS.keys()].join('|');
const SPELT = `(?:(?:${TENS.replaceAll(' ', '|')})[- ])?(?:${WORD})`;
const REST = String.raw`(?![\p{L}\p{N}'’]|[.,]\d)(?<joint>[\s.:\]—–-]*)(?<rest>.*)$`;
const CHAPTER_WORDS =
  'chapter|chap\\.|letter|stave|canto|scene|chapitre|kapitel|cap[ií]tulo|capitolo|hoofdstuk';
const PART_WORDS = 'book|part|volume|vol\\.|act|phase';
const PART = new RegExp(`^(?:${PART_WORDS})$`, 'i');
const NUMBERED = new RegExp(
  String.raw`^(?<word>${CHAPTER_WORDS}|${PART_WORDS})\s+(?:the\s+)?(?<number>\d{1,3}|${SPELT}|${ROMAN})${REST}`,
  'iu',
);
const ORDINAL_FIRST = new RegExp(
  String.raw`^(?:the\s+)?(?<number>${SPELT})\s+(?<word>chapter|book|part)(?<joint>[.:—–-]+\s*|$)(?<rest>.*)$`,
  'iu',
);
const NUMERAL = new RegExp(String.raw`^(?<number>\d{1,3}|${ROMAN})${REST}`, 'u');
const SPELT_ALONE = new RegExp(String.raw`^(?<number>${SPELT})$`, 'i');
const NAMED =
  /^(?<word>(?:the )?(?:prologue|prelude|preface|foreword|introduction|interlude|epilogue|finale|conclusion|afterword))(?<joint>\s*[.:—–-]+\s*|$)(?<rest>.*)$/i;
const SMALL_WORD = /^(?:a|an|and|as|at|but|by|for|from|in|into|of|on|or|the|to|with)$/;
const ROMAN_WORD = /^(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})$/;
/** What plain text puts around a heading for emphasis. */
const DECORATION = /^[#*_=\s]+|[#*_=\s]+$/g;

const LONGEST_LINE = 200;
const LONGEST_TITLE = 80;
const LONGEST_TITLE_PAGE = 600;
/** A title that was wrapped runs over no more lines than this. */
const TITLE_LINES = 4;

interface Line {
  readonly from: number;
  readonly to: number;
  readonly followsBlank: boolean;
}

/** In order. A line counts if it opens a sentence, or follows another as those of a contents do. */
export function headingLines(
  text: string,
  from: number,
  to: number,
  opensSentence: (offset: number) => boolean,
): HeadingLine[] {
  const lines = linesOf(text, from, to);
  const wordsAt = (at: number): string => {
    const line = lines.at(at);
    if (!line || line.to - line.from > LONGEST_LINE) return '';
    return text.slice(line.from, line.to).replace(DECORATION, '');
  };
  const endsParagraph = (at: number): boolean => lines.at(at + 1)?.followsBlank ?? true;
  /** The lines from one to its paragraph's end, if they are few, and none is a heading. */
  const restOfParagraph = (at: number): string[] | undefined => {
    const words = [wordsAt(at)];
    for (let next = at + 1; !endsParagraph(next - 1); next++) {
      if (words.length === TITLE_LINES || !wordsAt(next) || isNumbered(wordsAt(next))) return;
      words.push(wordsAt(next));
    }
    return words;
  };

  const found: HeadingLine[] = [];
  let previous = -Infinity;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (!line.followsBlank && previous !== at - 1 && !opensSentence(line.from)) continue;
    const heading = parseHeading(wordsAt(at));
    if (!heading || (heading.kind === 'named' && !line.followsBlank && previous !== at - 1))
      continue;
    let { title } = heading;
    if (heading.kind === 'capitals') {
      if (!line.followsBlank || !endsParagraph(at)) continue;
    } else if (title) {
      const more = restOfParagraph(at)?.slice(1) ?? [];
      const whole = [title, ...more].join(' ');
      const isWrapped = line.to - line.from > LONGEST_TITLE / 2 && !endsParagraph(at);
      if (isWrapped && more.length > 0) [title, at] = [whole, at + more.length];
      if (heading.kind !== 'chapter' && !isTitle(title)) continue;
    } else if (wordsAt(at + 1) && !isNumbered(wordsAt(at + 1))) {
      const below = restOfParagraph(at + 1) ?? [];
      const taken = [below, [wordsAt(at + 1)]].find((words, isPart) =>
        isPart ? isInCapitals(words[0]) && isTitleBelow(words[0]) : isTitleBelow(words.join(' ')),
      );
      if (taken) [title, at] = [taken.join(' '), at + taken.length];
    }
    found.push({ ...heading, title: tidied(title), from: line.from, to: lines[at].to });
    previous = at;
  }
  return found;
}

/** Where the headings that a file marked now lie. It looks from the end, since a contents repeats them. */
export function markedLines(text: string, headings: readonly MarkedHeading[]): HeadingLine[] {
  const padded = `\n\n${text}\n\n`;
  const found: HeadingLine[] = [];
  for (const { level, words } of headings.toReversed()) {
    const before = (found.at(-1)?.from ?? padded.length) - 1;
    const from = before < 0 ? -1 : padded.lastIndexOf(`\n\n${words}\n\n`, before);
    if (from < 0) continue;
    const title = words.replace(/\s+/g, ' ');
    const line = { from, to: from + words.length, number: level, label: '', title };
    found.push({ ...line, kind: 'marked', series: `level ${level}` });
  }
  return found.reverse();
}

/** Whether these words, which come before a book's first chapter, are few and tell nothing. */
export function isTitlePage(words: string): boolean {
  if (words.length > LONGEST_TITLE_PAGE) return false;
  const isTold = (line: string): boolean =>
    line.length > 2 * LONGEST_TITLE ||
    /[\s\p{Lo}](?:\p{Ll}{2}|\p{Lo})[^.!?…]*[.!?…。！？।؟]|[!?…]|[.,]["”’»]/u.test(
      line.replace(/\b(?:by|of|the|and|or)\b/g, ''),
    );
  return /\S/.test(words) && !words.split(/\n\s*\n/).some(isTold);
}

function linesOf(text: string, from: number, to: number): Line[] {
  const lines: Line[] = [];
  const pattern = /\S[^\n\r]*/g;
  pattern.lastIndex = from;
  for (let match; (match = pattern.exec(text)) && match.index < to;) {
    const gap = text.slice(lines.at(-1)?.to ?? match.index, match.index);
    const followsBlank = lines.length === 0 || (gap.length > 1 && /\n\s*\n|\r\s*\r/.test(gap));
    lines.push({ from: match.index, to: pattern.lastIndex, followsBlank });
  }
  const isSpaced = lines.some(({ followsBlank }, at) => at > 0 && followsBlank);
  return isSpaced ? lines : lines.map((line) => ({ ...line, followsBlank: true }));
}

function isNumbered(words: string): boolean {
  const heading = parseHeading(words);
  if (heading?.kind === 'named') return false;
  return heading !== undefined && heading.kind !== 'capitals';
}

function parseHeading(words: string): Omit<HeadingLine, 'from' | 'to'> | undefined {
  if (!/^[\p{Lu}\d]/u.test(words)) return undefined;
  const numbered = NUMBERED.exec(words) ?? ORDINAL_FIRST.exec(words);
  const parts = (numbered ?? NAMED.exec(words) ?? NUMERAL.exec(words) ?? SPELT_ALONE.exec(words))
    ?.groups;
  const { word = '', number = '', joint = '', rest: title = '' } = parts ?? {};
  // "Chapter 3 shows" and "I GO TO STYLES" only begin like headings.
  const runsOn = title !== '' && (/^[\p{Ll},;!?)]/u.test(title) || joint === '');
  const isJoined = title === '' || joint.trim() !== '' || joint.length > 1;
  if (parts && !runsOn && (isJoined || (numbered && isTitle(title)))) {
    const written = words.slice(0, words.length - joint.length - title.length).replace(/\s+/g, ' ');
    const label = written.replace(/\p{L}+/gu, (each) =>
      each === number && new RegExp(`^${ROMAN}$`).test(each) ? each : capitalised(each),
    );
    const common = { number: valueOf(number), label: label.replace(' The ', ' the '), title };
    if (numbered)
      return { ...common, kind: PART.test(word) ? 'part' : 'chapter', series: word.toLowerCase() };
    if (word) return { ...common, kind: 'named', series: label };
    const digits = /\d/.test(number) ? 'arabic' : NUMERAL.test(words) ? 'roman' : 'spelt';
    return { ...common, kind: 'numeral', series: title ? `${digits} titled` : digits };
  }
  if (words.length > LONGEST_TITLE || !isInCapitals(words) || /[!?,:;"”]$|^THE END\b/.test(words))
    return undefined;
  return { kind: 'capitals', series: 'capitals', number: 0, label: '', title: words };
}

function valueOf(number: string): number {
  if (/\d/.test(number)) return Number(number);
  const words = number.toLowerCase().split(/[- ]/);
  if (NUMBER_WORDS.has(words[0]))
    return words.reduce((sum, word) => sum + NUMBER_WORDS.get(word)!, 0);
  const digits = Array.from(number.toUpperCase(), (letter) => ROMAN_DIGITS[letter]);
  return digits.reduce((sum, digit, at) => sum + (digit < digits[at + 1] ? -digit : digit), 0);
}

function isInCapitals(words: string): boolean {
  return /\p{Lu}{3}/u.test(words) && !/\p{Ll}/u.test(words);
}

/** In capitals, or with its long words capitalised, or with no stop at its end. */
function isTitle(words: string): boolean {
  if (words.endsWith(',')) return false;
  if (!/(?:^|\s)\p{Ll}{5}/u.test(words) && /\s\p{Lu}|^\S+$/u.test(words)) return true;
  return words.length <= LONGEST_TITLE && /[\p{L}\p{N})]$/u.test(words);
}

/** A line of its own needs more to show for it, since it may be the story's first: “TOM!” */
function isTitleBelow(words: string): boolean {
  if (isInCapitals(words)) return !/^["“'‘]\S+$/.test(words);
  return words.length <= LONGEST_TITLE && /^["“]?\p{Lu}.*[\p{L}\p{N}]["”]?$/u.test(words);
}

function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1).toLowerCase();
}

/** A list of titles in capitals is hard to read. */
function tidied(title: string): string {
  const plain = title.replace(/\s+/g, ' ').replace(/\s?--\s?/g, '—');
  const bare = plain.replace(/(?<!\.)\.$/, '');
  if (!isInCapitals(bare)) return bare;
  return bare.replace(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu, (word, at: number) => {
    if (ROMAN_WORD.test(word)) return word;
    const isInside = /[\p{L}\p{N},][ -]$/u.test(bare.slice(0, at));
    return isInside && SMALL_WORD.test(word.toLowerCase()) ? word.toLowerCase() : capitalised(word);
  });
}
