import type { Page, Worker } from '@playwright/test';
import { choose, drop, expect, heading, pane, resolved, test, viaMenu } from './support/app.ts';
import { reached, start } from './support/lab.ts';
import { readyOffline } from './support/offline.ts';
import { test as base, violations } from './support/policy.ts';
import { builtSite, startStaticHost } from './support/static-host.ts';

/** The opening sample would need none. */
const NEEDS_MODEL = '#/read?doc=sample-locked-out&model=general-fast';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

function tale(name: string) {
  return { name: `${name}.conllu`, content: `1\t${name}\t_\t_\t_\t_\t_\t_\t_\tEntity=(1)\n` };
}

async function openLibrary(page: Page, ...names: string[]): Promise<void> {
  await page.goto('./#/library');
  await expect(heading(page)).toHaveText('Library');
  await drop(page, ...names.map(tale));
  await expect(link(page, names[0])).toBeVisible();
  await expect(page.locator('[data-save-state]')).toHaveText('Saved');
}

/** Keeps the next job that needs this file waiting, and gives its worker. */
async function heldAt(page: Page, file: RegExp, begin: () => Promise<unknown>): Promise<Worker> {
  await page.context().route(file, () => {});
  await Promise.all([
    page.context().waitForEvent('request', (request) => file.test(request.url())),
    begin(),
  ]);
  return page.workers().at(-1)!;
}

async function workerWith(page: Page, script: string): Promise<Worker> {
  for (const worker of page.workers()) {
    const fetched = await worker.evaluate(() => performance.getEntries().map(({ name }) => name));
    if (fetched.some((url) => url.includes(script))) return worker;
  }
  throw new Error(`No worker has loaded ${script}.`);
}

async function tryAgainAfter(page: Page, message: string | RegExp): Promise<void> {
  await expect(page.getByRole('alert')).toContainText(message);
  await page.context().unrouteAll();
  await button(page, 'Try again').click();
}

/** As when the browser ends it for lack of memory, the page gets no event. */
function vanish(worker: Worker): Promise<unknown> {
  return worker.evaluate(() => void setTimeout(() => self.close()));
}

test('the policy stops inline script, and eval in a worker', async ({ page }) => {
  await openLibrary(page, 'Oda', 'Per');
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'name = "ran"' }));
  });
  expect(await page.evaluate(() => window.name)).toBe('');
  await page.workers()[0].evaluate(() => void setTimeout(() => setTimeout('1')));
  await expect.poll(() => violations.join()).toMatch(/script-src-elem, inline/);
  await expect.poll(() => violations.join()).toMatch(/script-src, eval/);
  violations.length = 0;
});

base('the reader outlives a worker that vanishes or throws', async ({ page }) => {
  const model = /general-fast\.model$/;
  await vanish(await heldAt(page, model, () => page.goto(`./${NEEDS_MODEL}`)));
  const next = await heldAt(page, model, async () => {
    await expect(page.getByRole('alert')).toContainText('perhaps for lack of memory');
    await button(page, 'Try again').click();
  });
  await next.evaluate(() => reportError(new Error('a slip')));
  await expect(pane(page)).toContainText(/\w+ \w+ \w+/);
  await tryAgainAfter(page, 'The background worker stopped (Error: a slip)');
  await resolved(page);
});

test('a search outlives its worker, busy or idle', async ({ page }) => {
  await openLibrary(page, 'Oda', 'Per');
  const hits = page.getByRole('row').filter({ hasText: 'Oda' });
  await page.context().route(/worker-[^/]*\.js$/, (route) => route.abort());
  await page.goto('./#/search?corpus=all');
  await tryAgainAfter(page, 'could not be loaded');
  await expect(hits).toHaveCount(1);

  await Promise.all(
    page.workers().map((worker) => Promise.all([vanish(worker), worker.waitForEvent('close')])),
  );
  await link(page, 'Library').click();
  await link(page, 'Search').click();
  await expect(hits).toHaveCount(1);
});

test('training and a Lab run say that they were interrupted', async ({ page }) => {
  const nouns = /nouns\.model$/;
  await page.goto('./#/lab');
  await heldAt(page, nouns, () => start(page));
  await viaMenu(page, 'Train a model');
  await choose(page, 'System', /^base$/);
  await heldAt(page, nouns, () => button(page, 'Start training').click());
  // The request that was held may have been one of the Lab's, before training had its worker.
  await expect(() => workerWith(page, 'train.job')).toPass();
  await vanish(await workerWith(page, 'train.job'));
  await expect(page.getByRole('alert')).toContainText('The background worker stopped');
  await heldAt(page, nouns, () => button(page, 'Try again').click());

  await page.reload();
  await expect(page.getByText(/^The run of “.+” was interrupted$/)).toBeVisible();
  await expect(page.getByText('Training “my-base” was interrupted')).toBeVisible();
  await button(page, 'Show its setup').click();
  await reached(page, 'idle');
  await heldAt(page, nouns, () => button(page, 'Train again').click());
  await button(page, 'Cancel').click();
  await page.reload();
  await reached(page, 'idle');
  await expect(page.getByText('interrupted')).toHaveCount(0);
});

test('a view or dialog whose code was lost comes whole at the next try', async ({ page }) => {
  await openLibrary(page, 'Oda', 'Per');
  await page.context().route(/learn-view-/, (route) => route.abort());
  await link(page, 'Learn').click();
  await tryAgainAfter(page, 'could not be downloaded');
  await expect(heading(page)).toBeVisible();
  const rules = await page
    .locator('link[rel=stylesheet][href*=learn-view]')
    .evaluate(({ sheet }: HTMLLinkElement) => sheet!.cssRules.length);
  expect(rules).toBeGreaterThan(0);

  await page.context().route(/train-dialog-/, (route) => route.abort());
  await viaMenu(page, 'Train a model');
  await tryAgainAfter(page, 'could not be downloaded');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await link(page, 'Library').click();
  await expect(link(page, 'Oda')).toBeVisible();
});

test('damaged records cost nothing but themselves', async ({ page }) => {
  await page.context().route(/\.model$/, () => {});
  await openLibrary(page, 'Oda', 'Per', 'Una', 'Leif');
  await page.evaluate(async () => {
    const done = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('postcedent-project'));
    const store = (name: string) => database.transaction(name, 'readwrite').objectStore(name);
    const records = await done(store('records').getAll());
    const of = (name: string) => records.find(({ value }) => value.name === name);
    await done(store('records').put({ ...of('Per'), value: null }));
    await done(store('bases').delete(of('Una').id));
    const base = await done(store('bases').get(of('Leif').id));
    base.shell.layers[0].mentions[0].spans = null;
    await done(store('bases').put(base));
    const model = { id: 'm', kind: 'model', version: 1, added: 1, owners: [] };
    const value = { name: 'mine', hash: '' };
    await done(store('records').put({ ...model, value, content: { revision: 'r' } }));
    localStorage.setItem('postcedent.journal-3.other', '[{"type":"ch');
  });
  await page.reload();
  await expect(page.getByText('Work that you saved earlier may be missing')).toBeVisible();
  await link(page, 'Una').click();
  await expect(page.getByRole('alert')).toContainText(
    '“Una” could not be read. Its stored copy is damaged',
  );
  await page.goBack();
  await link(page, 'Leif').click();
  await expect(page.getByRole('alert')).toContainText('This part of the page could not be shown');
  await page.goBack();
  await link(page, 'Oda').click();
  await expect(heading(page)).toHaveText('Oda');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

base.describe('with the service worker', () => {
  base.use({ serviceWorkers: 'allow' });

  base(
    'a damaged model is refused, is never stored, and can be fetched again',
    async ({ page }) => {
      const host = await startStaticHost(builtSite());
      const path = 'models/general-fast.model';
      const whole = host.files.get(path) as Buffer;
      const flipped = Buffer.from(whole);
      flipped[whole.length >> 1] ^= 1;
      const storedModel = () =>
        page.evaluate(async (url) => {
          const stored = await caches.match(url, { ignoreSearch: true });
          return stored && (await stored.blob()).size;
        }, path);
      try {
        host.files.set(path, flipped);
        await page.goto(host.url + NEEDS_MODEL);
        await expect(page.getByRole('alert')).toContainText('general-fast.model arrived damaged');
        await expect(button(page, 'Not ready offline')).toBeVisible();
        expect(await storedModel()).toBeUndefined();

        for (const bad of [whole.subarray(0, 9000), '<h1>Sign in</h1>']) {
          host.files.set(path, bad);
          host.requested.length = 0;
          await button(page, 'Try again').click();
          await expect.poll(() => host.requested.filter((each) => each === path)).toHaveLength(2);
          await expect(page.getByRole('alert')).toContainText('general-fast.model arrived damaged');
        }
        host.files.set(path, whole);
        await button(page, 'Try again').click();
        await resolved(page);
        await page.evaluate(() => dispatchEvent(new Event('online')));
        await readyOffline(page);
        expect(await storedModel()).toBe(whole.length);
      } finally {
        host.close();
      }
    },
  );
});
