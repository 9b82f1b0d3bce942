import type { Locator, Page } from '@playwright/test';
import { hasShared, sharedPath } from '../src/testing/shared.ts';
import { drop, expect, NEEDS_SHARED, savedFile, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });
const summary = (page: Page): Locator =>
  page.getByRole('region', { name: 'Hits' }).getByRole('status');
const pattern = (page: Page): Locator => page.getByRole('searchbox', { name: 'The mention' });

test('a search finds every annotated cataphor of GUM train, and a runaway one can be cancelled', async ({
  page,
}) => {
  test.skip(!hasShared, NEEDS_SHARED);
  await page.goto('./#/library');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open a folder').click();
  await (await chooser).setFiles(sharedPath('corpora/gum/train/conllu'));
  await expect(page.getByRole('listitem', { name: 'GUM', exact: true })).toContainText('177', {
    timeout: 120_000,
  });

  await expect(page.getByText('GUM · Read 177 files')).toBeVisible();

  await page.getByRole('link', { name: 'Search', exact: true }).click();
  await button(page, 'Annotated cataphors').click();
  await expect(summary(page)).toContainText(/^247 hits .* of 177 documents/, { timeout: 60_000 });
  const csv = await savedFile(page, button(page, 'Export CSV'));
  expect(csv.content.toString().trim().split('\r\n')).toHaveLength(248);

  await page.goto('./#/search?by=regex');
  await pattern(page).fill('(this');
  await expect(page.getByRole('alert')).toContainText('unterminated group');
  await pattern(page).fill('^(.*)*☃');
  await expect(page.getByRole('progressbar', { name: 'Searching' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('The search was cancelled.')).toBeVisible();
  await pattern(page).fill('^it$');
  await button(page, 'anticipatory').click();
  await expect(summary(page)).toContainText(/^1[34]\d hits/);
});

const STORY = 'Before [she]1 left, [Mara]1 paid. [She]1 waved to [Tom]2, and [he]2 saw [her]1.';

test('hits are coded by keyboard, the rates follow, and a hit leads to the reader', async ({
  page,
}) => {
  await page.goto('./#/library');
  await drop(
    page,
    { name: 'story.txt', content: STORY },
    { name: 'raw.txt', content: 'It rained.' },
  );
  await expect(page.getByRole('link', { name: 'story' })).toBeVisible();
  await expect(page.locator('[data-save-state]')).toHaveText('Saved');
  await page.goto('./#/search?corpus=all&role=subject');
  await expect(page.getByText('Left out for having no annotation: 1 of 2')).toBeVisible();
  await expect(page.getByText('Not computable without syntax: grammatical role.')).toBeVisible();
  await button(page, 'Clear the query').click();
  await pattern(page).fill('she|he|her');
  await expect(summary(page)).toContainText('4 hits among 6 mentions');

  await page.getByLabel('New category').fill('fronted');
  await page.keyboard.press('Enter');
  await page.getByRole('grid').focus();
  await page.keyboard.type('1ra');
  await expect(page.locator('[data-save-state]')).toHaveText('Saved');
  await page.waitForURL(/hit=4/);
  await page.reload();
  await expect(page.getByRole('grid').getByRole('row').nth(1)).toContainText('✓ fronted');
  const rates = page.getByRole('region', { name: 'Rates' });
  await expect(rates.getByRole('row', { name: /^Accepted 2 3 coded hits 66.7/ })).toBeVisible();
  await expect(rates.getByRole('row', { name: /^Hits not rejected 3 6 mentions/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('grid').press('Enter');
  await expect(page).toHaveURL(/#\/read\?.*mention=/);

  // A sample's first code also saves the sample, which must not take the focus away.
  await page.goto('./#/search?corpus=samples&book=sample-night-ferry&role=subject');
  await page.getByRole('grid').press('a');
  await expect(page.getByText(/^1 of \d+ coded/)).toBeVisible();
  await page.keyboard.press('a');
  await expect(page.getByText(/^2 of \d+ coded/)).toBeVisible();
});

test('a prediction, its query and its codes come back after a reload, with nothing resolved again', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  const parses = (): boolean => fetched.some((url) => url.endsWith('english.syntax.model'));
  await page.goto('./#/library');
  const content = 'Before she left, Mara paid. She waved to Tom, and he saw her.';
  await drop(page, { name: 'raw.txt', content }, { name: 'other.txt', content: 'It rained.' });
  await expect(page.getByRole('link', { name: 'raw' })).toBeVisible();
  await page.goto('./#/search?model=general-fast&least=0&q=she');
  await expect(summary(page)).toContainText('2 hits');
  await expect(page).toHaveURL(/corpus=/);
  expect(parses()).toBe(true);
  await page.getByRole('grid').press('a');
  await expect(page.locator('[data-save-state]')).toHaveText('Saved');
  const rows = await page.getByRole('grid').getByRole('row').allTextContents();
  expect(rows[1]).toMatch(/Mara.*\.\d\d✓ accepted$/);

  fetched.length = 0;
  await page.reload();
  await expect(page.getByRole('grid').getByRole('row')).toHaveText(rows);
  expect(parses()).toBe(false);
});
