/** What a table is, apart from how it is drawn or written. */

export type Cell = string | number | undefined;

export interface Column<Row> {
  readonly heading: string;
  /** A heading above the column, which it shares with neighbours that have the same group. */
  readonly group?: string;
  /** Figures are aligned at their ends, and never wrap. */
  readonly numeric?: boolean;
  /** The value that is sorted by, and written to CSV. */
  readonly value?: (row: Row) => Cell;
  /** What a person reads, where that is not the bare value. */
  readonly text?: (row: Row) => string;
}

/**
 * Rows of any kind, and columns that read a cell from each. The first column names the row.
 *
 * Every string in a table is plain text: `toCsv`, `toLatex`, `toHtml` and `toText` each escape it
 * for their format, so nothing that builds a table escapes anything. `DataTable` draws the same
 * value on screen.
 */
export interface Table<Row> {
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  readonly title?: string;
  /** What a file must say to be understood alone, such as the settings. */
  readonly notes?: readonly string[];
}

export function column<Row>(heading: string, value: (row: Row) => Cell): Column<Row> {
  return { heading, value };
}

/** A column of figures. A missing one reads as a dash, and one that is text already stays so. */
export function figure<Row>(
  heading: string,
  value: (row: Row) => Cell,
  format = (number: number): string => number.toLocaleString('en'),
): Column<Row> {
  const text = (row: Row): string => {
    const cell = value(row);
    return typeof cell === 'number' ? format(cell) : (cell ?? '–');
  };
  return { heading, value, text, numeric: true };
}

export function cellText<Row>({ text, value }: Column<Row>, row: Row): string {
  return text ? text(row) : String(value?.(row) ?? '');
}

/** A column's heading joined to its group's, for formats that have only one line of headings. */
export function fullHeading<Row>({ group, heading }: Column<Row>): string {
  return group ? `${group} ${heading}` : heading;
}

/** Runs of neighbours that share a group. A column in no group is a run of its own. */
export function columnGroups<Each extends { readonly group?: string }>(
  columns: readonly Each[],
): Each[][] {
  const runs: Each[][] = [];
  for (const each of columns) {
    const last = runs.at(-1);
    if (each.group && last?.[0].group === each.group) last.push(each);
    else runs.push([each]);
  }
  return runs;
}
