// Which column of a CoNLL file holds what. Only the last is the same in every corpus.
import type { Syntax } from '../../doc/syntax.ts';
import { createInterner, withoutUndefined } from '../../util/values.ts';
import { isNumberBrackets } from '../column-brackets.ts';
import { readSyntax } from '../conllu/read.ts';
import type { Input } from '../input.ts';

export interface Row {
  readonly line: number;
  readonly columns: readonly string[];
}

export interface Layout {
  readonly word: number;
  /** The column of word numbers, if there is one. */
  readonly number?: number;
}

/** CoNLL-U's `3-4` and `8.1` count too. */
export const WORD_NUMBER = /^\d+([-.]\d+)?$/;
const BLANK = /^([-_]+|\[WORD\])$/;
const UNIVERSAL_TAG =
  /^(ADJ|ADP|ADV|AUX|CCONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|PUNCT|SCONJ|SYM|VERB|X)$/;
/** SemEval-2010 has each as a pair of columns, the gold before the predicted. */
const SEMEVAL = { lemma: 2, tag: 4, head: 8, width: 17 } as const;

function isMostly(rows: readonly Row[], test: (row: Row, at: number) => boolean): boolean {
  return rows.filter(test).length * 2 > rows.length;
}

/** The word follows its number, fourth in the standard layout, unless another column has the words. */
export function layoutOf(rows: readonly Row[]): Layout {
  const isNumbered = (column: number): boolean =>
    isMostly(
      rows,
      ({ columns }) => columns.length > column + 1 && WORD_NUMBER.test(columns[column]),
    );
  const holdsWords = (column: number): boolean =>
    isMostly(rows, ({ columns }, at) => {
      const cell = columns[column];
      const isNew = cell !== rows.at(at - 1)?.columns[column];
      return (
        column < columns.length - 1 && isNew && /[\p{Ll}\p{Lo}]/u.test(cell) && !/[\d*=]/.test(cell)
      );
    });
  const isWide = rows.some(({ columns }) => columns.length > 3);
  const number = (isWide ? [2, 1, 0] : [0]).find(isNumbered);
  const usual = (number ?? -1) + 1;
  const isWordless = isMostly(rows, ({ columns }) => {
    const cell = columns[usual] ?? '_';
    return BLANK.test(cell) || /^\d+$/.test(cell) || cell === rows[0].columns[usual];
  });
  // Further right, the standard layout has only lemmas and speakers.
  const reach = isWordless && rows[0].columns.length < 11 ? rows[0].columns.length : usual;
  const word = Array.from({ length: reach }, (_, column) => column).find(holdsWords);
  // Capitals, figures and punctuation show less, so they count only before a blank column.
  const varies = (column: number): boolean =>
    rows.some(({ columns }) => /\p{L}/u.test(columns[column] ?? '')) &&
    isMostly(
      rows,
      ({ columns }, at) => columns[column] !== (rows[at - 1] ?? rows[1])?.columns[column],
    );
  const isBlank = isMostly(rows, ({ columns }) => BLANK.test(columns[usual] ?? '_'));
  const earlier = isBlank ? [0, 1, 2].slice(0, usual).find(varies) : undefined;
  return { word: word ?? earlier ?? usual, number };
}

/** In the first column, one value throughout is the document's name. */
export function hasBlankWords(forms: readonly string[], { word }: Layout): boolean {
  const isBlank = (form: string): boolean => BLANK.test(form) || (word === 0 && form === forms[0]);
  return forms.length > 1 && forms.every(isBlank);
}

/** Another column of chains, such as a key's beside a response's, is not read. */
export function warnOfOtherChains(rows: readonly Row[], { word }: Layout, input: Input): void {
  for (const { columns, line } of rows) {
    const at = columns.findIndex(
      (cell, column) => column > word + 1 && cell[0] === '(' && isNumberBrackets(cell),
    );
    if (at < 0 || at === columns.length - 1 || isNumberBrackets(columns[word])) continue;
    return input.warn(`column ${at + 1} holds brackets too; only the last was read`, line);
  }
}

/** From CoNLL-U's ten columns, as in Democrat and ANCOR, or from those of SemEval-2010. */
export function syntaxIn(
  sentences: readonly (readonly Row[])[],
  { word, number }: Layout,
  input: Input,
): Partial<Syntax> | undefined {
  const rows = sentences.flat();
  if (number !== 0 || word !== 1) return undefined;
  const isUniversal =
    sentences.every((each) =>
      each.every(({ columns }, at) => columns.length >= 10 && columns[0] === String(at + 1)),
    ) &&
    isMostly(rows, ({ columns }) => UNIVERSAL_TAG.test(columns[3]) && /^(\d+|_)$/.test(columns[6]));
  if (isUniversal) {
    const blocks = sentences.map((each) => ({
      rows: each.map((row) => ({ ...row, empty: false })),
    }));
    return readSyntax(blocks, input, createInterner());
  }
  const isSemEval = isMostly(
    rows,
    ({ columns }) => columns.length >= SEMEVAL.width && /^(\d+|[-_])$/.test(columns[SEMEVAL.head]),
  );
  if (!isSemEval) return undefined;
  const pair = (first: number): string[] | undefined => {
    const values = rows.map(
      ({ columns }) => columns.slice(first, first + 2).find((cell) => cell !== '_') ?? '_',
    );
    return values.some((value) => !BLANK.test(value)) ? values : undefined;
  };
  input.warn('SemEval-2010’s dependencies, named entities and semantic roles are not kept');
  const syntax = withoutUndefined({ lemma: pair(SEMEVAL.lemma), xpos: pair(SEMEVAL.tag) });
  return Object.keys(syntax).length > 0 ? syntax : undefined;
}
