import { extent, range as steps, scaleLinear, scaleLog, type ScaleContinuousNumeric } from 'd3';
import { label, LINE_HEIGHT, segment, uprightLabel, type Box, type Shape } from './drawing.ts';
import { textWidth, widest } from './text-width.ts';

export interface Axis {
  readonly title: string;
  /** Values that the axis reaches whatever the data. */
  readonly include?: readonly number[];
  /** Bounds that rounding the ends must not pass. */
  readonly limits?: readonly [number, number];
  readonly wholeNumbers?: boolean;
  /** Ends close to the data, though perhaps between ticks. */
  readonly snug?: boolean;
  /** For values above zero. */
  readonly logarithmic?: boolean;
  /** Of a value read out; one decimal unless given. */
  readonly format?: (value: number) => string;
}

export type Scale = ScaleContinuousNumeric<number, number>;

/** The room that `bottomAxis` takes under a plot. */
export const BOTTOM_AXIS_HEIGHT = 2 * LINE_HEIGHT + 10;
const TICK_LENGTH = 4;
const PIXELS_PER_TICK = 64;

export function formatValue(axis: Axis, value: number): string {
  return (axis.format?.(value) ?? value.toFixed(1)).replace(/^-/, '−');
}

function tickCount([from, to]: readonly number[]): number {
  return Math.max(3, Math.round(Math.abs(to - from) / PIXELS_PER_TICK));
}

/** Ends on round numbers, and has some length even with one value or none. */
export function scaleFor(axis: Axis, values: readonly number[], range: [number, number]): Scale {
  const [low = 0, high = 1] = extent([...values, ...(axis.include ?? [])].filter(Number.isFinite));
  if (axis.logarithmic) {
    return scaleLog(low > 0 && low < high ? [low, high] : [high / 10, high * 10], range).nice();
  }
  const scale = scaleLinear(low < high ? [low, high] : [low - 1, high + 1], range);
  const [from, to] = scale.nice(tickCount(range) * (axis.snug ? 3 : 1)).domain();
  const [least, most] = axis.limits ?? [-Infinity, Infinity];
  return scale.domain([Math.max(from, least), Math.min(to, most)]);
}

export function ticksOf(axis: Axis, scale: Scale): { at: number; text: string }[] {
  const count = tickCount(scale.range());
  if (axis.logarithmic) {
    const [first, last] = scale.domain().map((end) => Math.round(Math.log10(end)));
    const step = Math.ceil((last - first) / (count + 1));
    return steps(first, last + 1, step)
      .map((power) => Number(`1e${power}`))
      .map((value) => ({ at: scale(value), text: String(value) }));
  }
  const format = scale.tickFormat(count, axis.wholeNumbers ? ',d' : undefined);
  return scale
    .ticks(count)
    .filter((value) => !axis.wholeNumbers || Number.isInteger(value))
    .map((value) => ({ at: scale(value), text: format(value) }));
}

export function bottomAxis(axis: Axis, scale: Scale, plot: Box, width: number): Shape[] {
  const y = plot.y + plot.height;
  const halfTitle = textWidth(axis.title) / 2;
  const middle = Math.max(halfTitle, Math.min(plot.x + plot.width / 2, width - halfTitle));
  return [
    segment([plot.x, y], [plot.x + plot.width, y], { stroke: 'rule' }),
    ...ticksOf(axis, scale).flatMap(({ at, text }) => [
      segment([at, y], [at, y + TICK_LENGTH], { stroke: 'rule' }),
      label(text, [at, y + TICK_LENGTH + 10], { anchor: 'middle' }),
    ]),
    label(axis.title, [middle, y + BOTTOM_AXIS_HEIGHT - 9], { anchor: 'middle', fill: 'ink' }),
  ];
}

export function leftAxisWidth(axis: Axis, scale: Scale): number {
  return LINE_HEIGHT + 14 + widest(ticksOf(axis, scale).map(({ text }) => text));
}

export function leftAxis(axis: Axis, scale: Scale, plot: Box): Shape[] {
  return [
    ...ticksOf(axis, scale).flatMap(({ at, text }) => [
      segment([plot.x, at], [plot.x + plot.width, at], { stroke: 'grid' }),
      label(text, [plot.x - 8, at], { anchor: 'end' }),
    ]),
    uprightLabel(axis.title, [LINE_HEIGHT / 2, plot.y + plot.height / 2]),
  ];
}
