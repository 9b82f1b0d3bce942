// What each of the manual's pictures shows. A scene starts with an empty library.
import type { Page } from '@playwright/test';
import { runLab } from '../e2e/support/lab.ts';

type Scene = (page: Page) => Promise<void>;

async function press(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
}

/** Opens a sample whose opening the default model gets right. Check that again after retraining. */
async function openSample(page: Page): Promise<void> {
  await page.goto('./#/read?doc=sample-anselm-okoro');
  await page.locator('[data-run-status="done"]').waitFor();
}

async function openSampleComparison(page: Page, view: 'compare' | 'errors'): Promise<void> {
  await page.goto(`./#/${view}`);
  await press(page, 'Open a sample comparison');
  await page.waitForURL(/responses=/);
}

async function read(page: Page): Promise<void> {
  await openSample(page);
  await page.locator('[data-mention]', { hasText: /^he$/ }).first().click();
  await page.getByText('its reasons cannot be listed').waitFor();
}

async function annotate(page: Page): Promise<void> {
  await openSample(page);
  await press(page, 'Annotate');
  await page.getByRole('radio', { name: /Start from the prediction/ }).check();
  await press(page, 'Start annotating');
  await page.getByRole('region', { name: 'Suggestions' }).waitFor();
  await page
    .locator('[data-mention]', { hasText: /^the boy$/ })
    .first()
    .click();
  await page.keyboard.press('Enter');
  await page.getByRole('option', { name: /Okoro.*[01]\.\d\d/ }).waitFor();
}

async function search(page: Page): Promise<void> {
  await page.goto('./#/search?corpus=samples&kind=fronted');
  await page.getByRole('grid').getByRole('row').nth(5).waitFor();
  await page.getByRole('progressbar').first().waitFor({ state: 'hidden' });
}

async function present(page: Page): Promise<void> {
  await page.setViewportSize({ width: 1280, height: 600 });
  await openSample(page);
  await press(page, 'Present');
  await page.getByRole('region', { name: 'Presented text' }).waitFor();
  for (let link = 0; link < 4; link++) await page.keyboard.press('ArrowRight');
}

async function gradeClass(page: Page): Promise<void> {
  await page.goto('./#/class');
  await press(page, 'Try a sample class');
  await page.getByRole('table', { name: 'Gradebook' }).waitFor();
}

async function compare(page: Page): Promise<void> {
  await openSampleComparison(page, 'compare');
  await press(page, 'Next difference');
  await page.getByRole('status', { name: 'This difference' }).waitFor();
}

async function errors(page: Page): Promise<void> {
  await page.setViewportSize({ width: 1280, height: 900 });
  await openSampleComparison(page, 'errors');
  await page.getByRole('button', { name: /^Conflated/ }).click();
  await page.getByRole('listbox', { name: 'Examples' }).getByRole('option').first().click();
  await page.getByRole('region', { name: 'Open example' }).waitFor();
}

async function lab(page: Page): Promise<void> {
  await runLab(page, 'preset=table6');
}

export const SCENES: Readonly<Record<string, Scene>> = {
  read,
  annotate,
  search,
  present,
  class: gradeClass,
  compare,
  errors,
  lab,
};
