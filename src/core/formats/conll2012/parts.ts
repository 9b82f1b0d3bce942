import { quoted, splitLines, type Input } from '../input.ts';

export interface Row {
  readonly line: number;
  readonly columns: readonly string[];
}

/** The rows between `#begin document` and `#end document`, a list for each sentence. */
export interface Part {
  readonly name: string;
  readonly number?: string;
  readonly sentences: Row[][];
}

const BEGIN = /^\s*#\s*begin\s+document\b(.*)$/i;
const END = /^\s*#\s*end\s+document\b/i;

export function looksLikeConll2012(lines: readonly string[]): boolean {
  if (lines.some((line) => BEGIN.test(line))) return true;
  const standard = /^\s*\S+\s+\d+\s+\d+\s+\S+\s(.*\s)?([-_]|\S*[()]\S*)\s*$/;
  const short = /^\d+\t[^\t]+\t([-_]|\S*[()]\S*)\s*$/;
  const rows = lines.filter((line) => standard.test(line) || short.test(line));
  return rows.length > 1 && rows.length > lines.length * 0.8;
}

export function splitParts(input: Input): Part[] {
  const parts: Part[] = [];
  let part: Part | undefined;
  let sentence: Row[] | undefined;
  let begunAt: number | undefined;
  const warnIfUnended = (): void => {
    if (begunAt) input.warn('this document has no "#end document"; it may be cut short', begunAt);
  };
  splitLines(input.text).forEach((text, index) => {
    const content = text.trim();
    const line = index + 1;
    const begin = BEGIN.exec(content);
    if (begin || END.test(content)) {
      if (begin) warnIfUnended();
      part = begin ? { ...parseHeader(begin[1].trim()), sentences: [] } : undefined;
      if (part) parts.push(part);
      begunAt = begin ? line : undefined;
      sentence = undefined;
    } else if (content === '') {
      sentence = undefined;
    } else if (!isComment(content, part)) {
      const columns = splitColumns(content);
      if (columns.length === 1 && !text.includes('\t')) {
        input.refuse(`expected a row of columns, but found ${quoted(content)}`, line);
      }
      if (!part) parts.push((part = { name: '', sentences: [] }));
      if (!sentence) part.sentences.push((sentence = []));
      sentence.push({ line, columns });
    }
  });
  warnIfUnended();
  return parts;
}

/** A row starts with `#` too, if its document's name or its word does. */
function isComment(content: string, part: Part | undefined): boolean {
  if (!content.startsWith('#')) return false;
  return !part || !(content.includes('\t') || /^\S+\s+\d+\s+\d+\s/.test(content));
}

function parseHeader(header: string): Pick<Part, 'name' | 'number'> {
  const [, title, number] =
    /^(.*?)(?<![;\s])[;\s]*(?:(?<=^|[;\s])part\s+(\d+))?$/s.exec(header) ?? [];
  return { name: title.replace(/^\((.*)\)$/, '$1'), number };
}

/** Between tabs, a word may hold a space. */
function splitColumns(content: string): string[] {
  const tabbed = content.split('\t').map((column) => column.trim());
  const spacedOut =
    tabbed.length === 1 || /^\S+ +\d+( |$)/.test(tabbed[0]) || /\s/.test(tabbed.at(-1) ?? '');
  return spacedOut ? content.split(/[ \t]+/) : tabbed.filter((column) => column !== '');
}
