import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MemoryFolder } from '../../testing/memory-folder.ts';
import { browserWith, reopened, START, started } from '../../testing/mirrored-browser.ts';
import { fillStorage } from '../../testing/tabs.ts';

it('reopens everything in an erased browser, and writes nothing in doing so', async () => {
  const { folder } = await started();
  const before = new Map(folder.files);
  const erased = await browserWith(folder);
  expect(await erased.save()).toBe('changed');
  expect(await erased.join()).toMatchObject({ state: 'saved', copies: [] });
  expect(await erased.work()).toEqual(START);
  expect(erased.entryOf('tale').corpus?.title).toBe('stories');
  expect(folder.files).toEqual(before);
});

it('holds all that a released backup does, models and results too', async () => {
  const first = await browserWith(new MemoryFolder());
  const zip = readFileSync('fixtures/75a645c/backup.zip');
  await first.restoreBackup({ name: 'backup.zip', blob: new Blob([zip]) });
  await first.save();
  const everything = async ({ ownRows, loadContents, contentOf }) => {
    await loadContents(ownRows().map(({ id }) => id));
    return Object.fromEntries(
      ownRows().map(({ id, kind, value }) => [
        id,
        [kind, value, JSON.stringify(contentOf(id))?.length],
      ]),
    );
  };
  const second = await reopened(first.mirror.folder);
  expect(await everything(second)).toEqual(await everything(first));
  expect(second.ownRows().map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['model', 'experiment', 'result-row']),
  );
  expect(await first.save()).toBe('saved');
  second.use().renameModel(second.useModels.getState().models[0].name, 'Renamed');
  await second.save();
  expect(await first.join()).toMatchObject({ state: 'saved', updated: 1, added: 0 });
  expect(first.useModels.getState().models[0].name).toBe('Renamed');
});

it('writes only what changed, and no cache', async () => {
  const { folder, first } = await started();
  const written = () => folder.written.splice(0).map((name) => name.split(/[-.]/)[0]);
  written();
  const result = { document: first.entryOf('tale').id, text: '', key: 'cached', tokens: 1 };
  first.transact('run', (draft) => draft.add(first.RESULT, result, { run: 'cached' }));
  await first.save();
  expect(written()).toEqual([]);
  first.code('tale', 'Per', 'rejected');
  await first.save();
  expect(written()).toEqual(['postcedent']);
  first.mark('tale', 'Una');
  await first.save();
  expect(written()).toEqual(['document', 'postcedent']);
  expect(folder.files.size).toBe(3);
  expect(await folder.text()).not.toContain('cached');
});

it.each([0, 0.5])('is whole wherever a save is cut off (%d of a file written)', async (torn) => {
  const { folder, first } = await started();
  const { base } = first.mirror;
  first.mark('tale', 'Una');
  first.remove('saga');
  first.open('fable.txt', 'Then [Ines]_1 left .');
  await first.emptyTrash();
  const [erased, after] = [localStorage.getItem('postcedent.folder-erased')!, await first.work()];
  const found: string[][] = [];
  for (let steps = 0; ; steps++) {
    const cut = Object.assign(new MemoryFolder(folder), { stepsLeft: steps, torn });
    Object.assign(first.mirror, { folder: cut, base });
    first.use();
    localStorage.setItem('postcedent.folder-erased', erased);
    if (await first.save().catch(() => undefined)) break;
    found.push(await (await reopened(new MemoryFolder(cut))).work());
    // The page may also have closed before it could store what it had done.
    Object.assign(first.mirror, { base });
    cut.stepsLeft = Infinity;
    expect(await first.save()).toBe('saved');
    expect(cut.files.size).toBe(3);
    expect(await cut.text()).not.toMatch(/Tove|saga/);
  }
  // Two contents and the listing are written, and as many files removed.
  expect(found).toEqual([START, START, START, after, after, after]);
});

it('leaves no trace of a layer once the trash is emptied', async () => {
  const { folder, first } = await started();
  const entry = first.entryOf('tale');
  const layer = { ...first.layerOf(entry)!, name: 'secret' };
  const id = first.transact('add', (draft) =>
    first.addLayer(draft, { document: entry.id, role: 'annotator' }, layer),
  );
  await first.save();
  expect(await folder.text()).toContain(id);
  first.removeLayers([first.chosenLayer(first.entryOf('tale'), id)!]);
  await first.emptyTrash();
  expect(await first.save()).toBe('saved');
  expect(await folder.text()).not.toMatch(new RegExp(`secret|${id}`));
});

it('fills a folder that somebody emptied, and removes nothing from the library', async () => {
  const { folder, first } = await started();
  folder.files.clear();
  expect(await first.save()).toBe('changed');
  expect((await first.join()).state).toBe('saved');
  expect(await (await reopened(folder)).work()).toEqual(START);
});

it('gives the folder nothing that the browser could not save', async () => {
  const { folder, first } = await started();
  const before = new Map(folder.files);
  const makeRoom = fillStorage();
  first.mark('tale', 'Una');
  await expect(first.save()).rejects.toThrow('only what this browser has been able to save');
  makeRoom();
  expect(folder.files).toEqual(before);
});
