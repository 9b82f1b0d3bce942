import type { Locator, Page } from '@playwright/test';
import { choose, expect, test, type TestFile } from './support/app.ts';
import { comparisonBar, dropComparison, dropOn } from './support/comparison.ts';

const FERRY = ['Mara', "didn't", 'miss', 'her', 'ferry', '.', 'It', 'was', 'late', '.'];
const SPLIT_FERRY = FERRY.flatMap((word) => (word === "didn't" ? ['did', "n't"] : word));
const PEAR = ['Tom', 'picked', 'a', 'pear', 'and', 'he', 'ate', 'it', '.'];

/** A chain is written as its mentions' first and last words: `0-0 3-3`. */
function clusters(...chains: string[]): number[][][] {
  return chains.map((chain) => chain.split(' ').map((span) => span.split('-').map(Number)));
}

function jsonlines(name: string, ...records: object[]): TestFile {
  return { name, content: records.map((record) => `${JSON.stringify(record)}\n`).join('') };
}

const ferry = { doc_key: 'ferry', sentences: [FERRY], clusters: clusters('0-0 3-3', '3-4 6-6') };
const pear = { doc_key: 'pear', sentences: [PEAR], clusters: clusters('0-0 5-5', '2-3 7-7') };
const KEY = jsonlines('stories.jsonl', ferry, pear);

function card(page: Page, name: string): Locator {
  return page.getByRole('region', { name: 'Responses' }).getByRole('group', { name, exact: true });
}

test('a response is aligned and previewed, and its troubles outlast a reload', async ({ page }) => {
  await page.goto('./#/compare');
  await dropOn(page, 'Key', { name: 'broken.jsonl', content: '{"sentences": [["a"]], "clus' });
  await expect(page.getByRole('alert')).toContainText('broken.jsonl');

  await dropOn(page, 'Key', KEY);
  const retokenised = { ...ferry, sentences: [SPLIT_FERRY], clusters: clusters('0-0 4-4 7-7') };
  const stray = { doc_key: 'stray', sentences: [['Hello', '.']], clusters: clusters('0-0') };
  await dropOn(page, 'Responses', jsonlines('neural.jsonl', retokenised, stray));
  const neural = card(page, 'neural');
  await expect(neural).toContainText('1 of 2 documents paired');
  await expect(neural.locator('mark')).toHaveText(['Mara', 'her', 'It']);
  await expect(neural).toContainText('not in the key');

  await dropOn(page, 'Responses', { ...KEY, name: 'input.jsonl' });
  await expect(card(page, 'input')).toContainText("exactly the key's");
  await page.getByRole('button', { name: 'Remove input' }).click();
  await page.getByRole('button', { name: 'Compare', exact: true }).click();

  await choose(page, 'Document', /^pear/);
  await expect(page.getByText('This document has no response from neural')).toBeVisible();

  const bar = comparisonBar(page);
  await bar.getByRole('button', { name: /^Settings/ }).click();
  await page.getByRole('radio', { name: 'Head' }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Errors', exact: true }).click();
  await expect(page).toHaveURL(/#\/errors\?.*responses=neural.*match=head/);

  await page.reload();
  await bar.getByRole('button', { name: '2 warnings' }).click();
  const warnings = page.getByRole('dialog', { name: 'Warnings' });
  await warnings.getByText('Documents with no response, counted as missed: 1').click();
  await expect(warnings.getByText('pear', { exact: true })).toBeVisible();
  await expect(warnings).toContainText('document "stray"');
  await page.keyboard.press('Escape');

  const missing = page.getByRole('button', { name: /^Missing entity/ });
  await bar.getByRole('button', { name: /^Settings/ }).click();
  await page.getByRole('radio', { name: 'Exact' }).click();
  await expect(missing).toHaveAttribute('data-count', '2');
  await expect(page.getByRole('region', { name: 'Charts' })).toContainText('counted as missed: 1');
  await page.getByRole('switch', { name: 'Leave out documents with no response' }).click();
  await page.keyboard.press('Escape');
  await expect(missing).toHaveAttribute('data-count', '0');
});

test('one file is key and response, and an annotator’s layer is not overwritten', async ({
  page,
}) => {
  await page.goto('./#/compare');
  const both = { ...pear, predicted_clusters: clusters('0-0 5-5 7-7') };
  await dropComparison(page, jsonlines('run.jsonl', both));
  const bar = comparisonBar(page);
  await expect(bar.getByRole('button', { name: 'Response run' })).toBeVisible();

  const anna = jsonlines('anna.jsonl', { ...pear, clusters: clusters('0-0 5-5') });
  for (const isSecond of [false, true]) {
    await bar.getByRole('button', { name: 'Add a response' }).click();
    await dropOn(page, 'Responses', anna);
    await page.getByRole('radio', { name: 'Annotator' }).click();
    if (isSecond) await expect(page.getByText('will be called “anna (2)”')).toBeVisible();
    await page.getByRole('button', { name: 'Compare', exact: true }).click();
  }
  await bar.getByRole('button', { name: 'Response anna (2)' }).click();
  await page.getByLabel('Name of the layer').fill('anna');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('already has a layer called “anna”');
  await page.getByLabel('Name of the layer').fill('Ben, again');
  await page.keyboard.press('Enter');
  await bar.getByRole('button', { name: 'Response Ben, again' }).click();
  await page.getByRole('button', { name: 'Delete…' }).click();
  await page.getByRole('button', { name: 'Delete the layer' }).click();
  await expect(page).toHaveURL(/responses=run%2Canna$/);

  await bar.getByRole('button', { name: 'Add a response' }).click();
  await dropOn(page, 'Responses', anna);
  await page.getByRole('switch', { name: 'Replace “anna”' }).click();
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  await expect(bar.getByRole('button', { name: /^Response/ })).toHaveText([/run$/, /anna$/]);

  await bar.getByRole('button', { name: 'New comparison' }).click();
  await choose(page, 'Key from the library', /^run/);
  await expect(page.getByRole('combobox', { name: 'Key layer' })).toBeVisible();
  await page.getByRole('combobox', { name: 'Response from the library' }).click();
  await expect(page.getByRole('option', { name: /^anna/ })).toContainText('An annotator’s layer');
  await expect(page.getByRole('option', { name: /^Ben/ })).toHaveCount(0);
});
