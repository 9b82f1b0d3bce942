// Columns that can explain themselves, and the table that does so.
import type { SchemeValue } from '../../doc/scheme.ts';
import { column, type Cell, type Column, type Table } from '../../report/table.ts';
import type { Work } from '../../util/time-slicing.ts';
import { compareNames } from '../../util/words.ts';

export interface DescribedColumn<Row> extends Column<Row> {
  readonly type: 'integer' | 'number' | 'category' | 'text';
  readonly meaning: string;
  readonly value: (row: Row) => Cell;
  /** A category's values in order, listed even if no row has them. */
  readonly levels?: readonly SchemeValue[];
}

export interface DescribedTable<Row> extends Table<Row> {
  readonly columns: readonly DescribedColumn<Row>[];
}

/** Each value with what it means. */
export function levelsOf(meanings: Readonly<Record<string, string>>): SchemeValue[] {
  return Object.entries(meanings).map(([value, guideline]) => ({ value, guideline }));
}

const HEADINGS = ['column', 'type', 'value', 'meaning', 'count', 'empty'] as const;
type Line = Partial<Record<(typeof HEADINGS)[number], Cell>>;

const ROWS_PER_STEP = 2000;

/**
 * The codebook: a line for each column, followed by a line for each of its values if it is a
 * category.
 */
export function* codebookOf<Row>({ rows, columns }: DescribedTable<Row>): Work<Table<Line>> {
  const lines: Line[] = [];
  for (const { heading, type, meaning, value: read, levels = [] } of columns) {
    const counts = new Map<string, number>();
    let empty = 0;
    for (let at = 0; at < rows.length; at++) {
      const cell = String(read(rows[at]) ?? '');
      if (cell === '') empty++;
      else if (type === 'category') counts.set(cell, (counts.get(cell) ?? 0) + 1);
      if (at % ROWS_PER_STEP === 0) yield;
    }
    lines.push({ column: heading, type, meaning, count: rows.length - empty, empty });
    if (type !== 'category') continue;
    const meanings = new Map(levels.map(({ value, guideline }) => [value, guideline]));
    for (const value of new Set([...meanings.keys(), ...[...counts.keys()].sort(compareNames)])) {
      const count = counts.get(value) ?? 0;
      lines.push({ column: heading, type, value, meaning: meanings.get(value), count });
    }
  }
  return { rows: lines, columns: HEADINGS.map((name) => column(name, (line) => line[name])) };
}
