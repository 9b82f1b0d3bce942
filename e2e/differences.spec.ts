import { expect, savedFile, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { dropComparison } from './support/comparison.ts';

const KEY = '[Mara]_1 saw [the old ferry]_2 and [she]_1 boarded [it]_2 with [Jo]_3 today .';
const RESPONSE = '[Mara]_7 saw the [old ferry]_8 and [she]_8 boarded [it]_8 with Jo [today]_9 .';

test('differences are stepped through, drawn as a flow and priced', async ({ page }) => {
  await page.goto('./#/compare');
  await dropComparison(
    page,
    { name: 'ferry.txt', content: KEY },
    { name: 'mine/ferry.txt', content: RESPONSE },
  );
  const count = page.locator('[data-difference-count]');
  const sentence = page.getByRole('status', { name: 'This difference' });
  const saved = async (name: string) =>
    String((await savedFile(page, page.getByRole('button', { name }))).content);

  await expect(count).toHaveText('4 differences');
  await page.getByRole('button', { name: 'Next difference' }).click();
  await expect(sentence).toContainText('“the old ferry” in gold is “old ferry” in mine.');
  await page.keyboard.press('n');
  await expect(count).toHaveText('2 of 4');
  await expect(page).toHaveURL(/mention=6-7/);
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Flow' }).click();
  expect(await saved('Save as SVG')).toContain('Mention match: exact');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Another entity: 1 mention of “Mara”/ }).press('Enter');
  await expect(sentence).toContainText('“she” goes with “Mara” in gold, but with “old ferry”');
  const indexOf = (side: string, word: string) =>
    page
      .getByRole('region', { name: `${side} text` })
      .locator('[data-mention]', { hasText: new RegExp(`^${word}$`) })
      .locator('[data-subscript]');
  await expect(indexOf('gold', 'it')).toHaveAttribute('data-subscript', '2');
  await expect(indexOf('mine', 'it')).toHaveAttribute('data-subscript', '2');

  await page.getByRole('tab', { name: 'Scores' }).click();
  const csv = await saved('Save as CSV: Scores for the corpus');
  expect(csv).toMatch(/^mine,1,[\d.]+,60,60,60,0,0,0,/m);
  expect(csv).toContain('Singletons: kept');
  await expectAccessible(page);
  await page
    .getByRole('table', { name: 'Loss by entity' })
    .getByRole('link', { name: 'Jo' })
    .click();
  await expect(sentence).toContainText('“Jo” is a mention in gold, but not in mine.');
});
