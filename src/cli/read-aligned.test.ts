import { expect, test } from 'vitest';
import { asSuggestions } from '../core/doc/edit/suggestions.ts';
import { writeDocuments } from '../core/formats/write.ts';
import { readOne } from '../testing/formats.ts';
import { workspace } from '../testing/run-cli.ts';

const WORDS = '"sentences": [["Ines", "sold", "her", "kayak"]]';
const KEY = '"clusters": [[[0, 0], [2, 2]]]';
const RESPONSE = '"predicted_clusters": [[[0, 0], [2, 2], [3, 3]]]';
const BOTH = `{"doc_key": "a", ${WORDS}, ${KEY}, ${RESPONSE}}\n`;

test('a file with a key and a response need be named only once', () => {
  const { run } = workspace({ 'out.jsonl': BOTH });
  const json = (command: string) => JSON.parse(run(command, 'out.jsonl', '--json').stdout);
  expect(json('score').muc).toMatchObject({ recall: 1, precision: 0.5 });
  expect(json('errors').counts).toMatchObject({ extraMention: 1, missingMention: 0 });
});

test('a response to other documents is refused, and not scored as 0', () => {
  const other = ['"b"', '"c"'].map((id) => BOTH.replace('"a"', id).replace('kayak', 'canoe'));
  const { run } = workspace({ 'key.jsonl': BOTH, 'out.jsonl': other.join('') });
  const { status, stdout, stderr } = run('score', 'key.jsonl', 'out.jsonl');
  expect(stderr).toContain('The key begins with "a", and the response with "b"');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
});

test.each([
  [KEY, 'predicted_clusters'],
  [RESPONSE, 'clusters'],
])('a document with only %s is not scored against itself', (side, missing) => {
  const { run } = workspace({ 'out.jsonl': `${BOTH}{"doc_key": "b", ${WORDS}, ${side}}\n` });
  const { status, stdout, stderr } = run('score', 'out.jsonl');
  expect(stderr).toContain(`out.jsonl: document "b" has no "${missing}"`);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
});

test.for(['layer', 'conllu'] as const)(
  'suggestions in %s are no key, and nothing to train on',
  (format) => {
    const text = '[Ines]_1 sold [her]_1 kayak.';
    const document = readOne(text);
    const layer = asSuggestions(document.layers[0], 'general');
    const { run } = workspace({
      raw: writeDocuments([{ document, layer }], format).text,
      'a.txt': text,
    });
    for (const command of [
      'score raw a.txt',
      'train raw --system base --out a.model',
      'resolve raw --mentions gold',
      'experiment base --train raw --test a.txt',
    ]) {
      expect(run(...command.split(' ')).stderr).toMatch(
        /^error: Left out: 2 unreviewed suggestions/,
      );
    }
    expect(run('score', 'a.txt', 'raw').stdout).toMatch(/^MUC +100/m);
  },
);
