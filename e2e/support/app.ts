import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, type BrowserContext, type Locator, type Page } from '@playwright/test';
import { test as base } from './policy.ts';

export { expect };

/** Every test also checks that the page threw nothing and spoke to no other host. */
export const test = base.extend<{ startsFast: boolean }>({
  /** The user has turned on “Start with the fast model”. Tests of the transformer set this to false. */
  startsFast: [true, { option: true }],
  page: async ({ page, baseURL, startsFast }, run) => {
    if (startsFast) await preferFastModel(page.context());
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.context().on('request', (request) => {
      const { origin } = new URL(request.url());
      if (origin !== new URL(baseURL!).origin) faults.push(`a request to ${request.url()}`);
    });
    await run(page);
    expect(faults).toEqual([]);
  },
});

export async function preferFastModel(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    try {
      localStorage.setItem('postcedent.transformer', '"fast"');
    } catch {
      // A blank page has no storage, nor has a test of blocked storage.
    }
  });
}

export const NEEDS_SHARED = 'needs the corpora in ../shared, or in POSTCEDENT_SHARED';

export function pane(page: Page, title: 'Gold' | 'Predicted' = 'Predicted'): Locator {
  return page.getByRole('region', { name: `${title} text` });
}

export function inspector(page: Page): Locator {
  return page.getByRole('tabpanel', { name: 'Inspector' });
}

/** Opens the inspector's numbers and parse, which then stay open. */
export async function openDetails(page: Page): Promise<void> {
  await inspector(page)
    .getByText(/^Details: /)
    .click();
}

export function heading(page: Page): Locator {
  return page.getByRole('heading', { level: 1 });
}

export async function resolved(page: Page): Promise<void> {
  await expect(page.locator('[data-run-status]')).toHaveAttribute('data-run-status', 'done');
}

export async function openApp(page: Page, hash = '#/read'): Promise<void> {
  await page.goto(`./${hash}`);
  await resolved(page);
}

/** In the view's own box if it has one, and otherwise on the home page. */
export async function paste(page: Page, text: string): Promise<void> {
  if (!/#\/(library|teach|$)/.test(page.url()))
    await page.getByRole('link', { name: 'Postcedent, home' }).click();
  await page.getByLabel('Your own text').fill(text);
  await page.getByRole('button', { name: 'Resolve', exact: true }).click();
}

/** Opens the reader on a text of the user's. */
export async function openText(page: Page, text: string): Promise<void> {
  await page.goto('./#/');
  await paste(page, text);
}

/** Goes to whatever the menu finds first. */
export async function viaMenu(page: Page, query: string): Promise<void> {
  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  const field = page.getByRole('dialog', { name: 'Menu' }).getByRole('combobox');
  await field.fill(query);
  await expect(page.getByRole('option', { selected: true })).toContainText(query);
  await field.press('Enter');
}

export async function choosePaperSystem(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name: /^System/ }).click();
  await expect(page.getByRole('dialog', { name: 'Systems' })).toBeVisible();
  const option = page.getByRole('button', { name: new RegExp(`^${name} `) });
  if (!(await option.isVisible())) await page.getByText('The papers’ systems').click();
  await option.click();
}

export async function choose(page: Page, select: string, option: string | RegExp): Promise<void> {
  await page.getByRole('combobox', { name: select }).click();
  await page.getByRole('option', { name: option }).click();
}

export interface TestFile {
  readonly name: string;
  readonly content: string | Uint8Array;
}

export function fileAt(path: string): TestFile {
  return { name: basename(path), content: readFileSync(path) };
}

export async function dropOnto(target: Locator, files: readonly TestFile[]): Promise<void> {
  const encoded = files.map(({ name, content }) => ({
    name,
    base64: Buffer.from(content).toString('base64'),
  }));
  const dataTransfer = await target.page().evaluateHandle((items) => {
    const transfer = new DataTransfer();
    for (const { name, base64 } of items) {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      transfer.items.add(new File([bytes], name));
    }
    return transfer;
  }, encoded);
  await target.dispatchEvent('drop', { dataTransfer });
}

export async function drop(page: Page, ...files: TestFile[]): Promise<void> {
  await dropOnto(page.getByRole('main'), files);
}

export async function savedFile(page: Page, button: Locator): Promise<TestFile> {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}

/** For `evaluate`: whether an element's text runs out of it, or out of its parent. */
export function isClipped(element: Element): boolean {
  return [element, element.parentElement!].some((box) => box.scrollWidth > box.clientWidth);
}
