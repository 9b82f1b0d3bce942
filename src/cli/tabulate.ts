// The table of some documents, and what must be said about it, for the command and the library.
import { TABLE_NAMES, tableOf, type Annotated } from '../core/characters/tables.ts';
import { responseLayer, type Document } from '../core/doc/document.ts';
import { EMPTY_SCHEME, type Scheme } from '../core/doc/scheme.ts';
import { countSuggestions, decidedLayer } from '../core/eval/agreement/decided-layer.ts';
import { BYTE_ORDER_MARK, toCsv } from '../core/report/csv.ts';
import type { Cell, Table } from '../core/report/table.ts';
import { joinSchemes } from '../core/scheme/join.ts';
import { indexLayer } from '../core/search/columns.ts';
import { codebookOf } from '../core/search/mention-table/codebook.ts';
import { mentionTable } from '../core/search/mention-table/table.ts';
import { fieldsOf } from '../core/search/searched.ts';
import { sum } from '../core/util/lists.ts';
import { atOnce } from '../core/util/time-slicing.ts';
import { counted } from '../core/util/words.ts';
import { namedLayer } from './read-paths.ts';

export const TABLES = ['mentions', ...TABLE_NAMES] as const;
export type TableKind = (typeof TABLES)[number];

interface TableChoice {
  readonly layer?: string;
  /** Keeps unreviewed suggestions in the table of mentions. The other tables always keep them. */
  readonly suggestions?: boolean;
  /** It takes precedence over any scheme that the documents' files brought. */
  readonly scheme?: Scheme;
}

/**
 * A finished table. Its CSV has no byte order mark, which a script would take for part of the first
 * heading.
 */
export interface Tabulated {
  readonly headings: string[];
  /** The first line of its CSV. */
  readonly header: string;
  readonly size: number;
  /** What the table lacks, and what in it is unreviewed. */
  readonly notes: string[];
  /** Each cell under its column's heading. */
  records(): Record<string, Cell>[];
  /** The table as CSV, or only the rows of one document. */
  text(only?: Document): string;
  readonly codebook?: () => string;
}

/** The documents that have annotation, each with the layer that `convert` would write. */
export function annotatedAmong(documents: readonly Document[], layerName?: string): Annotated[] {
  return documents.flatMap((document) => {
    const layer = namedLayer(document, layerName) ?? responseLayer(document);
    return layer?.mentions.length || layer?.quotations?.length ? { document, layer } : [];
  });
}

export function tabulate(
  name: TableKind,
  documents: readonly Document[],
  choice: TableChoice = {},
): Tabulated {
  const annotated = annotatedAmong(documents, choice.layer);
  const notes = notesOn(name, annotated, documents.length, choice);
  if (name !== 'mentions') {
    const only = (one: Document) => tableOf(name, annotatedAmong([one], choice.layer));
    return { ...tabulated(tableOf(name, annotated), only), notes };
  }
  const tabled = annotated.flatMap(({ document, layer: whole }) => {
    const layer = choice.suggestions ? whole : decidedLayer(whole);
    if (!layer) return [];
    return {
      document,
      layer,
      fields: fieldsOf({ document }),
      columns: indexLayer(document, layer),
    };
  });
  const brought = documents.flatMap(({ source }) => source?.scheme ?? []);
  const scheme = brought.reduce(joinSchemes, choice.scheme ?? EMPTY_SCHEME);
  const table = atOnce(mentionTable(tabled, scheme));
  // Each document's file has the columns of all, so that the files can be stacked.
  const only = (one: Document) => ({
    ...table,
    rows: table.rows.filter(({ source }) => source.document === one),
  });
  return {
    ...tabulated(table, only),
    notes: [...notes, ...table.remarks],
    codebook: () => plainCsv(atOnce(codebookOf(table))),
  };
}

function tabulated<Row>(
  table: Table<Row>,
  only: (document: Document) => Table<Row>,
): Omit<Tabulated, 'notes'> {
  const { columns, rows } = table;
  return {
    headings: columns.map(({ heading }) => heading),
    header: plainCsv({ columns, rows: [] }),
    size: rows.length,
    records: () =>
      rows.map((row) =>
        Object.fromEntries(columns.map(({ heading, value }) => [heading, value?.(row)])),
      ),
    text: (document) => plainCsv(document ? only(document) : table),
  };
}

function plainCsv<Row>(table: Table<Row>): string {
  return toCsv(table).slice(BYTE_ORDER_MARK.length);
}

/** `total` counts documents, annotated or not. */
function notesOn(
  name: TableKind,
  annotated: readonly Annotated[],
  total: number,
  choice: TableChoice,
): string[] {
  const bare = total - annotated.length;
  const silent = annotated.filter(({ layer }) => !layer.quotations?.length).length;
  const suggestions = sum(annotated, ({ layer }) => countSuggestions(layer));
  const unreviewed = counted(suggestions, 'unreviewed suggestion');
  const mark = name === 'mentions' ? 'reviewed' : 'suggested';
  return [
    bare > 0 &&
      `Left out: ${counted(bare, 'document')} with no annotation. Resolve such texts first.`,
    silent > 0 &&
      (name === 'quotations' || name === 'interactions') &&
      `No speech is marked in ${counted(silent, 'document')}.`,
    suggestions > 0 &&
      (name === 'mentions' && !choice.suggestions
        ? `Left out: ${unreviewed}. The option "suggestions" keeps them.`
        : `Included: ${unreviewed}. See the column "${mark}".`),
  ].filter((note) => typeof note === 'string');
}
