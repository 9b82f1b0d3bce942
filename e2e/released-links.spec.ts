import { releasedLinks } from '../src/testing/released.ts';
import { expect, test } from './support/app.ts';
import { seedReleasedBrowser } from './support/released.ts';

const links = releasedLinks();
/** The library is converted once for each half, and the two can run side by side. */
const HALVES = [links.slice(0, links.length / 2), links.slice(links.length / 2)];
/** By the link's name, what a view now says in place of the released phrase. */
const REWORDED: Record<string, RegExp | undefined> = {
  library: /First pass main\s*by Example Ada/,
  suggestions: /she goes with Robin/,
  // The release counted punctuation as words.
  'share an exercise': /18 words · 3 points/,
};

for (const half of HALVES) {
  test(`the released addresses from ${half[0].name} on still lead to the same work`, async ({
    page,
  }) => {
    await seedReleasedBrowser(page);
    for (const { name, address, phrase } of half) {
      // A bookmark loads the app anew, and nothing of the last view may answer for this one.
      await page.goto('about:blank');
      // What the release called `general` is `general-fast`, and the phrase counts its mentions.
      await page.goto(`./${address.replace('model=general&', 'model=general-fast&')}`);
      await expect(page.locator('body'), name).toContainText(REWORDED[name] ?? phrase);
    }
  });
}

test('writes that the released version left in its journal are finished', async ({ page }) => {
  await seedReleasedBrowser(page, 'browser-journal.json');
  await page.goto('./#/read?doc=file-tale&edit=Mine');
  const text = page.getByRole('region', { name: 'Annotated text' });
  await expect(text.locator('[data-mention]')).toHaveText(['Una', 'Leif']);
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await expect(page.getByRole('link', { name: 'late', exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await expect(page.getByRole('list', { name: 'Lessons' })).toContainText('1 of 10 steps done');
});
