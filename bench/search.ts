// Searching the whole of GUM in Chromium, beside a plain scan: npm run build && npm run bench:search
import { chromium, expect, type Page } from '@playwright/test';
import { findChromium } from '../scripts/programs.mjs';
import { listCorpusFiles } from '../src/cli/files.ts';
import { SITE_FOLDER } from '../src/cli/package-files.ts';
import { readPaths } from '../src/cli/read-paths.ts';
import { startSiteServer } from '../src/cli/site-server.ts';
import { indexLayer } from '../src/core/search/columns.ts';
import { findHits } from '../src/core/search/find.ts';
import { queryOf } from '../src/core/search/query.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { hashOf } from '../src/ui/place.ts';
import { recordTable } from './results.ts';
import { timed } from './table.ts';

const QUERIES: Record<string, Record<string, string>> = {
  'Annotated cataphors': { cataphor: 'annotated' },
  Words: { q: 'she|her' },
  'Features, at both ends': { q: 'PRON', by: 'features', to: 'PROPN', 'to-by': 'features' },
  'Regular expression': { q: String.raw`\b(\w+) of (the|a)\b`, by: 'regex' },
  'Every mention': {},
  'Every mention, sorted': { sort: 'before' },
};
const RUNAWAY = { q: '^(.*)*☃', by: 'regex' };
const ROUNDS = 5;
const PATIENCE = { timeout: 10 * 60_000 };

/** Milliseconds from an action in the page to the frame that shows the search in that state. */
function timeUntil(page: Page, action: string, status: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const started = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-search-status=${status}]')) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - started));
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ['data-search-status'] });
    ${action};
  })`);
}

function ask(page: Page, parameters: Record<string, string>, status = 'done'): Promise<number> {
  const hash = JSON.stringify(hashOf({ view: 'search', parameters }));
  return timeUntil(page, `location.hash = ${hash}`, status);
}

function median(times: readonly number[]): string {
  return times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(0);
}

const folders = ['train', 'dev'].map((split) => sharedPath('corpora', 'gum', split, 'conllu'));
const documents = readPaths(folders);
const scans = Object.values(QUERIES).map((parameters) =>
  timed(() => {
    const index = documents.map((document) => indexLayer(document, document.layers[0]));
    return findHits(index, queryOf(parameters)).length;
  }),
);

const site = process.env.POSTCEDENT_SITE || SITE_FOLDER;
const { server, url } = await startSiteServer({ site, offered: listCorpusFiles(folders), port: 0 });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage();
  await page.goto(`${url}#/library`);
  await expect(page.getByRole('listitem', { name: 'GUM', exact: true })).toContainText(
    '30 dev',
    PATIENCE,
  );
  await expect(page.locator('[data-save-state]')).toHaveText('Saved', PATIENCE);
  const indexing = await ask(page, { q: 'it' });

  const queries = Object.entries(QUERIES);
  const times = queries.map((): number[] => []);
  const summary = page.getByRole('region', { name: 'Hits' }).getByRole('status');
  const [cancels, recoveries]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, [, parameters]] of queries.entries()) {
      times[at].push(await ask(page, parameters));
      await expect(summary).toHaveText(
        new RegExp(`^${scans[at].result.toLocaleString('en')} hits`),
      );
    }
  }
  for (let round = 0; round < ROUNDS; round++) {
    await ask(page, RUNAWAY, 'running');
    await page.waitForTimeout(1000);
    const cancel = "document.querySelector('[role=progressbar]').parentNode.nextSibling.click()";
    cancels.push(await timeUntil(page, cancel, 'cancelled'));
    recoveries.push(await ask(page, { q: 'it' }));
  }

  recordTable(
    'search',
    ['Query', 'Hits', 'In the page, ms', 'Plain scan, ms'],
    queries.map(([name], at) => [
      name,
      scans[at].result.toLocaleString('en'),
      median(times[at]),
      (1000 * scans[at].seconds).toFixed(0),
    ]),
  );
  recordTable(
    'search index',
    ['Index and first query, ms', 'Cancel, ms', 'Next query, ms'],
    [[indexing.toFixed(0), median(cancels), median(recoveries)]],
  );
} finally {
  await browser.close();
  server.close();
}
