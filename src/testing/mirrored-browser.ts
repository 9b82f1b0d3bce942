// A browser whose library is mirrored to a folder in memory, for the tests of `project/mirror`.
import { expect, vi } from 'vitest';
import { MemoryFolder } from './memory-folder.ts';
import { newBrowser, openTab } from './tabs.ts';

const TALE = 'Then [Oda]_1 met [Per]_2 and Una and Leif .';
const SAGA = 'Then [Tove]_1 met Ulf .';

/** A browser with storage of its own. `use` makes it the one whose storage is global. */
export async function browserWith(folder: MemoryFolder, base?: object) {
  newBrowser();
  const storage = localStorage;
  storage.setItem('postcedent.folder', '"connected"');
  const tab = await openTab(async () => ({
    ...(await import('../project/mirror/save.ts')),
    ...(await import('../project/mirror/join-folder.ts')),
    ...(await import('../project/mirror/listing.ts')),
    ...(await import('../project/mirror/survey.ts')),
    ...(await import('../features/search/coding.ts')),
    ...(await import('../features/search/search.records.ts')),
    ...(await import('../project/runs.records.ts')),
  }));
  // Its database must be opened before another browser's takes its place.
  await (await import('../project/store/database.ts')).readRows();
  const mirror = {
    folder,
    base: base ?? tab.newBase(),
    keep: async (kept) => void (mirror.base = structuredClone(kept)),
  };
  const entryOf = (title: string) =>
    tab.findEntry(tab.getHeaders().find((each) => each.title === title)!.id)!;
  const spansOf = (title: string, word: string) => {
    const start = entryOf(title).document.tokens.findIndex(({ form }) => form === word);
    return [{ start, end: start + 1 }];
  };
  const browser = {
    ...tab,
    mirror,
    entryOf,
    use: () => (vi.stubGlobal('localStorage', storage), browser),
    save: () => browser.use().saveToFolder(mirror),
    async join(withoutUnread = false) {
      const report = await browser.use().joinFolder(mirror, withoutUnread);
      return { ...report, state: await browser.save() };
    },
    mark(title: string, word: string) {
      const command = { kind: 'addMention', spans: spansOf(title, word), entity: 'new' };
      browser.use().editLayer(entryOf(title).layers[0].id, command, 'Ada');
    },
    code: (title: string, word: string, verdict: string) =>
      browser.use().setCode('Mine', entryOf(title), spansOf(title, word), { verdict }),
    remove: (title: string) => browser.use().removeDocuments([entryOf(title)], title),
    emptyTrash: () => browser.use().deleteForGood(tab.trashEntries().map(({ id }) => id)),
    /** Each layer's words, and each code. */
    async work(): Promise<string[]> {
      await tab.loadContents(tab.getHeaders().map(({ id }) => id));
      const layers = tab.getHeaders().flatMap(({ id, title }) => {
        const { tokens, layers: own } = tab.findEntry(id)!.document;
        const words = ({ mentions }) => mentions.map(({ spans }) => tokens[spans[0].start].form);
        // Namesakes are numbered by age, which may differ between browsers.
        const nameOf = ({ name }) => name.replace(/ \(\d+\)$/, '');
        return own.map((layer) => `${title}, ${nameOf(layer)}: ${words(layer).sort().join(' ')}`);
      });
      const codes = tab.records(tab.CODE).map(({ value }) => `${value.words} ${value.verdict}`);
      return [...layers, ...codes].sort();
    },
  };
  return browser;
}

export async function started() {
  const folder = new MemoryFolder();
  const first = await browserWith(folder);
  first.open('tale.txt', TALE, { corpus: 'stories' });
  first.open('saga.txt', SAGA);
  first.code('tale', 'Oda', 'accepted');
  expect(await first.save()).toBe('saved');
  return { folder, first };
}

export async function reopened(folder: MemoryFolder) {
  const browser = await browserWith(folder);
  expect(await browser.join()).toMatchObject({ state: 'saved', unread: [] });
  return browser;
}

export const START = ['Oda accepted', 'saga, gold: Tove', 'tale, gold: Oda Per'];
export const fileOf = async (folder: MemoryFolder, word: string) => {
  for (const [name, file] of folder.files)
    if (name.startsWith('document-') && (await file.text()).includes(word)) return name;
  throw new Error(`no file holds ${word}`);
};
