export type Cells = readonly string[];

export function markdownTable(header: Cells, rows: readonly Cells[]): string {
  const widths = header.map((title, column) =>
    Math.max(3, title.length, ...rows.map((row) => row[column].length)),
  );
  const rule = widths.map((width) => '-'.repeat(width));
  return [header, rule, ...rows]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`)
    .join('');
}

export function printTable(header: Cells, rows: readonly Cells[]): void {
  console.log(markdownTable(header, rows));
}

export function percent(share: number): string {
  return (100 * share).toFixed(1);
}

export function timed<Result>(work: () => Result): { result: Result; seconds: number } {
  const started = performance.now();
  const result = work();
  return { result, seconds: (performance.now() - started) / 1000 };
}
