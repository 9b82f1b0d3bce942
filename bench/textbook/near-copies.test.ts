import { describe, expect, it } from 'vitest';
import { isNearCopy } from './near-copies.ts';
import { TEXTBOOK } from './textbook.ts';

describe('isNearCopy', () => {
  it('catches every example itself', () => {
    expect(TEXTBOOK.filter(({ text }) => !isNearCopy(text))).toEqual([]);
  });

  it.each([
    ['other names and gender', 'Wanda saw herself in the window.'],
    ['a long name', 'When she got home, Mary Ann Van Dyke went right to bed.'],
    ['other punctuation', '‘I am too tired to go out!’ said Ben'],
    ['two edits in nine words', 'When he came home, John went to bed.'],
    ['a copy among others', 'Prices rose. She thinks that Ida is a fool. Nobody cared.'],
    ['half of a two-sentence example', 'Ruth bought a new phone yesterday.'],
  ])('catches %s', (_, text) => {
    expect(isNearCopy(text)).toBe(true);
  });

  it.each([
    ['three edits in nine words', 'When he came back, John went to bed.'],
    ['the same construction in other words', 'While she was cooking, Ida listened to the radio.'],
    ['an empty text', ''],
  ])('lets through %s', (_, text) => {
    expect(isNearCopy(text)).toBe(false);
  });
});
