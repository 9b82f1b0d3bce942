import { expect, pane, openText, savedFile, test } from './support/app.ts';

const AWKWARD = '<script>alert(1)</script> \\input & =SUM(A1)';
const TEXT = `Before she left, Mara typed ${AWKWARD} twice. She smiled. Night fell.`;

test('selected words become a figure in every format, and stay text', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openText(page, TEXT);
  await expect(pane(page)).toHaveText(TEXT);
  await expect(pane(page).locator('[data-link="cataphoric"]')).toHaveCount(1);
  await pane(page)
    .locator('[data-block]')
    .evaluate((paragraph) => {
      const she = paragraph.querySelector('[data-mention]')!;
      getSelection()!.setBaseAndExtent(paragraph, 0, she.nextSibling!, ' left'.length);
    });
  await page.getByRole('button', { name: 'Figure' }).click();

  const dialog = page.getByRole('dialog', { name: 'Figure' });
  const press = (name: string) => dialog.getByRole('button', { name }).click();
  const pick = (name: string) => dialog.getByRole('radio', { name, exact: true }).click();
  const saved = async (format: string) => {
    await pick(format);
    const file = await savedFile(page, dialog.getByRole('button', { name: 'Download' }));
    return Buffer.from(file.content);
  };
  await pick('Plain text');
  await pick('i, j, k');
  await expect(dialog.getByLabel('Preview')).toHaveText('Before [she]_i left');
  await press('Add the sentence after');
  await press('Copy');
  await expect(dialog.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('[Mara]_i typed');
  expect(String(await saved('gb4e'))).toContain('\\textbackslash{}');

  const svg = String(await saved('SVG'));
  const drawn = await page.evaluate((source) => {
    const root = new DOMParser().parseFromString(source, 'image/svg+xml').documentElement;
    const count = (selector: string) => root.querySelectorAll(selector).length;
    const width = Number(root.getAttribute('width'));
    return { width, dashed: count('[stroke-dasharray]'), faults: count('script, parsererror') };
  }, svg);
  expect(drawn).toMatchObject({ dashed: 1, faults: 0 });
  expect((await saved('PNG')).readUInt32BE(16)).toBe(drawn.width * 4);

  const html = String(await saved('Web page'));
  const exported = await context.newPage();
  await exported.setContent(html);
  await expect(exported.locator('script')).toHaveCount(0);
  await expect(exported.getByRole('main')).toContainText('<script>');
  const cataphor = (await exported.locator('main .cataphor').boundingBox())!;
  const arm = (await exported.locator('.cataphoric .arm').first().boundingBox())!;
  const tip = (await exported.locator('.cataphoric .tip').boundingBox())!;
  const postcedent = (await exported.locator('.m', { hasText: 'Mara' }).boundingBox())!;
  expect(Math.abs(arm.x + arm.width - cataphor.x)).toBeLessThan(8);
  expect(Math.abs(tip.x - cataphor.x)).toBeLessThan(8);
  expect(Math.abs(tip.x + tip.width - postcedent.x)).toBeLessThan(8);
  const chain = exported.locator('main .m.c1');
  await expect(chain.last()).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await chain.first().hover();
  await expect(chain.last()).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
});
