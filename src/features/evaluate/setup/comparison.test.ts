// A comparison over a real project: what is kept, and what happens the second time.
import { describe, expect, it, vi } from 'vitest';
import { describeSettings } from '../../../core/eval/comparison.ts';
import { analyseErrors } from '../../../core/eval/errors/analyse.ts';
import { scoresOf } from '../../../core/eval/metrics/score.ts';
import {
  compare,
  control,
  CORPUS,
  edit,
  GOLD,
  handIn,
  inNewBrowsers,
  layerId,
  open,
  SWAPPED,
  withTales,
} from '../../../testing/comparisons.ts';
import { readOne } from '../../../testing/formats.ts';
import { everythingStored } from '../../../testing/tabs.ts';
import { scoresJob } from '../analysis.job.ts';

inNewBrowsers();

it('any name survives the address', async () => {
  const { parametersOfSides, sidesIn } = await open();
  const sides = { corpus: 'corpus-a,b', key: 'gold', responses: ['a,b', '100%', '%2C'] };
  expect(sidesIn(parametersOfSides(sides))).toEqual(sides);
});

describe('a comparison', () => {
  it.each([
    [['neural'], undefined, 0.5, 'counted as missed'],
    [['neural', 'whole'], undefined, 0.5, 'counted as missed'],
    [['neural', 'whole'], 'skip', 1, 'left out'],
    [['anna'], undefined, 1, 'left out'],
    [['anna'], 'missed', 0.5, 'counted as missed'],
  ])('of %s with %s: Scores, Errors and exports agree', async (responses, chosen, recall, fate) => {
    const tab = await withTales({ a: 'dev', b: 'dev', c: 'train' });
    await handIn(tab, 'neural', [GOLD], 'run');
    await handIn(tab, 'anna', [GOLD]);
    await handIn(tab, 'whole', [GOLD, GOLD], 'run');
    const { comparison } = await compare(tab, [...responses, 'gone'], 'gold', chosen);
    const grid = scoresJob({ ...comparison, options: null }, control);
    const scores = scoresOf(grid.flatMap((row) => row[1]?.tally ?? []));
    expect(scores.muc.recall).toBe(recall);
    expect(analyseErrors(comparison, 1).scores).toEqual(scores);
    expect(describeSettings(comparison)).toEqual(
      expect.arrayContaining([
        `${responses[0]}: Documents with no response, ${fate}: 1`,
        `${responses[0]}: Documents of other splits, left out: 1`,
        'There is no layer “gone”, so it is left out.',
      ]),
    );
  });

  it('leaves unreviewed suggestions out of a key and of a response, and counts them', async () => {
    const tab = await withTales();
    await handIn(tab, 'system', [SWAPPED], 'run');
    await handIn(tab, 'mine', ['Mara met Jo and she [paid]_1 her.']);
    edit(tab, 'mine', { kind: 'removeMentions', mentions: [0] });
    edit(tab, 'mine', { kind: 'replaceSuggestions', layer: readOne(SWAPPED).layers[0] });
    const sides = { corpus: CORPUS, key: 'mine', responses: ['system'] };
    expect(tab.whyEmpty(await tab.loadCorpus(CORPUS), sides)).toMatch(/4 unreviewed suggestions/);

    const [first] = tab.layerOf(tab.findEntry('tales/a'), 'mine').mentions;
    edit(tab, 'mine', { kind: 'acceptSuggestions', mentions: [first.id] });
    for (const [key, response] of [
      ['mine', 'system'],
      ['system', 'mine'],
    ]) {
      const { comparison } = await compare(tab, [response], key);
      const sizes = comparison.documents[0].layers.map(({ mentions }) => mentions.length);
      expect(sizes).toEqual(key === 'mine' ? [1, 4] : [4, 1]);
      expect(comparison.cautions).toEqual([
        { side: 'mine', note: 'mine: Unreviewed suggestions, left out: 3' },
      ]);
    }
  });

  it('starts from each document’s main layer, which an imported layer never becomes', async () => {
    const tab = await withTales({ a: undefined, b: undefined });
    await handIn(tab, 'anna', [SWAPPED, SWAPPED]);
    await handIn(tab, 'bert', [GOLD, GOLD]);
    edit(tab, 'anna', { kind: 'removeMentions', mentions: [0] });
    const keyName = async () =>
      (await tab.withLibraryKey(tab.EMPTY_DRAFT, CORPUS, undefined, control)).key.layer;
    expect(await keyName()).toBe('gold');

    tab.makeMain([tab.chosenLayer(tab.findHeader('tales/a'), 'anna')]);
    const keysFor = async (response) =>
      (await compare(tab, [response], await keyName())).comparison.documents.map(
        ({ layers }) => layers[0].name,
      );
    expect(await keysFor('bert')).toEqual(['anna', 'gold']);
    expect(await keysFor('anna')).toEqual(['gold']);
  });

  it('keeps a side’s caveats through a rename and the trash, and erases a document’s with it', async () => {
    const tab = await withTales({ a: undefined, b: undefined });
    const summary =
      'Alignment, mentions with no place in the key, not scored, which may flatter precision: 2 of 9';
    const details = ['document "a": first', 'document "b": private words'];
    await handIn(tab, 'neural', [GOLD, GOLD], 'run', [{ summary, details }]);
    const sides = { corpus: CORPUS, key: 'gold', responses: ['neural'] };
    tab.navigate('errors', { corpus: CORPUS, responses: 'neural', response: 'neural' });
    tab.navigate('library');
    tab.renameSide(sides, 'neural', 'net');
    expect(tab.useRoute.getState().last.errors).toMatchObject({
      responses: 'net',
      response: 'net',
    });
    tab.deleteSide(sides, 'net');
    expect(tab.findHeader('tales/a').layers).toHaveLength(1);
    tab.putBack(tab.trashEntries()[0].id);
    const { comparison, caveats } = await compare(tab, ['net']);
    expect(comparison.cautions).toEqual([{ side: 'net', note: `net: ${summary}` }]);
    expect(caveats[0].details).toEqual(details);

    tab.removeDocuments([tab.findHeader('tales/b')], 'b');
    await tab.deleteForGood(tab.trashEntries().map(({ id }) => id));
    expect(await everythingStored()).not.toContain('private words');
  });

  it('replaces a layer only when asked, once, and a file’s never', async () => {
    const tab = await withTales();
    await handIn(tab, 'anna', [GOLD]);
    const { key } = await tab.withLibraryKey(tab.EMPTY_DRAFT, CORPUS, 'gold', control);
    const responses = ['anna', 'anna', 'anna', 'gold'].map((name, id) => ({
      kind: 'imported',
      id,
      name,
      replaces: id > 0,
    }));
    const names = [...tab.namingsOf({ key, responses }).values()].map(({ name }) => name);
    expect(names).toEqual(['anna (2)', 'anna', 'anna (3)', 'gold (2)']);
  });

  it('says when a model’s weights, mentions or text have moved, and runs it again', async () => {
    let tab = await withTales();
    const { key } = await tab.withLibraryKey(tab.EMPTY_DRAFT, CORPUS, 'gold', control);
    const model = { kind: 'model', id: 1, model: 'cata-class', mentions: 'gold' };
    const { responses } = await tab.storeResponses(key, [model], control);
    const id = layerId(tab, responses[0]);
    async function expectToRunAgain() {
      const { outdated, comparison } = await compare(tab, responses);
      expect(outdated).toEqual(responses);
      expect(describeSettings(comparison).join()).toContain('out of date');
      await tab.runAgain(CORPUS, outdated, control);
      expect((await compare(tab, responses)).outdated).toEqual([]);
      expect(layerId(tab, responses[0])).toBe(id);
    }
    expect((await compare(tab, responses)).outdated).toEqual([]);
    edit(tab, 'gold', { kind: 'removeMentions', mentions: [0] });
    await expectToRunAgain();
    expect(tab.layerOf(tab.findEntry('tales/a'), id).mentions).toHaveLength(3);
    edit(tab, 'gold', { kind: 'splitToken', token: 1, offset: 1 });
    await expectToRunAgain();

    await tab.saveNow();
    tab.close();
    vi.doMock('../../../core/resolve/model.ts', async (original) => ({
      ...(await original<object>()),
      contentHashOf: () => 'the weights of a later release',
    }));
    tab = await open();
    await expectToRunAgain();
    vi.doUnmock('../../../core/resolve/model.ts');
  }, 60_000);
});
