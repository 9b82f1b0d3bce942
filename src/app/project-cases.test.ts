// Rare sequences of steps, which the random ones of `project-model.test.ts` seldom reach.
import { expect, it } from 'vitest';
import { EMPTY_SCHEME } from '../core/doc/scheme.ts';
import { addValue } from '../core/scheme/revise.ts';
import { newTab, observe, STATUS } from '../testing/project-model.ts';
import { newBrowser } from '../testing/tabs.ts';

it('keeps a restored copy whose text was edited, when the backup is restored again', async () => {
  newBrowser();
  const tab = await newTab();
  const correct = ({ layers }, form: string) =>
    tab.editLayer(layers[0].id, { kind: 'setTokenForm', token: 0, form }, 'Ada');
  const entry = tab.open('a.txt', 'Then [Oda]_1 left .');
  const backup = await tab.backUpLibrary();
  correct(entry, 'Soon');
  await tab.restoreBackup(backup);
  correct(
    tab.getHeaders().find(({ id }) => id !== entry.id),
    'Later',
  );
  await tab.restoreBackup(backup);
  const texts = Object.values((await observe(tab)).documents).map(({ text }) => text.split(' ')[0]);
  expect(texts.sort()).toEqual(['Later', 'Soon', 'Then']);
});

it('restores a scheme whose corpus has lost its documents to another', async () => {
  newBrowser();
  const tab = await newTab();
  const entry = tab.open('a.txt', 'Then [Oda]_1 left .', { corpus: 'tales' });
  tab.reviseScheme(entry.corpus.id, addValue({ ...EMPTY_SCHEME, fields: [STATUS] }, STATUS, 'new'));
  const backup = await tab.backUpLibrary();
  tab.makeCorpus('sagas', [entry]);
  await tab.deleteForGood([]);
  await tab.restoreBackup(backup);
  expect((await observe(tab)).schemes[entry.corpus.id]).toEqual(['new']);
});

it('keeps a document’s own scheme through a stay in a corpus that has another', async () => {
  newBrowser();
  const tab = await newTab();
  const loose = tab.open('a.txt', 'Then [Oda]_1 left .');
  const { corpus } = tab.open('b.txt', 'Then [Ines]_1 left .', { corpus: 'tales' });
  const scheme = { ...EMPTY_SCHEME, fields: [STATUS] };
  tab.reviseScheme(loose.id, addValue(scheme, STATUS, 'new'));
  tab.reviseScheme(corpus.id, addValue(scheme, STATUS, 'old'));
  tab.moveDocuments([loose], corpus);
  tab.moveDocuments([tab.findHeader(loose.id)], undefined);
  expect((await observe(tab)).schemes[loose.id]).toEqual(['new', 'old']);
});
