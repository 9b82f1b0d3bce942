import { quoted, splitLines, trimSpaces, type Input } from '../input.ts';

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
}

const COLUMN_COUNT = 10;
const ROW_ID = /^(\d+)(?:([-.])(\d+))?$/;

/** Yields each sentence, and returns what follows the last row. */
export function* readBlocks(input: Input): Generator<Block, string> {
  const lines = splitLines(input.text);
  let comments: string[] = [];
  let firstLine = 1;
  let lastRowLine = 0;
  let sentence = new SentenceRows(input);
  for (let line = 1; line <= lines.length + 1; line++) {
    const text = lines[line - 1] ?? '';
    const content = text.trim();
    const isRow = content !== '' && !content.startsWith('#');
    // A comment or a new word 1 also ends a sentence whose blank line is missing.
    if (sentence.rows.length > 0 && (!isRow || sentence.isRestartedBy(content))) {
      yield { comments, line: firstLine, rows: sentence.finish() };
      sentence = new SentenceRows(input);
      comments = [];
      firstLine = content === '' ? line + 1 : line;
      if (content === '') continue;
    }
    if (isRow) {
      sentence.add(content, line);
      lastRowLine = line;
    } else {
      comments.push(text.trimStart());
    }
  }
  return lines.slice(lastRowLine).reduce((ending, text) => `${ending}\n${text}`, '');
}

class SentenceRows {
  readonly rows: Row[] = [];
  readonly #input: Input;
  #words = 0;
  #multiword: Row['multiword'];
  #range = { end: 0, line: 0 };

  constructor(input: Input) {
    this.#input = input;
  }

  isRestartedBy(content: string): boolean {
    return this.#words > 1 && /^1[\s-]/.test(content);
  }

  add(content: string, line: number): void {
    const input: Input = this.#input;
    const columns = splitColumns(content, line, input);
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

  finish(): Row[] {
    if (this.#range.end > this.#words) {
      this.#input.refuse(
        'this multiword range runs past the end of its sentence',
        this.#range.line,
      );
    }
    return this.rows;
  }
}

function splitColumns(content: string, line: number, input: Input): string[] {
  const tabbed = content.split('\t');
  if (tabbed.length === COLUMN_COUNT) return tabbed.map((column) => trimSpaces(column) || '_');
  const spaced = content.split(/[ \t]+/);
  if (spaced.length === COLUMN_COUNT) return spaced;
  // A word may hold a space, so wider gaps are tried too.
  const aligned = content.split(/[ \t]{2,}|\t/);
  if (aligned.length === COLUMN_COUNT) return aligned;
  const found = tabbed.length > 1 ? tabbed.length : spaced.length;
  return input.refuse(`a CoNLL-U row has 10 columns, but this one has ${found}`, line);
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
