// Tags and notes on errors, through edits, renames and backups.
import { describe, expect, it } from 'vitest';
import { analyseErrors } from '../../../core/eval/errors/analyse.ts';
import {
  CORPUS,
  edit,
  handIn,
  inNewBrowsers,
  released,
  restoreInto,
  settings,
  SWAPPED,
  withTales,
} from '../../../testing/comparisons.ts';
import { newBrowser } from '../../../testing/tabs.ts';

inNewBrowsers();

describe('tags on errors', () => {
  async function errorsOf(tab, name, corpus = CORPUS) {
    const sides = { corpus, key: 'gold', responses: [name] };
    const { comparison } = tab.assemble(await tab.loadCorpus(corpus), sides, settings);
    const { rows } = analyseErrors(comparison, 1);
    const { remarks, elsewhere } = tab.remarksOn(comparison, 1, rows);
    const wordAt = (row, spans) =>
      comparison.documents[row.document].document.tokens[spans[0].start].form;
    return {
      elsewhere: elsewhere.flatMap(({ tags }) => tags),
      refs: rows.map((row) => tab.errorRef(comparison, 1, row)),
      tagged: rows
        .filter(({ id }) => remarks.has(id))
        .map((row) => {
          const { tags, note } = remarks.get(row.id);
          return [wordAt(row, row.spans), row.type, ...tags, note].join(' ').trim();
        }),
    };
  }

  it('stay with their error through renames and edits, and reach no other', async () => {
    const tab = await withTales();
    await handIn(tab, 'system', [SWAPPED], 'run');
    tab.tagError((await errorsOf(tab, 'system')).refs.at(-1), 'scheme');
    const { tagged } = await errorsOf(tab, 'system');
    expect(tagged).toEqual([expect.stringMatching(/^her .* scheme$/)]);

    const sides = { corpus: CORPUS, key: 'gold', responses: ['system'] };
    tab.deleteSide(sides, 'system');
    await handIn(tab, 'system', [SWAPPED], 'run');
    expect((await errorsOf(tab, 'system')).tagged).toEqual([]);
    tab.renameSide(sides, 'system', 'second');
    tab.putBack(tab.trashEntries()[0].id);
    tab.renameSide(sides, 'system', 'first');
    expect((await errorsOf(tab, 'first')).tagged).toEqual(tagged);

    await handIn(tab, 'first', ['[Mara]_1 met [Jo]_2 and [she]_2 paid [her]_2.'], 'run');
    expect(await errorsOf(tab, 'first')).toMatchObject({ tagged: [], elsewhere: ['scheme'] });
    await handIn(tab, 'first', [SWAPPED], 'run');
    edit(tab, 'gold', { kind: 'splitToken', token: 1, offset: 1 });
    edit(tab, 'gold', { kind: 'splitToken', token: 3, offset: 1 });
    expect((await errorsOf(tab, 'first')).tagged).toEqual(tagged);
  });

  it('are joined one by one on a restore', async () => {
    const browser = async (tag) => {
      newBrowser();
      const tab = await withTales();
      await handIn(tab, 'system', [SWAPPED], 'run');
      const { refs } = await errorsOf(tab, 'system');
      tab.tagError(refs[0], tag);
      tab.noteError(refs[tag === 'one' ? 1 : 2], tag);
      return tab;
    };
    const backup = await (await browser('one')).backUpLibrary();
    const tab = await browser('two');
    await restoreInto(tab, backup);
    const { tagged } = await errorsOf(tab, 'system');
    expect(tagged.map((each) => each.split(' ').slice(2).join())).toEqual([
      'two,one',
      'one',
      'two',
    ]);
  });

  it.each(['dump', 'backup'])('are converted from a released %s', async (from) => {
    const tab = await released(from);
    expect((await errorsOf(tab, 'rival')).tagged).toEqual([
      'She conflated scheme A difference of scheme.',
    ]);
  });
});
