import type { Locator, Page } from '@playwright/test';
import { dropOnto, expect, type TestFile } from './app.ts';

const WORK_TIMEOUT = 90_000;

export function comparisonBar(page: Page): Locator {
  return page.getByRole('region', { name: 'Comparison', exact: true });
}

/** The samples' key `gold` against `general-fast` and `cata-class`. It loads and runs both models. */
export async function openSampleComparison(
  page: Page,
  view: 'compare' | 'errors' = 'compare',
): Promise<void> {
  if (view === 'errors') {
    await page.goto('./');
    await page.getByRole('link', { name: 'See two systems’ errors' }).click();
  } else {
    await page.goto('./#/compare');
    await page.getByRole('button', { name: 'Open a sample comparison' }).click();
  }
  await expect(page).toHaveURL(/responses=/, { timeout: WORK_TIMEOUT });
}

export async function dropOn(
  page: Page,
  zone: 'Key' | 'Responses' | 'One annotator' | 'The other annotators',
  files: TestFile | readonly TestFile[],
): Promise<void> {
  await dropOnto(page.getByRole('region', { name: zone, exact: true }), [files].flat());
  await expect(page.locator('[data-setup]')).toHaveAttribute('data-setup', 'idle', {
    timeout: WORK_TIMEOUT,
  });
}

/**
 * Call it on the empty Compare or Errors view. Each of `responses` is one side, named after its
 * file or its folder: give several files names such as `anna/one.conllu`.
 */
export async function dropComparison(
  page: Page,
  key: TestFile | readonly TestFile[],
  ...responses: (TestFile | readonly TestFile[])[]
): Promise<void> {
  await dropOn(page, 'Key', key);
  for (const files of responses) await dropOn(page, 'Responses', files);
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  await expect(comparisonBar(page)).toBeVisible({ timeout: WORK_TIMEOUT });
}
