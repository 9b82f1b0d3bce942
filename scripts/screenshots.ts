// Takes the manual's pictures from the built site, on the shipped samples alone:
// npm run build && npx tsx scripts/screenshots.ts [NAME…]
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from './programs.mjs';
import { SCENES } from './screenshot-scenes.ts';
import { SITE_FOLDER } from '../src/cli/package-files.ts';
import { startSiteServer } from '../src/cli/site-server.ts';

const VIEWPORT = { width: 1280, height: 760 };
const STEP_TIMEOUT = 90_000;

async function photograph(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate('document.fonts.ready');
  const path = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
  await page.screenshot({ path, animations: 'disabled' });
}

const asked = process.argv.slice(2);
const names = asked.length > 0 ? asked : Object.keys(SCENES);
const site = process.env.POSTCEDENT_SITE || SITE_FOLDER;
const { server, url } = await startSiteServer({ site, offered: [], port: 0 });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const name of names) {
    const scene = SCENES[name];
    if (!scene)
      throw new Error(`No picture "${name}". Choose from ${Object.keys(SCENES).join(', ')}.`);
    const page = await browser.newPage({
      baseURL: url,
      viewport: VIEWPORT,
      reducedMotion: 'reduce',
    });
    page.setDefaultTimeout(STEP_TIMEOUT);
    await page.goto('./#/learn');
    await page.getByRole('button', { name: 'Ready offline', exact: true }).waitFor();
    await scene(page);
    await photograph(page, name);
    await page.close();
    console.log(`docs/images/${name}.png`);
  }
} finally {
  await browser.close();
  server.close();
}
