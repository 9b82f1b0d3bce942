import { NO_VALUE } from './sheet.ts';

const CONTROLS: Readonly<Record<string, string>> = { t: '\t', n: '\n', r: '\r', f: '\f', b: '\b' };
const LETTERS = new Map(Object.entries(CONTROLS).map(([letter, control]) => [control, letter]));

function escaped(found: string): string {
  return `\\${LETTERS.get(found) ?? found}`;
}

export function escapeValue(value: string): string {
  return value.replace(/[\\[\]|_;*\t\n\r]|->/g, escaped);
}

/** INCEpTION leaves the other reserved characters of a `#Text=` line as they are. */
export function escapeText(text: string): string {
  return text.replace(/[\\\t\r\f]/g, escaped);
}

export function unescape(written: string): string {
  return written.replace(
    /\\(->|[\\[\]|_;*tnrfb]|\p{Cc})/gu,
    (_, code: string) => CONTROLS[code] ?? code,
  );
}

/** Versions before 3.2 wrote their text as a Java string. */
export function unescapeJava(written: string): string {
  return written.replace(/\\(u[\dA-Fa-f]{4}|.)/g, (found, code: string) => {
    if (code.length > 1) return String.fromCharCode(parseInt(code.slice(1), 16));
    return code === '"' ? code : unescape(found);
  });
}

export function readValue(written: string | undefined): string | undefined {
  return !written || written === NO_VALUE || written === '_' ? undefined : unescape(written);
}

export function writeValue(value: string | undefined): string {
  return value ? escapeValue(value) : NO_VALUE;
}

/** Splits at each separator that is not escaped. */
export function splitAt(cell: string, separator: '|' | ';'): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (let at = 0; at < cell.length; at++) {
    if (cell[at] === '\\') at++;
    else if (cell[at] === separator) {
      pieces.push(cell.slice(start, at));
      start = at + 1;
    }
  }
  return [...pieces, cell.slice(start)];
}
