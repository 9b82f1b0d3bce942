import { max } from 'd3';
import { FONT_SIZE } from './drawing.ts';

/** In ems, a little over Inter's and Helvetica's, so that layout needs no browser. */
function emsOf(character: string): number {
  if (/\p{M}/u.test(character)) return 0;
  if (/[ijlI.,:;'|! ]/.test(character)) return 0.29;
  if (/[frt()[\]/\\]/.test(character)) return 0.39;
  if (/[mwMW%@]/.test(character)) return 0.95;
  if (/[A-Z]/.test(character)) return 0.72;
  if (/[a-z]/.test(character)) return 0.59;
  return character < '\u2190' || character === '−' ? 0.64 : 1.1;
}

export function textWidth(text: string): number {
  return FONT_SIZE * [...text].reduce((total, character) => total + emsOf(character), 0);
}

export function widest(texts: readonly string[]): number {
  return Math.ceil(max(texts, textWidth) ?? 0);
}

/** How many UTF-16 units of the text fit, and at least one character. */
function fittingLength(text: string, room: number): number {
  let length = 0;
  let used = 0;
  for (const character of text) {
    used += textWidth(character);
    if (used > room + 0.01 && length > 0) break;
    length += character.length;
  }
  return length;
}

/** Breaks at spaces where it can. What does not fit in `mostLines` becomes an ellipsis. */
export function wrapText(text: string, room: number, mostLines = 3): string[] {
  const lines: string[] = [];
  let rest = text.replace(/\s+/g, ' ').trim();
  while (fittingLength(rest, room) < rest.length) {
    if (lines.length === mostLines - 1) {
      return [...lines, `${rest.slice(0, fittingLength(rest, room - FONT_SIZE))}…`];
    }
    const fitting = fittingLength(rest, room);
    const space = rest.lastIndexOf(' ', fitting);
    const end = space > 0 ? space : fitting;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return [...lines, rest];
}
