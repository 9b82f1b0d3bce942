import { recordTable } from './results.ts';
import { printTable } from './table.ts';

/** One line of `npm run bench`. The figures carry their units, as in "12.3 s". */
export interface Row {
  readonly work: string;
  readonly measured: string;
  /** What it is held against, measured in the same run. */
  readonly peer?: string;
  readonly target: string;
  readonly met: boolean;
}

/** A benchmark's module exports one as `measure`, and does no work when it is imported. */
export type Measure = () => Promise<Row[]>;

export function printRows(rows: readonly Row[]): void {
  printTable(
    ['Work', 'Measured', 'Peer', 'Target', 'Result'],
    rows.map(({ work, measured, peer = '', target, met }) => [
      work,
      measured,
      peer,
      target,
      met ? 'met' : 'missed',
    ]),
  );
}

export function recordRows(benchmark: string, rows: readonly Row[]): void {
  const cells = rows.map(({ work, measured, peer = '' }) => [work, measured, peer]);
  recordTable(`speed of ${benchmark}`, ['Work', 'Measured', 'Beside'], cells);
}
