import { label, LINE_HEIGHT, segment, type Shape } from './drawing.ts';
import { marker, strokeOf } from './series.ts';
import { wrapText, widest } from './text-width.ts';

const GAP = 18;

export interface LegendEntry {
  readonly name: string;
  readonly line: boolean;
  readonly marked: boolean;
}

/** The series' names from the top left, flowing onto as many lines as they need. */
export function layOutLegend(
  entries: readonly LegendEntry[],
  width: number,
): { shapes: Shape[]; height: number } {
  const keyWidth = entries.some(({ line }) => line) ? 26 : 12;
  const indent = keyWidth + 6;
  const shapes: Shape[] = [];
  let [left, top, bottom] = [0, 0, 0];
  entries.forEach((entry, series) => {
    const lines = wrapText(entry.name, width - indent, 2);
    const entryWidth = indent + widest(lines);
    if (left > 0 && left + entryWidth > width) [left, top] = [0, bottom];
    const y = top + LINE_HEIGHT / 2;
    if (entry.line) shapes.push(segment([left, y], [left + keyWidth, y], strokeOf(series)));
    if (entry.marked) shapes.push(marker(series, [left + keyWidth / 2, y]));
    lines.forEach((line, index) =>
      shapes.push(label(line, [left + indent, y + index * LINE_HEIGHT], { fill: 'ink' })),
    );
    left += entryWidth + GAP;
    bottom = Math.max(bottom, top + lines.length * LINE_HEIGHT + 2);
  });
  return { shapes, height: bottom };
}
