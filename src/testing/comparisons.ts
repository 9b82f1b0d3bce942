// Steps for testing comparisons over a real project, in the tabs of `tabs.ts`.
import { beforeAll, beforeEach } from 'vitest';
import { DEFAULT_COMPARISON_SETTINGS } from '../core/eval/comparison.ts';
import { readOne } from './formats.ts';
import { readReleased, seedReleasedBrowser } from './released.ts';
import { newBrowser, openTab } from './tabs.ts';

export const GOLD = '[Mara]_1 met [Jo]_2 and [she]_1 paid [her]_2.';
export const SWAPPED = '[Mara]_1 met [Jo]_2 and [she]_2 paid [her]_1.';
export const CORPUS = 'corpus-tales';
export const settings = DEFAULT_COMPARISON_SETTINGS;
export const control = { signal: new AbortController().signal, onProgress() {} };

export const open = () =>
  openTab(async () => ({
    ...(await import('../features/evaluate/evaluate.records.ts')),
    ...(await import('../features/evaluate/setup/comparison.ts')),
    ...(await import('../features/evaluate/setup/draft.ts')),
    ...(await import('../ui/route.ts')),
    ...(await import('../features/evaluate/setup/intake.ts')),
    ...(await import('../features/evaluate/setup/sides.ts')),
    ...(await import('../features/evaluate/setup/sources.ts')),
    ...(await import('../features/evaluate/setup/storing.ts')),
    ...(await import('../features/evaluate/errors/remarks.ts')),
    ...(await import('../features/evaluate/agreement/adjudication.ts')),
    ...(await import('../features/evaluate/agreement/cases.ts')),
    ...(await import('../features/evaluate/agreement/decisions.ts')),
  }));

/** A tab with the corpus `tales`, whose documents all have the same key. */
export async function withTales(splits: Record<string, string | undefined> = { a: undefined }) {
  const tab = await open();
  const files = Object.entries(splits).map(([id, split]) => ({
    file: `${id}.txt`,
    documents: [readOne(GOLD, `${id}.txt`)],
    warnings: [],
    place: { corpus: 'tales', split },
  }));
  tab.addFiles(files);
  return tab;
}

/** Imports a response, given as its text in each of the key's first documents. */
export async function handIn(tab, name, texts: string[], origin = 'annotator', caveats = []) {
  const { key } = await tab.withLibraryKey(tab.EMPTY_DRAFT, CORPUS, 'gold', control);
  const pairs = texts.map((text, at) => ({
    key: at,
    response: key.keyed[at].documentId,
    layer: readOne(text).layers[0],
  }));
  const fit = { pairs, caveats };
  const response = { kind: 'imported', id: 1, name, origin, replaces: true, caveats: [], fit };
  await tab.storeResponses(key, [response], control);
}

export async function compare(tab, responses, key = 'gold', unanswered?) {
  const sides = { corpus: CORPUS, key, responses };
  return tab.assemble(await tab.loadCorpus(CORPUS), sides, settings, unanswered);
}

export const layerId = (tab, name, key = 'tales/a') =>
  tab.chosenLayer(tab.findHeader(key), name).id;
export const edit = (tab, name, command) => tab.editLayer(layerId(tab, name), command, 'Ada');

export async function restoreInto(tab, from) {
  const report = await tab.restoreBackup(from);
  await tab.loadCorpus(CORPUS);
  return report;
}

export async function released(from: string) {
  if (from === 'dump') await seedReleasedBrowser();
  const tab = await open();
  const blob = new Blob([readReleased('backup.zip')]);
  if (from === 'backup') await tab.restoreBackup({ name: 'backup.zip', blob });
  return tab;
}

/** Gives each test of a file a new browser. */
export function inNewBrowsers(): void {
  // The first tab pays for compiling the app's modules.
  beforeAll(async () => {
    newBrowser();
    await open();
  }, 60_000);
  beforeEach(newBrowser);
}
