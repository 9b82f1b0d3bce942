import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../../testing/run-cli.ts';

const FERRY = 'Before [she]_1 left, [Mara]_1 paid.';

test('writes to standard output', () => {
  const { stdout } = workspace({ 'ferry.txt': FERRY }).run('convert', 'ferry.txt', '--to', 'jsonl');
  const { doc_key, clusters } = JSON.parse(stdout);
  expect(doc_key).toBe('ferry');
  expect(JSON.stringify(clusters)).toBe('[[[1,1],[4,4]]]');
});

test('writes a folder with a file for each document, whatever their ids', () => {
  const lines = ['nw/a', 'NW/a', '../b'].map((id) =>
    JSON.stringify({ doc_key: id, sentences: [['Hello']], clusters: [] }),
  );
  const { run, path } = workspace({ 'all.jsonl': lines.join('\n') });
  run('convert', 'all.jsonl', '--to', 'conllu', '--out', 'new/out');
  expect(readdirSync(path('new/out')).sort()).toEqual([
    'NW_a-2.conllu',
    '_b.conllu',
    'nw_a.conllu',
  ]);
});

test('reports the losses of a whole folder in one line', () => {
  const row = '1\tHello\t_\tINTJ\tUH\t_\t0\troot\t_\t_\n\n';
  const { run } = workspace({ 'in/a.conllu': row, 'in/b.conllu': row });
  const { stderr } = run('convert', 'in', '--to', 'brackets', '--out', 'out/');
  expect(stderr.match(/^warning: .*/gm)).toEqual([
    'warning: Bracket notation cannot hold the original division into words and sentences; part-of-speech tags; ' +
      'lemmas, universal tags and features; dependency trees',
  ]);
});

test.for(['in/ferry.txt', 'in', 'link.txt'])('does not overwrite its input through %s', (out) => {
  const { run, path } = workspace({ 'in/ferry.txt': FERRY });
  symlinkSync(path('in/ferry.txt'), path('link.txt'));
  const { status, stderr } = run('convert', 'in', '--to', 'brackets', '--out', out);
  expect(stderr).toContain('one of the inputs');
  expect(status).toBe(1);
  expect(readFileSync(path('in/ferry.txt'), 'utf8')).toBe(FERRY);
});

test('names the line of a bad file, and writes nothing', () => {
  const { run, path } = workspace({
    'in/ferry.txt': FERRY,
    'in/open.conll': '#begin document (a); part 000\na 0 0 Mara (1\na 0 1 paid -\n#end document\n',
  });
  const { status, stderr } = run('convert', 'in', '--to', 'jsonl', '--out', 'out.jsonl');
  expect(stderr).toMatch(/^error: in.open\.conll, line 2: .*\n$/);
  expect(status).toBe(1);
  expect(existsSync(path('out.jsonl'))).toBe(false);
});

test('writes a brat pair, and finds either half from the other', () => {
  const { run, path } = workspace({ 'ferry.txt': FERRY });
  run('convert', 'ferry.txt', '--to', 'brat', '--out', 'pair.ann');
  expect(readFileSync(path('pair.txt'), 'utf8')).toBe('Before she left, Mara paid.');
  for (const half of ['pair.ann', 'pair.txt']) {
    expect(run('convert', half, '--to', 'brackets').stdout).toBe(FERRY);
  }
});

test('does not let a brat pair replace a text that was never named', () => {
  const { run, path } = workspace({ 'ferry.txt': FERRY, 'mine.txt': 'Mine.' });
  const { stderr } = run('convert', 'ferry.txt', '--to', 'brat', '--out', 'mine.ann');
  expect(stderr).toContain('would replace');
  expect(readFileSync(path('mine.txt'), 'utf8')).toBe('Mine.');
});
