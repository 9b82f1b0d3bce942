/** A colour by its role, or a series by its index: the page and a file each have their palette. */
export type Paint = 'ink' | 'soft' | 'rule' | 'grid' | 'paper' | number;

/** An SVG element. Geometry is written as attributes; the rest differs between page and file. */
export interface Shape {
  readonly tag: 'line' | 'path' | 'rect' | 'text';
  readonly geometry: Readonly<Record<string, number | string>>;
  readonly fill?: Paint;
  readonly stroke?: Paint;
  readonly strokeWidth?: number;
  readonly dash?: string;
  readonly opacity?: number;
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly text?: string;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A mark that can be pointed at, reached by keyboard and read out. */
export interface Target {
  /** What choosing it opens. Several marks may share one. */
  readonly id?: string;
  readonly label: string;
  readonly box: Box;
  /** The mark's outline, where that is not its box. */
  readonly path?: string;
}

/** A chart with all its layout done, in pixels. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
  readonly targets: readonly Target[];
}

export type Layout = (width: number) => Drawing;

export const FONT_SIZE = 12;
export const LINE_HEIGHT = 16;

type Style = Omit<Shape, 'tag' | 'geometry' | 'text'>;
export type Point = readonly [x: number, y: number];

export function segment([x1, y1]: Point, [x2, y2]: Point, style: Style): Shape {
  return { tag: 'line', geometry: { x1, y1, x2, y2 }, ...style };
}

export function outline(path: string | null, style: Style): Shape {
  return { tag: 'path', geometry: { d: path ?? '' }, ...style };
}

export function rectangle(box: Box, style: Style): Shape {
  return { tag: 'rect', geometry: { ...box }, ...style };
}

/** `y` is the middle of the line: drawing programs disagree about `dominant-baseline`. */
export function label(text: string, [x, y]: Point, style: Style = {}): Shape {
  return { tag: 'text', geometry: { x, y: y + 0.35 * FONT_SIZE }, text, fill: 'soft', ...style };
}

export function uprightLabel(text: string, at: Point): Shape {
  const shape = label(text, at, { anchor: 'middle', fill: 'ink' });
  return { ...shape, geometry: { ...shape.geometry, transform: `rotate(-90 ${at[0]} ${at[1]})` } };
}
