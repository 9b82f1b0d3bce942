import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasShared, sharedPath } from '../../../testing/shared.ts';
import { textOf } from '../../doc/document.ts';
import { segment } from '../en/segment.ts';
import { findChapters, findHeadings } from './headings.ts';

const documentOf = (text: string) => ({ text, ...segment(text) });
const titlesIn = (...paragraphs: string[]): string[] =>
  findChapters(documentOf(paragraphs.join('\n\n'))).map(({ title }) => title);
const prose = (sentences: number): string => 'Mara rowed over the river again. '.repeat(sentences);
const [SHORT, LONG] = [prose(5), prose(70)];

describe('headings', () => {
  test.each([
    ['CHAPTER I.', 'Chapter I'],
    ['Chapter Twenty-One', 'Chapter Twenty-One'],
    ['CHAPTER THE FIRST', 'Chapter the First'],
    ['THE FIRST CHAPTER', 'The First Chapter'],
    ['## Chapter 1: The ferry', 'Chapter 1. The ferry'],
    ['CHAPTER IV.\nI GO TO STYLES', 'Chapter IV. I Go to Styles'],
    ['CHAPTER IV\n\nThe Sea-chest', 'Chapter IV. The Sea-chest'],
    ['CHAPTER XXXVIII--CONCLUSION', 'Chapter XXXVIII. Conclusion'],
    ['CHAPTER I\n\n“TOM!”', 'Chapter I'],
    ['CHAPTER I\n\nShe left.', 'Chapter I'],
  ])('%j', (heading, title) => expect(titlesIn(heading, SHORT)).toEqual([title]));

  test('letters, chapters and named parts follow one another', () => {
    const headings = ['PRELUDE.', 'Letter 1', 'Letter 2', 'Chapter 1', 'FINALE.'];
    expect(titlesIn('The Ferry', ...headings.flatMap((each) => [each, SHORT]))).toEqual([
      'Title page',
      'Prelude',
      'Letter 1',
      'Letter 2',
      'Chapter 1',
      'Finale',
    ]);
  });

  test('a part opens its first chapter, and tells apart those of one number', () => {
    const part = (name: string): string[] => [name, 'I', SHORT, 'II', SHORT];
    const document = documentOf([...part('PART I. Land'), ...part('PART II. Sea')].join('\n\n'));
    const chapters = findChapters(document);
    expect(chapters.map(({ title }) => title).slice(1, 3)).toEqual([
      'Part I, Chapter II',
      'Part II, Chapter I',
    ]);
    const opening = findHeadings(document).filter(({ opens }) => opens === chapters[2].start);
    expect(opening.map((span) => textOf(document, [span]))).toEqual(['PART II. Sea', 'I']);
  });

  test('numerals inside chapters are only sections', () => {
    expect(titlesIn('CHAPTER I', 'I', SHORT, 'II', SHORT, 'CHAPTER II', SHORT)).toHaveLength(2);
  });

  test('titles in capitals need long chapters', () => {
    const book = (body: string) => ['THE DOOR', 'THE SEARCH', 'AT EASE'].flatMap((x) => [x, body]);
    expect(titlesIn(...book(LONG))).toEqual(['The Door', 'The Search', 'At Ease']);
    expect(titlesIn(...book(SHORT))).toEqual(['']);
  });

  test.each(['\n', '\n\n', '\n   '])('a contents whose lines are joined by %j is none', (joint) => {
    const headings = ['Prelude', 'BOOK I', 'Chapter 1. Land', 'Chapter 2. Sea', 'Finale'];
    const body = headings.flatMap((each) => (each === 'BOOK I' ? [each] : [each, LONG]));
    expect(titlesIn('CONTENTS', headings.join(joint), 'Printed in London.', ...body)).toEqual([
      '',
      'Prelude',
      'Book I, Chapter 1. Land',
      'Chapter 2. Sea',
      'Finale',
    ]);
  });

  test.each([
    ['examples', ['1. John saw himself.', SHORT, '2. He left.', SHORT, '3. Mary Too', SHORT]],
    ['dialogue', ['“Who?”', 'I.', '“You?”', 'I.', 'NO!', LONG]],
    ['a mention of a chapter', ['Chapter 3 shows that it does.', SHORT, 'Book one was dull.']],
    ['page numbers', ['1', `${SHORT} and`, '2', `then ${SHORT} or`, '3', `so ${SHORT}`]],
    ['speakers', ['MARA', LONG, 'TOM', LONG, 'MARA', LONG, 'TOM', LONG, 'MARA', LONG]],
  ])('%s are no headings', (_, paragraphs) => expect(titlesIn(...paragraphs)).toEqual(['']));
});

test.each([
  [
    '*** START OF THE PROJECT GUTENBERG EBOOK THE FERRY ***',
    '*** END OF THE PROJECT GUTENBERG EBOOK THE FERRY ***',
  ],
  [
    '***START OF THIS PROJECT GUTENBERG EBOOK THE\nFERRY***\n\nProduced by Ann Example\nand others',
    "End of Project Gutenberg's The Ferry\n\n***END OF THIS PROJECT GUTENBERG EBOOK***",
  ],
  [
    '*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*',
    'End of the Project Gutenberg Etext of The Ferry',
  ],
])('the story lies after %j', (start, end) => {
  const paragraphs = ['You may copy it.', start, 'She paid him.', end, 'Chapter 1', 'Donate.'];
  for (const newline of ['\n', '\r\n']) {
    const document = documentOf(paragraphs.join('\n\n').replaceAll('\n', newline));
    const chapters = findChapters(document);
    expect(chapters.map(({ outside }) => outside)).toEqual([true, undefined, true]);
    expect(textOf(document, [chapters[1]])).toBe('She paid him.');
  }
});

test.skipIf(!hasShared)('whole novels have the chapters of their printed editions', () => {
  const folder = sharedPath('corpora', 'novels');
  const counts = readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => findChapters(documentOf(readFileSync(`${folder}/${name}`, 'utf8'))))
    .map((chapters) => chapters.filter(({ title }) => title.includes('Chapter')).length);
  expect(counts).toEqual([20, 38, 61, 28, 13, 20]);
});
