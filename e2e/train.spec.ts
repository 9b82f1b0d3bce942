import type { Page } from '@playwright/test';
import {
  choose,
  drop,
  expect,
  openApp,
  pane,
  resolved,
  savedFile,
  test,
  viaMenu,
} from './support/app.ts';

async function startTraining(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Start training' }).click();
}

test('training is cancelled and started again, and its model is used, saved and opened', async ({
  page,
}) => {
  await openApp(page);
  await viaMenu(page, 'Train a model');
  await choose(page, 'System', /^ilp-class$/);
  // Pressed from within the page at the first point of the curve, however fast the machine is.
  const cancelled = page.waitForFunction(() => {
    const buttons = [...document.querySelectorAll('button')];
    const cancel = buttons.find((button) => button.textContent === 'Cancel');
    if (!cancel || !document.querySelector('[aria-label="Loss curve"] [aria-label=line] path'))
      return false;
    cancel.click();
    return true;
  });
  // Training may take a worker that the reader has already started.
  const ended = new Promise((resolve) => {
    for (const worker of page.workers()) worker.on('close', resolve);
    page.on('worker', (worker) => worker.on('close', resolve));
  });
  await startTraining(page);
  await cancelled;
  await ended;
  await expect(page.getByText('Training was cancelled')).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  await choose(page, 'System', /^base$/);
  const name = page.getByRole('textbox', { name: 'Name' });
  await expect(name).toHaveAttribute('placeholder', 'my-base');
  await name.fill('lesson');
  await startTraining(page);
  await expect(page.getByText('“lesson” is ready')).toBeVisible();
  const curve = page
    .getByRole('img', { name: 'Loss curve' })
    .locator('[aria-label=line] path')
    .first();
  await expect(curve).toHaveAttribute('d', /^M.*L.*L/);

  await page.getByRole('button', { name: 'Use it in the reader' }).click();
  await expect(page.getByRole('button', { name: 'System lesson' })).toBeVisible();
  await expect(page.getByText(/mentions? moved/)).toBeVisible();
  await expect(page.getByText('trained on this document')).toBeVisible();
  const mentions = await pane(page).locator('[data-mention]').allInnerTexts();

  await page.getByRole('link', { name: 'Library' }).click();
  const file = await savedFile(page, page.getByRole('button', { name: 'Download', exact: true }));
  await page.goBack();
  await page.reload();
  await expect(page.getByRole('button', { name: 'System lesson' })).toBeVisible();

  const address = page.url();
  await page.getByRole('link', { name: 'Library' }).click();
  await page.getByRole('button', { name: 'Remove lesson' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await page.goto(address);
  await page.reload();
  await expect(page.getByText('The model “lesson” is not loaded')).toBeVisible();
  await drop(page, file);
  await expect(page.getByRole('button', { name: 'System lesson' })).toBeVisible();
  await resolved(page);
  await expect(pane(page).locator('[data-mention]').first()).toHaveText(mentions[0]);
});
