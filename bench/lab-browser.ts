// The Lab on GUM train → dev, in Chromium on Linux: npm run build && npm run bench:lab [table2 …]
// Each table starts in a new browser, so it reuses nothing. Reading the corpus is not timed.
import { chromium, expect, type Page } from '@playwright/test';
import { results, start } from '../e2e/support/lab.ts';
import { findChromium } from '../scripts/programs.mjs';
import { listCorpusFiles } from '../src/cli/files.ts';
import { SITE_FOLDER } from '../src/cli/package-files.ts';
import { startSiteServer } from '../src/cli/site-server.ts';
import { findPreset } from '../src/core/experiment/presets.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { usageOf } from './browser-usage.ts';
import { recordTableIf } from './results.ts';

const TABLES = ['table2', 'table3', 'table6', 'table8'];
const MOST_MEGABYTES = 2000;
const SAMPLING_MS = 500;
const PATIENCE = { timeout: 30 * 60_000 };

/** Returns a function that gives the longest task since, in milliseconds; 0 if none passed 50. */
async function watchLongTasks(page: Page): Promise<() => Promise<number>> {
  const durations = await page.evaluateHandle(() => {
    const seen = [0];
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) seen.push(duration);
    }).observe({ entryTypes: ['longtask' as never] });
    return seen;
  });
  return async () => Math.max(...(await durations.jsonValue()));
}

async function measure(url: string, table: string): Promise<string[]> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const session = await browser.newBrowserCDPSession();
    const page = await browser.newPage();
    await page.goto(`${url}#/lab?preset=${table}`);
    await expect(page.getByRole('combobox', { name: 'Test on' })).toContainText('dev', PATIENCE);

    const longestTask = await watchLongTasks(page);
    const before = await usageOf(session);
    const started = performance.now();
    await start(page);
    let peak = before.megabytes;
    let status: string | null;
    do {
      await page.waitForTimeout(SAMPLING_MS);
      peak = Math.max(peak, (await usageOf(session)).megabytes);
      status = await results(page).getAttribute('data-lab-status');
    } while (status === 'running');
    const seconds = (performance.now() - started) / 1000;
    const cpuSeconds = (await usageOf(session)).cpuSeconds - before.cpuSeconds;

    const scores = results(page).locator('[data-figure="F̄"] a');
    await expect(scores).toHaveCount(findPreset(table)!.rows.length);
    if (peak > MOST_MEGABYTES) process.exitCode = 1;
    const figures = [seconds, cpuSeconds, before.megabytes, peak, await longestTask()];
    return [table, ...figures.map((figure) => figure.toFixed(0))];
  } finally {
    await browser.close();
  }
}

const site = process.env.POSTCEDENT_SITE || SITE_FOLDER;
const folders = ['train', 'dev'].map((split) => sharedPath('corpora', 'gum', split, 'conllu'));
const { server, url } = await startSiteServer({ site, offered: listCorpusFiles(folders), port: 0 });
try {
  const named = process.argv.slice(2);
  const rows: string[][] = [];
  for (const table of named.length > 0 ? named : TABLES) rows.push(await measure(url, table));
  const header = ['Table', 'Seconds', 'CPU seconds', 'MB before', 'Peak MB', 'Longest task, ms'];
  recordTableIf(named.length === 0)('lab', header, rows);
} finally {
  server.close();
}
