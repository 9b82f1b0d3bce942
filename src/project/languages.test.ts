import { beforeEach, expect, it } from 'vitest';
import { newBrowser, openTab } from '../testing/tabs.ts';

const RULES = [{ form: 'proper', words: ['paul'] }] as const;

beforeEach(newBrowser);

const languageTab = () =>
  openTab(async () => ({
    ...(await import('./languages.ts')),
    ...(await import('./form-rules.ts')),
    ...(await import('./gathering.ts')),
  }));

it('keeps a language and rules for forms through undo, a move, a reload and a backup', async () => {
  let tab = await languageTab();
  const { id } = tab.open('a.txt', "Paul l'aime.", { corpus: 'tales' });
  const state = async () => {
    const [{ document }] = await tab.loadEntries([tab.getHeaders()[0].id]);
    return [document.language, document.tokens.length, document.formRules];
  };
  tab.setLanguage([id], 'fr', 'test');
  tab.setFormRules(tab.getHeaders(), RULES, 'test');
  tab.undo('test');
  tab.undo('test');
  expect(await state()).toEqual([undefined, 3, undefined]);
  tab.redo('test');
  tab.redo('test');
  expect(tab.open('b.txt', 'Paul.', { corpus: 'tales' }).document.formRules).toEqual(RULES);
  tab.moveDocuments([tab.findHeader(id)!], undefined);
  await tab.settle();

  tab = await languageTab();
  expect(await state()).toEqual(['fr', 4, RULES]);
  const backup = await tab.backUpLibrary();
  newBrowser();
  tab = await languageTab();
  await tab.restoreBackup(backup);
  expect(await state()).toEqual(['fr', 4, RULES]);
});
