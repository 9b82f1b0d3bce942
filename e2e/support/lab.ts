import { expect, type Locator, type Page } from '@playwright/test';

export function results(page: Page): Locator {
  return page.getByRole('region', { name: 'Results', exact: true });
}

export function resultRow(page: Page, label: string): Locator {
  const header = page.getByRole('rowheader').getByText(label, { exact: true });
  return results(page).getByRole('row').filter({ has: header });
}

/** `name` is such as "MUC recall", "CoNLL F1" or "difference". */
export function figure(page: Page, label: string, name: string): Locator {
  return resultRow(page, label).locator(`[data-figure="${name}"] a`);
}

export async function reached(page: Page, status: string): Promise<void> {
  await expect(results(page)).toHaveAttribute('data-lab-status', status, { timeout: 180_000 });
}

export async function start(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Run', exact: true }).click();
}

export async function runLab(page: Page, query: string): Promise<void> {
  await page.goto(`./#/lab?${query}`);
  await start(page);
  await reached(page, 'done');
}
