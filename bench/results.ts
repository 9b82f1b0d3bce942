// The tables of docs/results. Each stands under a comment that names it, and its benchmark writes it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { markdownTable, printTable, type Cells } from './table.ts';

const FOLDER = fileURLToPath(new URL('../docs/results/', import.meta.url));

const markerOf = (name: string): string => `<!-- table: ${name} -->\n\n`;

/** The page before the named table, the table, and the rest. */
function splitAtTable(page: string, name: string): [string, string, string] {
  const start = page.indexOf(markerOf(name)) + markerOf(name).length;
  const [table] = /^(?:\|.*\n)*/.exec(page.slice(start))!;
  return [page.slice(0, start), table, page.slice(start + table.length)];
}

export function withTable(page: string, name: string, table: string): string {
  const [before, , after] = splitAtTable(page, name);
  return before + table + after;
}

function pageWith(name: string): { file: string; page: string } {
  const found = readdirSync(FOLDER)
    .map((file) => ({ file: FOLDER + file, page: readFileSync(FOLDER + file, 'utf8') }))
    .find(({ page }) => page.includes(markerOf(name)));
  if (!found) throw new Error(`No page of docs/results has ${markerOf(name).trim()}`);
  return found;
}

/** Prints a table, and writes it into its page. */
export function recordTable(name: string, header: Cells, rows: readonly Cells[]): void {
  printTable(header, rows);
  const { file, page } = pageWith(name);
  writeFileSync(file, withTable(page, name, markdownTable(header, rows)));
}

/** A run on other data or with another model must not replace the figures that a page describes. */
export function recordTableIf(isAsDescribed: boolean): typeof recordTable {
  return isAsDescribed ? recordTable : (_, header, rows) => printTable(header, rows);
}

/** Records scores unless one has fallen, which fails the benchmark instead. */
export function recordScores(
  name: string,
  header: Cells,
  labels: number,
  rows: readonly Cells[],
): void {
  const [, recorded] = splitAtTable(pageWith(name).page, name);
  const fallen = shortfalls(recorded, rows, labels);
  recordTableIf(fallen.length === 0)(name, header, rows);
  for (const line of fallen) {
    console.error(`${line}. To accept it, delete that row from docs/results and run this again.`);
    process.exitCode = 1;
  }
}

/** Names the figures that are under a Markdown table's. A row is known by its first `labels` cells. */
export function shortfalls(table: string, rows: readonly Cells[], labels: number): string[] {
  const lines = table.split('\n').map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  const nameOf = (row: Cells): string => row.slice(0, labels).join(', ');
  return rows.flatMap((row) => {
    const recorded = lines.find((line) => nameOf(line) === nameOf(row));
    return row.flatMap((cell, at) =>
      !recorded || at < labels || Number(cell) >= Number(recorded[at])
        ? []
        : [`${nameOf(row)}: ${cell} is under the recorded ${recorded[at]}`],
    );
  });
}
