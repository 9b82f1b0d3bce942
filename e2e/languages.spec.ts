import { choose, drop, expect, heading, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

const DUTCH = '[Japi]_1 zat op [een bank]_2 en [hij]_1 keek niet naar [het water]_3.';

test('a document’s language is changed, and its words are mapped to forms', async ({ page }) => {
  await page.goto('./#/library');
  await expect(heading(page)).toHaveText('Library');
  await drop(page, { name: 'japi.txt', content: DUTCH });
  await page.getByRole('button', { name: 'Dutch', exact: true }).click();
  const dialog = page.getByRole('dialog', { name: 'Language and forms' });
  await choose(page, 'Language', 'German');
  await expect(dialog).toContainText('Read as German.');
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await expect(dialog).toContainText('Detected as Dutch.');

  await dialog.getByRole('button', { name: 'Add a rule' }).click();
  await dialog.getByLabel('Whole mention, rule 1').fill('hij; zij');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('With a form: 1 of 4 mentions.');
  await expectAccessible(page);

  await page.goto('./#/search?corpus=own&type=third-pronoun');
  await expect(page.getByRole('row', { name: /^Hits 1 4 mentions/ })).toBeVisible();
});
