import { quoted, splitLines, type Input } from '../input.ts';
import { declaredColumns, impliedColumns, splitColumns } from './columns.ts';

export const COLUMN = {
  id: 0,
  form: 1,
  lemma: 2,
  upos: 3,
  xpos: 4,
  feats: 5,
  head: 6,
  deprel: 7,
  deps: 8,
  misc: 9,
} as const;

/** A word or an empty node. */
export interface Row {
  readonly line: number;
  readonly columns: readonly string[];
  readonly empty: boolean;
  readonly multiword?: { readonly words: number; readonly columns: readonly string[] };
}

export interface Block {
  readonly comments: readonly string[];
  /** The line of the first comment. */
  readonly line: number;
  readonly rows: readonly Row[];
  /** The file's columns, if they are not CoNLL-U's own. */
  readonly names?: readonly string[];
}

const ROW_ID = /^(\d+)(?:([-.])(\d+))?$/;

/** Yields each sentence, and returns what follows the last row. */
export function* readBlocks(input: Input): Generator<Block, string> {
  const lines = splitLines(input.text);
  let comments: string[] = [];
  let firstLine = 1;
  let lastRowLine = 0;
  let names = impliedColumns(lines);
  let sentence = new SentenceRows(input);
  for (let line = 1; line <= lines.length + 1; line++) {
    const text = lines[line - 1] ?? '';
    const content = text.trim();
    const isNumbered = !names || names[0] === 'ID';
    const isRow =
      content !== '' && (content[0] !== '#' || (!isNumbered && /^#\S*\t/.test(content)));
    // A comment or a new word 1 also ends a sentence whose blank line is missing.
    if (sentence.rows.length > 0 && (!isRow || (isNumbered && sentence.isRestartedBy(content)))) {
      yield { comments, line: firstLine, rows: sentence.finish(), names };
      sentence = new SentenceRows(input);
      comments = [];
      firstLine = content === '' ? line + 1 : line;
      if (content === '') continue;
    }
    if (isRow) {
      sentence.add(splitColumns(content, names, line, input), line, names);
      lastRowLine = line;
    } else {
      const [key, value] = parseComment(content);
      const declares = key === 'global.columns';
      if (declares) names = declaredColumns(value, line, input);
      // It would not be true of the ten columns that are written.
      if (!declares || !names) comments.push(text.trimStart());
    }
  }
  return lines.slice(lastRowLine).reduce((ending, text) => `${ending}\n${text}`, '');
}

class SentenceRows {
  readonly rows: Row[] = [];
  readonly #input: Input;
  #words = 0;
  /** Universal Anaphora numbers words through the document. This many come before the sentence. */
  #before = 0;
  #multiword: Row['multiword'];
  #range = { end: 0, line: 0 };

  constructor(input: Input) {
    this.#input = input;
  }

  isRestartedBy(content: string): boolean {
    return this.#words > 1 && /^1[\s-]/.test(content);
  }

  add(columns: string[], line: number, names: Block['names']): void {
    const input: Input = this.#input;
    if (names) this.#renumber(columns, names);
    const id = columns[COLUMN.id];
    const [, first, separator, second] =
      ROW_ID.exec(id) ?? input.refuse(`${quoted(id)} is not a word number`, line);
    const expected = separator === '.' ? this.#words : this.#words + 1;
    if (Number(first) !== expected) {
      input.refuse(`expected word ${this.#words + 1} of the sentence, but found ${id}`, line);
    }
    if (separator === '-') {
      if (Number(second) <= expected || this.#range.end >= expected) {
        input.refuse(`the multiword range ${id} is too short or overlaps another`, line);
      }
      this.#multiword = { words: Number(second) - expected + 1, columns };
      this.#range = { end: Number(second), line };
    } else if (separator === '.') {
      this.rows.push({ line, columns, empty: true });
    } else {
      this.rows.push({ line, columns, empty: false, multiword: this.#multiword });
      this.#multiword = undefined;
      this.#words++;
    }
  }

  #renumber(columns: string[], names: readonly string[]): void {
    if (!names.includes('ID')) return void (columns[COLUMN.id] = String(this.#words + 1));
    const [, first, separator] = ROW_ID.exec(columns[COLUMN.id]) ?? [];
    if (first && this.rows.length === 0) this.#before = Number(first) - (separator === '.' ? 0 : 1);
    columns[COLUMN.id] = columns[COLUMN.id].replace(/(?<=^|-)\d+/g, (id) => this.#local(id));
  }

  #local(id: string): string {
    return String(Number(id) - this.#before);
  }

  /** Where the words are numbered through the document, their heads may be too, or may not. */
  #withLocalHeads(): Row[] {
    const heads = this.rows.map(({ columns }) => Number(columns[COLUMN.head]));
    if (heads.some((head) => head > 0 && head <= this.#before)) return this.rows;
    const moved = (cell: string): string =>
      cell.replace(/(?<=^|\|)[1-9]\d*/g, (id) => this.#local(id));
    return this.rows.map((row) => ({
      ...row,
      columns: row.columns.map((cell, at) =>
        at === COLUMN.head || at === COLUMN.deps ? moved(cell) : cell,
      ),
    }));
  }

  finish(): Row[] {
    if (this.#range.end > this.#words) {
      this.#input.refuse(
        'this multiword range runs past the end of its sentence',
        this.#range.line,
      );
    }
    return this.#before > 0 ? this.#withLocalHeads() : this.rows;
  }
}

/** The key and value of `# key = value`. A bare `# newpar` has an empty value. */
export function parseComment(comment: string): [key: string, value: string] {
  const equals = comment.indexOf('=');
  if (equals < 0) return [comment.slice(1).trim(), ''];
  return [comment.slice(1, equals).trim(), comment.slice(equals + 1).trim()];
}

export function isNewDocument(key: string): boolean {
  return /^newdoc(\s|_id$|$)/.test(key);
}
