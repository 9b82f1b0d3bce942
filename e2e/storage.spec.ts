import type { Page } from '@playwright/test';
import { drop, expect, fileAt, heading, savedFile, test, type TestFile } from './support/app.ts';
import { figure, runLab } from './support/lab.ts';

const NAMES = ['Oda', 'Per', 'Una', 'Leif'];
const TALE = {
  name: 'tale.conllu',
  content: NAMES.map(
    (name, at) => `${at + 1}\t${name}\t_\t_\t_\t_\t_\t_\t_\tEntity=(${at + 1})\n`,
  ).join(''),
};

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const text = (page: Page) => page.getByRole('region', { name: 'Annotated text' });
const mentions = (page: Page) => text(page).locator('[data-mention]');
const saveState = (page: Page) => page.locator('[data-save-state]');

async function openTale(page: Page) {
  // These tests need no prediction, and loading a model is much of their time.
  await page.context().route(/\.model$/, (route) => route.abort());
  await page.goto('./#/library');
  await expect(heading(page)).toHaveText('Library');
  await drop(page, TALE);
  await startAnnotating(page, /^Start from a copy/);
  await expect(mentions(page)).toHaveText(NAMES);
}

async function startAnnotating(page: Page, start: RegExp) {
  await button(page, 'Annotate').click();
  await page.getByRole('radio', { name: start }).check();
  await button(page, 'Start annotating').click();
  await expect(text(page)).toBeVisible();
}

async function unmark(page: Page, name: string) {
  await mentions(page).getByText(name).click();
  await page.keyboard.press('Delete');
  await expect(mentions(page).getByText(name)).toHaveCount(0);
}

async function restore(page: Page, { name, content }: TestFile) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Restore a backup').click();
  await (
    await chooser
  ).setFiles({ name, mimeType: 'application/zip', buffer: Buffer.from(content) });
}

/** Keeps every write waiting for as long as the page lives. */
function holdUpWrites(page: Page) {
  return page.evaluate(
    () =>
      new Promise<void>((held) => {
        const opening = indexedDB.open('postcedent-project');
        opening.onsuccess = () => {
          const store = opening.result.transaction('records', 'readwrite').objectStore('records');
          const spin = () => void (store.count().onsuccess = spin);
          spin();
          held();
        };
      }),
  );
}

test('edits survive a page that closes before they are written', async ({ page, context }) => {
  await openTale(page);
  await expect(saveState(page)).toHaveText('Saved');
  await holdUpWrites(page);
  await unmark(page, 'Oda');
  await unmark(page, 'Per');
  await page.keyboard.press('Control+z');
  await expect(saveState(page)).toHaveText('Saving…');
  const address = page.url();
  await page.close();

  const next = await context.newPage();
  await next.goto(address);
  await expect(mentions(next)).toHaveText(['Per', 'Una', 'Leif']);
});

test('an import that is cut short was never called read, and the next visit says so', async ({
  page,
  context,
}) => {
  await page.goto('./#/library');
  await expect(heading(page)).toHaveText('Library');
  await drop(page, TALE, { ...TALE, name: 'twin.conllu' });
  await expect(page.getByText('Read 2 files')).toBeVisible();
  await holdUpWrites(page);
  // Too long for the journal, which would otherwise finish the import.
  const content = 'The mill fell down.\n'.repeat(900);
  await drop(page, ...['a', 'b', 'c'].map((name) => ({ name: `${name}.txt`, content })));
  await expect(page.getByText('Saving in this browser…')).toBeVisible();
  await expect(page.getByText('Read 3 files')).toHaveCount(0);
  const address = page.url();
  await page.close();

  const next = await context.newPage();
  await next.goto(address);
  await expect(next.getByText('You had asked it to open 3 files. None of that')).toBeVisible();
  await expect(next.getByRole('region', { name: 'Your documents' })).toContainText('2 documents');
});

test('a first visit stores nothing until a sample is edited', async ({ page }) => {
  await page.goto('./#/read');
  await expect(button(page, 'Annotate')).toBeVisible();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  await startAnnotating(page, /^Start from nothing/);
  await page.reload();
  await expect(text(page)).toBeVisible();
  await expect(mentions(page)).toHaveCount(0);
  await link(page, 'Library').click();
  await page.getByRole('button', { name: /^Reset / }).click();
  await expect(page.getByRole('region', { name: 'Trash' })).toContainText('1 document');
});

test('a finished experiment is in the Library after a reload, and opens in the Lab', async ({
  page,
}) => {
  await runLab(page, 'preset=comparison&add=head-match');
  const score = await figure(page, 'head-match', 'CoNLL F1').innerText();
  await link(page, 'Library').click();
  await expect(saveState(page)).toHaveText('Saved');
  await page.reload();
  const shelf = page.getByRole('region', { name: 'Experiments' });
  await shelf.locator('summary').click();
  await expect(shelf.getByRole('row', { name: 'head-match' })).toContainText(score);

  await shelf.getByRole('button', { name: 'Open in the Lab' }).click();
  await page.reload();
  await expect(figure(page, 'head-match', 'CoNLL F1')).toHaveText(score);
  await expect(page.getByText('Its models were not')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Plots' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Export' })).toBeVisible();
  await figure(page, 'head-match', 'CoNLL F1').click();
  await expect(page.getByTitle('Read its gold chains').first()).toBeVisible();

  await page.goto('./#/lab?preset=comparison&add=head-match');
  await page.getByRole('button', { name: 'Show that result' }).click();
  await expect(figure(page, 'head-match', 'CoNLL F1')).toHaveText(score);
});

test('two tabs share their edits, and keep both sides of a conflict', async ({ page, context }) => {
  await openTale(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(page, 'Download').click();
  const preview = page.getByRole('group', { name: 'Preview' });
  await expect(preview).toContainText(/Oda[\s_]+Entity=/);
  await unmark(other, 'Oda');
  await expect(preview).toContainText(/Oda[\s_]+2\sPer/);
  await page.keyboard.press('Escape');
  await expect(mentions(page)).toHaveText(['Per', 'Una', 'Leif']);

  await page.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => undefined));
  await unmark(page, 'Per');
  await expect(saveState(page)).toHaveText('Saved');
  await unmark(other, 'Leif');
  await expect(other.getByText('This tab’s version is now “tale (copy)”')).toBeVisible();
  for (const tab of [page, other]) await tab.reload();
  await expect(mentions(page)).toHaveText(['Una', 'Leif']);
  await expect(mentions(other)).toHaveText(['Per', 'Una']);
});

test('a full store says so, offers a download, and catches up', async ({ page, baseURL }) => {
  const { origin } = new URL(baseURL!);
  const devtools = await page.context().newCDPSession(page);
  await page.goto('./#/library');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openTale(page);
  await unmark(page, 'Oda');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(saveState(page)).toHaveText('Not saved');
  const backup = await savedFile(page, button(page, 'Download a backup'));

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, 'Try saving again').click();
  await expect(saveState(page)).toHaveText('Saved');
  await page.reload();
  await expect(mentions(page)).toHaveText(['Per', 'Una', 'Leif']);
  await link(page, 'Library').click();
  await restore(page, backup);
  await expect(page.getByText('Restored 0 items. 1 item was here already.')).toBeVisible();
});

test('a blocked store leaves the app working', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await openTale(page);
  await expect(page.getByRole('alert')).toContainText('storage is not available');
  await expect(button(page, 'Download a backup')).toBeVisible();
  await drop(page, { name: 'a.txt', content: 'One.' }, { name: 'b.txt', content: 'Two.' });
  await expect(page.getByText('2 files opened, but not saved')).toBeVisible();
});

test('a backup restores a wiped library, and never replaces other work', async ({ page }) => {
  await openTale(page);
  await unmark(page, 'Oda');
  const address = page.url();
  await link(page, 'Library').click();
  await drop(page, fileAt('public/models/base.model'));
  await expect(page.getByRole('button', { name: /^Rename / })).toBeVisible();
  await expect(saveState(page)).toHaveText('Saved');
  const backup = await savedFile(page, button(page, 'Download a backup'));

  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(address);
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await page.reload();
  await restore(page, { name: 'cut.zip', content: backup.content.slice(0, 500) });
  await expect(page.getByRole('alert')).toContainText(
    'cut.zip: this is not a zip, or it is damaged',
  );
  await drop(page, backup);
  await button(page, 'Restore it').click();
  await expect(page.getByText('Restored 2 items.')).toBeVisible();
  await expect(saveState(page)).toHaveText('Saved');

  await page.goto(address);
  await page.reload();
  await expect(mentions(page)).toHaveText(['Per', 'Una', 'Leif']);
  await unmark(page, 'Per');
  await link(page, 'Library').click();
  await restore(page, backup);
  await expect(
    page.getByText(/1 item was here already.*“tale: My annotation \(from backup\)”/),
  ).toBeVisible();
  await page.goBack();
  await expect(mentions(page)).toHaveText(['Una', 'Leif']);
});

test('the Library and the Lab open from headers, and read a body when it is needed', async ({
  page,
}) => {
  await page.goto('./#/library');
  await expect(heading(page)).toHaveText('Library');
  await drop(page, TALE, { name: 'mill.txt', content: '[The mill]_1 lost [its]_1 wheel.' });
  await expect(link(page, 'mill')).toBeVisible();
  await expect(saveState(page)).toHaveText('Saved');
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      if (this.name === 'bases') sessionStorage.reads = Number(sessionStorage.reads ?? 0) + 1;
      return get.call(this, key);
    };
  });
  const reads = () => page.evaluate(() => Number(sessionStorage.reads ?? 0));
  await page.reload();
  await link(page, 'Lab').click();
  await expect(page.getByRole('main')).toContainText('Your documents');
  await link(page, 'Library').click();
  const shelf = page.getByRole('region', { name: 'Your documents' });
  await expect(shelf).toContainText('2 documents, 10 tokens');
  await button(page, 'Mentions').click();
  await expect(shelf.getByRole('link')).toHaveText(['tale', 'mill']);
  await shelf.getByRole('searchbox').fill('wheel');
  await expect(shelf).toContainText('0 of 2 documents');
  expect(await reads()).toBe(0);

  await shelf.getByRole('searchbox').fill('');
  await button(page, 'Export tale').click();
  await expect(page.getByRole('dialog')).toContainText('Export 1 document');
  await expect(page.getByRole('group', { name: 'Preview' })).toContainText('Oda');
  await page.keyboard.press('Escape');
  expect(await reads()).toBe(1);
  await shelf.getByRole('searchbox').fill('wheel');
  await shelf.getByLabel('Search the texts too').check();
  await expect(shelf.getByRole('link')).toHaveText(['mill']);
  expect(await reads()).toBe(2);
});

test('a served corpus is stored once, stays deleted, and can be put back', async ({ page }) => {
  const offered = [{ name: 'tales/tale.conllu', size: 1, url: 'offered/tale' }];
  await page.route('**/offered/index.json', (route) => route.fulfill({ json: offered }));
  await page.route('**/offered/tale', (route) => route.fulfill({ body: TALE.content }));
  const corpora = page.getByRole('region', { name: 'Corpora' }).getByRole('listitem');
  await page.goto('./#/library');
  await expect(corpora).toHaveCount(1);
  await expect(saveState(page)).toHaveText('Saved');
  await page.reload();
  await button(page, 'Remove tales').click();
  await page.reload();
  await expect(button(page, 'Put back tales')).toBeVisible();
  await expect(corpora).toHaveCount(0);

  await button(page, 'Put back tales').click();
  await expect(link(page, 'tale')).toBeVisible();
  await page.reload();
  await expect(corpora).toHaveCount(1);
  await button(page, 'Remove tale').click();
  await button(page, 'Empty the trash').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByRole('region', { name: 'Trash' })).toHaveCount(0);
});
