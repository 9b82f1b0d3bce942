import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shortfalls, withTable } from './results.ts';
import { markdownTable } from './table.ts';

const TABLE = markdownTable(['Model', 'Gold', 'Bare'], [['base', '72.6', '53.3']]);

test('figures at or over the recorded ones pass, as does a new row', () => {
  const rows = [
    ['base', '72.6', '54.0'],
    ['other', '1.0', '1.0'],
  ];
  expect(shortfalls(TABLE, rows, 1)).toEqual([]);
});

test('a figure that fell or is no number is named', () => {
  expect(shortfalls(TABLE, [['base', '72.5', 'NaN']], 1)).toEqual([
    'base: 72.5 is under the recorded 72.6',
    'base: NaN is under the recorded 53.3',
  ]);
});

test('writing a table replaces that table and nothing else', () => {
  const page = (second: string) =>
    `# Title\n\n<!-- table: one -->\n\n${TABLE}\nProse.\n\n<!-- table: one more -->\n\n${second}\nMore.\n`;
  const newer = markdownTable(['Price'], [['$&'], ['2']]);
  expect(withTable(page(TABLE), 'one more', newer)).toBe(page(newer));
});

test.each(readdirSync('docs/results'))('%s has its figures, and passes no verdict', (file) => {
  const page = readFileSync(`docs/results/${file}`, 'utf8');
  expect(page).not.toMatch(/<!-- table: .* -->\n\n(?!\|)/);
  expect(page).not.toMatch(/\b(?:targets?|met|missed)\b/i);
});
