// Builds public/samples from samples/, and the sentence openings by which an exercise recognises a
// sample. Run: npx tsx scripts/build-samples.ts
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openingsOf } from '../src/core/classroom/exercise/sentence-openings.ts';
import { BUILT_FOLDER, readSamples, sampleFiles } from './samples/sample-files.ts';

const OPENINGS_FILE = new URL('../src/core/classroom/exercise/sample-openings.ts', import.meta.url);

const samples = readSamples();
const files = sampleFiles(samples);

rmSync(BUILT_FOLDER, { recursive: true, force: true });
mkdirSync(BUILT_FOLDER, { recursive: true });
for (const [name, contents] of files) writeFileSync(join(BUILT_FOLDER, name), contents);
const openings = samples.map((sample) => openingsOf(sample).join(' ')).join('\n');
writeFileSync(
  OPENINGS_FILE,
  `// Written by scripts/build-samples.ts, a line for each sample.\nexport const SAMPLE_OPENINGS: string = \`${openings}\`;\n`,
);
console.log(`Wrote ${samples.length} samples to public/samples.`);
