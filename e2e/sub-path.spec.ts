import { expect, test } from '@playwright/test';
import { resolved } from './support/app.ts';
import { readyOffline } from './support/offline.ts';
import { builtSite, startStaticHost } from './support/static-host.ts';

test.use({ serviceWorkers: 'allow' });

test('from a folder of a plain host it resolves, solves and stores itself', async ({ page }) => {
  const host = await startStaticHost(builtSite(), '/~ada/ling%20101/');
  const addresses: string[] = [];
  page.context().on('request', (request) => addresses.push(request.url()));
  try {
    await page.goto(`${host.url}#/read?model=ilp-class`);
    await expect(page.getByText('ILP optimal')).toBeVisible();
    await readyOffline(page);
  } finally {
    host.close();
  }
  expect(host.requested.filter((path) => !host.files.has(path))).toEqual([]);
  expect(addresses.filter((url) => /^http/.test(url) && !url.startsWith(host.url))).toEqual([]);

  // The host has gone, so the default model must come from the service worker.
  await page.goto('about:blank');
  await page.goto(`${host.url}index.html#/read?model=general`);
  await resolved(page);
  await expect(page.locator('[data-link="cataphoric"]').first()).toBeVisible();
});
