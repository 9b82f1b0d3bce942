import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { workspace } from '../testing/run-cli.ts';

test('--out a.xmi.gz is gzipped XMI, which converts back', () => {
  const { run, path } = workspace({ 'a.txt': '[Ines]_1 paid [her]_1 bill.' });
  run('convert', 'a.txt', '--out', 'b.xmi.gz');
  expect(String(gunzipSync(readFileSync(path('b.xmi.gz'))))).toContain('<coref:CoreferenceChain');
  expect(run('convert', 'b.xmi.gz', '--to', 'brackets').stdout).toContain('[Ines]_1 paid [her]_1');
});
