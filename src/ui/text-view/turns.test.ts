import { expect, test } from 'vitest';
import { withChapterAt, withoutChapter } from '../../core/doc/chapter-changes.ts';
import { chaptersOf } from '../../core/doc/chapters.ts';
import type { Quotation } from '../../core/doc/layer.ts';
import { readText } from '../../core/formats/read.ts';
import { blocksOf } from './blocks.ts';
import { entityStyles } from './entity-styles.ts';
import { partyName, turnsIn } from './turns.ts';

const read = (text: string) => readText(text, 'a.txt', { format: 'brackets' }).documents[0];
const said = (
  start: number,
  end: number,
  speaker?: number,
  rest?: Partial<Quotation>,
): Quotation => ({
  span: { start, end },
  kind: 'quotation',
  speaker,
  addressees: [],
  ...rest,
});

function turnsOf(text: string, quotations: Quotation[]) {
  const document = read(text);
  const layer = { ...document.layers[0], quotations };
  return blocksOf(document).map((block) =>
    turnsIn(document, layer, entityStyles(document, layer), block),
  );
}

test('a speaker is named once for a turn, and again in each paragraph of a long one', () => {
  const [first, second, third] = turnsOf('[Al]1 b c d e f\n\nG [Bo]2 i j\n\nK l m', [
    said(0, 2, 0),
    said(3, 12, 0),
    said(7, 8, 1),
  ]);
  expect(first).toMatchObject([{ start: 0, end: 6, quotations: { length: 2 } }]);
  expect(second).toMatchObject([
    { start: 6, depth: 0, continues: true },
    { start: 7, depth: 1, continues: false },
  ]);
  expect(third).toMatchObject([{ start: 10, end: 12, continues: true }]);
});

test('a label is not repeated, unless the turn is somebody else’s', () => {
  const kind = 'turn';
  const turns = turnsOf('[Al]1: Hello\n[Bo]2: Hello\n[Al]1: Hello', [
    said(2, 3, 0, { kind }),
    said(5, 6, 1, { kind, addressees: [0] }),
    said(8, 9, 1, { kind, by: 'Ann' }),
  ]);
  expect(turns).toMatchObject([[], [{ isLabelled: true }], [{ isLabelled: false }]]);
});

test('a dialogue without paragraphs is broken at its turns, so that each has its own label', () => {
  const shown = (text: string): string[] =>
    blocksOf(read(text)).map(({ textStart, textEnd }) => text.slice(textStart, textEnd));
  const lines = ['It rained.', '"Go. Now." It fell.', 'He said, “No.”', '"Why?"', '"It is wet."'];
  expect(shown(lines.join(' '))).toEqual(lines);
  expect(shown(lines.slice(0, 3).join(' '))).toHaveLength(1);
  expect(shown(`${lines.join(' ')}\n\nThe end.`)).toHaveLength(2);
});

test('blocks follow the chapters that a person sets', () => {
  const document = read('Chapter 1\n\n[Al]1 left. He came.\n\nChapter 2\n\nHe sang.');
  const chapters = withChapterAt(withoutChapter(chaptersOf(document), 1), 5, 'Return');
  const shown = blocksOf({ ...document, chapters }).map(({ start, opens, isHeading }) =>
    [start, opens?.title, isHeading].filter((each) => each !== undefined),
  );
  expect(shown).toEqual([[0, 'Chapter 1', true], [2], [5, 'Return'], [8], [10]]);
});

test('an “I” is the narrator only if it is used outside quotations', () => {
  const document = read('[I]_1 waited . " [I]_2 know [Tom]_3 , " [I]_1 heard .');
  const layer = { ...document.layers[0], quotations: [said(3, 9, 1)] };
  const entities = entityStyles(document, layer);
  const names = [0, 1, 2, undefined].map((entity) => partyName(layer, entities, entity));
  expect(names).toEqual(['Narrator', '“I”', 'Tom', 'unknown']);
});
