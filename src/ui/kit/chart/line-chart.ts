// Lines over one axis, with their intervals as bands.
import * as Plot from '@observablehq/plot';
import { sort } from 'd3';
import {
  AXIS_MARGIN,
  bottomAxis,
  colourOf,
  describeEstimate,
  formatValue,
  INK,
  leftAxis,
  lineWidthOf,
  reachOf,
  scaleFor,
  symbolOf,
  type Axis,
  type Drawing,
  type Estimate,
} from './drawing.ts';

export interface Line {
  readonly name: string;
  readonly points: readonly (Estimate & { readonly x: number })[];
}

export interface LineChart {
  readonly x: Axis;
  readonly y: Axis;
  readonly lines: readonly Line[];
  /** Reference values, each drawn as a labelled horizontal line. */
  readonly levels?: readonly { readonly name: string; readonly value: number }[];
  /** Curves with a symbol at their end alone, for points too many to mark. */
  readonly unmarked?: boolean;
}

const DASHES = [undefined, '7 3', '2 3', '9 3 2 3', '4 5'];
const MARGINS = {
  marginTop: 14,
  marginRight: 20,
  marginBottom: AXIS_MARGIN.bottom,
  marginLeft: AXIS_MARGIN.left,
};
const TARGET_SIZE = 24;

export function layOutLines(chart: LineChart, width: number): Drawing {
  const { levels = [], unmarked } = chart;
  const lines = chart.lines.map(({ name, points }) =>
    sort(points, ({ x }) => x).flatMap((point) =>
      Number.isFinite(point.value) ? { ...point, name } : [],
    ),
  );
  const points = lines.flat();
  const floor = MARGINS.marginTop + Math.round(Math.min(280, Math.max(150, 0.42 * width)));
  const x = scaleFor(
    chart.x,
    points.map((point) => point.x),
    [MARGINS.marginLeft, width - MARGINS.marginRight],
  );
  const y = scaleFor(chart.y, [...points, ...levels].flatMap(reachOf), [floor, MARGINS.marginTop]);

  const curves = lines.map((line, series) => {
    const colour = colourOf(series);
    const place = { x: 'x', y: 'value' };
    return [
      Plot.areaY(
        line.filter(({ interval }) => interval),
        {
          x: 'x',
          y1: ({ interval }) => interval[0],
          y2: ({ interval }) => interval[1],
          fill: colour,
          fillOpacity: 0.13,
        },
      ),
      Plot.line(line, {
        ...place,
        stroke: colour,
        strokeWidth: 1.75,
        strokeLinecap: 'butt',
        strokeDasharray: DASHES[series % DASHES.length],
      }),
      Plot.dot(unmarked ? line.slice(-1) : line, {
        ...place,
        fill: colour,
        r: 3.75,
        symbol: symbolOf(series),
      }),
    ];
  });
  const marks = [
    leftAxis(y),
    Plot.ruleY(levels, { y: 'value', strokeDasharray: '7 3' }),
    curves,
    Plot.text(levels, {
      y: 'value',
      text: 'name',
      frameAnchor: 'right',
      dy: -9,
      fill: INK,
      stroke: 'var(--paper)',
      lineWidth: lineWidthOf(width / 2),
      textOverflow: 'ellipsis',
    }),
    bottomAxis(x),
  ];
  return {
    plot: { width, height: floor + MARGINS.marginBottom, ...MARGINS, x, y, marks },
    legend: chart.lines.map(({ name }) => name),
    targets: (unmarked ? [] : points).map((point) => ({
      id: point.id,
      label: `${point.name}, ${chart.x.title} ${formatValue(chart.x, point.x)}: ${describeEstimate(point, chart.y)}`,
      box: {
        x: x.apply(point.x) - TARGET_SIZE / 2,
        y: y.apply(point.value) - TARGET_SIZE / 2,
        width: TARGET_SIZE,
        height: TARGET_SIZE,
      },
    })),
  };
}
