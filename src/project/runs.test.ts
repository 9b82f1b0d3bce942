import { beforeEach, expect, it, vi } from 'vitest';
import type { Run } from '../core/doc/run.ts';
import { everythingStored, newBrowser, openTab } from '../testing/tabs.ts';

const STORY = 'Before [she]_1 left, [Mara]_1 paid [Tom]_2. [He]_2 thanked [her]_1.';
const MODEL = 'base';

/** The slow jobs that have been run, in any tab. */
let jobs: string[] = [];

/** A visit, whose worker holds nothing yet. */
function visit() {
  vi.doMock('../jobs/runs.job.ts', async (original) => {
    const real = await original<typeof import('../jobs/runs.job.ts')>();
    const resolveJob: typeof real.resolveJob = (request, context) => {
      jobs.push(request.document.predictedSyntax ? 'score' : 'parse and score');
      return real.resolveJob(request, context);
    };
    const parseJob: typeof real.parseJob = (document, context) => {
      jobs.push('parse');
      return real.parseJob(document, context);
    };
    return { ...real, resolveJob, parseJob };
  });
  return openTab(async () => ({
    ...(await import('./runs.ts')),
    ...(await import('./runs.records.ts')),
    ...(await import('../features/read/resolution.ts')),
    ...(await import('../core/resolve/file-digests.ts')),
  }));
}

async function reload(tab: Awaited<ReturnType<typeof visit>>, key: string) {
  await tab.settle();
  tab.close();
  const next = await visit();
  await next.loadEntries([key]);
  return [next, next.findEntry(key)!] as const;
}

const linksOf = ({ layer }: Run): string[] => layer.links.map(({ from, to }) => `${from}→${to}`);

beforeEach(() => {
  newBrowser();
  jobs = [];
});

it('resolves a text once for the reader, for a corpus view and for the next visit', async () => {
  const tab = await visit();
  const entry = tab.open('story.txt', STORY);
  tab.requestResolution({ entry, model: MODEL, syntax: 'given', settings: {}, scoring: {} });
  await vi.waitFor(() => expect(tab.useResolution.getState().status).toBe('done'), 60_000);
  const { run } = tab.resultFor(entry)!;
  expect(linksOf(run)).not.toEqual([]);
  expect(await tab.runOf(entry, MODEL, {}, { inPool: true })).toEqual(run);

  const [next, again] = await reload(tab, entry.key);
  expect(await next.runOf(again, MODEL)).toEqual(run);
  expect(await next.parseOf(again)).toEqual(run.predictedSyntax);
  expect(jobs).toEqual(['parse and score']);

  // The new worker has no scores, so they are made again, once and from the kept parse.
  const [link] = run.layer.links;
  expect((await next.explainLink(again, MODEL, {}, link)).reasons).not.toEqual([]);
  expect(linksOf(await next.runOf(again, MODEL, { settings: { threshold: 1 } }))).toEqual([]);
  expect(jobs).toEqual(['parse and score', 'score']);
}, 90_000);

it('shares one job between callers, and lets one of them cancel', async () => {
  const tab = await visit();
  const entry = tab.open('story.txt', STORY);
  const controller = new AbortController();
  const leaving = tab.runOf(entry, MODEL, {}, { signal: controller.signal });
  const staying = tab.runOf(entry, MODEL);
  controller.abort();
  await expect(leaving).rejects.toThrow(/abort/);
  expect(linksOf(await staying)).not.toEqual([]);
  expect(jobs).toHaveLength(1);
}, 90_000);

it('resolves again for new weights, mentions or words, but not for a new name', async () => {
  const tab = await visit();
  const { id, layers } = tab.open('story.txt', STORY);
  const entry = () => tab.findEntry(id)!;
  const edit = (command: Parameters<typeof tab.editLayer>[1]) =>
    tab.editLayer(layers[0].id, command, 'me');
  const onGold = () => tab.runOf(entry(), MODEL, { gold: tab.layerOf(entry()) });
  const first = await tab.runOf(entry(), MODEL);

  Object.assign(tab.FILE_DIGESTS, { [`${MODEL}.model`]: 'the next release' });
  expect((await tab.runOf(entry(), MODEL)).modelHash).not.toBe(first.modelHash);
  expect(jobs).toEqual(['parse and score', 'score']);

  expect((await onGold()).layer.mentions).toHaveLength(5);
  edit({ kind: 'removeEntity', entity: tab.layerOf(entry())!.mentions[2].entity });
  expect((await onGold()).layer.mentions).toHaveLength(3);

  const { nodeResources } = await import('../cli/resources.ts');
  const own = { ...(await nodeResources().model(MODEL)), name: 'mine' };
  await tab.runOf(entry(), own);
  jobs = [];
  const renamed = await tab.runOf(entry(), { ...own, name: 'ours' });
  expect([renamed.model, renamed.layer.name, jobs]).toEqual(['ours', 'ours', []]);

  edit({ kind: 'addZero', token: 0, side: 'after', entity: 'new' });
  const edited = await tab.runOf(entry(), MODEL);
  expect(edited.predictedSyntax?.head).toHaveLength(entry().document.tokens.length);
  expect(jobs).toEqual(['parse and score']);
  // Only the parse and the run of the present text are left, and they go with the document.
  expect(tab.records(tab.RESULT)).toHaveLength(2);
  tab.removeDocuments([entry()], 'story');
  await tab.deleteForGood(tab.trashEntries().map((removal) => removal.id));
  expect(await everythingStored()).not.toMatch(/mara|result/i);
}, 90_000);

it('drops the oldest results once the cache is full', async () => {
  const tab = await visit();
  const entry = tab.open('story.txt', STORY);
  const old = { document: tab.open('old.txt', 'Ann slept.').id, text: '', tokens: 1_000_000 };
  tab.transact('fill', (draft) => {
    for (const key of ['oldest', 'older']) draft.add(tab.RESULT, { ...old, key }, {});
  });
  await tab.parseOf(entry);
  const keys = tab.records(tab.RESULT).map(({ value }) => value.key);
  expect(keys).toEqual(['older', expect.any(String)]);
}, 90_000);
