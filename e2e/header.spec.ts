import { expect, test } from './support/app.ts';

test('the whole header is in sight on a phone, at 200% zoom and at 1024 px', async ({ page }) => {
  await page.goto('./#/agreement');
  const header = page.getByRole('banner');
  await expect(header.getByRole('link', { name: 'Agreement' })).toHaveAttribute(
    'aria-current',
    'page',
  );
  for (const width of [320, 390, 640, 864, 1024, 1152, 1280]) {
    await page.setViewportSize({ width, height: 600 });
    for (const control of await header.locator('a:visible, button:visible').all()) {
      await expect(control).toBeInViewport({ ratio: 0.98 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});
