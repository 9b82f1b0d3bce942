import { createHash } from 'node:crypto';
import type { Page } from '@playwright/test';
import { expect, heading, resolved, test } from './support/app.ts';
import { readyOffline, visitThenGoOffline } from './support/offline.ts';
import { test as base } from './support/policy.ts';
import { builtSite, startStaticHost, type Files } from './support/static-host.ts';

test.use({ serviceWorkers: 'allow' });

const SCRIPT_NAME = /(-[\w-]{8})\.js\b/g;
const REVISION = /\w{64}(?=","url":"([^"]+)")/g;

/** A second build, as far as a browser can tell: every script has a new name, and the page a mark. */
function nextBuild(files: Files): Files {
  const scripts = [...files.keys()].filter((path) => path.startsWith('assets/')).join();
  const rename = (text: string): string =>
    text.replace(SCRIPT_NAME, (name, hash) => (scripts.includes(name) ? `${hash}2.js` : name));
  const next: Files = new Map();
  for (const [path, content] of files) {
    next.set(rename(path), /\.(js|html)$/.test(path) ? rename(content.toString()) : content);
  }
  const edit = (path: string, from: string | RegExp, to: string): void => {
    const text = next.get(path)!.toString();
    expect(text.replace(from, to)).not.toBe(text);
    next.set(path, text.replace(from, to));
  };
  edit('index.html', '<body', '<body data-build="2"');
  edit('index.html', /(?<=name="revision" content=")\w+/, 'second-build');
  const revisionOf = (path: string): string =>
    path === 'index.html'
      ? 'second-build'
      : createHash('sha256').update(next.get(path)!).digest('hex');
  const worker = next.get('service-worker.js')!.toString();
  next.set(
    'service-worker.js',
    worker.replace(REVISION, (_, path) => revisionOf(path)),
  );
  return next;
}

function storedAddresses(page: Page): Promise<string[][]> {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return Promise.all(stores.map(async (store) => (await store.keys()).map(({ url }) => url)));
  });
}

test('after one visit it resolves offline, and stores other models only on use', async ({
  page,
}) => {
  await visitThenGoOffline(page);
  await page.goto('./#/manual/researchers');
  const picture = page.locator('article img').first();
  await picture.evaluate((image: HTMLImageElement) => image.decode());
  await page.goto('./#/read');
  await resolved(page);
  await page.goto('./#/read?model=fiction-fast');
  await expect(page.getByRole('alert')).toContainText(
    'You are offline, and this browser has no copy of the model file fiction-fast.model.',
  );

  await page.context().setOffline(false);
  await page.getByRole('button', { name: 'Try again' }).click();
  await resolved(page);
  expect((await page.evaluate(async () => (await fetch('offered/index.json')).json())).length).toBe(
    1,
  );
  await expect
    .poll(async () => (await storedAddresses(page)).join())
    .toContain('fiction-fast.model');
  expect((await storedAddresses(page)).join()).not.toMatch(
    /\/offered\/|ontonotes|encoder\.onnx|ort-wasm[\w-]*\.wasm/,
  );

  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const stored = (await storedAddresses(page)).join();
  for (const { src } of JSON.parse(data!).icons) expect(stored).toContain(src);
});

base('an update from a sub-path waits, and an old tab outlives it', async ({ page, context }) => {
  const host = await startStaticHost(builtSite(), '/course/week-3/');
  try {
    const old = await context.newPage();
    await old.goto(`${host.url}#/library`);
    await readyOffline(old);
    await old.evaluate(() => (document.body.dataset.untouched = 'yes'));

    host.files = nextBuild(host.files);
    host.requested.length = 0;
    await page.goto(`${host.url}#/library`);
    await page.getByRole('button', { name: 'Update ready' }).click();
    await expect(page.locator('body')).not.toHaveAttribute('data-build');
    expect(host.requested.filter((path) => path.endsWith('.model'))).toEqual([]);
    host.close();
    await page.getByRole('button', { name: 'Update and reload' }).click();
    await expect(page.locator('body')).toHaveAttribute('data-build', '2');
    await readyOffline(page);
    await page.reload();
    await expect(page.locator('body')).toHaveAttribute('data-build', '2');

    await old.getByRole('link', { name: 'Lab' }).click();
    await expect(heading(old)).toContainText('Lab');
    await expect(old.getByRole('button', { name: 'Update ready' })).toBeVisible();
    await expect(old.locator('body')).toHaveAttribute('data-untouched', 'yes');
    expect(await storedAddresses(page)).toHaveLength(2);

    // With every tab closed, the browser has no reason left to keep the old worker.
    const blank = await context.newPage();
    await Promise.all([old.close(), page.close()]);
    // Left alone, it would wait until that worker has been idle for half a minute.
    const session = await context.newCDPSession(blank);
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.stopAllWorkers');
    await expect(async () => {
      const later = await context.newPage();
      try {
        // A tab that opens during the swap may stall, and must not use up the time of the next.
        await later.goto(`${host.url}#/library`, { timeout: 10_000 });
        await readyOffline(later, 10_000);
        expect(await storedAddresses(later)).toHaveLength(1);
      } finally {
        await later.close();
      }
    }).toPass({ timeout: 150_000 });
  } finally {
    host.close();
  }
});

base('a build is not installed until the host has every file of it', async ({ page }) => {
  const host = await startStaticHost(builtSite());
  const update = (): Promise<string> =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing!;
      await new Promise((done) => worker.addEventListener('statechange', done));
      return worker.state;
    });
  try {
    await page.goto(`${host.url}#/library`);
    await readyOffline(page);
    const [old, next] = [host.files, nextBuild(host.files)];
    const script = /assets\/[\w-]+\.js/.exec(String(next.get('index.html')))![0];
    const lagging: [string, string | Buffer][] = [
      [script, next.get(script)!.slice(0, 100)],
      ['index.html', old.get('index.html')!],
    ];
    const stores = await page.evaluate(() => caches.keys());
    for (const file of lagging) {
      host.files = new Map([...next, file]);
      expect(await update()).toBe('redundant');
      // A failed try keeps the good files that it got, and the next must find the host's instead.
      await page.evaluate(async (kept) => {
        for (const name of await caches.keys()) if (!kept.includes(name)) await caches.delete(name);
      }, stores);
    }
    await readyOffline(page);

    // What a host adds to the page does not make it another build's.
    host.files = new Map(next).set('index.html', `${next.get('index.html')}<!-- hosted -->`);
    await page.reload();
    await page.getByRole('button', { name: 'Update ready' }).click();
    await page.getByRole('button', { name: 'Update and reload' }).click();
    await expect(page.locator('body')).toHaveAttribute('data-build', '2');
  } finally {
    host.close();
  }
});
