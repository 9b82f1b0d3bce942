import { expect, test } from 'vitest';
import { DEFAULT_COMPARISON_SETTINGS } from '../core/analysis/comparison.ts';
import { readText } from '../core/formats/read.ts';
import { layerFromChains, type Layer } from '../core/model/layer.ts';
import { assemble } from './comparison-assembly.ts';
import { namingsOf, type ImportedResponse } from './comparison-draft.ts';
import type { SideRecord } from './comparison-records.ts';
import type { LibraryEntry } from './library.ts';

const ORIGINS: Record<string, Layer['origin']> = { gold: 'gold', anna: 'annotator' };

/** As version 1 stores it. */
const STORED = `{"version":1,"caveats":[{"summary":"Reading gave warnings.","details":["line 3"]}],
"run":{"model":"base","mentions":"gold","signature":"shipped","revisions":{"a":0,"b":0},
"warnings":{"The model was trained on this document.":["b","removed"]}}}`;

function entry(key: string, ...names: string[]): LibraryEntry {
  const layers = names.map((name) => layerFromChains(name, ORIGINS[name] ?? 'run', []));
  const document = { ...readText('It fell.', key).documents[0], layers };
  return { key, serial: 0, title: key, origin: 'file', kept: true, document };
}

const documents = [
  entry('a', 'gold', 'base', 'anna'),
  entry('b', 'gold', 'base'),
  entry('c', 'gold'),
  entry('d', 'anna'),
];

test('all that is left out, counted as missed or flattered is named', () => {
  const { comparison, caveats } = assemble(
    { id: 'own', title: 'Own', isSample: false, documents },
    { corpus: 'own', key: 'gold', responses: ['base', 'gone', 'anna'] },
    DEFAULT_COMPARISON_SETTINGS,
    new Map([['base', JSON.parse(STORED) as SideRecord]]),
  );
  expect(comparison.sides).toEqual(['gold', 'base', 'anna']);
  expect(comparison.documents.map(({ key }) => key)).toEqual(['a', 'b']);
  expect(caveats.map(({ details }) => details)).toEqual([
    [],
    ['c'],
    ['d'],
    ['b'],
    ['b'],
    ['line 3'],
  ]);
  expect(comparison.notes).toContain('base: The model was trained on some documents. Documents: 1');
});

test('a stored layer is replaced only when asked, once, and a gold one never', () => {
  const asked: [string, boolean][] = [
    ['anna', false],
    ['anna', true],
    ['anna', true],
    ['gold', true],
  ];
  const responses = asked.map(
    ([name, replaces], id) => ({ kind: 'imported', id, name, replaces }) as ImportedResponse,
  );
  const key = { title: 'Own', layer: 'base', texts: documents, caveats: [] };
  const names = [...namingsOf({ key, responses }).values()].map(({ name }) => name);
  expect(names).toEqual(['anna (2)', 'anna', 'anna (3)', 'gold (2)']);
});
