import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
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
  expect(stderr).toMatch(/^error: in.open\.conll, line 2: .*\n.* --skip-bad\.\n$/);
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

test.for([
  ['brat', 'out/ferry.txt'],
  ['brat', 'out/ferry.ann'],
  ['text', 'out/ferry.txt'],
  ['brackets', 'out/ferry.ann'],
  ['webanno', 'out/ferry.tsv'],
  ['conllu', 'out/ferry.conllu'],
])('%s in a folder does not replace an unrelated %s', ([format, name]) => {
  const { run, path } = workspace({ 'ferry.txt': FERRY, [name]: 'Shopping: milk and eggs.' });
  const { status, stderr } = run('convert', 'ferry.txt', '--to', format, '--out', 'out/');
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringContaining('would replace'),
  });
  expect(readdirSync(path('out'))).toHaveLength(1);
  expect(readFileSync(path(name), 'utf8')).toBe('Shopping: milk and eggs.');
});

test.for(['brat', 'text', 'conllu'])('replaces its earlier %s of an edited text', (format) => {
  const { run } = workspace({
    'a/ferry.txt': FERRY,
    'b/ferry.txt': FERRY.replace('paid', 'waved'),
  });
  for (const folder of ['a', 'b']) run('convert', folder, '--to', format, '--out', 'out/');
  expect(run('convert', 'out', '--to', 'text').stdout).toBe('Before she left, Mara waved.');
});

test.for(['brat', 'conllu'])('replaces annotation in %s by no prediction, nor by none', (to) => {
  const { run } = workspace({
    'raw/ferry.txt': 'Before she left, Mara paid.',
    'own/ferry.txt': 'Before [she]1 left, [Mara]1 paid.',
  });
  run('convert', 'own', '--to', to, '--out', 'gold/');
  for (const command of [['convert'], ['resolve', '--fast']])
    expect(run(...command, 'raw', '--to', to, '--out', 'gold/').stderr).toContain('own work');
  expect(run('convert', 'gold', '--to', 'brackets').stdout).toMatch(/^Before \[she\].*Mara\]/);
});

test('writes through a link, and keeps the permissions of the file that it replaces', () => {
  const { run, path } = workspace({ 'ferry.txt': FERRY, 'private.txt': 'Old.' });
  chmodSync(path('private.txt'), 0o600);
  symlinkSync('private.txt', path('link.txt'));
  run('convert', 'ferry.txt', '--out', 'link.txt');
  expect(readFileSync(path('private.txt'), 'utf8')).toBe(FERRY);
  expect(statSync(path('private.txt')).mode & 0o777).toBe(0o600);
  expect(lstatSync(path('link.txt')).isSymbolicLink()).toBe(true);
});

test('a write that fails leaves the old file whole, and nothing else', () => {
  const { shell, path } = workspace({ 'long.txt': `${FERRY} `.repeat(200), 'old.jsonl': 'Old.' });
  const { status, stderr } = shell('ulimit -f 2; "$@" convert long.txt --out old.jsonl');
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^error: old/) });
  expect(readFileSync(path('old.jsonl'), 'utf8')).toBe('Old.');
  expect(readdirSync(path('.')).sort()).toEqual(['long.txt', 'old.jsonl']);
});

test('the extension chooses the format, unless --to does', () => {
  const { run, path } = workspace({ 'pilot.txt': '[The old pilot]_1 waved.' });
  expect(run('convert', 'pilot.txt', '--out', 'a.conllu').stderr).toContain(
    'heads are the parser’s',
  );
  expect(readFileSync(path('a.conllu'), 'utf8')).toContain('Entity=(e1--3');
  run('convert', 'pilot.txt', '--to', 'text', '--out', 'b.conllu');
  expect(readFileSync(path('b.conllu'), 'utf8')).toBe('The old pilot waved.');
  expect(run('convert', 'pilot.txt', '--out', 'c.xyz').stderr).toContain('Give --to');
});

test('- is standard input and output', () => {
  const { shell, path } = workspace({ 'ferry.txt': FERRY });
  const piped = '"$@" convert ferry.txt --to jsonl --out - | "$@" convert - --to brackets';
  expect(shell(piped).stdout).toBe(FERRY);
  expect(shell('"$@" score ferry.txt - < ferry.txt').stdout).toMatch(/^MUC +100/m);
  expect(shell('"$@" score - - < ferry.txt').stderr).toContain('only once');
  expect(shell('"$@" convert - --out ferry.txt < ferry.txt').stderr).toContain('one of the inputs');
  expect(readdirSync(path('.'))).toEqual(['ferry.txt']);
});

test('says which of two layers it writes, and can write the other', () => {
  const record = {
    sentences: [['Ines', 'her']],
    clusters: [[[0, 0]]],
    predicted_clusters: [[[1, 1]]],
  };
  const { run } = workspace({ 'two.jsonl': JSON.stringify(record) });
  const { stdout, stderr } = run('convert', 'two.jsonl', '--to', 'brackets');
  expect(stdout).toBe('Ines [her]_1');
  expect(stderr).toContain('it has “predicted”, and not “gold”');
  expect(run('convert', 'two.jsonl', '--to', 'brackets', '--layer', 'gold').stdout).toBe(
    '[Ines]_1 her',
  );
});

test('gives long, reserved and look-alike ids files of their own', () => {
  const ids = ['語'.repeat(200), 'con', 'caf\u00E9', 'cafe\u0301'];
  const lines = ids.map((id) => JSON.stringify({ doc_key: id, text: 'Hello' }));
  const { run, path } = workspace({ 'all.jsonl': lines.join('\n') });
  run('convert', 'all.jsonl', '--to', 'text', '--out', 'out/');
  const stems = readdirSync(path('out')).map((name) => name.normalize().slice(0, -4));
  expect(stems.sort()).toEqual(['café', 'café-2', 'con_', '語'.repeat(78)]);
});
