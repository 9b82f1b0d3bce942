import { spawn } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
// @ts-expect-error: its types are for `selenium-webdriver/http`, a folder, which Node will not import.
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { findOnPath } from '../../scripts/programs.mjs';
import { fileHandedOver, fileOnDisk, type SavedFile } from './downloads.ts';

export interface Engine {
  /** What must be on PATH, and where to get it. */
  readonly needs: Readonly<Record<string, string>>;
  command(port: number): string[];
  capabilities(downloads: string): object;
  readonly saved: SavedFile;
}

const SCREEN = '--server-args=-screen 0 1440x1000x24';

export const ENGINES: Readonly<Record<string, Engine>> = {
  firefox: {
    needs: { firefox: 'Debian’s firefox-esr', geckodriver: 'conda-forge’s geckodriver' },
    command: (port) => ['geckodriver', `--port=${port}`, '--websocket-port=0'],
    capabilities: (downloads) => ({
      'moz:firefoxOptions': {
        args: ['-headless'],
        // Without this, Firefox ignores the driver's request not to fetch remote settings.
        env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
        prefs: {
          'browser.download.folderList': 2,
          'browser.download.dir': downloads,
          'browser.download.alwaysOpenPanel': false,
          'network.dns.disabled': true,
        },
      },
    }),
    saved: fileOnDisk,
  },
  webkit: {
    needs: { WebKitWebDriver: 'Debian’s webkit2gtk-driver', 'xvfb-run': 'Debian’s xvfb and xauth' },
    command: (port) => [
      'xvfb-run',
      '--auto-servernum',
      SCREEN,
      'WebKitWebDriver',
      `--port=${port}`,
    ],
    capabilities: () => ({}),
    // Its test browser asks where to save in a window that WebDriver cannot reach.
    saved: fileHandedOver,
  },
};

/** Starts the engine's driver and its browser, lends them out, and ends them. */
export async function withBrowser(
  engine: Engine,
  { port, downloads }: { port: number; downloads: string },
  work: (driver: WebDriver) => Promise<void>,
): Promise<void> {
  for (const [program, source] of Object.entries(engine.needs)) {
    if (!findOnPath([program])) throw new Error(`${program} is not on PATH. Install ${source}.`);
  }
  const [program, ...args] = engine.command(port);
  // A process group of its own, so that the browser and its display end with it.
  const { pid } = spawn(program, args, { detached: true, stdio: 'ignore' });
  const end = (): void => void process.kill(-pid!);
  const interrupt = (): never => (end(), process.exit(130));
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    const address = `http://127.0.0.1:${port}`;
    await untilListening(address);
    const wanted = new Capabilities(engine.capabilities(downloads));
    const driver = WebDriver.createSession(new Executor(new HttpClient(address)), wanted);
    await driver.manage().window().setRect({ width: 1440, height: 1000 });
    await work(driver).finally(() => driver.quit());
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    end();
  }
}

async function untilListening(address: string): Promise<void> {
  for (let tries = 0; tries < 100; tries++) {
    if (await fetch(`${address}/status`).catch(() => undefined)) return;
    await pause(300);
  }
  throw new Error(`The driver did not start at ${address}.`);
}
