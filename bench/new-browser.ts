import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../scripts/programs.mjs';
import { SITE_FOLDER } from '../src/cli/package-files.ts';
import { startSiteServer, type SiteOptions } from '../src/cli/site-server.ts';

/** Serves the built site to a new Chromium. With a profile, IndexedDB is on disk, as for a user. */
export async function withNewBrowser<Result>(
  offered: SiteOptions['offered'],
  work: (page: Page, url: string) => Promise<Result>,
): Promise<Result> {
  const site = process.env.POSTCEDENT_SITE || SITE_FOLDER;
  const { server, url } = await startSiteServer({ site, offered, port: 0 });
  const profile = mkdtempSync(join(tmpdir(), 'postcedent-'));
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  try {
    return await work(await browser.newPage(), url);
  } finally {
    await browser.close();
    server.close();
    rmSync(profile, { recursive: true });
  }
}
