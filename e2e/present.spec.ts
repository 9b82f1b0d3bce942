import type { Locator, Page } from '@playwright/test';
import { drop, expect, isClipped, test } from './support/app.ts';
import { expectNothingSerious } from './support/axe.ts';
import { test as base } from './support/policy.ts';
import { startStaticHost } from './support/static-host.ts';

const STORY = '[Ana]1 said [she]1 rang [Tom]2 about <b>. [He]2 thanked [her]1.';

/** The chains come from the file, so no model is needed. */
async function openStory(page: Page): Promise<void> {
  await page.context().route('**/*.model', (route) => route.abort());
  await page.goto('./#/read?doc=none');
  await drop(page, { name: 'story.txt', content: STORY });
  await page
    .getByRole('radiogroup', { name: 'Layers' })
    .getByRole('radio', { name: 'Gold' })
    .click();
}

function indexesIn(text: Locator): Promise<string> {
  return text
    .locator('[data-subscript]')
    .evaluateAll((marks) => marks.map((mark) => mark.getAttribute('data-subscript')).join(''));
}

test('links are revealed one at a time, by key, clicker or tap', async ({ page }) => {
  await openStory(page);
  await page.getByRole('button', { name: 'Present' }).click();
  const text = page.getByRole('region', { name: 'Presented text' });
  const arcs = text.locator('path[data-link]');
  await expect(page.getByText('0 of 3')).toBeVisible();
  await expect(page.getByRole('banner')).toHaveCount(0);
  await expect.poll(() => indexesIn(text)).toBe('00000');
  const lastWord = text.locator('[data-mention]').last();
  const place = await lastWord.boundingBox();

  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('status')).toHaveText('she points back to Ana');
  expect(await indexesIn(text)).toBe('11000');
  await page.keyboard.press('PageDown');
  await expect(arcs).toHaveCount(2);
  await text.click();
  await expect(arcs).toHaveCount(3);
  expect(await indexesIn(text)).toBe('11221');
  expect((await lastWord.boundingBox())!.x).toBeCloseTo(place!.x, -1);
  await page.keyboard.press('PageUp');
  await expect(arcs).toHaveCount(2);

  await page.getByRole('button', { name: 'Larger type' }).click();
  expect((await lastWord.boundingBox())!.height).toBeGreaterThan(place!.height);
  await page.keyboard.press('Space');
  await expect(arcs).toHaveCount(3);
  await expectNothingSerious(page);
  await page.reload();
  await expect(arcs).toHaveCount(3);
  await page.keyboard.press('f');
  await expect(page.getByRole('button', { name: 'Leave the full screen' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Gold text' })).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
});

// Playwright's own blocking of service workers would throw in a frame with no origin.
base.describe(() => {
  base.use({ serviceWorkers: 'allow' });

  base('a shared passage works in another site’s sandboxed frame', async ({ page, browser }) => {
    await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
    await openStory(page);
    await page.getByRole('button', { name: 'More actions' }).click();
    await page.getByRole('menuitem', { name: /^Share/ }).click();
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    const code = await page.getByRole('textbox', { name: 'Code for a course page' }).inputValue();
    await expectNothingSerious(page);

    const withoutStorage = code.replace(' allow-same-origin', '');
    const course = `<meta charset="utf-8">${code}${withoutStorage}`.replaceAll('lazy', 'eager');
    const host = await startStaticHost(new Map([['index.html', course]]));
    const student = await browser.newPage();
    const faults: string[] = [];
    student.on('pageerror', ({ message }) => faults.push(message));
    student.on('request', (request) => {
      if (/\.model$|worker/.test(request.url())) faults.push(request.url());
    });
    try {
      await student.goto(host.url);
      for (const iframe of await student.locator('iframe').all()) {
        const frame = iframe.contentFrame();
        const text = frame.getByRole('region', { name: 'Passage text' });
        await expect(text).toHaveText(STORY.replace(/\[|\]\d/g, ''));
        await expect(text.locator('path[data-link]')).toHaveCount(3);
        await frame.getByRole('button', { name: 'Present' }).click();
        await frame.getByRole('button', { name: 'Reveal the next link' }).click();
        await expect(frame.locator('path[data-link]')).toHaveCount(1);
        await expect(frame.getByRole('alert')).toHaveCount(0);
      }
      const storage = student.frames().map((frame) => frame.evaluate(() => localStorage.length));
      expect((await Promise.allSettled(storage)).at(-1)!.status).toBe('rejected');

      await student.setViewportSize({ width: 280, height: 600 });
      await student.goto(link);
      expect(await student.getByText(/^Layer: /).evaluate(isClipped)).toBe(false);

      await student.goto(link.slice(0, -20));
      await expect(student.getByRole('alert')).toContainText('cut short or damaged');
      expect(faults).toEqual([]);
    } finally {
      await student.close();
      host.close();
    }
  });
});
