// Feeds every reader mutants of valid files, and saves one input for each kind of fault.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { TARGETS } from './fuzz/targets.ts';
import { mutantOf, tryInput } from './fuzz/trial.ts';

const FOLDER = '.cache/fuzz';

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '180' },
    seed: { type: 'string', default: '1000' },
    only: { type: 'string', default: '' },
  },
});
const tallies = TARGETS.filter(({ name }) => name.includes(values.only)).map((target) => ({
  target,
  counts: { read: 0, refused: 0, faults: 0 },
}));
const deadline = performance.now() + Number(values.seconds) * 1000;
const kinds = new Set<string>();
mkdirSync(FOLDER, { recursive: true });

for (let seed = Number(values.seed); performance.now() < deadline; seed++) {
  for (const { target, counts } of tallies) {
    const bytes = mutantOf(target, seed);
    const outcome = await tryInput(target, bytes);
    counts[typeof outcome === 'string' ? outcome : 'faults']++;
    if (typeof outcome === 'string') continue;
    const kind = target.name + outcome.fault.replace(/".*"|\d+/gs, '').slice(0, 60);
    if (kinds.has(kind)) continue;
    kinds.add(kind);
    const file = `${FOLDER}/${seed}-${target.name}`;
    writeFileSync(file, bytes);
    console.log(`${file}: ${outcome.fault.slice(0, 200)}`);
  }
}
console.table(Object.fromEntries(tallies.map(({ target, counts }) => [target.name, counts])));
process.exitCode = kinds.size > 0 ? 1 : 0;
