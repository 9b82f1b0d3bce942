import { beforeEach, describe, expect, it } from 'vitest';
import { copyGold, layerId, mentionsOf, reload, remove, TALE } from '../testing/library-steps.ts';
import { newBrowser, openTab } from '../testing/tabs.ts';

beforeEach(newBrowser);

describe('the main layer', () => {
  it('is the file’s until a person decides something in another', async () => {
    const tab = await openTab();
    const { key } = tab.open('tale.txt', TALE);
    const main = () => tab.chosenLayer(tab.findHeader(key)).name;
    const mine = copyGold(tab, key, 'Mine');
    copyGold(tab, key, 'Theirs', { received: true });
    copyGold(tab, key, 'Model', { role: 'prediction' });
    remove(tab, key, 'Theirs', 0);
    remove(tab, key, 'Model', 0);
    tab.editLayer(mine, { kind: 'splitToken', token: 1, offset: 1 }, 'Ada');
    expect(main()).toBe('gold');

    remove(tab, key, 'Mine', 0);
    expect(main()).toBe('Mine');
    tab.undo(mine);
    expect(main()).toBe('gold');
    tab.redo(mine);
    tab.makeMain([tab.chosenLayer(tab.findHeader(key), 'gold')]);
    remove(tab, key, 'Mine', 1);
    expect(main()).toBe('gold');
    expect(() => tab.makeMain([tab.chosenLayer(tab.findHeader(key), 'Model')])).toThrow(
      /prediction/,
    );
  });

  it('passes back to the one before when it is removed', async () => {
    const tab = await openTab();
    const { key } = tab.open('tale.txt', TALE);
    copyGold(tab, key, 'Mine');
    remove(tab, key, 'Mine', 0);
    const removal = tab.removeLayers([tab.chosenLayer(tab.findHeader(key))]);
    expect(tab.findHeader(key).layers).toMatchObject([{ name: 'gold', isMain: true }]);

    // In the trash, it still follows the text.
    tab.editLayer(layerId(tab, key), { kind: 'splitToken', token: 1, offset: 1 }, 'Ada');
    tab.putBack(removal);
    expect(mentionsOf(tab, key)).toEqual(['Per', 'Una', 'the']);
  });
});

describe('undo', () => {
  it('acts on one layer alone, and never removes a layer', async () => {
    const tab = await openTab();
    const { key } = tab.open('tale.txt', TALE);
    const [first, second] = ['First', 'Second'].map((name) => copyGold(tab, key, name));
    remove(tab, key, 'First', 0);
    remove(tab, key, 'Second', 1);
    expect([tab.undo(second), tab.undo(second)]).toEqual([true, false]);
    expect(mentionsOf(tab, key, 'First')).toEqual(['Per', 'Una', 'the']);
    expect([tab.undo(first), tab.undo(first)]).toEqual([true, false]);
    expect(tab.findHeader(key).layers).toHaveLength(3);
  });

  it('ends where an edit of the text from another layer has moved the words', async () => {
    const tab = await openTab();
    const { key } = tab.open('tale.txt', TALE);
    const mine = copyGold(tab, key, 'Mine');
    remove(tab, key, 'Mine', 2);
    tab.editLayer(layerId(tab, key, 'gold'), { kind: 'splitToken', token: 1, offset: 1 }, 'Ada');
    expect(tab.undo(mine)).toBe(false);
    remove(tab, key, 'Mine', 0);
    expect(tab.undo(layerId(tab, key, 'gold'))).toBe(false);
  });

  it('never gives a deleted mention’s id to another', async () => {
    let tab = await openTab();
    const { key } = tab.open('tale.txt', TALE);
    remove(tab, key, 'gold', 3);
    tab = await reload(tab, [key]);
    tab.editLayer(
      layerId(tab, key),
      { kind: 'addMention', spans: [{ start: 1, end: 2 }], entity: 'new' },
      'Ada',
    );
    expect(tab.layerOf(tab.findEntry(key)).mentions.map(({ id }) => id)).toEqual([0, 4, 1, 2]);
  });
});
