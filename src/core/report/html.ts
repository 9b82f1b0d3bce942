/** A table as HTML, and the page that holds it. */
import { cellText, fullHeading, type Column, type Table } from './table.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** Characters that XML refuses, even as character references. */
const FORBIDDEN = /[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu;

/** A row with a remark has it on a line below, and the two have the class `remarked`. */
export function toHtml<Row>(
  { columns, rows }: Table<Row>,
  remarkOn?: (row: Row) => string | undefined,
): string {
  const cell = ({ numeric }: Column<Row>, text: string, scope?: string): string => {
    const tag = scope ? 'th' : 'td';
    const attributes = (scope ? ` scope="${scope}"` : '') + (numeric ? ' class="figure"' : '');
    return `<${tag}${attributes}>${escapeMarkup(text)}</${tag}>`;
  };
  const bodies = rows.map((row) => {
    const cells = columns.map((each, at) =>
      cell(each, cellText(each, row), at ? undefined : 'row'),
    );
    const line = `<tr>${cells.join('')}</tr>`;
    const remark = remarkOn?.(row);
    if (!remark) return `<tbody>${line}</tbody>`;
    const below = `<td class="remark" colspan="${columns.length - 1}">${escapeMarkup(remark)}</td>`;
    return `<tbody class="remarked">${line}<tr><td></td>${below}</tr></tbody>`;
  });
  const headings = columns.map((each) => cell(each, fullHeading(each), 'col'));
  return `<table><thead><tr>${headings.join('')}</tr></thead>\n${bodies.join('\n')}\n</table>`;
}

/** One page that runs no script and fetches nothing. The title is text, and the body is HTML. */
export function htmlPage(title: string, style: string, body: readonly string[]): string {
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeMarkup(title)}</title><style>${style}</style></head><body><main>`,
    ...body,
    '</main></body></html>',
    '',
  ].join('\n');
}

/** Text that stays text in an element or a quoted attribute, in HTML and in SVG. */
export function escapeMarkup(text: string): string {
  return withoutForbidden(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

export function withoutForbidden(text: string): string {
  return text.replace(FORBIDDEN, '\uFFFD');
}
