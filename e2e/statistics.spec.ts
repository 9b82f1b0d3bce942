import type { Locator, Page } from '@playwright/test';
import { choose, drop, expect, savedFile, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });

const story = (id: string): string => `# newdoc id = ${id}
# global.Entity = eid
# meta::genre = fiction
# sent_id = ${id}-1
# text = Before she left Mara paid
1\tBefore\tbefore\tSCONJ\tIN\t_\t3\tmark\t_\t_
2\tshe\tshe\tPRON\tPRP\tPerson=3|PronType=Prs\t3\tnsubj\t_\tEntity=(${id}1)
3\tleft\tleave\tVERB\tVBD\t_\t5\tadvcl\t_\t_
4\tMara\tMara\tPROPN\tNNP\t_\t5\tnsubj\t_\tEntity=(${id}1)
5\tpaid\tpay\tVERB\tVBD\t_\t0\troot\t_\t_

`;

test('rates follow edited metadata after a reload, are exported, and lead to their hits', async ({
  page,
}) => {
  await page.goto('./#/library');
  await drop(page, { name: 'stories.conllu', content: [...'abcdef'].map(story).join('') });
  await expect(page.locator('[data-save-state]')).toHaveText('Saved');
  await page.goto('./#/library');
  await button(page, 'Edit metadata').click();
  await page.getByLabel('New field').fill('mode');
  await page.keyboard.press('Enter');
  await page.getByLabel('Select every document').check();
  for (const value of ['written', 'a slip']) {
    await page.getByLabel('Value to set').fill(value);
    await button(page, 'Set for 6 selected').click();
    await expect(page.getByLabel(/^mode of/).last()).toHaveValue(value);
  }
  await button(page, 'Undo').click();
  await expect(page.getByLabel(/^mode of/).last()).toHaveValue('written');
  await expectAccessible(page);
  await page
    .getByLabel(/^mode of/)
    .first()
    .fill('spoken, live');
  await page.keyboard.press('Escape');
  // Until the change is made, “Saved” still speaks of the one before.
  await button(page, 'Edit metadata').click();
  await expect(page.getByLabel(/^mode of/).first()).toHaveValue('spoken, live');
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-save-state]')).toHaveText('Saved');

  await page.goto('./#/search?tab=statistics');
  await expect(page).toHaveURL(/#\/statistics/);
  await page.reload();
  await choose(page, 'Group by', 'mode');
  const section = page.getByRole('region', { name: 'Cataphora by mode' });
  const written = section.getByRole('row', { name: /^written/ });
  await expect(written.getByRole('rowheader')).toContainText('25 words');
  await expect(written.getByRole('cell').first()).toHaveText('200.0 (88.6–391.3) 5');
  await expect(section.getByRole('row', { name: /^spoken/ })).toContainText('too few documents');
  await expectAccessible(page);

  await section.getByRole('button', { name: 'Export' }).click();
  const svg = await savedFile(page, page.getByRole('menuitem', { name: /^SVG/ }));
  expect(svg.content.toString()).toMatch(/<text[^>]*>Corpus: .*, 6 documents\.</);

  await section.getByRole('link', { name: 'hits for spoken, live, Fronted' }).click();
  await expect(page.getByRole('region', { name: 'Hits' }).getByRole('status')).toContainText(
    /^1 hit among 2 mentions/,
  );

  await button(page, 'Reject').click();
  await button(page, 'Rename the coding').click();
  await page.getByLabel('New name').fill('Second pass');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/coding=Second/);
  await expect(page.locator('[data-save-state]')).toHaveText('Saved');
  await page.goto('./#/statistics');
  await page.reload();
  await expect(page.getByText('“Second pass”: 0 accepted, 1 rejected, 5 uncoded')).toBeVisible();
  const allKinds = page.getByRole('row', { name: /^All kinds/ });
  await expect(allKinds).toContainText('6 of 30');
  await page.getByText('Leave out rejected').click();
  await expect(allKinds).toContainText('5 of 30');
  await page.getByRole('button', { name: 'Export' }).first().click();
  const csv = await savedFile(page, page.getByRole('menuitem', { name: /^CSV/ }));
  expect(csv.content.toString()).toContain('1 rejected, 5 uncoded');

  await allKinds.getByRole('link').click();
  await expect(page.getByText('1 of 6 coded')).toBeVisible();
  await button(page, 'Delete the coding').click();
  await button(page, 'Delete').click();
  await expect(page.getByText('0 of 6 coded')).toBeVisible();
});
