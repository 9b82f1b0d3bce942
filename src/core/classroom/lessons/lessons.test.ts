import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkLesson } from '../../../testing/check-lesson.ts';
import { innermostAt, linksOf, readExample } from './example.ts';
import type { Step } from './lesson.ts';
import { countDone, firstOpenStep } from './progress.ts';
import { inlinesOf } from './prose.ts';
import { LESSONS } from './table.ts';

const [first] = LESSONS;

describe('checking', () => {
  test('every lesson is sound, and has its own address', () => {
    expect(LESSONS.flatMap(checkLesson)).toEqual([]);
    expect(new Set(LESSONS.map(({ name }) => name)).size).toBe(LESSONS.length);
  });

  test.each([
    ['pick', { wrong: {} }, '“Noor” has no reason'],
    ['pick', { of: 'she' }, 'the text has no mention “she”'],
    ['build', { clues: {} }, '“She” has no reason'],
    ['find', { decoys: { fox: 'No.' } }, 'the decoy “fox” is not a word outside the mentions'],
    [
      'split',
      { options: [{ label: 'A' }, { label: 'B' }] },
      'every option but one needs a reason why it is wrong',
    ],
    ['machine', { model: 'oracle' }, 'no model “oracle” is shipped'],
    ['own', { ask: 'Try *this' }, 'unclosed markup in “Try *this”'],
  ])('a fault in step %s is named', (id, change, problem) => {
    const steps = first.steps.map((step) =>
      step.id === id ? ({ ...step, ...change } as Step) : step,
    );
    expect(checkLesson({ ...first, steps })).toContain(`mentions: step ${id}: ${problem}`);
  });
});

test('prose has italics, bold and terms', () => {
  expect(inlinesOf('*A* and **b** {bind|Binding}')).toEqual([
    { kind: 'italic', text: 'A' },
    { kind: 'plain', text: ' and ' },
    { kind: 'bold', text: 'b' },
    { kind: 'plain', text: ' ' },
    { kind: 'term', text: 'bind', term: 'binding' },
  ]);
});

test('an example names repeated and nested mentions, and links forward where told', () => {
  const example = readExample('When [she]_1 woke, [Jo]_1 fed [[her]_1 cat]_2, and [she]_1 left.');
  expect(example.names).toEqual(['she', 'Jo', 'her cat', 'her', 'she#2']);
  expect([0, 6, 7].map((token) => innermostAt(example, token)?.id)).toEqual([undefined, 3, 2]);
  const links = linksOf(example, [['she', 'Jo']]).map(({ from, to }) => [from, to]);
  expect(links).toEqual([
    [0, 1],
    [3, 1],
    [4, 3],
  ]);
});

describe('progress', () => {
  test('version 1 opens, and a step that no longer exists is not counted', () => {
    const progress = JSON.parse(
      readFileSync(new URL('fixtures/progress-1.json', import.meta.url), 'utf8'),
    );
    expect([countDone(first, progress), firstOpenStep(first, progress)]).toEqual([2, 2]);
  });
});
