import { label, LINE_HEIGHT, type Drawing } from '../kit/chart/drawing.ts';
import { layOutRows, type RowChart } from '../kit/chart/row-chart.ts';
import { svgFile } from '../kit/chart/svg-file.ts';
import { wrapText } from '../kit/chart/text-width.ts';

export interface ChartFile {
  readonly title: string;
  readonly axis: RowChart['axis'];
  readonly bars: readonly { readonly label: string; readonly value: number }[];
  /** Printed under the chart, so that its figures can be had again. */
  readonly settings: readonly string[];
}

const WIDTH = 480;

export const COUNT_AXIS: RowChart['axis'] = {
  title: 'Errors',
  wholeNumbers: true,
  include: [1],
  format: (count) => count.toLocaleString('en'),
};

export function chartSvg({ title, axis, bars, settings }: ChartFile): string {
  const rows = bars.map(({ label: name, value }) => ({ name, values: [{ value }] }));
  const chart = layOutRows({ mark: 'bar', axis, rows }, WIDTH);
  const lines = [title, ...settings].flatMap((line) => wrapText(line, WIDTH, Infinity));
  const printed = lines.map((line, at) => label(line, [0, chart.height + (at + 1) * LINE_HEIGHT]));
  const drawing: Drawing = {
    ...chart,
    height: chart.height + (lines.length + 0.5) * LINE_HEIGHT,
    shapes: [...chart.shapes, ...printed],
  };
  return svgFile(drawing, title, settings.join('\n'));
}
