import { readFileSync } from 'node:fs';
import { readPaths } from '../cli/read-paths.ts';
import { nodeResources } from '../cli/resources.ts';
import type { Example } from '../core/resolve/example.ts';
import { prepareExamples } from '../core/resolve/train.ts';

/** The first of the shipped samples, ready to learn from with their gold mentions. */
export async function sampleExamples(count: number): Promise<Example[]> {
  const index: { file: string }[] = JSON.parse(readFileSync('public/samples/index.json', 'utf8'));
  const documents = readPaths(index.slice(0, count).map(({ file }) => `public/samples/${file}`));
  const input = { mentions: 'gold', syntax: 'given' } as const;
  return (await prepareExamples(documents, nodeResources(), { input, seed: 1 })).examples;
}
