// Takes the README's picture from the built site: npm run build && npx tsx scripts/screenshots.ts
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from './programs.mjs';
import { SITE_FOLDER } from '../src/cli/package-files.ts';
import { startSiteServer } from '../src/cli/site-server.ts';

const PICTURE = new URL('../docs/images/read.png', import.meta.url);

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
  await page.screenshot({ path: fileURLToPath(PICTURE) });
} finally {
  await browser.close();
  server.close();
}
