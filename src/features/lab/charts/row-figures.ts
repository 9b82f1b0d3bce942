// The figures of one row: its breakdowns, calibration, weights and tuning.
import * as Plot from '@observablehq/plot';
import { max, sort, sum } from 'd3';
import {
  measureOf,
  type Calibration,
  type LinkBreakdown,
  type Measure,
  type PartWeights,
  type RowResult,
  type Tuned,
} from '../../../core/experiment/result.ts';
import { counted, percent } from '../../../core/util/words.ts';
import {
  AXIS_MARGIN,
  bottomAxis,
  colourOf,
  GRID,
  INK,
  RULE,
  scaleFor,
  type Drawing,
} from '../../../ui/kit/chart/drawing.ts';
import type { FigureContent } from '../../../ui/kit/chart/figure.tsx';
import type { LineChart } from '../../../ui/kit/chart/line-chart.ts';
import type { ChartRow, RowChart } from '../../../ui/kit/chart/row-chart.ts';
import { lineFigure, measureName, percentAxis, rowFigure, signedFormat } from './result-figures.ts';

const MARGINS = {
  marginTop: 8,
  marginRight: 14,
  marginBottom: AXIS_MARGIN.bottom,
  marginLeft: AXIS_MARGIN.left,
};
const SHARES = [0, 0.2, 0.4, 0.6, 0.8, 1];
const COUNTS_HEIGHT = 72;
const TALLEST_BAR = 42;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

const WEIGHTS_SHOWN = 15;

/** A group with nothing to count is left out, since a zero would read as failure. */
function linkRow({ group, label, counts, recall, precision, f1 }: LinkBreakdown): ChartRow {
  const { key, response, recalled, precise } = counts;
  return {
    name: `${label} (${key.toLocaleString('en')})`,
    values: [
      key > 0 ? { id: group, value: 100 * recall, note: `${recalled} of ${key}` } : undefined,
      response > 0
        ? { id: group, value: 100 * precision, note: `${precise} of ${response}` }
        : undefined,
      key > 0 ? { id: group, value: 100 * f1 } : undefined,
    ],
  };
}

function linksFigure(title: string, note: string, groups: readonly LinkBreakdown[]): FigureContent {
  const chart: RowChart = {
    mark: 'dot',
    axis: { ...percentAxis('Score'), include: [0, 100] },
    series: ['Recall', 'Precision', 'F1'],
    rows: groups.map(linkRow),
  };
  return rowFigure(title, `${note} In brackets, how many there are to find.`, chart);
}

export function typeFigure({ byType }: RowResult): FigureContent {
  const note = 'A mention is right if the nearest earlier mention of its chain corefers with it.';
  return linksFigure('By mention type', note, byType);
}

export function directionFigure({ byDirection }: RowResult): FigureContent {
  const note =
    'An anaphor or cataphor is right if its likeliest link that way is to its own chain.';
  return linksFigure('By link direction', note, byDirection);
}

export function genreFigure(row: RowResult, measure: Measure): FigureContent {
  const genres = sort(row.byGenre, ({ scores }) => -measureOf(scores, measure));
  const chart: RowChart = {
    mark: 'dot',
    axis: percentAxis(measureName(measure)),
    reference: 100 * measureOf(row.scores, measure),
    rows: genres.map(({ genre, documents, scores }) => ({
      name: `${genre} (${documents.length})`,
      values: [{ id: genre, value: 100 * measureOf(scores, measure) }],
    })),
  };
  const all = counted(row.tallies.length, 'document');
  const note = `In brackets, the number of documents. The dashed line is the score on all ${all}.`;
  return rowFigure('By genre', note, chart);
}

export function calibrationFigure(calibration: Calibration): FigureContent {
  return {
    title: 'Calibration',
    note:
      'Each mention’s likeliest candidate, binned by its probability. On the diagonal, ' +
      'probabilities mean what they say. ECE is the mean gap from it, weighted by count.',
    layout: (width) => layOutCalibration(calibration, width),
  };
}

export function weightsFigure({ part, heaviest }: PartWeights): FigureContent {
  const shown = sort(heaviest.slice(0, WEIGHTS_SHOWN), ({ weight }) => -weight);
  const chart: RowChart = {
    mark: 'bar',
    axis: { title: 'Weight (log-odds)', format: signedFormat(2) },
    rows: shown.map(({ name, weight }) => ({ name, values: [{ value: weight }] })),
  };
  const note = `Of the ${part}. A weight to the right of zero speaks for “yes”, one to the left against.`;
  return rowFigure('Heaviest weights', note, chart);
}

export function tuningFigure(folds: readonly Tuned[]): FigureContent {
  const [{ parameter, applied }] = folds;
  const name = parameter === 'c' ? 'C' : 'the gate threshold';
  const chart: LineChart = {
    x: {
      title: parameter === 'c' ? 'C' : 'Gate threshold',
      logarithmic: parameter === 'c',
      format: String,
    },
    y: percentAxis(measureName('fbar')),
    lines: folds.map(({ chosen, trials }, fold) => ({
      name: folds.length > 1 ? `Fold ${fold + 1}: ${chosen}` : `Best at ${chosen}`,
      points: trials.map(({ value, fbar }) => ({ x: value, value: 100 * fbar })),
    })),
  };
  const use = applied ? 'The row uses the best value.' : 'The row keeps its own value.';
  const note = `Scored on held-out training documents. ${use}`;
  return lineFigure(`Choosing ${name}`, note, chart);
}

/** A reliability diagram, over a histogram of how many mentions each bin holds. */
function layOutCalibration({ bins, ece }: Calibration, width: number): Drawing {
  const { marginTop, marginLeft, marginRight, marginBottom } = MARGINS;
  const side = Math.round(Math.min(280, 0.55 * width));
  const x = scaleFor({ title: 'Predicted probability' }, [0, 1], [marginLeft, width - marginRight]);
  const y = scaleFor({ title: 'Share that corefer' }, [0, 1], [marginTop + side, marginTop]);
  // The histogram stands below zero on the same scale.
  const floor = -COUNTS_HEIGHT / side;
  const largest = max(bins, ({ count }) => count) || 1;
  const bars = bins.map((bin) => ({
    ...bin,
    middle: (bin.low + bin.high) / 2,
    top: floor + Math.max(1, (TALLEST_BAR * bin.count) / largest) / side,
  }));
  const total = counted(
    sum(bins, ({ count }) => count),
    'mention',
  );
  const colour = colourOf(0);
  const place = { x: 'predicted', y: 'observed' };
  const marks = [
    Plot.gridY(SHARES, GRID),
    Plot.axisY(SHARES, { tickSize: 0, tickPadding: 8, label: null }),
    Plot.text(
      [
        [0, 0.5, y.label],
        [0, floor / 1.4, 'Count'],
      ],
      { text: '2', rotate: -90, dx: 8 - marginLeft },
    ),
    Plot.line(
      [
        [0, 0],
        [1, 1],
      ],
      { stroke: RULE, strokeWidth: 1, strokeDasharray: '4 3' },
    ),
    Plot.line(bins, { ...place, stroke: colour, strokeWidth: 1.75 }),
    Plot.dot(bins, { ...place, fill: colour, r: 3.75 }),
    Plot.text([`ECE ${ece.toFixed(3)} on ${total}`], {
      frameAnchor: 'top-left',
      dx: 6,
      dy: 9,
      fill: INK,
    }),
    Plot.rect(bars, {
      x1: 'low',
      x2: 'high',
      y1: floor,
      y2: 'top',
      insetLeft: 1,
      insetRight: 1,
      fill: colour,
      fillOpacity: 0.45,
    }),
    Plot.text(bars, { x: 'middle', y: 'top', dy: -8, text: ({ count }) => COMPACT.format(count) }),
    bottomAxis(x),
  ];
  const height = side + COUNTS_HEIGHT;
  return {
    plot: { width, height: marginTop + height + marginBottom, ...MARGINS, x, y, marks },
    targets: bins.map(({ low, high, count, predicted, observed }) => ({
      label:
        `${low.toFixed(1)} to ${high.toFixed(1)}: ${counted(count, 'mention')}, ` +
        `${percent(predicted)}% predicted, ${percent(observed)}% observed`,
      box: { x: x.apply(low), y: marginTop, width: x.apply(high) - x.apply(low), height },
    })),
  };
}
