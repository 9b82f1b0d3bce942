import { expect, test } from 'vitest';
import { experimentWith, sampleData } from '../../testing/experiments.ts';
import { divideData, shareOf } from './data.ts';

const data = sampleData(8, 2);
const given = experimentWith([]);
const split = (seed: number, testShare = 0.3) =>
  experimentWith([], { data: { kind: 'split', testShare }, seed });

test('a split follows its seed, and leaves no side empty', () => {
  const [fold] = divideData(split(1), data).folds;
  expect([fold.train.length, fold.test.length]).toEqual([7, 3]);
  expect(divideData(split(2), data).folds[0].test).not.toEqual(fold.test);
  expect(divideData(split(1, 0.99), data).folds[0].train).toHaveLength(1);
  expect(divideData(split(1, 0.01), data).folds[0].test).toHaveLength(1);
});

test('a larger share contains a smaller one', () => {
  const half = shareOf(data.train, 0.5, 1);
  expect(half).toHaveLength(4);
  expect(half).toEqual(expect.arrayContaining([...shareOf(data.train, 0.25, 1)]));
});

test('knows a text under another name: a warning if given, one copy if pooled', () => {
  const overlapping = { ...data, test: [...data.test, { ...data.train[0], id: 'renamed' }] };
  expect(divideData(given, overlapping).warnings).toEqual([
    'In both training and test data, which flatters the scores: "renamed".',
  ]);
  const { record, warnings } = divideData(split(1), overlapping);
  expect(record.train.length + record.test.length).toBe(10);
  expect(warnings).toEqual(['Left out as a second copy of a text: "renamed".']);
});

test('refuses too few annotated documents', () => {
  const bare = { ...data, test: data.test.map((document) => ({ ...document, layers: [] })) };
  expect(() => divideData(given, bare)).toThrow('No test document has annotated mentions.');
  const folds = experimentWith([], { data: { kind: 'folds', folds: 9 } });
  expect(() => divideData(folds, bare)).toThrow('at least 9 annotated documents, but got 8');
});

test('says so when it is run again on other documents', () => {
  const recorded = { ...given, documents: divideData(given, data).record };
  expect(divideData(recorded, data).warnings).toEqual([]);
  const { warnings } = divideData(recorded, { ...data, train: data.train.slice(1) });
  expect(warnings).toEqual([expect.stringContaining(`Missing or changed: "${data.train[0].id}"`)]);
});
