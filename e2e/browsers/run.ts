// The main flows in Firefox and WebKit, against the built site in a folder of a plain host.
//   npm run test:browsers -- [firefox] [webkit] [FLOW…]
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { WebDriver } from 'selenium-webdriver';
import { builtSite, startStaticHost } from '../support/static-host.ts';
import { ENGINES, withBrowser } from './engines.ts';
import { FLOWS, type Setting } from './flows.ts';
import { Tab } from './tab.ts';

const SCREENSHOTS = 'test-results/browsers';
const port = Number(process.env.POSTCEDENT_PORT ?? 8432);
const asked = process.argv.slice(2);

function chosen<Value>(table: Readonly<Record<string, Value>>): [string, Value][] {
  const named = Object.entries(table).filter(([name]) => asked.includes(name));
  return named.length > 0 ? named : Object.entries(table);
}

async function runFlows(engine: string, driver: WebDriver, folder: string): Promise<void> {
  console.log(`${engine} ${(await driver.getCapabilities()).getBrowserVersion()}`);
  const host = await startStaticHost(builtSite(), '/course/week-3/');
  const tab = new Tab(driver, host.url);
  const setting: Setting = {
    folder,
    saved: (button) => ENGINES[engine].saved(tab, button, folder),
    closeHost: host.close,
  };
  try {
    for (const [name, flow] of chosen(FLOWS)) {
      try {
        await flow(tab, setting);
        console.log(`  ok      ${name}`);
      } catch (error) {
        console.log(`  FAILED  ${name}: ${error}`);
        process.exitCode = 1;
      }
      const picture = await driver.takeScreenshot();
      writeFileSync(join(SCREENSHOTS, `${engine}-${name}.png`), picture, 'base64');
    }
  } finally {
    host.close();
  }
}

const unknown = asked.filter((name) => !(name in ENGINES || name in FLOWS));
if (unknown.length > 0) throw new Error(`Neither a browser nor a flow: ${unknown.join(', ')}`);
if (!process.env.POSTCEDENT_SITE) execFileSync(process.execPath, ['scripts/build.mjs']);
mkdirSync(SCREENSHOTS, { recursive: true });

for (const [name, engine] of chosen(ENGINES)) {
  const folder = mkdtempSync(join(tmpdir(), 'postcedent-browser-'));
  try {
    await withBrowser(engine, { port, downloads: folder }, (driver) =>
      runFlows(name, driver, folder),
    );
  } catch (error) {
    console.log(`${name} FAILED: ${(error as Error).message}`);
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
console.log(`The screenshots are in ${SCREENSHOTS}.`);
