import { label, LINE_HEIGHT, segment, type Shape } from './drawing.ts';
import { marker, strokeOf } from './series.ts';
import { wrapText, widest } from './text-width.ts';

const GAP = 18;

interface LegendKeys {
  readonly lines: boolean;
  readonly markers: boolean;
}

/** The series' names from the top left, flowing onto as many lines as they need. */
export function layOutLegend(
  names: readonly string[],
  keys: LegendKeys,
  width: number,
): { shapes: Shape[]; height: number } {
  const keyWidth = keys.lines ? 26 : 12;
  const indent = keyWidth + 6;
  const shapes: Shape[] = [];
  let [left, top, bottom] = [0, 0, 0];
  names.forEach((name, series) => {
    const lines = wrapText(name, width - indent, 2);
    const entryWidth = indent + widest(lines);
    if (left > 0 && left + entryWidth > width) [left, top] = [0, bottom];
    const y = top + LINE_HEIGHT / 2;
    if (keys.lines) shapes.push(segment([left, y], [left + keyWidth, y], strokeOf(series)));
    if (keys.markers) shapes.push(marker(series, [left + keyWidth / 2, y]));
    lines.forEach((line, index) =>
      shapes.push(label(line, [left + indent, y + index * LINE_HEIGHT], { fill: 'ink' })),
    );
    left += entryWidth + GAP;
    bottom = Math.max(bottom, top + lines.length * LINE_HEIGHT + 2);
  });
  return { shapes, height: bottom };
}
