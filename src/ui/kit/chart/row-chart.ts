import {
  BOTTOM_AXIS_HEIGHT,
  bottomAxis,
  formatValue,
  scaleFor,
  ticksOf,
  type Axis,
  type Scale,
} from './axes.ts';
import {
  label,
  LINE_HEIGHT,
  rectangle,
  segment,
  type Drawing,
  type Shape,
  type Target,
} from './drawing.ts';
import { describeEstimate, reachOf, type Estimate } from './estimate.ts';
import { layOutLegend } from './legend.ts';
import { marker } from './series.ts';
import { widest, wrapText } from './text-width.ts';

export interface ChartRow {
  readonly name: string;
  /** One for each series. A row that has none yet keeps its place. */
  readonly values: readonly (Estimate | undefined)[];
}

export interface RowChart {
  /** Bars grow from zero, and are for one series. */
  readonly mark: 'dot' | 'bar';
  readonly axis: Axis;
  readonly rows: readonly ChartRow[];
  /** Names for the legend, if there are several series. */
  readonly series?: readonly string[];
  /** Where a dashed line crosses the rows. */
  readonly reference?: number;
}

const LANE_HEIGHT = 14;
const ROW_PADDING = 5;
const GUTTER = 14;
const BAR_HEIGHT = 12;
const WHISKER = 3;
const NAME_SHARE = 0.46;

/** Named rows along one axis, as dots or bars with their intervals, and each value in figures. */
export function layOutRows(chart: RowChart, width: number): Drawing {
  const { axis, rows, series = [], mark } = chart;
  const reference = mark === 'bar' ? 0 : chart.reference;
  const estimates = rows.flatMap(({ values }) => values.filter((value) => value !== undefined));
  const entries = series.map((name) => ({ name, line: false, marked: true }));
  const legend = layOutLegend(entries, width);
  const names = rows.map(({ name }) => wrapText(name, NAME_SHARE * width));
  const left = widest(names.flat()) + GUTTER;
  const right = width - widest(estimates.map(({ value }) => formatValue(axis, value))) - GUTTER;
  const reach = [...estimates.flatMap(reachOf), ...(reference === undefined ? [] : [reference])];
  const x = scaleFor({ ...axis, snug: mark === 'bar' }, reach, [left, right]);

  const top = legend.height + 4;
  const lanes = Math.max(1, series.length);
  const shapes: Shape[] = [];
  const targets: Target[] = [];
  let bottom = top;
  rows.forEach((row, index) => {
    const lines = names[index];
    const height = Math.max(lanes * LANE_HEIGHT, lines.length * LINE_HEIGHT) + 2 * ROW_PADDING;
    const middle = bottom + height / 2;
    if (lanes > 1 && index > 0) {
      shapes.push(segment([0, bottom], [width, bottom], { stroke: 'grid' }));
    }
    lines.forEach((line, number) => {
      const y = middle + (number - (lines.length - 1) / 2) * LINE_HEIGHT;
      shapes.push(label(line, [left - GUTTER, y], { anchor: 'end', fill: 'ink' }));
    });
    row.values.forEach((estimate, lane) => {
      if (!estimate) return;
      const y = middle + (lane - (lanes - 1) / 2) * LANE_HEIGHT;
      shapes.push(
        ...(mark === 'bar' ? barOf(estimate, x, y) : dotOf(estimate, lane, x, y)),
        label(formatValue(axis, estimate.value), [width - 2, y], { anchor: 'end' }),
      );
      const name = lanes > 1 ? `${row.name}, ${series[lane]}` : row.name;
      const room = lanes > 1 ? LANE_HEIGHT : height;
      targets.push({
        id: estimate.id,
        label: `${name}: ${describeEstimate(estimate, axis)}`,
        box: { x: 0, y: y - room / 2, width, height: room },
      });
    });
    bottom += height;
  });

  const plot = { x: left, y: top, width: right - left, height: bottom - top };
  const guides = ticksOf(axis, x).map(({ at }) =>
    segment([at, top], [at, bottom], { stroke: 'grid' }),
  );
  if (reference !== undefined) {
    const dash = mark === 'dot' ? '4 3' : undefined;
    guides.push(segment([x(reference), top], [x(reference), bottom], { stroke: 'rule', dash }));
  }
  return {
    width,
    height: bottom + BOTTOM_AXIS_HEIGHT,
    shapes: [...guides, ...bottomAxis(axis, x, plot, width), ...shapes, ...legend.shapes],
    targets,
  };
}

function dotOf(estimate: Estimate, series: number, x: Scale, y: number): Shape[] {
  return [...whiskersOf(estimate, series, x, y), marker(series, [x(estimate.value), y])];
}

function barOf(estimate: Estimate, x: Scale, y: number): Shape[] {
  const [from, to] = [x(Math.min(0, estimate.value)), x(Math.max(0, estimate.value))];
  const box = { x: from, y: y - BAR_HEIGHT / 2, width: to - from, height: BAR_HEIGHT };
  const bar = rectangle(box, { fill: estimate.value < 0 ? 1 : 0, opacity: 0.65 });
  return [bar, ...whiskersOf(estimate, 'ink', x, y)];
}

function whiskersOf({ interval }: Estimate, stroke: Shape['stroke'], x: Scale, y: number): Shape[] {
  if (!interval) return [];
  const style = { stroke, strokeWidth: 1.25 };
  return [
    segment([x(interval[0]), y], [x(interval[1]), y], style),
    ...interval.map((end) => segment([x(end), y - WHISKER], [x(end), y + WHISKER], style)),
  ];
}
