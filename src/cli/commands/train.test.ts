import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { workspace } from '../../testing/run-cli.ts';

const SAMPLES = new URL('../../../public/samples/', import.meta.url);

test('trains a model that resolve can use, and the same one again from the same seed', () => {
  const index: { file: string }[] = JSON.parse(
    readFileSync(new URL('index.json', SAMPLES), 'utf8'),
  );
  const samples = index.slice(0, 3).map(({ file }) => fileURLToPath(new URL(file, SAMPLES)));
  const { run, path } = workspace();
  for (const out of ['first.model', 'second.model']) {
    const trained = run('train', ...samples, '--system', 'base', '--seed', '7', '--out', out);
    expect(trained).toMatchObject({ status: 0, stdout: '' });
    expect(trained.stderr).toMatch(/shipped detector.*--mentions predicted.*5,000 mentions/);
  }
  expect(readFileSync(path('first.model')).equals(readFileSync(path('second.model')))).toBe(true);

  run('resolve', samples[0], '--model', 'first.model', '--mentions', 'gold', '--out', 'out.jsonl');
  const scores = JSON.parse(run('score', samples[0], 'out.jsonl', '--json').stdout);
  expect(scores.mentions.f1).toBe(1);
  expect(scores.muc.f1).toBeGreaterThan(0.5);
});
