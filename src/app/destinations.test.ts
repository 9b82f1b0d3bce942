import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DESTINATIONS, matching } from './destinations.ts';

const ALL = Object.values(DESTINATIONS).flat();

it('has every view in the menu, but for a shared passage, which only its link opens', () => {
  // Importing the views would need a browser.
  const source = readFileSync(new URL('views.ts', import.meta.url), 'utf8');
  const views = Array.from(source.matchAll(/^ {4}name: '(\w*)',$/gm), ([, name]) => name);
  const reached = ALL.map(({ view }) => view.split('/')[0]);
  expect(new Set([...reached, 'passage'])).toEqual(new Set(views));
});

it.each([
  ['agreement', 'Agreement'],
  ['kappa', 'Agreement'],
  ['adjudication', 'Adjudicate'],
  ['stepper', 'Step by step'],
  ['grading', 'Grade a class'],
  ['b3', 'Scores'],
  [' EXPLORER ilp', 'ILP explorer'],
])('finds “%s” as %s first', (query, title) => {
  expect(matching(ALL, query)[0].title).toBe(title);
});
