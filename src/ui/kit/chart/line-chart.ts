import { area, line, sort } from 'd3';
import {
  BOTTOM_AXIS_HEIGHT,
  bottomAxis,
  formatValue,
  leftAxis,
  leftAxisWidth,
  scaleFor,
  type Axis,
  type Scale,
} from './axes.ts';
import { outline, segment, type Drawing, type Shape, type Target } from './drawing.ts';
import { describeEstimate, reachOf, type Estimate } from './estimate.ts';
import { layOutLegend } from './legend.ts';
import { marker, strokeOf } from './series.ts';

export interface LinePoint extends Estimate {
  readonly x: number;
}

export interface Line {
  readonly name: string;
  readonly points: readonly LinePoint[];
}

export interface LineChart {
  readonly x: Axis;
  readonly y: Axis;
  readonly lines: readonly Line[];
  /** Values to compare the lines with, drawn right across. */
  readonly levels?: readonly { readonly name: string; readonly value: number }[];
  /** Curves alone, for points too many to mark. */
  readonly unmarked?: boolean;
}

const RIGHT_MARGIN = 20;
const TARGET_SIZE = 24;

/** Lines with their intervals as bands, under a legend. */
export function layOutLines(chart: LineChart, width: number): Drawing {
  const lines = chart.lines.map(({ name, points }) => ({
    name,
    points: sort(
      points.filter(({ value }) => Number.isFinite(value)),
      (point) => point.x,
    ),
  }));
  const points = lines.flatMap((each) => each.points);
  const { levels = [] } = chart;
  const entries = [
    ...lines.map(({ name }) => ({ name, line: true, marked: !chart.unmarked })),
    ...levels.map(({ name }) => ({ name, line: true, marked: false })),
  ];
  const legend = layOutLegend(entries, width);

  const top = legend.height + 14;
  const height = Math.round(Math.min(280, Math.max(150, 0.42 * width)));
  const reach = [...points.flatMap(reachOf), ...levels.map(({ value }) => value)];
  const y = scaleFor(chart.y, reach, [top + height, top]);
  const left = leftAxisWidth(chart.y, y);
  const plot = { x: left, y: top, width: width - left - RIGHT_MARGIN, height };
  const positions = points.map((point) => point.x);
  const x = scaleFor(chart.x, positions, [left, left + plot.width]);

  const curve = line<LinePoint>(
    (point) => x(point.x),
    (point) => y(point.value),
  );
  const marked = chart.unmarked ? [] : lines;
  return {
    width,
    height: top + height + BOTTOM_AXIS_HEIGHT,
    shapes: [
      ...leftAxis(chart.y, y, plot),
      ...lines.flatMap((each, series) => bandOf(each, series, x, y)),
      ...bottomAxis(chart.x, x, plot, width),
      ...levels.map(({ value }, index) =>
        segment([left, y(value)], [left + plot.width, y(value)], strokeOf(lines.length + index)),
      ),
      ...lines.map((each, series) => outline(curve(each.points), strokeOf(series))),
      ...marked.flatMap((each, series) =>
        each.points.map((point) => marker(series, [x(point.x), y(point.value)])),
      ),
      ...legend.shapes,
    ],
    targets: marked.flatMap((each) => targetsOf(each, chart, x, y)),
  };
}

function bandOf({ points }: Line, series: number, x: Scale, y: Scale): Shape[] {
  if (!points.some(({ interval }) => interval)) return [];
  const band = area<LinePoint>(
    (point) => x(point.x),
    ({ interval, value }) => y(interval?.[0] ?? value),
    ({ interval, value }) => y(interval?.[1] ?? value),
  );
  return [outline(band(points), { fill: series, opacity: 0.13 })];
}

function targetsOf({ name, points }: Line, chart: LineChart, x: Scale, y: Scale): Target[] {
  return points.map((point) => {
    const place = `${chart.x.title} ${formatValue(chart.x, point.x)}`;
    return {
      id: point.id,
      label: `${name}, ${place}: ${describeEstimate(point, chart.y)}`,
      box: {
        x: x(point.x) - TARGET_SIZE / 2,
        y: y(point.value) - TARGET_SIZE / 2,
        width: TARGET_SIZE,
        height: TARGET_SIZE,
      },
    };
  });
}
