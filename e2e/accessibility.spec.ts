import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, inspector, openApp, test } from './support/app.ts';

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found).toEqual([]);
}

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
