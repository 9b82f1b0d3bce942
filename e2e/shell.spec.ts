import { gzipSync } from 'node:zlib';
import {
  expect,
  heading,
  inspector,
  openApp,
  pane,
  paste,
  resolved,
  test,
  viaMenu,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

const FIRST_LOAD_BYTES = 400_000;
/** The resolvers' code comes now, since the first screen shows a stored run. */
const PASTE_BYTES = 250_000;

test.describe('with the transformer', () => {
  test.use({ startsFast: false });

  test('the first screen and its sample need under 400 kB of gzipped script, none inline', async ({
    page,
  }) => {
    const scripts = new Set<string>();
    page.context().on('request', (request) => {
      if (request.url().endsWith('.js')) scripts.add(request.url());
    });
    await page.goto('./');
    const sample = page.getByRole('region', { name: 'A sample' });
    await expect(sample).toContainText('“she” is a cataphor: it points ahead to “Mara”');
    await page.setViewportSize({ width: 1280, height: 720 });
    for (const part of [heading(page), sample, page.getByRole('button', { name: 'Resolve' })])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expect(sample.locator('[data-link=cataphoric]')).toBeInViewport();
    await expectAccessible(page);
    await sample.getByRole('link', { name: 'Whole story' }).click();
    await resolved(page);
    async function gzippedSize(urls: Iterable<string>) {
      let size = 0;
      for (const url of urls) size += gzipSync(await (await page.request.get(url)).body()).length;
      return size;
    }
    const bytes = await gzippedSize(scripts);
    console.log(`First screen: ${bytes} bytes of gzipped script, workers included`);
    expect([...scripts].some((url) => url.includes('worker'))).toBe(true);
    expect(bytes).toBeLessThan(FIRST_LOAD_BYTES);
    await expect(page.locator('script:not([src])')).toHaveCount(0);

    // The encoding detector alone is 700 kB, and pasted text needs none.
    const first = new Set(scripts);
    await page.context().route(/\.bin$/, () => {});
    await paste(page, 'Before she left, Mara paid.');
    await expect(heading(page)).toHaveText('Before she left, Mara paid.');
    await expect(page.getByRole('region', { name: 'Draft' })).toBeVisible();
    const more = await gzippedSize([...scripts].filter((url) => !first.has(url)));
    console.log(`Pasting: ${more} bytes more`);
    expect(more).toBeLessThan(PASTE_BYTES);

    await page.goto('about:blank');
    await page.goto('./');
    const recent = page.getByRole('region', { name: 'Your recent work' });
    await recent.getByRole('link', { name: /^Before she left/ }).click();
    await expect(heading(page)).toHaveText('Before she left, Mara paid.');
  });
});

test('the theme is remembered, and ? lists the keys', async ({ page }) => {
  await page.goto('./#/library');
  await page.getByRole('button', { name: 'Use the dark theme' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.getByLabel('Your own text').press('?');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await heading(page).click();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('next mention');
});

test('a view that fails to load leaves the others working', async ({ page }) => {
  await openApp(page);
  await page.route('**/library-view-*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Library' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await page.getByRole('link', { name: 'Read' }).click();
  await expect(pane(page).locator('[data-mention]').first()).toBeVisible();
});

test('an unknown address leads home, and the menu to a document, a view and its help', async ({
  page,
}) => {
  await page.goto('./#/nowhere');
  await page.getByRole('button', { name: 'Go to the home page' }).click();
  await page.getByLabel('Your own text').press('Control+K');
  await expect(page.getByRole('option', { name: 'ILP explorer' })).toBeVisible();
  await expectAccessible(page, '[role=dialog]');
  await page.keyboard.press('Escape');
  await viaMenu(page, 'The Piano Tuner');
  await expect(heading(page)).toHaveText('The Piano Tuner');
  await viaMenu(page, 'Characters');
  await expect(page).toHaveTitle(/^Characters of The Piano Tuner/);
  await viaMenu(page, 'Backup');
  await expect(page.getByRole('button', { name: 'Download a backup' })).toBeInViewport();
  await page.getByRole('link', { name: 'Help for this view' }).click();
  await expect(page).toHaveURL(/#\/manual\/corpora$/);
});

for (const viewport of [
  { width: 1024, height: 768 },
  { width: 720, height: 450 },
  { width: 375, height: 667 },
]) {
  test(`reading fits ${viewport.width} × ${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openApp(page);
    await expect(pane(page).locator('[data-mention][aria-current]')).toBeInViewport();
    await expect(inspector(page)).toContainText('What it refers to');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    await page.getByRole('tab', { name: 'Entities' }).click();
    await expect(page.getByRole('tabpanel', { name: 'Entities' })).toContainText('singleton');
  });
}
