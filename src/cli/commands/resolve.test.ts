import { expect, test } from 'vitest';
import { workspace } from '../../testing/run-cli.ts';

test('finds the cataphor in plain text', () => {
  const { run } = workspace({ 'ferry.txt': 'Before she left, Mara paid.' });
  const { stdout, stderr } = run('resolve', 'ferry.txt');
  expect(stderr).not.toContain('error');
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({ doc_key: 'ferry', text: 'Before she left, Mara paid.' });
  expect(result.links).toContainEqual(
    expect.objectContaining({ from: [1, 1], to: [4, 4], direction: 'cataphoric' }),
  );
});

test("writes its prediction in place of the file's annotation", () => {
  const { run } = workspace({ 'wrong.txt': 'Mara [sold]_1 her kayak [because]_1 it leaked.' });
  run('resolve', 'wrong.txt', '--to', 'conllu', '--out', 'out.conllu');
  const against = (key: string) => JSON.parse(run('score', key, 'out.conllu', '--json').stdout);
  expect(against('wrong.txt').mentions.f1).toBe(0);
  expect(against('out.conllu').mentions.f1).toBe(1);
});
