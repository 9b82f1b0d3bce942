import { expect, heading, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

test('the manual is searched from the keyboard, and Back and a reload keep the place', async ({
  page,
}) => {
  const field = page.getByRole('searchbox', { name: 'Search the manual' });
  const section = (name: string) => page.getByRole('heading', { name, exact: true });
  await page.goto('./#/manual');
  await expect(heading(page)).toHaveText('The Postcedent manual');

  await page.keyboard.press('/');
  await page.keyboard.type('skip-bad shift_jis');
  await page.keyboard.press('ArrowDown');
  const hit = page.getByRole('link', { name: /^The command line › Reading files/ });
  await expect(hit).toBeFocused();
  await expect(hit.locator('mark').first()).toHaveText(/skip-bad|shift_jis/);
  await page.keyboard.press('Enter');
  await expect(section('Reading files')).toBeInViewport();
  await expect(page.locator('mark', { hasText: 'shift_jis' })).toBeInViewport();
  await page.reload();
  await expect(section('Reading files')).toBeInViewport();

  // This link is at the top, far from the section in the address.
  await page.getByRole('link', { name: 'install the package' }).click();
  await expect(heading(page)).toHaveText('Installing and hosting');
  await page.goBack();
  await expect(section('The command line')).toBeInViewport();
  await page.goBack();
  await expect(field).toHaveValue('skip-bad shift_jis');
  await page.goBack();
  await expect(heading(page)).toHaveText('The Postcedent manual');

  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByText('Contents', { exact: true }).click();
  await page.getByRole('navigation', { name: 'Contents' }).getByText('Troubleshooting').click();
  await expect(page.getByRole('navigation', { name: 'Contents' })).toBeHidden();
  const overflow = await page
    .getByRole('article')
    .evaluate((article) => article.scrollWidth - article.clientWidth);
  expect(overflow).toBe(0);
  await expectAccessible(page);
});
