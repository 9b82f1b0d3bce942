import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until, type Tab } from './tab.ts';

/** Presses a button of the open dialog, and gives the file that it saves. */
export type SavedFile = (tab: Tab, button: RegExp, downloads: string) => Promise<Buffer>;

const IN_DIALOG = '[role=dialog] button';

/** Runs in the page: keeps the next download as a data address, in place of saving it. */
const CATCH_DOWNLOAD = `
  const blobs = new Map();
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => (window.caughtDownload = reader.result);
    if (this.download) reader.readAsDataURL(blobs.get(this.href));
  };`;

export const fileOnDisk: SavedFile = async (tab, button, downloads) => {
  const before = readdirSync(downloads);
  await tab.click(button, IN_DIALOG);
  return until('a download', () => {
    const added = readdirSync(downloads).filter((name) => !before.includes(name));
    const isDone = added.length === 1 && !added[0].endsWith('.part');
    const content = isDone ? readFileSync(join(downloads, added[0])) : undefined;
    return content?.length ? content : undefined;
  });
};

export const fileHandedOver: SavedFile = async (tab, button) => {
  await tab.driver.executeScript(CATCH_DOWNLOAD);
  await tab.click(button, IN_DIALOG);
  const address = await until('a download', () =>
    tab.driver.executeScript<string | null>('return window.caughtDownload'),
  );
  return Buffer.from(address.slice(address.indexOf(',') + 1), 'base64');
};
