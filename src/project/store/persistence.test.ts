import { beforeEach, describe, expect, it } from 'vitest';
import {
  copyGold,
  layerId,
  mentionsOf,
  reload,
  remove,
  TALE,
} from '../../testing/library-steps.ts';
import { everythingStored, fillStorage, newBrowser, openTab } from '../../testing/tabs.ts';

beforeEach(newBrowser);

describe('saving', () => {
  it('lists, renames, removes and puts back without reading a text', async () => {
    let tab = await openTab();
    const { key } = tab.open('tale.txt', TALE, { corpus: 'tales', split: 'dev' });
    tab = await reload(tab);
    tab.renameLayers(tab.findHeader(key).layers, 'Key');
    tab.setMetadata([tab.findHeader(key).id], { genre: 'tale' });
    tab.removeDocuments(tab.getHeaders(), 'tales');
    tab = await reload(tab);
    expect(tab.trashEntries()).toMatchObject([
      { title: 'tales', contents: '1 document, with 1 layer' },
    ]);
    tab.putBack(tab.trashEntries()[0].id);
    expect(tab.getHeaders()).toMatchObject([
      {
        key: 'tales/tale',
        split: 'dev',
        metadata: { genre: 'tale' },
        layers: [{ name: 'Key', mentions: 4 }],
      },
    ]);
    expect(tab.useLibrary.getState().entries).toEqual([]);
  });

  it('reads back a long text and a long log', async () => {
    let tab = await openTab();
    const { key } = tab.open('long.txt', `${TALE} `.repeat(600));
    for (let mention = 0; mention < 130; mention++) remove(tab, key, 'gold', mention);
    tab.editLayer(layerId(tab, key), { kind: 'splitToken', token: 1, offset: 1 }, 'Ada');
    const { document } = tab.findEntry(key);
    tab = await reload(tab, [key]);
    expect(tab.findEntry(key).document).toEqual(document);
  });

  it('saves a sample only once something is done with it', async () => {
    let tab = await openTab();
    const keys = ['sample-night-ferry', 'sample-village-bus'];
    await tab.loadEntries(keys);
    await tab.saveNow();
    expect(await indexedDB.databases()).toEqual([]);
    copyGold(tab, keys[0], 'Mine');
    tab = await reload(tab);
    expect(tab.getHeaders()).toMatchObject([
      { key: keys[0], isOwn: true, layers: [{}, { name: 'Mine' }] },
    ]);
  });

  it('finishes what a closed tab could not write, and says what was too large to finish', async () => {
    let tab = await openTab();
    const { key } = tab.open('tale.txt', TALE);
    await tab.saveNow();
    const makeRoom = fillStorage();
    remove(tab, key, 'gold', 0);
    tab.open('long.txt', `${TALE} `.repeat(1500));
    expect(await tab.saveNow()).toBe(false);
    tab.close();
    makeRoom();

    tab = await openTab();
    await tab.loadEntries([key]);
    expect(mentionsOf(tab, key)).toEqual(['Per', 'Una', 'the']);
    expect(tab.getHeaders()).toHaveLength(1);
    expect(tab.useStorageStatus.getState().cutShort).toEqual(['open 1 file']);
  });

  it('makes room through the trash when storage takes nothing but deletions', async () => {
    let tab = await openTab();
    const old = tab.open('old.txt', '[Zebedee]_1 left.');
    await tab.saveNow();
    const makeRoom = fillStorage();
    const { key } = tab.open('tale.txt', TALE);
    tab.removeDocuments([old], 'old');
    await tab.deleteForGood(tab.trashEntries().map(({ id }) => id));
    expect(await everythingStored()).not.toContain('Zebedee');
    makeRoom();
    tab = await reload(tab);
    expect(tab.getHeaders().map((header) => header.key)).toEqual([key]);
  });

  it('leaves no trace of a layer or a corpus that is deleted for good', async () => {
    const tab = await openTab();
    const { key } = tab.open('tale.txt', TALE);
    const other = tab.open('other.txt', '[Zebedee]_1 left.', { corpus: 'Quixotic' });
    const id = copyGold(tab, key, 'Xanthe');
    tab.editLayer(id, { kind: 'renameEntity', entity: 0, name: 'Yorick' }, 'Ada');
    await tab.saveNow();
    const traces = /Zebedee|Quixotic|Xanthe|Yorick/g;
    expect(new Set((await everythingStored()).match(traces)).size).toBe(4);
    tab.removeLayers([tab.chosenLayer(tab.findHeader(key), id)]);
    tab.removeDocuments([other], 'Quixotic');
    await tab.deleteForGood(tab.trashEntries().map((entry) => entry.id));
    expect((await everythingStored()).match(traces)).toBeNull();
  });
});

describe('two tabs', () => {
  async function twoTabs() {
    const first = await openTab();
    const { key } = first.open('tale.txt', TALE, { corpus: 'tales' });
    await first.saveNow();
    const second = await openTab();
    await second.loadEntries([key]);
    return { first, second, key };
  }

  it('hand each other their edits, and join their changes to one record', async () => {
    const { first, second, key } = await twoTabs();
    const heard = [];
    second.onDocumentChange(({ edits, source }) => heard.push([source, edits[0].steps[0].layer]));
    remove(first, key, 'gold', 0);
    first.setMetadata([first.findHeader(key).id], { genre: 'tale' });
    second.setMetadata([second.findHeader(key).id], { mode: 'written' });
    for (const tab of [first, second, first]) await tab.settle();
    expect(heard).toEqual([['storage', 'gold']]);
    for (const tab of [first, second]) {
      expect(mentionsOf(tab, key)).toEqual(['Per', 'Una', 'the']);
      expect(tab.findHeader(key).metadata).toEqual({ genre: 'tale', mode: 'written' });
    }
  });

  it('keep both sides of a conflict, and only one in the corpus', async () => {
    const { first, second, key } = await twoTabs();
    remove(first, key, 'gold', 0);
    await first.saveNow();
    remove(second, key, 'gold', 1);
    remove(second, key, 'gold', 2);
    await second.settle();
    const tab = await reload(second);
    const [original, copy] = await tab.loadEntries(tab.getHeaders().map(({ id }) => id));
    expect([copy.title, copy.corpus, original.key]).toEqual(['tale (copy)', undefined, key]);
    expect(mentionsOf(tab, original.key)).toEqual(['Per', 'Una', 'the']);
    expect(mentionsOf(tab, copy.key)).toEqual(['Oda', 'the']);
  });

  it('keep a closed tab’s late edit as one copy', async () => {
    const { first, second, key } = await twoTabs();
    const makeRoom = fillStorage();
    remove(second, key, 'gold', 1);
    await second.saveNow();
    second.close();
    makeRoom();
    remove(first, key, 'gold', 0);
    const tab = await reload(await reload(first));
    const entries = await tab.loadEntries(tab.getHeaders().map(({ id }) => id));
    expect(entries.map((entry) => mentionsOf(tab, entry.key)[0])).toEqual(['Per', 'Oda']);
  });
});

it('reads back a long layer that was added to a saved document, and an edit of all of it', async () => {
  const tab = await openTab();
  const { key } = tab.open('long.txt', '[Oda]_1 left.\n'.repeat(2100));
  await tab.saveNow();
  const mine = copyGold(tab, key, 'Mine');
  await tab.saveNow();
  const mentions = Array.from({ length: 2099 }, (_, id) => id + 1);
  tab.editLayer(mine, { kind: 'moveMentions', mentions, entity: 'new' }, 'Ada');
  const layer = tab.layerOf(tab.findEntry(key), 'Mine');
  const next = await reload(tab, [key]);
  expect(next.layerOf(next.findEntry(key), 'Mine')).toEqual(layer);
});
