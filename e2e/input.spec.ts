/** What the kit promises of every button, key and field. */

import type { Locator, Page } from '@playwright/test';
import { drop, expect, openApp, test } from './support/app.ts';
import { comparisonBar, dropOn } from './support/comparison.ts';

const STORY = 'Before [she]1 left, [Mara]1 paid. [She]1 waved to [Tom]2, and [he]2 saw [her]1.';

const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });

async function hold(page: Page, key: string): Promise<void> {
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

async function searchStory(page: Page): Promise<void> {
  await page.goto('./#/library');
  await drop(
    page,
    { name: 'story.txt', content: STORY },
    { name: 'raw.txt', content: 'It rained.' },
  );
  await expect(page.getByRole('link', { name: 'story' })).toBeVisible();
  await page.goto('./#/search?corpus=all');
  await page.getByRole('searchbox', { name: 'The mention' }).fill('she|he|her|Tom|Mara');
  await expect(page.getByText('0 of 6 coded')).toBeVisible();
}

test('a double click or a held key decides once, but moves as often as asked', async ({ page }) => {
  await searchStory(page);
  await button(page, 'Accept').dblclick();
  await expect(page.getByText('1 of 6 coded')).toBeVisible();
  await hold(page, 'Enter');
  await expect(page.getByText('2 of 6 coded')).toBeVisible();
  await hold(page, 'r');
  await expect(page.getByText('3 of 6 coded')).toBeVisible();
  await expect(page).toHaveURL(/hit=4/);

  await button(page, 'Next uncoded').dblclick();
  await expect(page).toHaveURL(/hit=6/);
  await hold(page, 'ArrowUp');
  await expect(page).toHaveURL(/hit=2/);

  await button(page, 'Keys').dblclick({ delay: 60 });
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Next uncoded hit');
});

test('in Search, a number field shows what is used, and a name is kept unless Esc abandons it', async ({
  page,
}) => {
  await searchStory(page);
  await page.getByText('What it links to', { exact: true }).click();
  const least = page.getByRole('spinbutton', { name: 'Least distance' });
  await least.fill('0.6');
  await least.blur();
  await expect(least).toHaveValue('1');
  await expect(page.getByText('0 of 1 coded')).toBeVisible();
  await least.pressSequentially('e');
  await expect(least).toHaveAttribute('aria-invalid', 'true');
  await least.blur();
  await expect(least).toHaveAttribute('aria-invalid', 'false');
  await expect(page.getByText('0 of 6 coded')).toBeVisible();

  const field = page.getByLabel('New category');
  const categories = page.getByRole('toolbar', { name: 'Code this hit' });
  await field.fill('abandoned');
  await field.press('Escape');
  await field.fill('blurred');
  await field.blur();
  await field.fill('hidden');
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide')));
  await expect(categories).toContainText('hidden');
  await field.fill('unmounted');
  await page.evaluate(() => void (location.hash = '#/library'));
  await expect(field).toHaveCount(0);
  await page.goBack();
  await expect(categories).toContainText(/blurred.*hidden.*unmounted/);
  await expect(categories).not.toContainText('abandoned');
});

test('a number field shows the number that is used', async ({ page }) => {
  await page.goto('./#/lab');
  const seed = page.getByRole('spinbutton', { name: 'Seed' });
  await seed.fill('12');
  await expect(page).toHaveURL(/seed=12/);
  await seed.fill('7.6');
  await expect(seed).toHaveAttribute('aria-invalid', 'true');
  await seed.press('Enter');
  await expect(seed).toHaveValue('8');
  await expect(page).toHaveURL(/seed=8/);
});

test('a held Enter opens the picker and chooses nothing', async ({ page }) => {
  await openApp(page);
  await button(page, 'Annotate').click();
  await button(page, 'Start annotating').click();
  await expect(page.getByRole('region', { name: 'Annotated text' })).toBeFocused();
  await page.keyboard.press('n');
  await hold(page, 'Enter');
  const search = page.getByRole('combobox', { name: 'Search entities by name' });
  const chosen = page.getByRole('dialog').getByRole('option', { selected: true });
  const expectChosen = async (name: string): Promise<void> => {
    await expect(chosen).toContainText(name);
    const id = (await chosen.getAttribute('id'))!;
    await expect(search).toHaveAttribute('aria-activedescendant', id);
  };
  await expectChosen('New entity');
  await search.fill('tomas');
  await expectChosen('Tomas');
});

test('a search for entities shows its first matches, however the list was scrolled', async ({
  page,
}) => {
  await openApp(page);
  await button(page, 'Annotate').click();
  await button(page, 'Start annotating').click();
  await page.getByRole('tab', { name: 'Entities' }).click();
  const list = page.getByRole('listbox', { name: 'Entities' });
  const scrolled = (): Promise<number> => list.evaluate(({ scrollTop }) => scrollTop);
  const first = list.getByRole('option').first();
  const unfiltered = await first.getAttribute('aria-setsize');
  await page.getByLabel('Search the entities').fill('e');
  await expect(first).not.toHaveAttribute('aria-setsize', unfiltered!);
  await list.press('End');
  await expect.poll(scrolled).toBeGreaterThan(0);
  // It is a new search, and the selected entity is again the last of its matches.
  await page.getByLabel('Search the entities').fill('E');
  await expect(first).toHaveAttribute('aria-posinset', '1');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await scrolled()).toBe(0);
  expect(await list.evaluate((each) => each.scrollHeight > each.clientHeight)).toBe(true);
});

test('a double click does not cancel Compare, and answers one question', async ({ page }) => {
  await page.goto('./#/compare');
  await dropOn(page, 'Key', { name: 'anna.txt', content: STORY });
  await dropOn(page, 'Responses', {
    name: 'ben.txt',
    content: STORY.replace(/\[(he|her)\]\d/g, '$1'),
  });
  await page.getByRole('combobox', { name: 'Response from the library, or a model' }).click();
  await page.getByRole('option', { name: /^cata-class/ }).click();
  await button(page, 'Compare').dblclick({ delay: 60 });
  await expect(comparisonBar(page)).toBeVisible({ timeout: 60_000 });

  await page.getByRole('tab', { name: 'Adjudicate' }).click();
  await page.getByLabel('Name of the new layer').press('Enter');
  const panel = page.getByRole('complementary', { name: 'Adjudication' });
  const open = (await panel.getAttribute('data-open'))!;
  await page
    .getByRole('group', { name: 'Answers' })
    .getByRole('button')
    .first()
    .dblclick({ delay: 60 });
  await expect(panel).not.toHaveAttribute('data-open', open);
  await page.keyboard.press('u');
  await expect(panel).toHaveAttribute('data-open', open);
});
