import { RESAMPLES } from '../../eval/metrics/bootstrap.ts';
import { toCsv } from '../../report/csv.ts';
import { toLatex } from '../../report/latex.ts';
import { column, figure, type Cell, type Column } from '../../report/table.ts';
import type { Units } from '../units.ts';
import { FEWEST_UNITS, SEED } from './rate.ts';
import type { Quantity, StatisticCell, StatisticTable } from './table.ts';

export const CHAPTERS_CAUTION =
  'They show how much these chapters vary, and say nothing of other books.';

export function intervalNote(units: Units = 'documents'): string {
  return (
    `95% intervals come from ${RESAMPLES.toLocaleString('en')} resamples of the ${units} ` +
    `(seed ${SEED}), widened for small groups; under ${FEWEST_UNITS} ${units} there is none. ` +
    (units === 'chapters' ? `${CHAPTERS_CAUTION} ` : '') +
    'A share’s interval is never narrower than Wilson’s, which gives a count of 0 its upper bound ' +
    'and treats the cases as independent.'
  );
}

/** Formats a figure. A small one keeps two significant digits, so that it is not printed as 0. */
export function figureText(value: number): string {
  if (value > 0 && value < 0.1) return value.toFixed(1 - Math.floor(Math.log10(value)));
  return value.toFixed(value < 10 ? 2 : 1);
}

export interface CellText {
  readonly value: string;
  readonly interval: string;
  /** The count and its denominator, or what a mean is taken over. */
  readonly basis: string;
}

export function cellText(cell: StatisticCell, quantity: Quantity): CellText {
  const { scale, of, isMean, units = 'documents' } = quantity;
  const { count, total, rate, low, high, median } = cell;
  if (total === 0) return { value: '–', interval: '', basis: `no ${of}` };
  const [part, whole] = [count, total].map((number) => number.toLocaleString('en'));
  return {
    value: figureText(scale * rate),
    interval:
      low === undefined || high === undefined
        ? `too few ${units}`
        : `${figureText(scale * low)}–${figureText(scale * high)}`,
    basis: isMean ? `n = ${whole}, median ${median}` : `${part} of ${whole}`,
  };
}

export function notesOf(
  { note, quantity, test }: StatisticTable,
  settings: readonly string[],
): string[] {
  const tested = test ? [test.result, ...test.caveats] : [];
  return [note, ...tested, ...settings, intervalNote(quantity.units)];
}

/** A cell of the table, as a line of a file. */
interface Line extends StatisticCell {
  readonly name: string;
  readonly series: number;
}

function linesOf({ rows }: StatisticTable): Line[] {
  return rows.flatMap(({ name, cells }) =>
    cells.map((cell, series) => ({ ...cell, name, series })),
  );
}

/** A line for each cell. The settings are a column, so the file stays one plain table. */
export function statisticCsv(table: StatisticTable, settings: readonly string[]): string {
  const { title, scale, of, isMean, units = 'documents' } = table.quantity;
  const scaled = (value?: number): Cell => value && Number((scale * value).toPrecision(6));
  const notes = notesOf(table, settings).join(' ');
  return toCsv<Line>({
    rows: linesOf(table),
    columns: [
      column(table.rowHeading, (line) => line.name),
      column('series', (line) => table.series[line.series]),
      column('measure', () => title),
      column('value', (line) => scaled(line.rate)),
      column('low', (line) => scaled(line.low)),
      column('high', (line) => scaled(line.high)),
      ...(isMean ? [column<Line>('median', (line) => line.median)] : []),
      column(isMean ? 'sum' : 'count', (line) => line.count),
      column(of, (line) => line.total),
      column(units, (line) => line.documents),
      column('settings', () => notes),
    ],
  });
}

/** A cell spread over four columns: its value, its interval, its basis and its documents. */
export function spreadColumns<Row>(
  quantity: Quantity,
  cellOf: (row: Row) => StatisticCell,
): Column<Row>[] {
  const textOf = (row: Row): CellText => cellText(cellOf(row), quantity);
  return [
    figure(quantity.isMean ? 'Mean' : 'Rate', (row) => textOf(row).value),
    figure('95% interval', (row) => textOf(row).interval),
    figure(`${quantity.isMean ? 'Number of' : 'Among'} ${quantity.of}`, (row) => textOf(row).basis),
    figure(
      quantity.units === 'chapters' ? 'Chapters' : 'Docs',
      (row) => cellOf(row).documents,
      String,
    ),
  ];
}

export function statisticLatex(table: StatisticTable, settings: readonly string[]): string {
  const { rowHeading, quantity, series } = table;
  return toLatex<Line>({
    title: `${table.title}: ${quantity.title}`,
    notes: notesOf(table, settings),
    rows: linesOf(table),
    columns: [
      column(rowHeading, (line) => (line.series === 0 ? line.name : '')),
      ...(series.length > 1 ? [column<Line>('', (line) => series[line.series])] : []),
      ...spreadColumns<Line>(quantity, (line) => line),
    ],
  });
}
