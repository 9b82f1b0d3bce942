import { expect, openApp, resolved, savedFile, test } from './support/app.ts';

test('a download can leave out the suggestions that nobody accepted', async ({ page }) => {
  await openApp(page);
  await resolved(page);
  await page.getByRole('button', { name: 'Annotate', exact: true }).click();
  await page.getByRole('button', { name: 'Start annotating' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('button', { name: 'Download' }).click();
  const dialog = page.getByRole('dialog', { name: 'Download' });
  const saved = async () =>
    String((await savedFile(page, dialog.getByRole('button', { name: 'Download' }))).content);
  await expect(dialog).toContainText('written as if accepted');
  expect(await saved()).toContain('Entity=(');

  await dialog.getByRole('switch', { name: /Leave out \d+ unreviewed suggestions/ }).click();
  await expect(dialog).not.toContainText('written as if accepted');
  expect(await saved()).not.toContain('Entity=(');
});
