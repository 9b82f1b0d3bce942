export type Cell = string | number | undefined;

/** A spreadsheet may trim spaces, and fold full-width signs, before it looks for a formula. */
const FORMULA_START = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
/** Semicolons and tabs too, because many locales split on them. */
const NEEDS_QUOTES = /[",;\t\r\n]|^\s|\s$/;
/** Without it, Excel reads UTF-8 as the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Text that would run as a formula gets a leading apostrophe. Numbers stay numbers. */
export function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return Number.isFinite(cell) ? String(cell) : '';
  const text = FORMULA_START.test(cell) ? `'${cell}` : cell;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180. */
export function csvFile(rows: readonly (readonly Cell[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('');
}
