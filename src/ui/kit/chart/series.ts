import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from 'd3';
import type { Point, Shape } from './drawing.ts';

// Five dashes, six colours and seven symbols: series that share a colour still differ.
const DASHES = [undefined, '7 3', '2 3', '9 3 2 3', '4 5'];
const SYMBOLS = [
  symbolCircle,
  symbolSquare,
  symbolTriangle,
  symbolDiamond,
  symbolCross,
  symbolWye,
  symbolStar,
];
const SYMBOL_AREA = 44;

export function strokeOf(series: number): Pick<Shape, 'stroke' | 'strokeWidth' | 'dash'> {
  return { stroke: series, strokeWidth: 1.75, dash: DASHES[series % DASHES.length] };
}

export function marker(series: number, [x, y]: Point): Shape {
  const type = SYMBOLS[series % SYMBOLS.length];
  const d = symbol(type, SYMBOL_AREA)() ?? '';
  const transform = `translate(${x.toFixed(2)} ${y.toFixed(2)})`;
  return { tag: 'path', geometry: { d, transform }, fill: series };
}
