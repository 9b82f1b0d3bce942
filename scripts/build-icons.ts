// Draws the icons of the installed app from public/icon.svg. Run: npx tsx scripts/build-icons.ts
import { mkdirSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './programs.mjs';

/** Systems that crop an icon to their own shape need colour up to the edges and a wide margin. */
const ICONS = [
  { name: 'icon-192', size: 192, markShare: 1 },
  { name: 'icon-512', size: 512, markShare: 1 },
  { name: 'maskable-512', size: 512, markShare: 0.8 },
  { name: 'apple-180', size: 180, markShare: 0.9 },
];

const mark = readFileSync('public/icon.svg', 'utf8');
const ground = /<rect[^>]* fill="([^"]+)"/.exec(mark)![1];
mkdirSync('public/icons', { recursive: true });

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
for (const { name, size, markShare } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>
    body { margin: 0; background: ${markShare < 1 ? ground : 'none'} }
    svg { position: fixed; inset: 0; margin: auto; width: ${size * markShare}px }
  </style>${mark}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
