import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** From POSTCEDENT_CHROMIUM or PATH. With neither, Playwright looks for a browser of its own. */
export function findChromium(): string | undefined {
  const setting = process.env.POSTCEDENT_CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = (setting ? [setting] : NAMES)
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((file) => existsSync(file));
  return onPath ?? setting;
}
