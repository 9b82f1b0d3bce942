import { InputError, type InputProblem } from '../util/input-error.ts';
import { clipped } from '../util/words.ts';

/** The text that a file of standoff annotation points into. */
export type Companion = Pick<Input, 'file' | 'text' | 'byteOrderMark'>;

/** A decoded file, and the means to complain about it. Lines count from 1. */
export interface Input {
  readonly file: string;
  readonly text: string;
  readonly byteOrderMark: boolean;
  readonly companion?: Companion;
  /** The language that the user stated, which overrules the file's own word. */
  readonly language?: string;
  warn(reason: string, line?: number): void;
  refuse(reason: string, line?: number): never;
}

export function createInput(file: string, text: string, warnings: InputProblem[]): Input {
  const byteOrderMark = text.startsWith('\uFEFF');
  const problem = (reason: string, line?: number): InputProblem =>
    line === undefined ? { file, reason } : { file, line, reason };
  return {
    file,
    text: byteOrderMark ? text.slice(1) : text,
    byteOrderMark,
    warn: (reason, line) => void warnings.push(problem(reason, line)),
    refuse: (reason, line) => {
      throw new InputError(problem(reason, line));
    },
  };
}

/** A file that was converted twice or more has several CRs before each LF. */
const LINE_END = /(?:\r{0,8}\n|\r)\uFEFF?/;

/** Also drops the byte-order marks that joining files leaves at the start of a line. */
export function splitLines(text: string): string[] {
  return text.split(LINE_END);
}

/** Leaves other white space alone. The look-behind keeps a long run of spaces from taking minutes. */
export function trimSpaces(text: string): string {
  return text.replace(/^ +|(?<! ) +$/g, '');
}

export function lineAt(text: string, offset: number): number {
  const before = text.slice(0, offset);
  const lineEnd = new RegExp(LINE_END, 'g');
  let line = 1;
  while (lineEnd.test(before)) line++;
  return line;
}

/** Counts no further than it must, and keeps no line. */
export function hasMoreLines(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  const lineEnd = new RegExp(LINE_END, 'g');
  let count = 0;
  while (count <= limit && lineEnd.test(text)) count++;
  return count > limit;
}

export function baseName(file: string): string {
  return file.slice(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
}

/** A gzipped file is known by the name of what it holds. */
function innerName(file: string): string {
  return baseName(file).replace(/(?<=.)\.gz$/i, '');
}

/** `.conll` for `notes.v2.CONLL` and for `notes.conll.gz`; nothing for `Dr. Mara's notes`. */
export function fileExtension(file: string): string {
  return /(?<=.)\.\w+$/.exec(innerName(file))?.[0].toLowerCase() ?? '';
}

/** `notes.v2` for `corpus/notes.v2.conll`. */
export function fileStem(file: string): string {
  const base = innerName(file);
  return base.slice(0, base.length - fileExtension(file).length);
}

/** The id of a file's document that has none of its own. */
export function fallbackId(file: string, index: number): string {
  return index === 0 ? fileStem(file) : `${fileStem(file)}-${index + 1}`;
}

/** A piece of the user's input, short enough for a message. */
export function quoted(text: string): string {
  return `"${clipped(text, 40)}"`;
}

/** For each code point of a text, and for its end, the UTF-16 offset. */
export function unitOffsets(text: string): number[] {
  const offsets = [0];
  let offset = 0;
  for (const character of text) offsets.push((offset += character.length));
  return offsets;
}

/** For each UTF-16 offset of a text, and for its end, how many code points come before. */
export function codePointOffsets(text: string): Int32Array {
  const counts = new Int32Array(text.length + 1);
  unitOffsets(text).forEach((offset, count) => counts.fill(count, offset, offset + 2));
  return counts;
}
