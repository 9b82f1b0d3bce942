import { beforeEach, describe, expect, it } from 'vitest';
import { layerFromChains } from '../../core/doc/layer.ts';
import {
  copyGold,
  layerId,
  mentionsOf,
  reload,
  remove,
  TALE,
} from '../../testing/library-steps.ts';
import { readReleased } from '../../testing/released.ts';
import { newBrowser, openTab } from '../../testing/tabs.ts';

beforeEach(newBrowser);

describe('restoring a backup', () => {
  async function backupOf(work) {
    const tab = await openTab();
    work(tab, tab.open('tale.txt', TALE, { corpus: 'tales', split: 'dev' }).key);
    const backup = await tab.backUpLibrary();
    await tab.saveNow();
    return { backup, tab };
  }

  it('brings speech and chapters that outlasted a reload, and leaves our own chapters alone', async () => {
    const chaptersNamed = (tab, key, title) => [
      { start: 0, end: tab.findEntry(key).tokens, title },
    ];
    const first = await openTab();
    const { key, id } = first.open('tale.txt', TALE);
    const speech = { spans: [{ start: 4, end: 8 }], speaker: 0, addressees: [1] };
    first.editLayer(layerId(first, key), { kind: 'setSpeech', ...speech }, 'Ada');
    first.setChapters(id, chaptersNamed(first, key, 'One'), 'chapters');
    first.editLayer(layerId(first, key), { kind: 'splitToken', token: 1, offset: 1 }, 'Ada');
    const backup = await (await reload(first, [key])).backUpLibrary();

    await newBrowser();
    const tab = await openTab();
    await tab.restoreBackup(backup);
    await tab.loadEntries([key]);
    const titles = () => tab.findEntry(key).document.chapters?.map(({ title }) => title);
    expect(tab.layerOf(tab.findEntry(key)).quotations).toMatchObject([
      { span: { start: 5, end: 9 }, speaker: 0 },
    ]);
    expect(tab.findEntry(key).document.chapters).toEqual(chaptersNamed(tab, key, 'One'));

    tab.setChapters(id, chaptersNamed(tab, key, 'Mine'), 'chapters');
    expect((await tab.restoreBackup(backup)).differing).toEqual(['the chapters of “tale”']);
    expect(titles()).toEqual(['Mine']);
    tab.setChapters(id, undefined, 'chapters');
    await tab.restoreBackup(backup);
    expect(titles()).toEqual(['One']);
  });

  it('brings annotation into the same corpus opened afresh, once', async () => {
    const { backup } = await backupOf((tab, key) => {
      copyGold(tab, key, 'Mine');
      remove(tab, key, 'Mine', 0);
      tab.transact('', (draft) =>
        tab.addLayer(
          draft,
          { document: tab.findHeader(key).id, role: 'annotator' },
          layerFromChains('Binned', 'annotator', []),
        ),
      );
      tab.removeLayers([tab.chosenLayer(tab.findHeader(key), 'Binned')]);
    });
    newBrowser();
    const tab = await openTab();
    const { key } = tab.open('tale.txt', TALE, { corpus: 'tales', split: 'dev' });
    expect(await tab.restoreBackup(backup)).toMatchObject({ added: 1, copies: [] });
    expect(await tab.restoreBackup(backup)).toMatchObject({ added: 0, unchanged: 1 });
    expect(tab.getHeaders()).toMatchObject([
      { key, split: 'dev', layers: [{ name: 'Mine', isMain: true }, { name: 'gold' }] },
    ]);
    expect(mentionsOf(tab, key)).toEqual(['Per', 'Una', 'the']);
  });

  it('sets a differing layer beside the library’s own, once', async () => {
    const { backup, tab } = await backupOf((own, key) => remove(own, key, 'gold', 0));
    remove(tab, 'tales/tale', 'gold', 1);
    expect((await tab.restoreBackup(backup)).copies).toEqual(['tale: gold (from backup)']);
    expect((await tab.restoreBackup(backup)).added).toBe(0);
    expect(mentionsOf(tab, 'tales/tale')).toEqual(['Una', 'the']);
    expect(mentionsOf(tab, 'tales/tale', 'gold (from backup)')).toEqual(['Per', 'Una', 'the']);
  });

  it('puts a corrected text in the place of an untouched one, and beside any other', async () => {
    const correct = (tab, key) =>
      tab.editLayer(layerId(tab, key), { kind: 'setTokenForm', token: 0, form: 'Ida' }, 'Ada');
    const { backup } = await backupOf(correct);
    for (const isTouched of [false, true]) {
      newBrowser();
      const tab = await openTab();
      const { key } = tab.open('tale.txt', TALE, { corpus: 'tales', split: 'dev' });
      if (isTouched) remove(tab, key, 'gold', 3);
      const report = await tab.restoreBackup(backup);
      await tab.restoreBackup(backup);
      expect(report).toMatchObject(
        isTouched ? { copies: ['tale (from backup)'] } : { replaced: ['tale'] },
      );
      expect(tab.getHeaders().map(({ split }) => split)).toEqual(
        isTouched ? ['dev', undefined] : ['dev'],
      );
      expect(mentionsOf(tab, key)[0]).toBe(isTouched ? 'Oda' : 'Ida');
    }
  });

  it('keeps a model’s weights and its new name', async () => {
    const { readModel } = await import('../../core/resolve/model.ts');
    const model = readModel('lesson.model', readReleased('models/lesson.model'));
    const { backup } = await backupOf((tab) => tab.renameModel(tab.addModel(model), 'renamed'));
    newBrowser();
    const tab = await openTab();
    await tab.restoreBackup(backup);
    expect((await reload(tab)).useModels.getState().models).toEqual([
      { ...model, name: 'renamed' },
    ]);
  });
});
