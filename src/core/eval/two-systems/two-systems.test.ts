import { expect, test } from 'vitest';
import { readOne } from '../../../testing/formats.ts';
import { DEFAULT_COMPARISON_SETTINGS as settings } from '../comparison.ts';
import { verdictOf } from '../metrics/significance.ts';
import { contrastSystems } from './two-systems.ts';

const KEY = '[Ines]_1 met [Ana]_2 and [Eva]_3. [She]_2 waved. [Ines]_1 saw [Ana]_2 hug [Eva]_3.';

function compared(...responses: (string | undefined)[]) {
  const layers = [KEY, ...responses].map((text) => (text ? readOne(text).layers[0] : undefined));
  return { key: 'a', document: readOne(KEY), layers };
}
const contrast = (...documents) => contrastSystems({ documents, settings }, [1, 2])!;
const types = (rows) => rows.map(({ type }) => type);

test('tells what was fixed from what was broken, on the documents that both have', () => {
  const found = contrast(
    compared(KEY, undefined),
    compared(KEY.replace('[She]_2', 'She'), KEY.replace('hug [Eva]_3', 'hug [Eva]_4')),
  );
  expect(types(found.fixed)).toContain('missingMention');
  expect(found.broken.every(({ document, spans }) => document === 1 && spans[0].start !== 6)).toBe(
    true,
  );
  expect([found.documents, found.shared, found.broken.length > 0]).toEqual([1, [], true]);
  expect(verdictOf(found.tests.conll, 1)).toMatch(/too few to test/);
  expect(contrast(compared(KEY, undefined))).toBeUndefined();
});

test('another wrong antecedent fixes nothing', () => {
  const found = contrast(
    compared(KEY.replace('[She]_2', '[She]_1'), KEY.replace('[She]_2', '[She]_3')),
  );
  expect(types(found.shared)).toEqual(expect.arrayContaining(['conflated', 'precision', 'recall']));
  expect(types(found.fixed)).not.toContain('conflated');
});

test('says whether a difference is significant, and when there are few documents', () => {
  const verdict = (count: number, baseline: string) =>
    verdictOf(contrast(...Array(count).fill(compared(baseline, KEY))).tests.conll, count);
  const worse = KEY.replace('[She]_2', 'She');
  expect(verdict(15, worse)).toBe(
    'The difference is significant at the 0.05 level, by both tests.',
  );
  expect(verdict(3, worse)).toMatch(/3 documents are too few/);
  expect(verdict(15, KEY)).toMatch(/not significant/);
});

test('stating the links of the same chains fixes nothing and breaks nothing', () => {
  const wrong =
    '[Ines]_1 met [Ana]_1 and [Eva]_3. [She]_1 waved. [Ines]_1 saw [Ana]_1 hug [Eva]_3.';
  const { layers, ...rest } = compared(wrong, wrong);
  const [first, ...others] = layers[1]!.mentions.filter(
    ({ entity }) => entity === layers[1]!.mentions[0].entity,
  );
  const stated = { ...layers[1], links: others.map(({ id }) => ({ from: id, to: first.id })) };
  for (const sides of [
    [stated, layers[2]],
    [layers[2], stated],
  ]) {
    const { fixed, broken, shared } = contrast({ ...rest, layers: [layers[0], ...sides] });
    expect([fixed, broken, types(shared)]).toEqual([[], [], expect.arrayContaining(['precision'])]);
  }
});
