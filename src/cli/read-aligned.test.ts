import { expect, test } from 'vitest';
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

test.each([
  [KEY, 'predicted_clusters'],
  [RESPONSE, 'clusters'],
])('a document with only %s is not scored against itself', (side, missing) => {
  const { run } = workspace({ 'out.jsonl': `${BOTH}{"doc_key": "b", ${WORDS}, ${side}}\n` });
  const { status, stdout, stderr } = run('score', 'out.jsonl');
  expect(stderr).toContain(`out.jsonl: document "b" has no "${missing}"`);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
});
