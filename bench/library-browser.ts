// Opening a stored GUM and LitBank, in Chromium: npm run build && npm run bench:library
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';
import { findChromium } from '../scripts/programs.mjs';
import { listCorpusFiles } from '../src/cli/list-files.ts';
import { SITE_FOLDER } from '../src/cli/package-files.ts';
import { startSiteServer } from '../src/cli/site-server.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { printTable } from './table.ts';

const RELOADS = 3;
const PATIENCE = { timeout: 10 * 60_000 };

/** The time from the start of the page until it lists both corpora, and its heap then. */
async function reload(page: Page): Promise<string[]> {
  await page.reload({ waitUntil: 'commit' });
  const listed = await page.waitForFunction(
    "document.querySelectorAll('li[aria-label]').length >= 2 && performance.now()",
    undefined,
    PATIENCE,
  );
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  return [Number(await listed.jsonValue()).toFixed(0), (usedSize / 1e6).toFixed(0)];
}

const folders = ['train', 'dev'].flatMap((split) => [
  sharedPath('corpora', 'gum', split, 'conllu'),
  sharedPath('corpora', 'litbank', split, 'conll'),
]);
const site = process.env.POSTCEDENT_SITE || SITE_FOLDER;
const { server, url } = await startSiteServer({ site, offered: listCorpusFiles(folders), port: 0 });
// With a profile, IndexedDB is on disk, as it is for a user.
const profile = mkdtempSync(join(tmpdir(), 'postcedent-'));
const browser = await chromium.launchPersistentContext(profile, { executablePath: findChromium() });
try {
  const page = await browser.newPage();
  await page.goto(`${url}#/library`);
  const corpora = page.getByRole('region', { name: 'Corpora' }).getByRole('listitem');
  await expect(corpora).toHaveCount(2, PATIENCE);
  await page.waitForTimeout(1000);
  await expect(page.locator('[data-save-state]')).toHaveText('Saved', PATIENCE);
  console.log((await corpora.allInnerTexts()).join('; ').replaceAll('\n', ' '));
  const rows: string[][] = [];
  while (rows.length < RELOADS) rows.push(await reload(page));
  printTable(['Listed after, ms', 'Heap, MB'], rows);
} finally {
  await browser.close();
  server.close();
  rmSync(profile, { recursive: true });
}
