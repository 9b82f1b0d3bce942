import { readFileSync } from 'node:fs';
import { hasShared, sharedPath } from '../src/testing/shared.ts';
import {
  choosePaperSystem,
  drop,
  expect,
  heading,
  NEEDS_SHARED,
  openApp,
  pane,
  test,
} from './support/app.ts';

const EXCERPT_CHARACTERS = 20_000;

test('GLPK is fetched only for an ILP system, and solves a sample', async ({ page }) => {
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await openApp(page, '#/read?model=base');
  expect(fetched.filter((url) => url.includes('glpk'))).toEqual([]);
  await choosePaperSystem(page, 'ilp-class');
  await expect(page.getByText('ILP optimal')).toBeVisible();
  expect(fetched.filter((url) => /glpk.*\.wasm$/.test(url))).toHaveLength(1);
});

test('the page keeps responding while a long text is decoded by ILP', async ({ page }) => {
  test.skip(!hasShared, NEEDS_SHARED);
  const book = readFileSync(sharedPath('corpora/books/1342_pride_and_prejudice.txt'), 'utf8');
  await openApp(page);
  await drop(page, { name: 'pride.txt', content: book.slice(0, EXCERPT_CHARACTERS) });
  await expect(heading(page)).toHaveText('pride');
  await choosePaperSystem(page, 'ilp-class');
  await expect(page.getByText(/^ILP/)).toBeVisible({ timeout: 180_000 });

  // The scores are cached now, so a new threshold is the solver's work alone.
  const watching = page.evaluate(async () => {
    const status = () =>
      document.querySelector<HTMLElement>('[data-run-status]')?.dataset.runStatus;
    const nextFrame = () => new Promise(requestAnimationFrame);
    const text = document.querySelector('[role="region"]')!;
    while (status() !== 'decoding') await nextFrame();
    let frames = 0;
    for (; status() === 'decoding'; frames++) {
      text.scrollTop += 5;
      await nextFrame();
    }
    return { frames, scrolled: text.scrollTop, status: status() };
  });
  await page.getByRole('button', { name: 'Adjust the threshold' }).click();
  await page.getByRole('slider', { name: 'Threshold' }).press('PageDown');
  const { frames, scrolled, status } = await watching;
  expect(status).toBe('done');
  // A solver on the page's own thread would let none through.
  expect(frames).toBeGreaterThan(2);
  expect(scrolled).toBeGreaterThan(0);
  await expect(pane(page).locator('[data-mention]').first()).toBeAttached();
});
