import { label, LINE_HEIGHT, type Drawing } from './drawing.ts';
import { wrapText } from './text-width.ts';

/** The chart with these notes printed under it, each wrapped to its width. */
export function withFootnotes(chart: Drawing, notes: readonly string[]): Drawing {
  const lines = notes.flatMap((note) => wrapText(note, chart.width, Infinity));
  const printed = lines.map((line, at) => label(line, [0, chart.height + (at + 1) * LINE_HEIGHT]));
  return {
    ...chart,
    height: chart.height + (lines.length + 0.5) * LINE_HEIGHT,
    shapes: [...chart.shapes, ...printed],
  };
}
