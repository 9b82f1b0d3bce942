// Builds public/samples from samples/: npx tsx scripts/build-samples.ts
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_FOLDER, readSamples, sampleFiles } from './samples/sample-files.ts';

const samples = readSamples();
const files = sampleFiles(samples);

rmSync(BUILT_FOLDER, { recursive: true, force: true });
mkdirSync(BUILT_FOLDER, { recursive: true });
for (const [name, contents] of files) writeFileSync(join(BUILT_FOLDER, name), contents);
console.log(`Wrote ${samples.length} samples to public/samples.`);
