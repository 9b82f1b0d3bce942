// Runs the shipped encoder over the samples and stores their vectors. Run it after the encoder or a
// sample has changed: npx tsx scripts/build-sample-vectors.ts
import { writeFileSync } from 'node:fs';
import { nodeResources } from '../src/cli/resources.ts';
import type { WindowVectors } from '../src/core/lang/en/encoder/encoder.ts';
import { SAMPLE_VECTORS_FILE, writeSampleVectors } from '../src/core/resolve/sample-files.ts';
import { recordModelDigests } from './model-digests.ts';
import { SAMPLE_VECTORS, shippedSamples } from './stored-runs.ts';

const encoder = await nodeResources().encoder();
const vectors = new Map<string, WindowVectors>();
for (const window of shippedSamples().flatMap((sample) => encoder.windowsOf(sample))) {
  vectors.set(window.key, await encoder.read(window));
}
const bytes = writeSampleVectors(vectors);
writeFileSync(SAMPLE_VECTORS, bytes);
recordModelDigests();
console.log(`${vectors.size} windows, ${bytes.length} bytes in ${SAMPLE_VECTORS_FILE}`);
