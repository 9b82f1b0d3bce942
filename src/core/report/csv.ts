/** A table as CSV (RFC 4180), which a spreadsheet opens without running any of it. */
import { fullHeading, type Cell, type Table } from './table.ts';

/** A spreadsheet may trim spaces, and fold full-width signs, before it looks for a formula. */
const FORMULA_START = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
/** Semicolons and tabs are quoted too, because spreadsheets in many locales split on them. */
const NEEDS_QUOTES = /[",;\t\r\n]|^\s|\s$/;
/** Without it, Excel reads UTF-8 as the system's code page. */
export const BYTE_ORDER_MARK = '\uFEFF';
const ROWS_PER_PART = 1000;

/** A title and notes come last, as lines that begin with `#`. */
export function toCsv<Row>(table: Table<Row>): string {
  return [...csvParts(table)].join('');
}

/** Like `toCsv`, but in parts, so that a page can pause between them. */
export function* csvParts<Row>({
  columns,
  rows,
  title,
  notes = [],
}: Table<Row>): Generator<string> {
  const rowLine = (row: Row): string => line(columns.map(({ value }) => value?.(row)));
  yield BYTE_ORDER_MARK + line(columns.map(fullHeading));
  for (let from = 0; from < rows.length; from += ROWS_PER_PART) {
    yield rows
      .slice(from, from + ROWS_PER_PART)
      .map(rowLine)
      .join('');
  }
  const comments = (title ? [title, ...notes] : notes).map((note) => line([`# ${note}`]));
  if (comments.length > 0) yield line([]) + comments.join('');
}

function line(cells: readonly Cell[]): string {
  return `${cells.map(escapeCell).join(',')}\r\n`;
}

/** Text that would run as a formula gets a leading apostrophe. Numbers stay numbers. */
function escapeCell(cell: Cell): string {
  if (typeof cell !== 'string') return Number.isFinite(cell) ? String(cell) : '';
  const text = FORMULA_START.test(cell) ? `'${cell}` : cell;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
