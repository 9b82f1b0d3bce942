import { encode } from 'iconv-lite';
import { expect, test } from 'vitest';
import { workspace } from '../testing/run-cli.ts';

const record = (id: string, last = 2) =>
  `{"doc_key": "${id}", "sentences": [["${id}", "sold", "her", "kayak"]], "clusters": [[[0, 0], [${last}, ${last}]]]}\n`;
const CORPUS = {
  'corpus/many.jsonl': record('Ines') + record('Mara', 99) + record('Una'),
  'corpus/broken.conllu': '1\tMara\n',
  'key.jsonl': ['Ines', 'Mara', 'Una'].map((id) => record(id)).join(''),
};

test('--skip-bad names what it leaves out, does the rest, and is offered by the error', () => {
  const { run } = workspace(CORPUS);
  const strict = run('convert', 'corpus', '--to', 'jsonl');
  expect(strict).toMatchObject({ status: 1, stdout: '' });
  expect(strict.stderr).toContain('give --skip-bad');
  const { status, stdout, stderr } = run('convert', 'corpus', '--to', 'jsonl', '--skip-bad');
  expect([status, stdout.match(/(?<="doc_key": ?")\w+/g)]).toEqual([0, ['Ines', 'Una']]);
  expect(stderr).toContain('broken.conllu, line 1: this file was left out');
  expect(stderr).toContain('many.jsonl, line 2: the document "Mara" was left out');
  expect(run('table', 'mentions', 'corpus/broken.conllu', '--skip-bad').status).toBe(1);
});

test('a response that was left out is not scored as empty, and the figures say so', () => {
  const { run } = workspace(CORPUS);
  expect(
    JSON.parse(run('score', 'key.jsonl', 'corpus', '--skip-bad', '--json').stdout),
  ).toMatchObject({
    muc: { recall: 1 },
    caution:
      'Left out of the response: 1 bad file and 1 bad document. Not scored: 1 document of the key.',
  });
  expect(run('errors', 'corpus', 'key.jsonl', '--skip-bad').stdout).toContain(
    'Left out of the key',
  );
  expect(run('agree', 'key.jsonl', 'corpus', '--skip-bad').stdout).toContain('Left out of corpus');
});

test('--encoding holds for the files that are not Unicode, and --language for all', () => {
  const { run } = workspace({ 'a.txt': encode('Она ушла.', 'cp866'), 'b.txt': 'Он остался.' });
  const convert = (...flags: string[]) =>
    run('convert', 'a.txt', 'b.txt', '--to', 'layer', ...flags);
  const lines = convert('--encoding', 'cp866', '--language', 'BE').stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { text: 'Она ушла.', language: 'be' },
    { text: 'Он остался.', language: 'be' },
  ]);
  expect(convert().stderr).toMatch(/a\.txt: this is not UTF-8; read as .*\n.* --encoding/);
  expect(convert('--encoding', 'russian').stderr).toMatch(/^error: .*"russian".*windows-1251/);
  expect(convert('--language', 'Russian').stderr).toMatch(/^error: .*"Russian".* es, /);
});
