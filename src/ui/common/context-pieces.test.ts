import { expect, it } from 'vitest';
import type { Span } from '../../core/doc/span.ts';
import { contextPieces } from './mention-context.tsx';

function shown(text: string, main: Span[], other: Span[] = [], reach = 1) {
  const tokens = [...text.matchAll(/[^\s,]+|,/gu)].map(({ 0: form, index }, id) => ({
    id,
    form,
    start: index,
    end: index + form.length,
  }));
  return contextPieces({ text, tokens }, main, other, reach)
    .map((piece) => ({ ...piece, text: piece.other ? `{${piece.text}}` : piece.text }))
    .map((piece) => (piece.main ? `[${piece.text}]` : piece.text))
    .join('');
}

const at = (start: number, end = start + 1) => [{ start, end }];
const LETTERS = 'a b c d e f g h i j k l';

it('keeps the spelling of the text, on one line', () => {
  expect(shown('Yes,\r\n\r\n😀 Mara Lind, go', at(3, 5), [], 9)).toBe('Yes, 😀 [Mara Lind], go');
});

it('leaves out what is far from both mentions', () => {
  expect(shown(LETTERS, at(9), at(2))).toBe('… b {c} d … i [j] k …');
  expect(shown(LETTERS, at(5), at(0))).toBe('{a} b c d e [f] g …');
});

it('leaves out the middle of a long mention', () => {
  expect(shown(LETTERS, at(0, 12))).toBe('[a b … k l]');
});

it('marks nested and discontinuous mentions', () => {
  expect(shown('a b c', at(0, 3), at(1))).toBe('[a ][{b}][ c]');
  expect(shown('a b c', [...at(0), ...at(2)])).toBe('[a] b [c]');
});

it('shows a zero mention apart from the words beside it', () => {
  const tokens = [
    { id: 0, form: '_', start: 0, end: 0, empty: true as const },
    { id: 1, form: 'Go', start: 0, end: 2 },
  ];
  const pieces = contextPieces({ text: 'Go', tokens }, at(0), [], 3);
  expect(pieces.map(({ text }) => text)).toEqual(['∅', ' Go']);
  const after = [
    { ...tokens[1], id: 0 },
    { ...tokens[0], id: 1, start: 2, end: 2 },
  ];
  const later = contextPieces({ text: 'Go', tokens: after }, at(1), [], 3);
  expect(later.map(({ text }) => text)).toEqual(['Go ', '∅']);
});
