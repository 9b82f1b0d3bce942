// The texts that ship with the app. A sample enters the library when it is loaded, and is saved
// only once the user does something with it.
import { create } from 'zustand';
import type { Document } from '../core/doc/document.ts';
import { STORED_RUN_MODELS, type StoredRun } from '../core/resolve/sample-files.ts';
import { download } from '../jobs/download.ts';
import { jobsIn } from '../jobs/pool.ts';
import type { ModelRef } from '../jobs/resources.ts';
import { addDocument } from './documents.ts';
import { findEntry, findHeader } from './library.ts';
import type { RunSubject } from './runs.key.ts';
import { transact } from './store/store.ts';

const { readSampleJob } = jobsIn<typeof import('./read-sample.job.ts')>('read-sample');
const { storedRunJob } = jobsIn<typeof import('./stored-run.job.ts')>('stored-run');

export interface Sample {
  readonly id: string;
  readonly title: string;
  readonly genre: string;
  readonly file: string;
  readonly words: number;
}

const KEY_PREFIX = 'sample-';

export const useSamples = create<{ samples: readonly Sample[] }>(() => ({ samples: [] }));

export function sampleKey(sample: Sample): string {
  return KEY_PREFIX + sample.id;
}

/** The first is the one that the app opens with. */
export async function listSamples(): Promise<readonly Sample[]> {
  if (useSamples.getState().samples.length === 0) {
    const index = await download('samples/index.json', 'the list of samples');
    useSamples.setState({ samples: JSON.parse(await index.text()) as Sample[] });
  }
  return useSamples.getState().samples;
}

/** The sample of this key as it was shipped, if there is one. */
export async function fetchSample(
  key: string,
  signal?: AbortSignal,
): Promise<{ title: string; document: Document } | undefined> {
  const sample =
    key.startsWith(KEY_PREFIX) && (await listSamples()).find((each) => sampleKey(each) === key);
  if (!sample) return undefined;
  const { file, title } = sample;
  const blob = await download(`samples/${file}`, `the sample “${title}”`, { signal });
  return { title, document: await readSampleJob({ name: file, blob }, { signal }) };
}

/** Adds the sample of this key to the library, unless the key is taken or names none. */
export async function addSample(key: string, signal?: AbortSignal): Promise<void> {
  const sample = findHeader(key) ? undefined : await fetchSample(key, signal);
  if (!sample || findHeader(key)) return;
  const details = { name: sample.title, key, origin: 'sample' } as const;
  transact('open a sample', (draft) => addDocument(draft, details, sample.document), {
    source: 'sample',
  });
}

const storedRuns = new Map<string, Promise<StoredRun | undefined>>();

/** The run of this `runKey`, if the build stored it. Without one, the model makes its own. */
export async function storedRunOf(
  { id }: RunSubject,
  model: ModelRef,
  key: string,
): Promise<StoredRun | undefined> {
  const entry = findEntry(id);
  const name = STORED_RUN_MODELS.find((known) => known === model);
  if (!name || entry?.origin !== 'sample') return undefined;
  const [first] = await listSamples().catch(() => []);
  if (!first || entry.key !== sampleKey(first)) return undefined;
  if (!storedRuns.has(name))
    storedRuns.set(
      name,
      storedRunJob(name).catch(() => undefined),
    );
  const stored = await storedRuns.get(name);
  return stored?.key === key ? stored : undefined;
}
