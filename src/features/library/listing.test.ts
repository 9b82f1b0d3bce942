import { expect, it } from 'vitest';
import { search, statusOf } from './listing.ts';

const layers = [
  { name: 'gold', mentions: 2, suggestions: 0, annotators: [] },
  { name: 'draft', mentions: 2, suggestions: 1, annotators: ['Ines'] },
];
const entries = [
  { id: 'part 10', title: 'part 10', tokens: 5, layers, text: 'Mara said she paid.' },
  { id: 'part 9', title: 'part 9', tokens: 4, layers: [], text: 'The mill fell.' },
];
const texts = new Map(entries.map(({ id, text }) => [id, text]));
const titles = (some: typeof entries) => some.map(({ title }) => title);

it('names each annotator once, though an adjudicated layer names them together', () => {
  const signed = [['Ana and Ben', 'Dee and Ed'], ['Ana'], ['Ben']].map((annotators) => ({
    ...layers[0],
    annotators,
  }));
  const { annotators } = statusOf({ ...entries[0], layers: signed });
  expect(annotators).toEqual(['Dee and Ed', 'Ana', 'Ben']);
});

it('sums up a document’s layers', () => {
  expect(statusOf(entries[0])).toEqual({
    layers: ['gold', 'draft'],
    annotators: ['Ines'],
    mentions: 2,
    suggestions: 1,
  });
});

it('searches names, and the text when asked', () => {
  expect(titles(search(entries, 'PART ines'))).toEqual(['part 10']);
  expect(titles(search(entries, 'mill'))).toEqual([]);
  expect(titles(search(entries, 'mill', texts))).toEqual(['part 9']);
});
