// An adjudication over a real project, through reloads, replaced files and backups.
import { describe, expect, it } from 'vitest';
import { decisionFor } from '../../../core/eval/adjudication/question.ts';
import {
  compare,
  CORPUS,
  edit,
  GOLD,
  handIn,
  inNewBrowsers,
  open,
  released,
  restoreInto,
  settings,
  SWAPPED,
  withTales,
} from '../../../testing/comparisons.ts';
import { chainKeys, readOne } from '../../../testing/formats.ts';
import { newBrowser } from '../../../testing/tabs.ts';

inNewBrowsers();

const casesOf = async (tab) =>
  tab.adjudicationsOf((await tab.loadCorpus(CORPUS)).documents).get('adjudicated');

describe('an adjudication', () => {
  async function started(splits?) {
    const tab = await withTales(splits);
    await handIn(tab, 'anna', ['[Mara]_1 met [Jo]_2 and [she]_2 [paid]_3 [her]_2.']);
    const { documents } = await tab.loadCorpus(CORPUS);
    tab.startAdjudication(documents, { sides: ['gold', 'anna'], settings }, 'adjudicated');
    return tab;
  }
  async function answer(tab, kind, side) {
    const [current] = await casesOf(tab);
    const question = current.questions.find((each) => each.kind === kind);
    const choice = question.choices.find(({ sides }) => sides.includes(side));
    tab.decide(current, [decisionFor(question, choice)]);
  }
  const stored = (tab) => chainKeys(tab.layerOf(tab.findEntry('tales/a'), 'adjudicated'));
  const cautions = (tab) => tab.cautionsOf(tab.findEntry('tales/a'), 'adjudicated');
  const main = (tab) => tab.chosenLayer(tab.findHeader('tales/a')).name;

  it('is main from its first decision, says what is open, and can be undone after a reload', async () => {
    let tab = await started();
    expect([main(tab), cautions(tab)]).toEqual(['gold', ['2 unsettled disagreements']]);
    await answer(tab, 'entity', 'gold');
    const first = stored(tab);
    await answer(tab, 'entity', 'anna');
    expect([main(tab), cautions(tab)]).toEqual(['adjudicated', ['1 unsettled disagreement']]);
    expect(stored(tab)).not.toEqual(first);

    await tab.saveNow();
    tab.close();
    tab = await open();
    tab.undoStep((await casesOf(tab))[0]);
    expect(stored(tab)).toEqual(first);
    tab.undoStep((await casesOf(tab))[0]);
    expect([main(tab), cautions(tab)]).toEqual(['gold', ['2 unsettled disagreements']]);
  });

  it('is made again when a file is replaced, and takes in later documents', async () => {
    const tab = await started({ a: undefined, b: undefined });
    await answer(tab, 'entity', 'anna');
    await answer(tab, 'mention', 'anna');
    expect(cautions(tab)).toEqual([]);
    expect(await casesOf(tab)).toHaveLength(1);

    await handIn(tab, 'anna', ['[Mara]_1 met [Jo]_2 and [she]_4 [paid]_3 [her]_2.', SWAPPED]);
    const [current, later] = await casesOf(tab);
    expect(current.questions.map(({ kind, chosen }) => [kind, !!chosen])).toEqual([
      ['entity', false],
      ['mention', true],
    ]);
    expect(stored(tab)).toEqual(chainKeys(current.layer));
    expect(cautions(tab)).toEqual(['1 unsettled disagreement']);
    expect(later.header.openQuestions).toBe(2);
    expect([current, later].map(({ record }) => record.value.remade)).toEqual([true, undefined]);
    tab.dismissRemade(current);
    expect((await casesOf(tab))[0].record.value.remade).toBeUndefined();
    expect(tab.trashEntries().map(({ title }) => title)).toEqual(['anna, earlier']);
  });

  it('says that it is out of date until it is made again, and never overwrites an edit', async () => {
    const tab = await started();
    const refresh = () => tab.refreshAdjudications(tab.getHeaders());
    await answer(tab, 'entity', 'anna');
    edit(tab, 'anna', { kind: 'removeMentions', mentions: [3] });
    expect(cautions(tab).join()).toContain('out of date');
    refresh();
    expect(cautions(tab)).toEqual([]);

    edit(tab, 'adjudicated', { kind: 'removeMentions', mentions: [0] });
    const edited = stored(tab);
    await handIn(tab, 'anna', [GOLD]);
    const [held] = await casesOf(tab);
    expect([tab.isBehind(held), stored(tab)]).toEqual([true, edited]);
    expect(chainKeys(tab.storedLayerOf(held))).toEqual(edited);
    tab.setAside(held);
    expect(chainKeys(tab.layerOf(tab.findEntry('tales/a'), 'adjudicated, earlier'))).toEqual(
      edited,
    );
    expect(stored(tab)).toEqual(chainKeys(readOne(GOLD).layers[0]));
  });

  it('waits for an annotator who is in the trash', async () => {
    const tab = await started();
    await answer(tab, 'entity', 'anna');
    const before = stored(tab);
    tab.deleteSide({ corpus: CORPUS, key: 'gold', responses: [] }, 'anna');
    tab.refreshAdjudications(tab.getHeaders());
    expect([(await casesOf(tab))[0].missing, stored(tab)]).toEqual([['anna'], before]);
    expect(cautions(tab).join()).toContain('out of date');
    tab.putBack(tab.trashEntries()[0].id);
    expect((await casesOf(tab))[0]).toMatchObject({ isCurrent: true, open: 1 });
  });

  it('joins a backup’s decisions one by one, and names those that differ', async () => {
    const other = await started();
    await answer(other, 'entity', 'gold');
    await answer(other, 'mention', 'anna');
    const backup = await other.backUpLibrary();
    newBrowser();
    const tab = await started();
    await answer(tab, 'entity', 'anna');
    const { copies, differing } = await restoreInto(tab, backup);
    expect([copies.length, differing.length]).toEqual([0, 1]);
    const [{ questions }] = await casesOf(tab);
    expect(questions.map(({ chosen }) => chosen.sides)).toEqual([['anna'], ['anna']]);
  });
});

it.each(['dump', 'backup'])(
  'opens the comparison and adjudication of a released %s',
  async (from) => {
    const tab = await released(from);
    const cases = await casesOf(tab);
    expect(
      cases.map(({ entry, answers, isCurrent }) => [entry.key, answers.length, isCurrent]),
    ).toEqual([
      ['tales/ferry', 2, true],
      ['tales/mill', 1, true],
      ['tales/pear', 0, true],
    ]);
    expect(cases.reduce((sum, { header }) => sum + header.openQuestions, 0)).toBe(4);
    expect(cases.map(({ entry }) => tab.chosenLayer(entry).name)).toEqual([
      'adjudicated',
      'adjudicated',
      'gold',
    ]);
    const received = cases[0].entry.layers
      .filter((layer) => layer.received)
      .map(({ name }) => name);
    expect(received).toEqual(['example-anna', 'example-bert', 'rival', 'general']);

    const { caveats, outdated } = await compare(tab, ['rival', 'general']);
    expect(outdated).toEqual(['general']);
    expect(caveats.flatMap(({ details }) => details).join()).toContain('document "stray"');
  },
);
