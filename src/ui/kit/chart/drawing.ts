// What every chart is made of: Observable Plot's options, and the look that our charts share.
import * as Plot from '@observablehq/plot';
import { extent, nice, sum, ticks } from 'd3';

/**
 * A chart at one width. Plot draws `plot`, and the page lays `targets` over it. Nothing here needs
 * a browser, and the same value makes the picture on the page and the saved file.
 */
export interface Drawing {
  readonly plot: Plot.PlotOptions & { readonly width: number; readonly height: number };
  /** The series that have a symbol, in order. */
  readonly legend?: readonly string[];
  readonly targets: readonly Target[];
  /** The place of the target that Tab comes to, if that is not the first. */
  readonly firstTarget?: number;
}

export type Layout = (width: number) => Drawing;

/** A mark that can be pointed at, reached by keyboard and read out. */
export interface Target {
  /** What choosing it opens. Several marks may share one. */
  readonly id?: string;
  readonly label: string;
  readonly box: Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;
  /** The mark's outline, where that is not its box. */
  readonly path?: string;
  /** With this, the up and down arrows go to the nearest mark of the row before or after. */
  readonly row?: number;
}

export interface Axis {
  readonly title: string;
  /** Values that the axis reaches whatever the data. */
  readonly include?: readonly number[];
  /** Bounds that rounding the ends must not pass. */
  readonly limits?: readonly [number, number];
  readonly wholeNumbers?: boolean;
  /** Ends the axis close to the data, even if that is between ticks. */
  readonly snug?: boolean;
  /** For values above zero. */
  readonly logarithmic?: boolean;
  /** Formats a value that is read out. The default is one decimal. */
  readonly format?: (value: number) => string;
}

/** A value to be drawn as one mark. */
export interface Estimate {
  readonly value: number;
  readonly interval?: readonly [low: number, high: number];
  /** What choosing the mark opens. */
  readonly id?: string;
  /** Read out after the value. */
  readonly note?: string;
}

export const FONT_SIZE = 12;
export const LINE_HEIGHT = 16;
/** The margins that hold an axis with its title. */
export const AXIS_MARGIN = { left: 56, bottom: 42 };
export const INK = 'var(--ink)';
export const RULE = 'var(--rule-strong)';
export const GRID = { stroke: 'var(--rule)', strokeOpacity: 1 };

const PIXELS_PER_TICK = 60;
const AXIS = {
  labelAnchor: 'center',
  labelArrow: 'none',
  tickFormat: (value: number) =>
    value.toLocaleString('en', { maximumSignificantDigits: 9 }).replace('-', '−'),
} as const;
// There are six colours and seven symbols, so that series that share a colour still differ.
const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'cross', 'wye', 'star'] as const;

export function colourOf(series: number): string {
  return `var(--entity-${(series % 6) + 1})`;
}

export function symbolOf(series: number): Plot.SymbolName {
  return SYMBOLS[series % SYMBOLS.length];
}

/** Plot's `lineWidth` for this many pixels. It assumes a font a little narrower than ours. */
export function lineWidthOf(pixels: number): number {
  return pixels / (1.06 * FONT_SIZE);
}

/** A slightly generous estimate of a text's width in Inter or Helvetica. */
export function widthOfText(text: string, fontSize: number): number {
  const ems = sum([...text], (letter) => {
    if (/[ijlrtfI.,'’() -]/.test(letter)) return 0.36;
    if (/[mwMW…@%]|[\u2E80-\u{10FFFF}]/u.test(letter)) return 1;
    return /\p{Lu}/u.test(letter) ? 0.74 : 0.62;
  });
  return ems * fontSize;
}

/** Draws the chart without its legend, in the font and colour of whatever holds it. */
export function render(options: Plot.PlotOptions): Element {
  const svg = Plot.plot({ ...options, figure: false });
  for (const name of ['font-family', 'font-size', 'class']) svg.removeAttribute(name);
  svg.setAttribute('overflow', 'visible');
  svg.querySelector('style')?.remove();
  return svg;
}

export function formatValue(axis: Axis, value: number): string {
  return (axis.format?.(value) ?? value.toFixed(1)).replace(/^-/, '−');
}

export function reachOf({ value, interval }: Estimate): number[] {
  return [value, ...(interval ?? [])];
}

export function describeEstimate({ value, interval, note }: Estimate, axis: Axis): string {
  const ends = interval?.map((end) => formatValue(axis, end)).join(' to ');
  return `${formatValue(axis, value)}${ends ? ` (${ends})` : ''}${note ? `, ${note}` : ''}`;
}

/** A scale with the values that its axis and grid mark. */
interface Scale extends Plot.Scale {
  readonly ticks: number[];
}

/** A scale that ends on round numbers, and that has a length even without data. */
export function scaleFor(axis: Axis, values: readonly number[], range: [number, number]): Scale {
  const count = Math.max(3, Math.round(Math.abs(range[1] - range[0]) / PIXELS_PER_TICK));
  const numbers = [...values, ...(axis.include ?? [])];
  const along = axis.logarithmic ? numbers.map(Math.log10) : numbers;
  const [low = 0, high = 1] = extent(along.filter(Number.isFinite));
  const spare = low < high ? 0 : 1;
  const [from, to] = axis.logarithmic
    ? [Math.floor(low - spare), Math.ceil(high + spare)]
    : nice(low - spare, high + spare, axis.snug ? 3 * count : count);
  const [least, most] = axis.limits ?? [-Infinity, Infinity];
  const ends = [Math.max(from, least), Math.min(to, most)] as const;
  const valueAt = (place: number): number => (axis.logarithmic ? 10 ** place : place);
  const isWhole = axis.logarithmic || axis.wholeNumbers;
  const type = axis.logarithmic ? 'log' : 'linear';
  return {
    ...Plot.scale({ x: { type, domain: ends.map(valueAt), range } }),
    ticks: ticks(...ends, count)
      .filter((place) => !isWhole || Number.isInteger(place))
      .map(valueAt),
    label: axis.title,
  };
}

export function bottomAxis(scale: Scale): Plot.Markish {
  return [
    Plot.frame({ anchor: 'bottom', stroke: RULE }),
    Plot.axisX(scale.ticks, {
      ...AXIS,
      stroke: RULE,
      tickSize: 4,
      labelOffset: AXIS_MARGIN.bottom - 2,
    }),
  ];
}

export function leftAxis(scale: Scale): Plot.Markish {
  return [
    Plot.gridY(scale.ticks, GRID),
    Plot.axisY(scale.ticks, { ...AXIS, tickSize: 0, tickPadding: 8 }),
  ];
}
