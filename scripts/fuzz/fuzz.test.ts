import { describe, expect, it } from 'vitest';
import { TARGETS } from './targets.ts';
import { mutantOf, tryInput } from './trial.ts';

const TRIALS = 60;

describe.each(TARGETS)('the reader of $name', (target) => {
  it('reads its seeds, and reads or refuses their mutants', async () => {
    for (const seed of target.seeds) expect(await tryInput(target, seed)).toBe('read');
    const faults = [];
    for (let seed = 0; seed < TRIALS; seed++) {
      const outcome = await tryInput(target, mutantOf(target, seed));
      if (typeof outcome !== 'string') faults.push({ seed, ...outcome });
    }
    expect(faults).toEqual([]);
  });
});

it('reports a reader that throws anything else', async () => {
  const read = () => JSON.parse('{');
  expect(await tryInput({ ...TARGETS[0], read }, new Uint8Array())).toHaveProperty('fault');
});
