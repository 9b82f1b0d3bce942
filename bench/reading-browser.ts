// The transformer in Chromium on Linux: npm run build && npm run bench:reading [-- --words N]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { openingOf } from './books.ts';
import { usageOf } from './browser-usage.ts';
import { withNewBrowser } from './new-browser.ts';
import { inScratchFolder } from './novel.ts';
import { printRows, recordRows, type Row } from './row.ts';

const PASTE_WORDS = 300;
const TIMED_PASTES = 3;
/** The pastes are passages of the novel, from this word on. */
const PASTES_FROM = 100_000;
const TARGET = { seconds: 3, megabytes: 1500 };
const SAMPLING_MS = 1000;
const PATIENCE = { timeout: 5 * 60_000 };
const MENTION = '[aria-label="Predicted text"] [data-mention]';

export function measure(words = Infinity): Promise<Row[]> {
  return withNewBrowser([], async (page, url) => {
    await page.goto(`${url}#/read`);
    await page.locator('[data-run-status=done]').waitFor(PATIENCE);
    // The first paste loads the model.
    await timePaste(page, 0);
    const pastes: number[][] = [];
    for (let at = 1; at <= TIMED_PASTES; at++) pastes.push(await timePaste(page, at));
    const [drafts, finals] = [0, 1].map((at) => pastes.map((seconds) => seconds[at]));
    const listed = (seconds: number[]): string => seconds.map((one) => one.toFixed(1)).join(', ');
    const pasting: Row = {
      work: `Pasting ${PASTE_WORDS} words in Chromium`,
      measured: `final chains ${listed(finals)} s`,
      peer: `draft: ${listed(drafts)} s`,
      target: `≤ ${TARGET.seconds} s`,
      met: Math.max(...finals) <= TARGET.seconds,
    };
    return [pasting, ...(await inScratchFolder((folder) => readNovel(page, words, folder)))];
  });
}

/** Seconds until the first chains, and until the final ones. */
async function timePaste(page: Page, number: number): Promise<number[]> {
  const { text } = openingOf(PASTE_WORDS, PASTES_FROM + number * PASTE_WORDS);
  await page.getByRole('link', { name: 'Postcedent, home' }).click();
  await page.getByLabel('Your own text').fill(text);
  const before = await page.locator('h1').textContent();
  await page.getByRole('button', { name: 'Resolve', exact: true }).focus();
  const started = performance.now();
  await page.keyboard.press('Enter');
  const secondsUntil = async (selector: string): Promise<number> => {
    // A locator would look less and less often.
    await page.evaluate(`new Promise(function look(done) {
      const isNew = document.querySelector('h1')?.textContent !== ${JSON.stringify(before)};
      const found = document.querySelector('${selector}, [data-run-status=failed]');
      if (isNew && found) done();
      else requestAnimationFrame(() => look(done));
    })`);
    if (await page.locator('[data-run-status=failed]').count()) throw new Error('The run failed.');
    return (performance.now() - started) / 1000;
  };
  return [await secondsUntil(MENTION), await secondsUntil('[data-run-status=done]')];
}

async function readNovel(page: Page, most: number, folder: string): Promise<Row[]> {
  const { text, words } = openingOf(most);
  const file = join(folder, 'Middlemarch.txt');
  writeFileSync(file, text);
  const session = await page.context().browser()!.newBrowserCDPSession();
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  const before = (await usageOf(session)).megabytes;
  const started = performance.now();
  await page.locator('input[type=file]').first().setInputFiles(file);
  await page.locator(MENTION).first().waitFor(PATIENCE);
  let peak = before;
  let status: string | null;
  do {
    await page.waitForTimeout(SAMPLING_MS);
    peak = Math.max(peak, (await usageOf(session)).megabytes);
    status = await page.locator('[data-run-status]').getAttribute('data-run-status');
  } while (status === 'scoring' || status === 'decoding');
  if (status !== 'done') throw new Error(`The novel's run ended as "${status}".`);
  const seconds = (performance.now() - started) / 1000;
  return [
    {
      work: `Reading ${words.toLocaleString('en')} words in Chromium`,
      measured: `peak ${peak.toFixed(0)} MB, ${seconds.toFixed(0)} s`,
      peer: `before it: ${before.toFixed(0)} MB`,
      target: `< ${TARGET.megabytes} MB`,
      met: peak < TARGET.megabytes,
    },
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { values } = parseArgs({ options: { words: { type: 'string' } } });
  const rows = await measure(Number(values.words ?? Infinity));
  recordRows('reading', rows);
  printRows(rows);
}
