import { describe, expect, it } from 'vitest';
import { TARGETS } from './targets.ts';
import { mutantOf, tryInput } from './trial.ts';

const TRIALS = 60;

describe.each(TARGETS)('the reader of $name', (target) => {
  it('reads its seeds, and reads or refuses their mutants', () => {
    for (const seed of target.seeds) expect(tryInput(target, seed)).toBe('read');
    const faults = Array.from({ length: TRIALS }, (_, seed) => {
      const outcome = tryInput(target, mutantOf(target, seed));
      return typeof outcome === 'string' ? [] : { seed, ...outcome };
    });
    expect(faults.flat()).toEqual([]);
  });
});

it('reports a reader that throws anything else', () => {
  const read = () => JSON.parse('{');
  expect(tryInput({ ...TARGETS[0], read }, new Uint8Array())).toHaveProperty('fault');
});
