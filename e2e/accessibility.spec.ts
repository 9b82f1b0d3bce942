import { expect, inspector, openApp, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`the ${colorScheme} theme`, () => {
    test.use({ colorScheme, contextOptions: { reducedMotion: 'reduce' } });

    test('the reader and its menus pass axe', async ({ page }) => {
      await openApp(page);
      await expect(inspector(page)).toContainText(/[+−]\d/);
      await expectAccessible(page);
      await page.getByRole('tab', { name: 'Cataphors' }).click();
      for (const name of [/^System/, /^Display/, /^CoNLL F1 \d/, /^Download/]) {
        await page.getByRole('button', { name }).click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press('Escape');
      }
    });

    test('the library and training pass axe', async ({ page }) => {
      await page.goto('./#/library');
      await expect(page.getByRole('link', { name: /The Night Ferry/ })).toBeVisible();
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Train a model' }).click();
      await expect(page.getByRole('checkbox', { name: /The samples/ })).toBeChecked();
      await expectAccessible(page);
    });
  });
}
