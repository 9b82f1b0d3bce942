import { TABLES, tabulate } from '../cli/tabulate.ts';
import { readFormRules } from '../core/lang/generic/form-rules-file.ts';
import { readSchemeFile } from '../core/scheme/scheme-file.ts';
import { UserError } from '../core/util/input-error.ts';
import { listOf } from './checks.ts';
import type { Documents } from './documents.ts';

export interface TableOptions {
  /** A layer's name. The default is the prediction if there is one, and otherwise the first. */
  readonly layer?: string;
  /** Keeps unreviewed suggestions in the table of mentions. The other tables always keep them. */
  readonly suggestions?: boolean;
  /** For mentions, the text of a scheme's file. A layer file brings its own. */
  readonly scheme?: string;
  /** The text of a file of rules that map tags or words to forms of mention. */
  readonly forms?: string;
}

export interface TableResult {
  readonly columns: string[];
  /** Each cell under its column's name. One that is unknown is `undefined`. */
  readonly rows: Record<string, string | number | undefined>[];
  /** The CSV that `postcedent table` prints. */
  readonly text: string;
  /**
   * Only for the table of mentions: a CSV that says what each column and value means, with counts.
   */
  readonly codebook?: string;
  /** What was left out, and how much is unreviewed. */
  readonly notes: string[];
}

/** The mentions, entities, quotations or interactions of annotated or resolved documents. */
export function table(
  documents: Documents,
  name: 'mentions' | 'entities' | 'quotations' | 'interactions',
  { scheme, forms, ...options }: TableOptions = {},
): TableResult {
  if (!TABLES.includes(name)) {
    throw new UserError(`Give the documents, and then the table: ${TABLES.join(', ')}.`);
  }
  const formRules = forms === undefined ? undefined : readFormRules('The option "forms"', forms);
  const all = listOf(documents).map((each) => (formRules ? { ...each, formRules } : each));
  if (all.length > 0 && all.every(({ layers }) => layers.length === 0)) {
    throw new UserError('There is no annotation to make a table of. Call resolve first.');
  }
  const made = tabulate(name, all, {
    ...options,
    scheme: scheme === undefined ? undefined : readSchemeFile('The option "scheme"', scheme),
  });
  return {
    columns: made.headings,
    rows: made.records(),
    text: made.text(),
    ...(made.codebook && { codebook: made.codebook() }),
    notes: made.notes,
  };
}
