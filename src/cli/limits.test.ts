import { truncateSync } from 'node:fs';
import { expect, it } from 'vitest';
import { workspace } from '../testing/run-cli.ts';

it('refuses a huge file or model by its size', () => {
  const { path, run } = workspace({ 'huge.txt': 'Oda left at once.', 'a.txt': 'Oda left.' });
  // Sparse, and larger than Node will read.
  truncateSync(path('huge.txt'), 3 * 2 ** 30);
  const runs = [
    run('convert', 'huge.txt', '--to', 'jsonl'),
    run('resolve', 'a.txt', '--model', 'huge.txt'),
  ];
  for (const { status, stderr } of runs) {
    expect(stderr).toContain('huge.txt: the file is larger than the limit of 256 MB');
    expect(status).toBe(1);
  }
});
