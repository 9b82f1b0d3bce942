// Reads a spreadsheet's CSV of metadata, and says what it would change.
import { dsvFormat } from 'd3';
import { decodeText } from '../../../core/formats/decode.ts';
import { baseName } from '../../../core/formats/input.ts';
import { isZip, type SourceFile } from '../../../core/formats/source-file.ts';
import { InputError } from '../../../core/util/input-error.ts';
import { appendTo } from '../../../core/util/lists.ts';
import { loadBlob, type NamedBlob } from '../../../jobs/load-blob.ts';
import { fieldNames, nameProblem, valueOf, type Described } from './sheet.ts';

export interface MetadataChange {
  readonly id: string;
  readonly title: string;
  readonly field: string;
  readonly from: string;
  /** Empty for an empty cell. */
  readonly to: string;
}

export interface SheetReport {
  readonly changes: readonly MetadataChange[];
  /** How many documents have a row. */
  readonly matched: number;
  /** The rows and columns that are passed over, each with its reason. */
  readonly rows: readonly string[];
  readonly columns: readonly string[];
}

type Cells = readonly string[];
type Finder = (name: string) => readonly Described[];
type Refuse = (reason: string) => never;

const DELIMITERS = [',', ';', '\t', '|'];
const NAMES_DOCUMENTS = /^(doc(ument)?|file|text)?[ _-]?(name|id)?$/i;

export async function readSheetJob(request: {
  file: NamedBlob;
  documents: readonly Described[];
}): Promise<SheetReport> {
  return readSheet(await loadBlob(request.file.name, request.file.blob), request.documents);
}

export function readSheet(file: SourceFile, documents: readonly Described[]): SheetReport {
  const refuse: Refuse = (reason) => {
    throw new InputError({ file: file.name, reason });
  };
  if (isZip(file.bytes)) refuse('this is a workbook or a zip; save the sheet as CSV');
  const text = decodeText(file.name, file.bytes, file.size).text.replace(/^\uFEFF/, '');
  const find = finderOf(documents);
  const { rows, key, delimiter } = layoutOf(text, find) ?? refuse(noDocuments(documents));
  // The parser lets an unclosed quotation swallow the rows below it.
  dsvFormat(delimiter).parseRows(text, (cells, at) => {
    const lines = cells.flatMap((cell) => cell.split(/[\r\n]+/).slice(1));
    const isRow = (parts: Cells): boolean =>
      parts.length > 1 && find(tidied(parts[key] ?? '')).length > 0;
    if (lines.some((line) => isRow(line.split(delimiter))))
      refuse(`row ${at + 1} opens a quotation mark and does not close it`);
    return null;
  });
  const head = headerRow(rows, key, find, refuse);
  const { fields, columns } = fieldsIn(rows.slice(head), key, fieldNames(documents), refuse);

  const passedOver: string[] = [];
  const seen = new Map<Described, { cells: Cells; number: number }>();
  rows.forEach((cells, at) => {
    const name = cells[key] ?? '';
    if (at <= head || !cells.some(Boolean) || name === rows[head][key]) return;
    const [number, found] = [at + 1, find(name)];
    if (found.length !== 1) {
      const reason = found.length > 1 ? `${found.length} documents` : 'no document';
      return void passedOver.push(
        `Row ${number}: “${name || cells.find(Boolean)}” names ${reason}.`,
      );
    }
    if (cells.slice(rows[head].length).some(Boolean))
      refuse(
        `row ${number} has more cells than the header; put quotation marks around a value that holds the separator`,
      );
    const earlier = seen.get(found[0]);
    if (earlier && [...fields.keys()].some((place) => earlier.cells[place] !== cells[place]))
      refuse(`rows ${earlier.number} and ${number} give “${name}” different values; keep one`);
    seen.set(found[0], { cells, number });
  });

  const changes = [...seen].flatMap(([document, { cells }]) =>
    [...fields].flatMap(([place, field]) => {
      const [from, to] = [valueOf(document, field), cells[place] ?? ''];
      return tidied(from) === to ? [] : { id: document.id, title: document.title, field, from, to };
    }),
  );
  return { changes, matched: seen.size, rows: passedOver, columns };
}

/** The separator and the column under which most rows name a document. A title above them names none. */
function layoutOf(
  text: string,
  find: Finder,
): { rows: Cells[]; key: number; delimiter: string } | undefined {
  const layouts = DELIMITERS.flatMap((delimiter) => {
    const rows = dsvFormat(delimiter).parseRows(text, (cells) => cells.map(tidied));
    const named = new Map<number, string[]>();
    for (const cells of rows.filter(({ length }) => length > 1))
      cells.forEach((cell, key) => find(cell).length > 0 && appendTo(named, key, cell));
    return [...named].map(([key, names]) => {
      // A column of numbers may name documents by chance, so a heading counts for more.
      const isHeaded = rows.some((cells) => cells[key] && NAMES_DOCUMENTS.test(cells[key]));
      return { rows, key, delimiter, isHeaded, count: new Set(names).size };
    });
  });
  return layouts
    .sort((a, b) => Number(b.isHeaded) - Number(a.isHeaded) || b.count - a.count || a.key - b.key)
    .at(0);
}

/** Finds the header above the first document's row: the row that heads its column, or else the fullest. */
function headerRow(rows: readonly Cells[], key: number, find: Finder, refuse: Refuse): number {
  const first = rows.findIndex((cells) => cells.length > 1 && find(cells[key] ?? '').length > 0);
  const above = rows.slice(0, first);
  const filled = above.map((cells) => cells.filter((cell, at) => cell && at !== key).length);
  const most = filled.reduce((a, b) => Math.max(a, b), 0);
  if (most === 0) refuse(`there is no row of field names above row ${first + 1}; add one`);
  const headed = above.findLastIndex(
    (cells, at) => filled[at] > 0 && cells[key] && NAMES_DOCUMENTS.test(cells[key]),
  );
  return headed >= 0 ? headed : filled.indexOf(most);
}

/** By column. A heading in other letter case means the field that the documents have already. */
function fieldsIn(
  [headings, ...body]: readonly Cells[],
  key: number,
  known: readonly string[],
  refuse: Refuse,
): { fields: Map<number, string>; columns: string[] } {
  const fields = new Map<number, string>();
  const columns: string[] = [];
  headings.forEach((heading, at) => {
    if (at === key) return;
    const name = known.includes(heading)
      ? heading
      : ([...known, 'corpus', 'split'].find((each) => folded(each) === folded(heading)) ?? heading);
    if ([...fields.values()].includes(name)) refuse(`two columns are headed “${name}”; keep one`);
    const problem = known.includes(name) ? undefined : nameProblem(name, []);
    if (!problem) fields.set(at, name);
    else if (body.some((cells) => cells[at])) columns.push(`Column ${at + 1}: ${problem}`);
  });
  return { fields, columns };
}

/** Finds documents by title, address, id or file name, in that order. Case is ignored if nothing fits exactly. */
function finderOf(documents: readonly Described[]): Finder {
  const fileOf = ({ file = '' }: Described): string => baseName(file);
  const namings: ((document: Described) => string)[] = [
    ({ title }) => title,
    ({ key }) => key,
    ({ documentId }) => documentId,
    fileOf,
    (document) => fileOf(document).replace(/\.[^.]*$/, ''),
  ];
  const indexes = [(name: string) => name, folded].flatMap((fold) =>
    namings.map((naming) => {
      const index = new Map<string, Described[]>();
      for (const each of documents) appendTo(index, fold(tidied(naming(each))), each);
      return (name: string) => index.get(fold(name));
    }),
  );
  return (name) => (name && indexes.find((index) => index(name))?.(name)) || [];
}

/** On one line, as CoNLL-U needs it, and without the apostrophe that keeps a formula from running. */
function tidied(cell: string): string {
  return cell
    .replace(/^'(?=\s*[=+\-@＝＋－＠])/, '')
    .replace(/\s*[\r\n]\s*/g, ' ')
    .trim()
    .normalize();
}

function folded(name: string): string {
  return name.toLowerCase();
}

function noDocuments([{ title }]: readonly Described[]): string {
  return `no row names one of these documents beside a value; a column must hold names such as “${title}”`;
}
