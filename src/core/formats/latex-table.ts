import { escapeLatex, withBreaks } from './latex.ts';

/** Rows that stay on one page. */
export interface RowBlock {
  readonly rows: readonly string[];
  /** How many lines they take, if a cell wraps. */
  readonly lines?: number;
}

/** The title and notes are plain text, and the rest is LaTeX. */
export interface LatexTable {
  /** Across both columns of a two-column page. */
  readonly wide: boolean;
  readonly columns: string;
  readonly head: readonly string[];
  readonly body: readonly RowBlock[];
  readonly title: string;
  readonly notes: readonly string[];
}

export const TABLE_PACKAGES = ['booktabs', 'graphicx'];

/** A float cannot break across pages, and a longtable stops a two-column document. */
const LINES_PER_FLOAT = 30;

/** A table's cell. Text of more than `width` characters wraps, lest it push the figures off the page. */
export function latexCell(text: string, width: number): string {
  if (text.length <= width) return escapeLatex(text);
  return `\\parbox[t]{${width / 2}em}{\\raggedright ${withBreaks(escapeLatex(text))}\\strut}`;
}

export function cellLines(text: string, width: number): number {
  return Math.max(1, Math.ceil(text.length / width));
}

/** A line of a table, from cells that are already LaTeX. */
export function latexRow(cells: readonly string[]): string {
  return `${cells.join(' & ')} \\\\`;
}

/** A booktabs float, or a numbered series of them if the rows would run off a page. */
export function latexFloats(table: LatexTable): string {
  const pages = pagesOf(table.body);
  const floats = pages.map((rows, at) => {
    const title = pages.length > 1 ? `${table.title} (${at + 1} of ${pages.length})` : table.title;
    return floatOf({ ...table, title }, rows);
  });
  return floats.join('\\clearpage\n');
}

function pagesOf(blocks: readonly RowBlock[]): string[][] {
  const pages: string[][] = [[]];
  let used = 0;
  for (const { rows, lines = rows.length } of blocks) {
    if (used > 0 && used + lines > LINES_PER_FLOAT) {
      pages.push([]);
      used = 0;
    }
    pages[pages.length - 1].push(...rows);
    used += lines;
  }
  return pages;
}

function floatOf(table: LatexTable, rows: readonly string[]): string {
  const { wide, columns, head, title, notes } = table;
  const environment = wide ? 'table*' : 'table';
  const sentences = [title, ...notes].map((text) => text.replace(/(?<![.?])$/, '.'));
  return [
    `\\begin{${environment}}`,
    '\\centering\\small',
    '\\setlength{\\tabcolsep}{4pt}',
    '% Shrinks only if it is wider than the text.',
    '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `\\begin{tabular}{${columns}}`,
    '\\toprule',
    ...head,
    '\\midrule',
    ...rows,
    '\\bottomrule',
    '\\end{tabular}}',
    `\\caption{${escapeLatex(sentences.join(' '))}}`,
    `\\end{${environment}}`,
    '',
  ].join('\n');
}
