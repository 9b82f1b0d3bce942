import { expect, test } from 'vitest';
import { conllOfTrees, errorCases, hasErrorCases } from '../../testing/error-cases.ts';
import { workspace } from '../../testing/run-cli.ts';

const KEY = '[Ines]_1 sold [her]_1 kayak, and [she]_1 left.';
const RESPONSE = '[Ines]_1 sold [her]_1 kayak, and she left.';

test.skipIf(!hasErrorCases)('gives the counts of every reference case (needs shared)', () => {
  const cases = errorCases();
  const file = (side: 'key' | 'response') =>
    cases.map((one) => conllOfTrees(one.name, one.trees, one[side])).join('');
  const { run } = workspace({ 'key.conll': file('key'), 'response.conll': file('response') });
  const { counts, errors } = JSON.parse(
    run('errors', 'key.conll', 'response.conll', '--json').stdout,
  );

  expect(Object.keys(counts)).toEqual(Object.keys(cases[0].errors));
  for (const type of Object.keys(counts)) {
    const expected = cases.flatMap((one) => Array(one.errors[type]).fill(one.name));
    const found = errors.filter((error) => error.type === type);
    expect(found.map(({ document }) => document)).toEqual(expected);
    expect(counts[type]).toBe(expected.length);
  }
});

test('prints a table with gains and settings', () => {
  const { run } = workspace({ 'key.txt': KEY, 'response.txt': RESPONSE });
  const { stdout } = run('errors', 'key.txt', 'response.txt', '--singletons', 'drop');
  expect(stdout).toMatch(/^Singletons: dropped$/m);
  expect(stdout).toMatch(/^Missing mention +1 +\+20\.00 +\+33\.33 /m);
  expect(stdout).toMatch(/^Missed link +1 /m);
});

test('lists each error, and counts a document with no response as missed', () => {
  const { run } = workspace({ 'key/a.txt': KEY, 'key/b.txt': KEY, 'out/a.txt': RESPONSE });
  const { stdout, stderr } = run('errors', 'key', 'out', '--json');
  expect(JSON.parse(stdout).errors).toMatchObject([
    { type: 'missingMention', document: 'a', mention: { text: 'she', tokens: [[6, 6]] } },
    { type: 'missingEntity', document: 'b' },
  ]);
  expect(stderr).toMatch(/warning: .*"b".*no response/);
});

test('refuses a response of another text', () => {
  const { run } = workspace({ 'key.txt': KEY, 'other.txt': '[Otters]_1 groom [themselves]_1.' });
  const { status, stdout, stderr } = run('errors', 'key.txt', 'other.txt');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^error: other\.txt/);
});
