import { readdirSync } from 'node:fs';
import { hasShared, sharedPath } from '../src/testing/shared.ts';
import { expect, fileAt, NEEDS_SHARED, savedFile, test, type TestFile } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { dropComparison } from './support/comparison.ts';

function gumDev(folder: string): TestFile[] {
  const path = sharedPath(`corpora/gum/dev/${folder}`);
  return readdirSync(path)
    .slice(0, 10)
    .map((name) => ({
      ...fileAt(`${path}/${name}`),
      name: `${folder}/${name}`,
    }));
}

test('GUM against OntoGUM: from the files to one error, the reader and back', async ({ page }) => {
  test.skip(!hasShared, NEEDS_SHARED);
  await page.goto('./#/errors');
  await dropComparison(page, gumDev('conllu'), gumDev('ontogum-conllu'));

  const types = page.getByRole('group', { name: 'Error type' }).getByRole('button');
  await expect(types).toHaveCount(7);
  const missing = types.filter({ hasText: 'Missing mention' });
  await missing.click();
  const pronouns = page.getByRole('group', { name: 'Mention', exact: true });
  const pronoun = pronouns.getByRole('button', { name: /^third-person/ });
  await pronoun.press('Space');
  await expect(pronoun).toHaveAttribute('aria-pressed', 'true');
  const count = await pronoun.getAttribute('data-count');
  await expect(missing).toHaveAttribute('data-count', count!);

  const saved = await savedFile(page, page.getByRole('button', { name: /^Counts/ }));
  expect(String(saved.content)).toMatch(
    />Only errors with Mention: third-person pronoun<.*>Singletons: /s,
  );

  await page.getByRole('listbox', { name: 'Examples' }).getByRole('option').first().click();
  await page.keyboard.press('j');
  const example = page.getByRole('region', { name: 'Open example' });
  await expect(example).toContainText(`2 of ${count}`);
  const words = await example.locator('figure [data-main]').innerText();
  await expect(example).toContainText(`The response leaves out “${words}”`);
  const inKey = example.getByRole('region', { name: /^In the key/ });
  await expect(inKey.locator('[data-mark=main]')).toHaveText(words);

  await example.getByLabel('New tag').fill('scheme');
  await page.keyboard.press('Enter');
  await example.getByLabel('Note', { exact: true }).fill('Just a difference of scheme.');
  await expectAccessible(page);

  await example.getByRole('link', { name: 'Read in the key' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Inspector' })).toContainText(words);
  await page.goBack();
  await expect(example).toContainText(`2 of ${count}`);

  await example.getByLabel('New tag').fill('still being typed');
  await page.reload();
  await expect(example.getByLabel('Note', { exact: true })).toHaveValue(/^Just a difference/);
  await example.getByRole('button', { name: 'Remove still being typed' }).click();
  await page.getByRole('button', { name: 'Remove Mention: third-person pronoun' }).click();
  await page.getByRole('button', { name: /^scheme 1 error/ }).click();
  await expect(page.getByRole('listbox', { name: 'Examples' }).getByRole('option')).toHaveCount(1);
  await page.getByRole('button', { name: 'Export' }).click();
  const csv = await savedFile(page, page.getByRole('menuitem', { name: 'Errors as CSV' }));
  expect(String(csv.content)).toContain(',scheme,Just a difference of scheme.,');

  await page.getByRole('button', { name: 'Clear all' }).click();
  await page.getByRole('radio', { name: 'Recall and precision' }).click();
  await expect(types).toHaveText([/^Missed link/, /^Wrong link/]);
});
