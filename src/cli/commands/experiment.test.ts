import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { isThesisTable, PRESETS } from '../../core/experiment/presets.ts';
import { SAMPLE_FILES } from '../../testing/experiments.ts';
import { workspace } from '../../testing/run-cli.ts';

const FIXTURE = new URL('../../core/experiment/fixtures/version-1.json', import.meta.url);
const DATA = ['--train', 'train', '--test', 'test'];

function corpus(extra: Record<string, string | Uint8Array> = {}) {
  const files = SAMPLE_FILES.slice(0, 7).map((file, at) => [
    `${at < 5 ? 'train' : 'test'}/${basename(file)}`,
    readFileSync(file),
  ]);
  return workspace({ ...Object.fromEntries(files), ...extra });
}

test('a preset prints its rows as JSON, which reruns to the same numbers', () => {
  const first = corpus().run('experiment', 'table7', ...DATA, '--seed', '4', '--json');
  expect(first.status).toBe(0);
  expect(JSON.parse(first.stdout).rows).toMatchObject([
    { system: 'base', label: 'base', scores: { mentions: { f1: 1 } } },
    { system: 'cata-class', label: 'cata-class at 0.9', published: { fbar: 0.63667 } },
  ]);
  const again = corpus({ 'r.json': first.stdout }).run('experiment', 'r.json', ...DATA, '--json');
  expect(again).toMatchObject({ stdout: first.stdout, stderr: first.stderr });
});

test('a recipe keeps its own settings, except for a flag that is typed', () => {
  const { run } = corpus({ 'r.json': readFileSync(FIXTURE) });
  const { stdout } = run('experiment', 'r.json', '--train', 'train', '--seed', '1');
  expect(stdout).toContain('2 folds of 5 documents');
  expect(stdout).toContain('without singletons; seed 1');
  expect(stdout).toMatch(/^Tuned gate +\d+\.\d/m);
});

test('the help names every preset', () => {
  const help = workspace().run('experiment', '--help').stdout.replace(/\s+/g, ' ');
  const tables = PRESETS.filter(isThesisTable).map(({ name }) => name);
  const others = PRESETS.filter((preset) => !isThesisTable(preset)).map(({ name }) => name);
  expect(help).toContain([`${tables[0]} to ${tables.at(-1)}`, ...others].join(', '));
});

test.each([
  [['table9', ...DATA], 'no experiment or file called "table9"'],
  [['table2', '--train', 'train'], '--test <path>'],
])('refuses %j', (args, message) => {
  const refusal = { status: 1, stdout: '', stderr: expect.stringContaining(message) };
  expect(corpus().run('experiment', ...args)).toMatchObject(refusal);
});
