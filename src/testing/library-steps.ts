// A small text, and the steps that the tests of the project take with it in a tab.
import { openTab } from './tabs.ts';

export const TALE = '[Oda]_1 met [Per]_2 and [Una]_3 by [the mill]_4.';

export const mentionsOf = (tab, key, name?) => {
  const entry = tab.findEntry(key);
  const { tokens } = entry.document;
  return tab.layerOf(entry, name).mentions.map(({ spans }) => tokens[spans[0].start].form);
};
export const layerId = (tab, key, name?) => tab.chosenLayer(tab.findHeader(key), name).id;
export const remove = (tab, key, name, mention) =>
  tab.editLayer(layerId(tab, key, name), { kind: 'removeMentions', mentions: [mention] }, 'Ada');

export function copyGold(tab, key, name, fields = {}) {
  const entry = tab.findEntry(key);
  const layer = { ...tab.layerOf(entry, 'gold'), name };
  return tab.transact('copy', (draft) =>
    tab.addLayer(draft, { document: entry.id, role: 'annotator', ...fields }, layer),
  );
}

export async function reload(tab, keys = []) {
  await tab.saveNow();
  tab.close();
  const next = await openTab();
  await next.loadEntries(keys);
  return next;
}
