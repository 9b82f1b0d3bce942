import { expect, it } from 'vitest';
import { chainTexts } from '../../testing/formats.ts';
import { readText } from './read.ts';

const row = (id: number, word: string, misc: string) =>
  `${id}\t${word}${'\t_'.repeat(7)}\t${misc}\n`;
const FILES = {
  conllu: (name: string, isBad: boolean) =>
    `# newdoc id = ${name}\n${name === 'a' ? '# global.Entity = etype-eid\n' : ''}` +
    `${row(1, 'Mara', 'Entity=(person-e1)')}${row(isBad ? 7 : 2, 'she', 'Entity=(person-e1)')}\n`,
  conll: (name: string, isBad: boolean) =>
    `#begin document (${name}); part 000\n${name} 0 0 Mara (1)\n` +
    `${name} 0 1 she ${isBad ? '(1' : '(1)'}\n\n#end document\n`,
  jsonl: (name: string, isBad: boolean) =>
    `{"doc_key": "${name}", "sentences": [["Mara", "she"]],${isBad ? '' : ' "clusters": [[[0, 0], [1, 1]]]}'}\n`,
};
const NAMES = ['a', 'b', 'c'];

it.each(Object.entries(FILES))(
  'reads %s past a bad document, wherever it is',
  (extension, write) => {
    for (const bad of NAMES) {
      const parts = NAMES.map((name) => write(name, name === bad));
      const text = parts.join('').replaceAll('\n', bad === 'b' ? '\r\n' : '\n');
      expect(() => readText(text, `x.${extension}`)).toThrow('line');
      const { documents, warnings, skipped } = readText(text, `x.${extension}`, { skipBad: true });
      expect(documents.map(({ id }) => id)).toEqual(NAMES.filter((name) => name !== bad));
      expect(documents.map((document) => chainTexts(document))).toEqual([
        [['Mara', 'she']],
        [['Mara', 'she']],
      ]);
      expect(warnings).toEqual([]);
      expect(skipped).toMatchObject([{ id: bad }]);
      expect(text.split('\n')[skipped![0].line! - 1]).toMatch(/^7|\(1\s*$|,\s*$/);
    }
  },
);

it('names a nameless document for its place in the whole file', () => {
  const text = '{"text": "One."}\nnonsense\n{"text": "Three.", "meta": {"id": 7}}\n';
  const { documents, skipped } = readText(text, 'x.jsonl', { skipBad: true });
  expect([documents, skipped!].map((all) => all.map(({ id }) => id))).toEqual([
    ['x', 'x-3'],
    ['x-2'],
  ]);
});

it('refuses a file with no good document', () => {
  const text = NAMES.map((name) => FILES.conll(name, true)).join('');
  expect(() => readText(text, 'x.conll', { skipBad: true })).toThrow('x.conll, line 3');
});

it('reads a JSON list past a bad record, and gives its line', () => {
  const tasks = ['One.', undefined, 'Three.'].map((text, id) => ({
    id,
    data: { text },
    annotations: [],
  }));
  const text = JSON.stringify(tasks, null, 2);
  expect(() => readText(text, 'x.json')).toThrow('line 9');
  const { documents, skipped } = readText(text, 'x.json', { skipBad: true });
  expect(documents.map(({ id }) => id)).toEqual(['task-0', 'task-2']);
  expect(skipped).toMatchObject([{ id: '1', line: 9 }]);
});
