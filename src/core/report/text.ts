/** A table as aligned lines, for a terminal. */
import { cellText, fullHeading, type Table } from './table.ts';

const GAP = 2;

/** Columns are as wide as their cells, unless `widths` fixes those of the names and the figures. */
export function toText<Row>(
  { columns, rows }: Table<Row>,
  widths?: { readonly name: number; readonly figure: number },
): string {
  const lines = rows.map((row) => columns.map((each) => cellText(each, row)));
  if (columns.some(({ heading }) => heading)) lines.unshift(columns.map(fullHeading));
  const widest = columns.map((_, at) => Math.max(...lines.map((cells) => widthOf(cells[at]))));
  const pad = (cell: string, at: number): string => {
    const fill = (width: number): string => ' '.repeat(Math.max(0, width - widthOf(cell)));
    if (at === 0) return cell + fill(widths?.name ?? widest[0]);
    if (columns[at].numeric) return fill(widths?.figure ?? GAP + widest[at]) + cell;
    return ' '.repeat(GAP) + cell + fill(widest[at]);
  };
  return lines.map((cells) => cells.map(pad).join('').trimEnd()).join('\n');
}

/** A text's width in a terminal. A combining mark, such as the bar of F̄, takes no room. */
function widthOf(text: string): number {
  return text.replace(/\p{M}/gu, '').length;
}
