import { expect, test } from './support/app.ts';

test('every tab is in sight on a phone, at 200% zoom and at 1024 px', async ({ page }) => {
  await page.goto('./#/library');
  const header = page.getByRole('banner');
  await expect(header.getByRole('link', { name: 'Library' })).toHaveAttribute(
    'aria-current',
    'page',
  );
  for (const width of [320, 512, 640, 1024]) {
    await page.setViewportSize({ width, height: 600 });
    for (const control of await header.locator('a, button:visible').all()) {
      await expect(control).toBeInViewport({ ratio: 0.98 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});
