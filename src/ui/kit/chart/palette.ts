import type { Paint, Shape } from './drawing.ts';

type Palette = Readonly<Record<Exclude<Paint, number>, string>> & {
  readonly series: readonly string[];
};

/** Follows the theme. */
export const SCREEN: Palette = {
  ink: 'var(--ink)',
  soft: 'var(--ink-soft)',
  rule: 'var(--rule-strong)',
  grid: 'var(--rule)',
  paper: 'var(--paper)',
  series: [1, 2, 3, 4, 5, 6].map((number) => `var(--entity-${number})`),
};

/** On white, with the light theme's series. */
export const PRINT: Palette = {
  ink: '#111111',
  soft: '#444444',
  rule: '#777777',
  grid: '#e2e2e2',
  paper: '#ffffff',
  series: ['#0a62a8', '#8f5a00', '#00705a', '#a23777', '#45309a', '#5f6600'],
};

type Attributes = Record<string, string | number | undefined>;

/** A shape's attributes, under React's names for them. */
export function attributesOf(shape: Shape, palette: Palette): Attributes {
  const colourOf = (paint: Paint | undefined): string | undefined =>
    typeof paint === 'number'
      ? palette.series[paint % palette.series.length]
      : paint && palette[paint];
  return {
    ...shape.geometry,
    fill: colourOf(shape.fill) ?? 'none',
    fillOpacity: shape.opacity,
    stroke: colourOf(shape.stroke),
    strokeWidth: shape.strokeWidth,
    strokeDasharray: shape.dash,
    textAnchor: shape.anchor,
  };
}
