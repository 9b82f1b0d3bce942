import { encode } from 'iconv-lite';
import { beforeEach, describe, expect, it } from 'vitest';
import { chainTexts } from '../../../testing/formats.ts';
import { fillStorage, newBrowser, openTab } from '../../../testing/tabs.ts';
import { PROJECT, projectZip } from '../../../testing/xmi.ts';
import { isEdited } from '../listing.ts';

const FILES = ['mill', 'ferry'].map((name) => ({
  name: `${name}.txt`,
  blob: new Blob([`[The ${name}]_1 lost [its]_1 wheel.`]),
}));

const openLibrary = () =>
  openTab(async () => ({
    ...(await import('./importing.ts')),
    ...(await import('./rereading.ts')),
    ...(await import('../../../ui/route.ts')),
  }));

beforeEach(newBrowser);

it('reports files and pasted text only once they are saved', async () => {
  const tab = await openLibrary();
  const savingWhenTold: boolean[] = [];
  const note = (): void => void savingWhenTold.push(tab.useStorageStatus.getState().saving);
  tab.useImport.subscribe(({ outcomes }) => outcomes.length > 0 && note());
  await tab.importFiles(async () => FILES);
  tab.useRoute.subscribe(note);
  expect(await tab.importText('Mara paid.')).toBe(true);
  expect(savingWhenTold).toEqual([false, false]);
  expect((await openLibrary()).getHeaders()).toHaveLength(3);
});

it('makes the curation of an INCEpTION project its adjudicated and main layer', async () => {
  const tab = await openLibrary();
  await tab.importFiles(async () => [
    { name: 'p.zip', blob: new Blob([projectZip(PROJECT).slice()]) },
  ]);
  const { layers } = tab.getHeaders().find(({ key }) => key.endsWith('ferry'))!;
  expect(layers.map(({ name, role, isMain }) => [name, role, isMain])).toEqual([
    ['curation', 'adjudicated', true],
    ['anna', 'annotator', false],
    ['ben', 'annotator', false],
  ]);
});

it('knows which of the documents that it reports were refused by a full store', async () => {
  const tab = await openLibrary();
  const makeRoom = fillStorage();
  await tab.importFiles(async () => FILES);
  const isPasteSaved = await tab.importText('Mara paid.');
  makeRoom();
  const ids = tab.useImport.getState().outcomes.flatMap(({ documents = [] }) => documents);
  expect(ids.map((id) => tab.useStorageStatus.getState().unsaved.has(id))).toEqual([true, true]);
  expect(isPasteSaved).toBe(false);
});

it('goes to the shelf that lists several new documents', async () => {
  const tab = await openLibrary();
  tab.navigate('read');
  await tab.importFiles(async () => FILES.slice(0, 2));
  expect(tab.useRoute.getState()).toMatchObject({
    view: 'library',
    parameters: { shelf: 'Your documents' },
  });
});

it.each([1, 2])('leaves the user where she has gone since: %i files', async (count) => {
  const tab = await openLibrary();
  tab.navigate('library');
  const done = tab.importFiles(async () => FILES.slice(0, count));
  const pasted = tab.importText('Mara paid.');
  tab.navigate('search');
  await Promise.all([done, pasted]);
  expect(tab.useRoute.getState().view).toBe('search');
  expect(tab.useImport.getState().outcomes).toHaveLength(count + 1);
});

it('opens a new document without the last one’s model', async () => {
  const tab = await openLibrary();
  tab.navigate('read', { doc: 'sample-x', model: 'base' });
  await tab.importFiles(async () => FILES.slice(0, 1));
  expect(tab.useRoute.getState().parameters).toEqual({ doc: 'file-mill' });
  tab.navigate('read', { doc: 'file-mill', model: 'base' });
  await tab.importText('Mara paid.');
  expect(tab.useRoute.getState().parameters).toEqual({ doc: 'pasted-1' });
});

it('calls a sample edited only once a person has decided something in it', async () => {
  const tab = await openLibrary();
  const [{ id, document }] = await tab.loadEntries(['sample-night-ferry']);
  const [gold] = document.layers;
  tab.transact('compare', (draft) =>
    tab.addLayer(draft, { document: id, role: 'prediction' }, { ...gold, name: 'General' }),
  );
  expect([tab.findEntry(id)!.isOwn, isEdited(tab.findEntry(id)!)]).toEqual([true, false]);
  tab.transact('decide', (draft) => tab.noteDecision(draft, gold.id));
  expect(isEdited(tab.findEntry(id)!)).toBe(true);
});

it('keeps the good documents of a file, and reports the bad one', async () => {
  const tab = await openLibrary();
  const blob = new Blob(['{"doc_key": "a", "text": "Mara paid."}\n{"doc_key": "b", "te\n']);
  await tab.importFiles(async () => [{ name: 'two.jsonl', blob }]);
  expect(tab.getHeaders().map(({ title }) => title)).toEqual(['a']);
  expect(tab.useImport.getState().outcomes).toMatchObject([{ skipped: [{ id: 'b', line: 2 }] }]);
});

it('does not call a model’s output gold', async () => {
  const tab = await openLibrary();
  const run = { model: 'general', mentions: 'predicted', syntax: 'predicted' };
  const record = { sentences: [['Mara', 'paid']], clusters: [[[0, 0]]], run };
  await tab.importFiles(async () => [
    { name: 'a.jsonl', blob: new Blob([JSON.stringify(record)]) },
  ]);
  expect(tab.getHeaders()[0].layers).toMatchObject([{ name: 'predicted', isMain: true }]);
});

describe('choosing another encoding', () => {
  async function garbled(text: string, encoding: string, isWorkedOn: boolean) {
    const tab = await openLibrary();
    const blob = new Blob([encode(text, encoding).slice()]);
    await tab.importFiles(async () => [{ name: 'a.txt', blob }], { encoding: 'cp866' });
    const [{ id, layers }] = tab.getHeaders();
    tab.setMetadata([id], { genre: 'letter' });
    if (isWorkedOn)
      tab.editLayer(layers[0].id, { kind: 'renameEntity', entity: 0, name: 'M' }, 'Una');
    const control = { signal: new AbortController().signal, onProgress() {} };
    const choose = (name: string) =>
      tab.readAgain(tab.useImport.getState().outcomes, name, control);
    return { tab, choose };
  }

  async function afterReload() {
    const tab = await openLibrary();
    expect(tab.getHeaders()).toMatchObject([{ key: 'file-a', metadata: { genre: 'letter' } }]);
    const [{ document }] = await tab.loadEntries(['file-a']);
    return { document, trash: tab.trashEntries() };
  }

  it.each([false, true])('replaces the text, twice over. Worked on: %s', async (isWorkedOn) => {
    const { choose } = await garbled('[Маша]_1 сказала, что [она]_1 устала.', 'koi8-r', isWorkedOn);
    await choose('Windows-1251');
    await choose('KOI8-R');
    const { document, trash } = await afterReload();
    expect(document.text).toBe('Маша сказала, что она устала.');
    expect(chainTexts(document)).toEqual([['Маша', 'она']]);
    expect(document.layers[0].entities[0].name).toBe(isWorkedOn ? 'M' : undefined);
    expect(trash).toEqual([]);
  });

  it('puts work that cannot fit in the trash, and says so', async () => {
    const { tab, choose } = await garbled('[小明]_1 说 [他]_1 会来。', 'gb18030', true);
    await choose('GB18030');
    expect(tab.useImport.getState().outcomes[0].warnings?.[0].reason).toContain('in the trash');
    const { document, trash } = await afterReload();
    expect([document.text, trash.length]).toEqual(['小明 说 他 会来。', 1]);
  });

  it('changes nothing if the file cannot be read so', async () => {
    const { tab, choose } = await garbled('[Маша]_1 устала.', 'koi8-r', false);
    const before = tab.getHeaders();
    await expect(choose('UTF-8')).rejects.toThrow('a.txt: this is not UTF-8');
    expect(tab.getHeaders()).toBe(before);
  });
});
