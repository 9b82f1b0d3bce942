import { strToU8, zipSync } from 'fflate';
import { encode } from 'iconv-lite';
import { hasShared, sharedPath } from '../src/testing/shared.ts';
import {
  drop,
  expect,
  fileAt,
  heading,
  inspector,
  NEEDS_SHARED,
  openApp,
  pane,
  paste,
  test,
} from './support/app.ts';

const UNCLOSED = [
  '#begin document (broken); part 000',
  'broken 0 0 Mara (1)',
  'broken 0 1 lost -',
  'broken 0 2 her (2',
  'broken 0 3 bag -',
  '',
  '#end document',
].join('\n');

test('a dropped GUM file shows gold beside predicted, with scores', async ({ page }) => {
  test.skip(!hasShared, NEEDS_SHARED);
  await openApp(page);
  await drop(page, fileAt(sharedPath('corpora/gum/dev/conllu/GUM_bio_byron.conllu')));
  await expect(heading(page)).toHaveText('GUM_bio_byron');
  const [gold, predicted] = [pane(page, 'Gold'), pane(page, 'Predicted')];
  await expect(predicted.locator('[data-mention]').first()).toBeVisible();
  const [left, right] = [await gold.boundingBox(), await predicted.boundingBox()];
  expect(right!.x).toBeGreaterThanOrEqual(left!.x + left!.width);

  await gold.locator('[data-mention]').getByText('Byron', { exact: true }).first().click();
  await expect(inspector(page)).toContainText('infstat');
  await expect(predicted.locator('[data-mention][aria-current]')).toHaveText('Byron');

  await page.getByRole('button', { name: 'Scores' }).click();
  await expect(page.getByRole('row', { name: /^MUC( [1-9]\d\.\d){3}$/ })).toBeVisible();
});

test('a malformed file gets its line number, and what was open stays open', async ({ page }) => {
  await openApp(page);
  const title = await heading(page).innerText();
  const selected = pane(page).locator('[data-mention][aria-current]');
  const id = await selected.getAttribute('data-mention');
  await drop(page, { name: 'broken.conll', content: UNCLOSED });
  await expect(page.getByRole('alert')).toContainText('broken.conll, line 4:');
  await expect(heading(page)).toHaveText(title);
  await expect(selected).toHaveAttribute('data-mention', id!);
});

test('a malformed paste gets its line number, and stays in the box', async ({ page }) => {
  await page.goto('./#/library');
  await paste(page, UNCLOSED);
  await expect(page.getByRole('alert')).toContainText('line 4:');
  await expect(page.getByLabel('Your own text')).toHaveValue(UNCLOSED);
});

test('a zip keeps its good files apart from its bad ones', async ({ page }) => {
  await page.goto('./#/library');
  const zip = zipSync({
    'one.txt': strToU8('Before [she]_1 left, [Mara]_1 paid.'),
    'two.txt': strToU8('The ferry was late.'),
    'broken.conll': strToU8(UNCLOSED),
  });
  await drop(page, { name: 'class.zip', content: zip });
  const report = page.getByRole('alert');
  await expect(report).toContainText('1 file could not be read');
  await expect(report.getByRole('listitem')).toHaveText([/broken\.conll, line 4/]);
  await expect(report).not.toContainText('Nothing has changed');
  const read = page.getByRole('status').filter({ hasText: 'Read 2 files' });
  await expect(read).toHaveText('class · Read 2 files · 2 documents');
  await page.getByRole('link', { name: 'one', exact: true }).click();
  await expect(pane(page, 'Gold').locator('[data-mention]')).toHaveText(['she', 'Mara']);
  // The good news stays behind, and the bad follows.
  await expect(read).toHaveCount(0);
  await expect(report).toContainText('1 file could not be read');
  await pane(page, 'Gold').getByText('she', { exact: true }).click();
  await expect(inspector(page)).toContainText(/a fronted cataphor.*this link is inferred/);
});

test('the picker opens a folder, and a reload reopens its document', async ({ page }) => {
  await page.goto('./#/library');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a folder' }).click();
  await (await chooser).setFiles('public/samples');
  await expect(page.getByText('Passed over: JSON with no documents (index.json)')).toBeVisible();
  await expect(page.locator('[data-save-state]')).toHaveText('Saved');
  await page.getByRole('link', { name: 'night-ferry', exact: true }).click();
  await expect(pane(page, 'Gold')).toBeVisible();
  await page.reload();
  await expect(pane(page, 'Gold')).toBeVisible();
  await page.goto('./#/read?doc=file-absent');
  await expect(page.getByText('This document is not open')).toBeVisible();
});

test('a file named to the serve command is offered', async ({ page }) => {
  await page.goto('./#/library');
  await page.getByRole('button', { name: 'Open village-bus.conllu' }).click();
  await expect(heading(page)).toHaveText('village-bus');
});

test('a file in an old encoding is read again in the one that the user picks', async ({ page }) => {
  const text = 'Маша сказала, что она устала.';
  await page.goto('./#/library');
  await drop(page, { name: 'letter.txt', content: encode(`[Маша]_1${text.slice(4)}`, 'cp866') });
  await expect(heading(page)).toHaveText('letter');
  await expect(pane(page, 'Gold')).not.toContainText('устала');
  await page.getByRole('button', { name: 'Choose another encoding' }).click();
  await page.getByRole('radio', { name: 'сказала' }).check();
  await page.getByRole('button', { name: 'Read again' }).click();
  await expect(pane(page, 'Gold')).toContainText(text);
  await expect(page.getByText('read as CP866')).toBeVisible();
  await page.goto('./#/library');
  await expect(page.getByRole('link', { name: /^letter/ })).toHaveCount(1);
});
