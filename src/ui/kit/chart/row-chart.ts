// Named rows along one axis, as dots or bars with their intervals, and each value in figures.
import * as Plot from '@observablehq/plot';
import { max } from 'd3';
import {
  AXIS_MARGIN,
  bottomAxis,
  colourOf,
  describeEstimate,
  FONT_SIZE,
  formatValue,
  GRID,
  INK,
  LINE_HEIGHT,
  lineWidthOf,
  reachOf,
  RULE,
  scaleFor,
  symbolOf,
  type Axis,
  type Drawing,
  type Estimate,
} from './drawing.ts';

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
const ROW_PADDING = 10;
const GUTTER = 14;
const TOP = 4;
const NAME_SHARE = 0.46;
const MOST_LINES = 3;

export function layOutRows(chart: RowChart, width: number): Drawing {
  const { axis, rows, series = [], mark } = chart;
  const isBar = mark === 'bar';
  const reference = isBar ? 0 : chart.reference;
  const lanes = Math.max(1, series.length);
  const room = Math.min(NAME_SHARE * width, roomFor(rows.map(({ name }) => name)));

  let bottom = TOP;
  const bands = rows.map((row) => {
    const lines = Math.ceil(roomFor([row.name]) / room) || 1;
    // Such a name is cut to one line, since Plot wraps only between words and can shorten only a
    // single line.
    const isCut = lines > MOST_LINES || roomFor(row.name.split(/[\s-]/)) > room;
    const height = Math.max(lanes * LANE_HEIGHT, (isCut ? 1 : lines) * LINE_HEIGHT) + ROW_PADDING;
    bottom += height;
    return { ...row, isCut, height, top: bottom - height, y: bottom - height / 2 };
  });
  const points = bands.flatMap(({ name, values, height, y }) =>
    values.flatMap((estimate, lane) =>
      estimate && Number.isFinite(estimate.value)
        ? {
            ...estimate,
            lane,
            name: lanes > 1 ? `${name}, ${series[lane]}` : name,
            figure: formatValue(axis, estimate.value),
            colour: colourOf(isBar ? Number(estimate.value < 0) : lane),
            height: lanes > 1 ? LANE_HEIGHT : height,
            y: y + (lane - (lanes - 1) / 2) * LANE_HEIGHT,
          }
        : [],
    ),
  );
  const marginLeft = room + GUTTER;
  const marginRight = roomFor(points.map(({ figure }) => figure)) + GUTTER;
  const references = reference === undefined ? [] : [reference];
  const reach = [...points.flatMap(reachOf), ...references];
  const x = scaleFor({ ...axis, snug: isBar }, reach, [marginLeft, width - marginRight]);

  const names = (isCut: boolean): Plot.Markish =>
    Plot.text(
      bands.filter((band) => band.isCut === isCut),
      {
        y: 'y',
        text: 'name',
        frameAnchor: 'left',
        textAnchor: 'end',
        dx: -GUTTER,
        fill: INK,
        lineHeight: 1.2,
        lineWidth: lineWidthOf(room),
        textOverflow: isCut ? 'ellipsis-middle' : undefined,
      },
    );
  const marks = [
    Plot.gridX(x.ticks, GRID),
    lanes > 1
      ? Plot.ruleY(bands.slice(1), {
          y: 'top',
          insetLeft: -marginLeft,
          insetRight: -marginRight,
          ...GRID,
        })
      : null,
    Plot.ruleX(references, { stroke: RULE, strokeDasharray: isBar ? undefined : '4 3' }),
    bottomAxis(x),
    names(false),
    names(true),
    isBar
      ? Plot.ruleY(points, {
          y: 'y',
          x1: 0,
          x2: 'value',
          stroke: 'colour',
          strokeWidth: 12,
          strokeOpacity: 0.65,
        })
      : Plot.dot(points, {
          x: 'value',
          y: 'y',
          fill: 'colour',
          r: 3.75,
          symbol: ({ lane }) => symbolOf(lane),
        }),
    Plot.ruleY(
      points.filter(({ interval }) => interval),
      {
        y: 'y',
        x1: ({ interval }) => interval[0],
        x2: ({ interval }) => interval[1],
        stroke: isBar ? INK : 'colour',
        strokeWidth: 1.25,
        marker: 'tick',
      },
    ),
    Plot.text(points, { y: 'y', text: 'figure', frameAnchor: 'right', dx: marginRight - 2 }),
  ];
  const [height, marginBottom] = [bottom + AXIS_MARGIN.bottom, AXIS_MARGIN.bottom];
  const y = { type: 'identity', axis: null } as const;
  return {
    plot: { width, height, marginTop: TOP, marginLeft, marginRight, marginBottom, x, y, marks },
    legend: series,
    targets: points.map((point) => ({
      id: point.id,
      label: `${point.name}: ${describeEstimate(point, axis)}`,
      box: { x: 0, y: point.y - point.height / 2, width, height: point.height },
    })),
  };
}

/**
 * The margin that some labels need, which Plot does not work out. An East Asian letter is a whole
 * em wide.
 */
function roomFor(texts: readonly string[]): number {
  const ems = (text: string): number =>
    0.56 * text.length + 0.44 * (text.match(/[\u2E80-\uFFFF]/g)?.length ?? 0);
  return Math.ceil(FONT_SIZE * ((max(texts, ems) ?? 0) + 1));
}
