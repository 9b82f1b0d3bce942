import { expect, inspector, openApp, openDetails, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

test.use({ startsFast: false });

test('the reader and its menus pass axe, in both themes', async ({ page }) => {
  await openApp(page);
  await openDetails(page);
  await expect(inspector(page)).toContainText(/[+−]\d/);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'Cataphors' }).click();
    for (const name of [/^System/, /^Adjust/, /^Display/, /^Scores/, /^Download/]) {
      await page.getByRole('button', { name }).click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page, '[role=dialog]');
      await page.keyboard.press('Escape');
    }
  }
});

test('the library and training pass axe, in both themes', async ({ page }) => {
  await page.goto('./#/library');
  await expect(page.getByRole('link', { name: /The Night Ferry/ })).toBeVisible();
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Train a model' }).click();
    await expect(page.getByRole('checkbox', { name: /The samples/ })).toBeChecked();
    await expectAccessible(page, '[role=dialog]');
    await page.keyboard.press('Escape');
  }
});
