/** A stretch of text that no sentence crosses. It runs to the start of the next block. */
export interface Block {
  /** A character offset. */
  readonly start: number;
  readonly startsParagraph: boolean;
  readonly speaker?: string;
}

interface Line {
  readonly start: number;
  /** Without the spaces around it. */
  readonly content: string;
  readonly indent: number;
  readonly followsBlank: boolean;
}

/** Text is wrapped at a width in this range, or not at all. */
const NARROWEST_WRAP = 30;
const WIDEST_WRAP = 132;

const LINE = /([^\n\r\f\v\u0085\u2028\u2029]*)(?:\r\n|[^]|$)/g;
const FINISHED = /[.!?…:。！？؟۔।]["'”’»)\]_*」』]{0,4}$/;
const LOWER_CASE_START = /^["'“‘(_]?\p{Ll}/u;
const UNFINISHED =
  /(?:[,;]|\b(?:the|a|an|of|to|and|or|in|with|by|for|from|at|that|Mrs?\.|Ms\.|Dr\.))$/;
const LIST_ITEM = /^(?:[•◦▪*-]|#{1,6}|\(?(?:\d{1,2}[a-z]?|[a-z])[.)])\s/;
const RULE = /^[-=*_~ ]{3,}$/;
const SPEAKER_LABEL =
  /^(\p{Lu}[\p{L}\p{M}.'’-]{0,24}(?: [\p{Lu}\d][\p{L}\p{M}\d.'’-]{0,24}){0,2}):\s+\S/u;
const NOT_A_SPEAKER =
  /^(?:notes?|tips?|warning|examples?|source|step|figure|table|chapter|part|date|subject|title|from|to)\b/i;

/** Paragraphs, headings, list items and speakers' turns, from the layout of the lines. */
export function findBlocks(text: string): Block[] {
  const lines = linesOf(text);
  const width = wrapWidth(lines);
  const speakers = speakersOf(lines);
  const blocks: Block[] = [];
  lines.forEach((line, index) => {
    const speaker = speakers[index];
    const startsParagraph =
      line.followsBlank || speaker !== undefined || breaksBefore(line, lines[index - 1], width);
    if (startsParagraph) blocks.push({ start: line.start, startsParagraph, speaker });
  });
  return blocks;
}

function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let followsBlank = true;
  for (const match of text.matchAll(LINE)) {
    const written = match[1];
    const content = written.trim();
    const indent = written.length - written.trimStart().length;
    if (content) lines.push({ start: match.index, content, indent, followsBlank });
    followsBlank = !content;
  }
  return lines;
}

/** Whether the words alone show that a sentence runs over the break between two lines. */
function runsOn(previous: Line, line: Line): boolean {
  if (LIST_ITEM.test(line.content)) return false;
  const ending = previous.content.slice(-12);
  return UNFINISHED.test(ending) || (LOWER_CASE_START.test(line.content) && !FINISHED.test(ending));
}

/** The width at which the text was hard-wrapped, if it was. */
function wrapWidth(lines: readonly Line[]): number | undefined {
  const widths: number[] = [];
  let longLines = 0;
  lines.forEach((line, index) => {
    if (line.followsBlank) return;
    const previous = lines[index - 1];
    if (previous.content.length >= NARROWEST_WRAP) longLines++;
    if (runsOn(previous, line)) widths.push(previous.indent + previous.content.length);
  });
  if (widths.length === 0 || widths.length < longLines / 4) return undefined;
  const width = widths.sort((a, b) => a - b)[Math.floor(widths.length * 0.75)];
  return width <= WIDEST_WRAP ? width : undefined;
}

function breaksBefore(line: Line, previous: Line, width: number | undefined): boolean {
  if (RULE.test(previous.content) || RULE.test(line.content)) return true;
  if (runsOn(previous, line)) return false;
  if (width === undefined) return true;
  const isFinished = FINISHED.test(previous.content.slice(-12));
  if (LIST_ITEM.test(line.content) && (isFinished || LIST_ITEM.test(previous.content))) return true;
  if (isFinished && line.indent > previous.indent) return true;
  // A wrapped line is full: the next word would not have fitted on it.
  const nextWord = line.content.split(/\s/, 1)[0];
  return previous.indent + previous.content.length + 1 + nextWord.length < width * 0.8;
}

/** The name that labels each line, where labels recur often enough to make a transcript. */
function speakersOf(lines: readonly Line[]): (string | undefined)[] {
  const labels = lines.map(({ content }) => {
    const label = SPEAKER_LABEL.exec(content)?.[1];
    return label === undefined || NOT_A_SPEAKER.test(label) ? undefined : label;
  });
  const turns = labels.filter((label) => label !== undefined);
  const recurs = new Set(turns).size < turns.length;
  const isWholeText = turns.length >= 2 && turns.length === lines.length;
  return (recurs && turns.length >= lines.length / 20) || isWholeText ? labels : [];
}
