// Takes the manual's pictures from the built site: npm run build && npx tsx scripts/screenshots.ts
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from './programs.mjs';
import { reached, start } from '../e2e/support/lab.ts';
import { SITE_FOLDER } from '../src/cli/package-files.ts';
import { startSiteServer } from '../src/cli/site-server.ts';

function pictureAt(name: string): string {
  return fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
}

const site = process.env.POSTCEDENT_SITE || SITE_FOLDER;
const { server, url } = await startSiteServer({ site, offered: [], port: 0 });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({
    viewport: { width: 1360, height: 800 },
    deviceScaleFactor: 1.5,
    reducedMotion: 'reduce',
  });
  await page.goto(url);
  await page
    .getByRole('list', { name: 'Heaviest features' })
    .getByRole('listitem')
    .first()
    .waitFor();
  await page.screenshot({ path: pictureAt('read') });

  await page.setViewportSize({ width: 1360, height: 860 });
  await page.goto(`${url}#/lab?preset=table6`);
  await start(page);
  await reached(page, 'done');
  await page.screenshot({ path: pictureAt('lab') });
} finally {
  await browser.close();
  server.close();
}
