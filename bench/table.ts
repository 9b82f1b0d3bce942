/** Prints a Markdown table, ready for the docs. */
export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  const widths = header.map((title, column) =>
    Math.max(3, title.length, ...rows.map((row) => row[column].length)),
  );
  const rule = widths.map((width) => '-'.repeat(width));
  for (const cells of [header, rule, ...rows]) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  }
  console.log();
}

export function percent(share: number): string {
  return (100 * share).toFixed(1);
}

export function timed<Result>(work: () => Result): { result: Result; seconds: number } {
  const started = performance.now();
  const result = work();
  return { result, seconds: (performance.now() - started) / 1000 };
}
