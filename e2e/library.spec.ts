import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { epubOf, PDF } from '../src/testing/prose.ts';
import { choose, drop, expect, savedFile, test } from './support/app.ts';

const WORD =
  '<w:document><w:p><w:r><w:t>The mill fell down in a storm.</w:t></w:r></w:p></w:document>';
const ANN = 'T1\tPER 0 4\tInes\nT2\tPER 10 13\ther\n*\tCoreference T1 T2\n';

test('the Library opens mixed files, searches, sorts and exports a selection', async ({ page }) => {
  await page.goto('./#/library');
  await expect(page.getByRole('heading', { name: 'Library', level: 1 })).toBeVisible();
  await drop(
    page,
    { name: 'kayak.ann', content: ANN },
    { name: 'kayak.txt', content: 'Ines sold her kayak.' },
    { name: 'lone.ann', content: ANN },
    { name: 'mill.docx', content: zipSync({ 'word/document.xml': strToU8(WORD) }) },
    { name: 'ferry.md', content: '[Mara]_1 **paid** [her]_1 way home.' },
  );
  await expect(page.getByText('brat annotations need their text')).toBeVisible();
  const shelf = page.getByRole('region', { name: 'Your documents' });
  const titles = shelf.getByRole('rowheader');
  await shelf.getByRole('button', { name: 'Document', exact: true }).click();
  await expect(titles).toHaveText(['ferry', 'kayak', 'mill']);
  await shelf.getByRole('button', { name: 'Tokens' }).click();
  await expect(titles).toHaveText(['mill', 'ferry', 'kayak']);
  await expect(shelf.getByRole('row', { name: /mill/ })).toContainText('Not annotated');

  await shelf.getByLabel('Search the texts too').check();
  await shelf.getByRole('searchbox').fill('her');
  await expect(titles).toHaveText(['ferry', 'kayak']);
  await shelf.getByLabel('Select all that are listed').check();
  await shelf.getByRole('button', { name: 'Export 2 selected' }).click();
  const dialog = page.getByRole('dialog');
  await choose(page, 'Format', 'CoNLL-2012');
  await expect(dialog).toContainText('CoNLL-2012 cannot hold entity types and names');
  await choose(page, 'Format', 'brat standoff');
  const saved = await savedFile(page, dialog.getByRole('button', { name: 'Download' }));
  expect(saved.name).toBe('documents.zip');
  const files = unzipSync(Buffer.from(saved.content));
  expect(Object.keys(files).sort()).toEqual(['ferry.ann', 'ferry.txt', 'kayak.ann', 'kayak.txt']);
  expect(strFromU8(files['kayak.ann'])).toBe(ANN);
  expect(strFromU8(files['ferry.txt'])).toBe('Mara paid her way home.');
});

test('a file of several documents comes back as one, with heads in CoNLL-U', async ({ page }) => {
  const line = (id: string, noun: string) =>
    JSON.stringify({
      doc_key: id,
      sentences: [['The', 'old', noun, 'waved']],
      clusters: [[[0, 2]]],
    });
  await page.goto('./#/library');
  await expect(page.getByRole('heading', { name: 'Library', level: 1 })).toBeVisible();
  await drop(page, {
    name: 'tales.jsonl',
    content: `${line('b', 'pilot')}\n${line('a', 'baker')}`,
  });
  const shelf = page.getByRole('region', { name: 'Your documents' });
  await shelf.getByLabel('Select all that are listed').check();
  await shelf.getByRole('button', { name: 'Export 2 selected' }).click();
  const dialog = page.getByRole('dialog');
  await choose(page, 'Format', 'CoNLL-U (CorefUD)');
  await expect(dialog).toContainText('the heads are the parser’s');
  const { name, content } = await savedFile(page, dialog.getByRole('button', { name: 'Download' }));
  expect(name).toBe('tales.conllu');
  expect(String(content)).toMatch(/newdoc id = b.*\(e1--3.*newdoc id = a.*\(e2--3/s);
});

test('a corpus’s layer is renamed, removed and put back, and the trash says what it holds', async ({
  page,
}) => {
  await page.goto('./#/library');
  const tale = strToU8('[Mara]_1 paid [her]_1 way.');
  await drop(page, { name: 'tales.zip', content: zipSync({ 'a.txt': tale, 'b.txt': tale }) });
  const corpus = page.getByRole('listitem', { name: 'tales' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  async function pick(item: string) {
    await corpus
      .getByRole('button', { name: /^Options for the layer/ })
      .first()
      .click();
    await page.getByRole('menuitem', { name: item }).click();
  }
  await pick('Rename…');
  await page.getByLabel('Layer name').fill('Key');
  await page.keyboard.press('Enter');
  await expect(corpus.getByRole('row').filter({ hasText: 'Key main' })).toHaveCount(2);

  await pick('Remove…');
  await button('Move to the trash').click();
  await expect(corpus.getByText('Not annotated')).toHaveCount(2);
  await expect(page.getByText('“Key of tales” went to the trash: 2 layers.')).toBeVisible();
  await button('Put back').click();
  await expect(corpus.getByText('Not annotated')).toHaveCount(0);

  await button('Remove tales').click();
  await button('Empty the trash').click();
  await expect(page.getByRole('dialog')).toContainText('This erases 2 documents, with 2 layers.');
});

test('what is being typed in a metadata cell or the paste box survives leaving', async ({
  page,
}) => {
  await page.goto('./#/library');
  await page.getByLabel('Your own text').fill('Half a thought');
  await page.getByRole('link', { name: 'Search' }).click();
  await page.goBack();
  await expect(page.getByLabel('Your own text')).toHaveValue('Half a thought');

  await drop(page, { name: 'a.txt', content: 'One.' }, { name: 'b.txt', content: 'Two.' });
  const edit = page.getByRole('button', { name: 'Edit metadata' });
  await edit.click();
  await page.getByLabel('genre of a').fill('news');
  await page.keyboard.press('Enter');
  await page.keyboard.type('fiction');
  await page.reload();
  await edit.click();
  await expect(page.getByLabel('genre of a')).toHaveValue('news');
  await expect(page.getByLabel('genre of b')).toHaveValue('fiction');

  await page.getByLabel('genre of a').fill('letter');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByLabel('genre of a')).toHaveValue('news');
});

test('a PDF and an EPUB open as prose', async ({ page }) => {
  await page.goto('./#/library');
  await expect(page.getByRole('heading', { name: 'Library', level: 1 })).toBeVisible();
  await drop(page, { name: 'quay.pdf', content: PDF }, { name: 'book.epub', content: epubOf(3) });
  const shelf = page.getByRole('region', { name: 'Your documents' });
  await expect(shelf.getByRole('rowheader', { name: 'book' })).toBeVisible();
  await shelf.getByRole('link', { name: 'quay' }).click();
  await expect(page.getByRole('main')).toContainText('the old commissioner who stood');
  await expect(page.getByRole('main')).not.toContainText('THE FERRY');
});
