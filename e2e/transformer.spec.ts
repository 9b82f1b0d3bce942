import type { Page } from '@playwright/test';
import { expect, heading, inspector, openApp, pane, paste, resolved, test } from './support/app.ts';

test.use({ startsFast: false });

const FERRY = 'Before she boarded the ferry, Mara counted her bags. She had packed them at dawn.';
const ENCODER = /encoder\.onnx|onnx-runtime|ort-wasm/;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

function requestsOf(page: Page): string[] {
  const urls: string[] = [];
  page.context().on('request', (request) => urls.push(request.url()));
  return urls;
}

async function moveThreshold(page: Page): Promise<void> {
  await button(page, 'Adjust the threshold').click();
  await page.getByRole('slider', { name: 'Threshold' }).press('End');
  await expect(page.getByText(/\d+ mentions? moved/)).toBeVisible();
}

test('the opening sample needs no model, and no sample needs the encoder', async ({ page }) => {
  const requests = requestsOf(page);
  await openApp(page);
  await expect(button(page, /^System/)).toHaveText('System General');
  await pane(page).locator('[data-mention]').getByText('She', { exact: true }).first().click();
  await expect(inspector(page)).toContainText('its reasons cannot be listed');
  expect(requests.filter((url) => url.includes('/models/'))).toEqual([]);

  await moveThreshold(page);
  await openApp(page, '#/read?doc=sample-locked-out');
  await expect(heading(page)).toHaveText('Locked Out');
  await expect(button(page, 'Scores')).toBeVisible();
  expect(requests.filter((url) => ENCODER.test(url))).toEqual([]);
});

test('a draft outlasts a refused download, and gives way to a run that outlasts a reload', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await page.context().route(/encoder\.onnx\.1/, (route) => route.fulfill({ status: 403 }));
  const requests = requestsOf(page);
  await openApp(page);
  await paste(page, FERRY);
  await expect(page.getByRole('dialog', { name: 'Load the transformer?' })).toContainText(
    'metered',
  );
  expect(requests.filter((url) => ENCODER.test(url))).toEqual([]);
  await button(page, /^Load \d+ MB/).click();

  const draft = page.getByRole('region', { name: 'Draft' });
  await expect(draft.getByRole('alert')).toContainText('Could not download the transformer');
  await expect(draft).toContainText('Draft by “General, fast”');
  await pane(page).locator('[data-mention]').getByText('She', { exact: true }).click();
  await page.context().unrouteAll();
  await button(page, 'Try again').click();
  await resolved(page);
  await expect(draft).toHaveCount(0);
  await expect(pane(page).locator('[data-mention][aria-current]')).toHaveText('She');
  await expect(inspector(page)).toContainText('its reasons cannot be listed');

  requests.length = 0;
  await page.reload();
  await resolved(page);
  await moveThreshold(page);
  expect(requests.filter((url) => ENCODER.test(url))).toEqual([]);

  // A lesson warns of the download only until a step's run finds the files in the store.
  const restore = await page.evaluateHandle(async () => {
    const store = await caches.open(
      (await caches.keys()).find((name) => /transformer/.test(name))!,
    );
    const file = (await store.keys()).find(({ url }) => url.includes('runtime'))!;
    await store.delete(file);
    return () => store.put(file, new Response());
  });
  await page.goto('./#/learn/transformer?step=1');
  const notice = page.getByText('This lesson needs the transformer');
  await expect(notice).toBeVisible();
  await restore.evaluate((put) => put());
  await button(page, 'Show the answer').click();
  await expect(notice).toBeHidden();
});
