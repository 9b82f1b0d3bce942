import type { Page } from '@playwright/test';
import { expect, openApp, test } from './support/app.ts';

/** Opens the app with the code of popovers, selects and glosses held back until it is released. */
async function openSlowly(page: Page): Promise<() => void> {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/widgets-*.js', async (route) => {
    await released;
    await route.continue();
  });
  await openApp(page);
  return release;
}

test('a popover that is asked for before its code has come still opens', async ({ page }) => {
  const release = await openSlowly(page);
  const button = page.getByRole('button', { name: 'Display' });
  await button.click();
  await page.keyboard.press('Escape');
  await expect(button).toHaveAttribute('aria-expanded', 'false');
  await button.click();
  release();
  await expect(page.getByRole('dialog', { name: 'Display' }).getByRole('combobox')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();
});

test('a select that is asked for before its code has come still opens', async ({ page }) => {
  const release = await openSlowly(page);
  const select = page.getByRole('combobox', { name: 'Mentions' });
  await expect(select).toHaveText('Predicted mentions');
  await select.press('ArrowDown');
  release();
  await expect(page.getByRole('option', { name: /Predicted mentions/ })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(select).toBeFocused();
});

test('a term keeps the focus when its code comes, and shows its gloss', async ({ page }) => {
  const release = await openSlowly(page);
  const term = page.getByRole('button', { name: 'What this means' });
  await term.focus();
  release();
  await expect(page.getByRole('tooltip')).toBeAttached();
  await expect(term).toBeFocused();
});
