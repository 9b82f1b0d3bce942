import { expect, test } from 'vitest';
import { annotatorName } from './wording.ts';

test('the files’ own layer takes the name of its corpus, unless another layer has it', () => {
  const corpus = { title: 'GUM' };
  expect(annotatorName('gold', [{ corpus, layers: [] }])).toBe('GUM');
  expect(annotatorName('anna', [{ corpus, layers: [] }])).toBe('anna');
  expect(annotatorName('gold', [{ corpus, layers: [{ name: 'GUM' }] }])).toBe('gold');
  expect(annotatorName('gold', [{ layers: [] }])).toBe('gold');
});
