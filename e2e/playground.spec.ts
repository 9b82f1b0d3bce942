import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

test.use({ hasTouch: true, viewport: { width: 1024, height: 768 } });

function group(page: Page, name: string): Locator {
  return page.getByRole('group', { name, exact: true });
}

function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

test('mentions move by drag, tap and keys, and the working follows', async ({ page }) => {
  await page.goto('./#/playground?example=pradhan');
  const muc = page.getByRole('radio', { name: /^MUC/ });
  await expect(muc).toHaveText('MUC 40.0 R 40.0 P 40.0');

  // Of the key's 5 links, 3 are now kept, and the response still has 5.
  await button(page, 'c').dragTo(group(page, 'R1'));
  await expect(muc).toContainText('60.0 +20.0');
  await button(page, 'h').tap();
  await group(page, 'Left out').tap({ position: { x: 20, y: 20 } });
  await expect(muc).toContainText('P 75.0');
  await button(page, 'd').press('Enter');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(group(page, 'R3').getByRole('button', { name: 'd', exact: true })).toBeFocused();
  await page.keyboard.press('n');
  await expect(group(page, 'R2')).toHaveText('R2d');
  await button(page, 'Undo').tap();
  await expect(muc).toContainText('R 80.0 P 80.0');

  await page.getByRole('radio', { name: /^CEAF-e/ }).tap();
  await button(page, 'Next step').tap();
  await button(page, 'Next step').press('ArrowRight');
  await expect(page).toHaveURL(/step=Alignment.best/);
  await page.reload();
  await expect(group(page, 'The working of CEAF-e')).toContainText(
    'Total = 6 over 6 + 6 over 8 = 7 over 4',
  );
  await expect(group(page, 'Key').locator('[data-lit]')).toHaveText([...'abcdfg']);
  await expectAccessible(page);
  await button(page, 'Reset').tap();
  await expect(muc).toContainText('40.0 −40.0');

  await button(page, 'Your own text').tap();
  await page.getByLabel(/^Key:/).fill('[Jo]_1 saw <b>Al]_2');
  await button(page, 'Use this text').tap();
  await expect(page.getByRole('alert')).toContainText('The key, line 1');
  await page.getByLabel(/^Key:/).fill('[Jo]_1 saw [<b>Al]_2 and [she]_1 waved.');
  await button(page, 'Use this text').tap();
  await button(page, 'All in one chain').tap();
  await expect(group(page, 'R1')).toContainText('<b>Al');
  await expect(muc).toContainText('R 100.0 P 50.0');
});
