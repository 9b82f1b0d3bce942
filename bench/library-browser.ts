// Opening a stored GUM and LitBank, in Chromium: npm run build && npm run bench:library
import { withStoredCorpora } from './stored-corpora.ts';
import { printTable } from './table.ts';

const RELOADS = 3;

await withStoredCorpora(async (page, reload) => {
  const corpora = page.getByRole('region', { name: 'Corpora' }).getByRole('listitem');
  console.log((await corpora.allInnerTexts()).join('; ').replaceAll('\n', ' '));
  const rows: string[][] = [];
  while (rows.length < RELOADS) {
    const { milliseconds, heapMegabytes } = await reload();
    rows.push([milliseconds.toFixed(0), heapMegabytes.toFixed(0)]);
  }
  printTable(['Listed after, ms', 'Heap, MB'], rows);
});
