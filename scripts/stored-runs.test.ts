import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { nodeResources } from '../src/cli/resources.ts';
import type { Exhibit } from '../src/core/classroom/passage/passage.ts';
import type { Layer } from '../src/core/doc/layer.ts';
import { spansKey } from '../src/core/doc/span.ts';
import { mentionsWithin } from '../src/core/report/figures/excerpt.ts';
import { resolveDocument } from '../src/core/resolve/resolve.ts';
import {
  OPENING_PARAGRAPH_FILE,
  readSampleVectors,
  readStoredRun,
  storedRunFile,
} from '../src/core/resolve/sample-files.ts';
import { groupBy } from '../src/core/util/lists.ts';
import { SAMPLE_VECTORS, shippedSamples, storedRuns } from './stored-runs.ts';

it('has vectors for every sample, from the shipped encoder (else run build-sample-vectors.ts)', async () => {
  const { windowsOf } = await nodeResources().encoder();
  const windows = shippedSamples().flatMap((sample) => windowsOf(sample));
  const stored = readSampleVectors('samples', readFileSync(SAMPLE_VECTORS));
  expect([...stored.keys()]).toEqual(windows.map(({ key }) => key));
});

it('stores the run that the model makes, and an opening paragraph that agrees with the key', async () => {
  const [file, resources] = [storedRunFile('general-fast'), nodeResources()];
  const files = await storedRuns();
  const { run } = readStoredRun(file, files.get(file)!);
  const model = await resources.model('general-fast');
  const input = { mentions: 'predicted', syntax: 'given' } as const;
  expect(run).toEqual(await resolveDocument(shippedSamples()[0], model, resources, input));

  const shown: Exhibit = JSON.parse(new TextDecoder().decode(files.get(OPENING_PARAGRAPH_FILE)));
  const paragraph = { start: 0, end: shown.document.tokens.length };
  const chainsIn = (layer: Layer): string[][] =>
    [...groupBy(mentionsWithin(layer, paragraph), ({ entity }) => entity).values()]
      .filter((chain) => chain.length > 1)
      .map((chain) => chain.map(({ spans }) => spansKey(spans)));
  expect(chainsIn(shown.layer)).toEqual(chainsIn(shippedSamples()[0].layers[0]));
  expect(shown.links.some(({ direction }) => direction === 'cataphoric')).toBe(true);
});
