import type { Browser, Page } from '@playwright/test';
import { csvParse } from 'd3';
import {
  choose,
  drop,
  expect,
  preferFastModel,
  savedFile,
  test,
  type TestFile,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

const TEXTS = {
  barn: '[Una]_1 fed [her]_1 cat .',
  ferry: '[Bo]_1 said that [he]_1 rowed .',
  mill: '[Oda]_1 met [Per]_2 . [She]_1 paid [him]_2 .',
};

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function enter(page: Page, label: string, text: string): Promise<void> {
  const field = page.getByRole('textbox', { name: label, exact: true });
  await field.fill(text);
  await field.press('Enter');
}

/** An annotator, in a browser of her own, presses these keys in each document and returns her work. */
async function annotate(
  browser: Browser,
  sent: TestFile,
  keys: Record<string, string>,
): Promise<TestFile> {
  const context = await browser.newContext();
  await preferFastModel(context);
  const page = await context.newPage();
  await page.goto('./#/library');
  await expect(page.getByRole('heading', { name: 'Library' })).toBeVisible();
  await drop(page, sent);
  const share = page.getByRole('region', { name: 'Your share' });
  await expect(share.getByRole('rowheader')).toHaveText(Object.keys(keys));
  for (const [title, letters] of Object.entries(keys)) {
    await share.getByRole('link', { name: title }).click();
    await expect(page.getByRole('region', { name: 'Annotated text' })).toBeFocused();
    await page.keyboard.press('v');
    const count = page.getByRole('region', { name: 'Coding' }).getByRole('status');
    for (const [at, letter] of [...letters].entries()) {
      await expect(count).toHaveText(`${at} of ${letters.length} coded`);
      await page.keyboard.press(letter);
    }
    await expect(count).toHaveText(`${letters.length} of ${letters.length} coded`);
    await page.getByRole('switch', { name: 'Task finished' }).click();
    await page.goBack();
    await expect(page.getByRole('checkbox', { name: `${title} is done` })).toBeChecked();
  }
  const returned = await savedFile(page, button(page, 'Download your return'));
  await context.close();
  return returned;
}

test('a whole study, from a scheme and two annotators to a table', async ({ page, browser }) => {
  // It is three people's work, in three browsers.
  test.slow();
  await test.step('gather the texts, and describe them from a spreadsheet', async () => {
    await page.goto('./#/library');
    await expect(page.getByRole('heading', { name: 'Library' })).toBeVisible();
    await drop(
      page,
      ...Object.entries(TEXTS).map(([name, content]) => ({ name: `${name}.txt`, content })),
    );
    await button(page, 'New corpus').click();
    await page
      .getByRole('dialog')
      .getByRole('checkbox', { name: 'Select all that are listed' })
      .check();
    await enter(page, 'Name of the corpus', 'Tales');
    await button(page, 'Edit metadata').click();
    await page
      .getByRole('dialog')
      .locator('input[type=file]')
      .setInputFiles({
        name: 'tales.csv',
        mimeType: 'text/csv',
        buffer: Buffer.from(
          'Our tales;\r\nDocument;Genre\r\nbarn;tale\r\nferry;news\r\nMill;tale\r\nwell;news\r\n',
        ),
      });
    await expect(page.getByText('Row 6: “well” names no document.')).toBeVisible();
    await button(page, 'Change 3 values').click();
    await expect(page.getByRole('textbox', { name: 'genre of ferry' })).toHaveValue('news');
    await button(page, 'Close').click();
  });

  await test.step('define a scheme', async () => {
    await page.getByRole('link', { name: 'Scheme of Tales' }).click();
    await enter(page, 'New field', 'givenness');
    for (const value of ['new', 'given']) {
      await enter(page, 'New value', value);
      await expect(page.getByRole('textbox', { name: `Key of ${value}` })).toHaveValue(
        new RegExp(value[0], 'i'),
      );
    }
    await page.getByRole('link', { name: 'Library' }).first().click();
  });

  await test.step('share the texts out', async () => {
    await page.getByRole('link', { name: 'Team of Tales' }).click();
    await button(page, 'Share out').click();
    await page.getByRole('spinbutton', { name: 'Seed' }).fill('3');
    await choose(page, 'They start from', /^Mentions and chains/);
    await page.getByLabel('Annotators, with commas between').fill('Ana, Ben');
    await button(page, 'Assign').click();
  });
  const forAna = await savedFile(page, button(page, 'Package for Ana'));
  const forBen = await savedFile(page, button(page, 'Package for Ben'));
  const fromAna = await annotate(browser, forAna, { barn: 'ng', mill: 'nngg' });
  const fromBen = await annotate(browser, forBen, { ferry: 'ng', mill: 'nggg' });

  await test.step('take the returns, and one of them twice', async () => {
    await drop(page, fromAna);
    await expect(page.getByText('Took 2 documents.')).toBeVisible();
    await drop(page, fromAna, fromBen);
    await expect(page.getByText('You had 2 documents already. Nothing has changed.')).toBeVisible();
    // They differ on one of four mentions, and gave 3 "new" and 5 "given": α = 1 − (2/8) / (30/56).
    await expect(page.getByRole('row', { name: /^mill/ })).toHaveText(
      /Done4 of 4 codedDone4 of 4 coded1\.0000\.533$/,
    );
    await expectAccessible(page);
  });

  await test.step('measure agreement, and adjudicate', async () => {
    await button(page, 'Agreement').click();
    await expect(page.getByRole('banner').locator('[aria-current]')).toHaveText('Agreement');
    // Chance agreement is ½ · ¼ + ½ · ¾, so κ = (¾ − ½) / (1 − ½).
    await expect(page.getByRole('row', { name: /^givenness 0.533 0.500 75.0% 4/ })).toBeVisible();
    await page.goBack();
    await button(page, 'Adjudicate').click();
    await button(page, 'Start adjudicating').click();
    const panel = page.getByRole('complementary', { name: 'Adjudication' });
    await panel.getByRole('button', { name: /new.*Ana/ }).click();
    await expect(panel).toContainText('Every disagreement is settled');
  });

  await page.getByRole('link', { name: 'Library' }).click();
  await page.getByRole('link', { name: 'Team of Tales' }).click();
  await button(page, 'Use the results').click();
  await button(page, 'Make them the main layers').click();
  await page.goBack();
  await button(page, 'Export all').click();
  await choose(page, 'Format', 'Table of mentions (CSV)');
  const table = await savedFile(page, button(page, 'Download'));
  const columns = [
    'document',
    'meta_genre',
    'layer',
    'mention',
    'chain_position',
    'distance_words',
    'givenness',
    'reviewed',
  ];
  const rows = csvParse(String(table.content).slice(1));
  expect(rows.map((row) => columns.map((name) => row[name]).join())).toEqual([
    'barn,tale,Ana,Una,1,,new,yes',
    'barn,tale,Ana,her,2,2,given,yes',
    'ferry,news,Ben,Bo,1,,new,yes',
    'ferry,news,Ben,he,2,3,given,yes',
    'mill,tale,adjudicated,Oda,1,,new,yes',
    'mill,tale,adjudicated,Per,1,,new,yes',
    'mill,tale,adjudicated,She,2,4,given,yes',
    'mill,tale,adjudicated,him,2,4,given,yes',
  ]);
  expect(rows.map((row) => row.decided_by).join()).toBe(
    'Ana,Ana,Ben,Ben,Ana and Ben,Adjudicator,Ana and Ben,Ana and Ben',
  );
});
