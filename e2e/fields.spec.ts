import type { Locator, Page } from '@playwright/test';
import { choose, drop, expect, savedFile, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
const summary = (page: Page): Locator =>
  page.getByRole('region', { name: 'Hits' }).getByRole('status');

const story = (id: string): string => `# newdoc id = ${id}
# global.Entity = eid-etype-infstat
# sent_id = ${id}-1
# text = Mara said she met Tom
1\tMara\tMara\tPROPN\tNNP\t_\t2\tnsubj\t_\tEntity=(${id}1-person-new)
2\tsaid\tsay\tVERB\tVBD\t_\t0\troot\t_\t_
3\tshe\tshe\tPRON\tPRP\tPerson=3|PronType=Prs\t4\tnsubj\t_\tEntity=(${id}1-person-given)
4\tmet\tmeet\tVERB\tVBD\t_\t2\tccomp\t_\t_
5\tTom\tTom\tPROPN\tNNP\t_\t4\tobj\t_\tEntity=(${id}2-person${id === 'a' ? '' : '-new'})

`;

test('a field is cross-tabulated, searched at both ends of a link, and exported', async ({
  page,
}) => {
  await page.goto('./#/library');
  await drop(page, { name: 'stories.conllu', content: [...'abc'].map(story).join('') });
  await expect(page.locator('[data-save-state]')).toHaveText('Saved');

  await page.goto('./#/statistics?statistic=crosstab');
  const crosstab = page.getByRole('region', { name: 'Mentions by mention type and infstat' });
  await expect(crosstab).toContainText('Left out: 1 without both values');
  await expect(crosstab).toContainText('χ² = 8.00, df = 1');
  await crosstab.getByRole('link', { name: '5 of 5: hits for proper name, new' }).click();
  await expect(summary(page)).toContainText(/^5 hits/);

  await button(page.getByRole('group', { name: 'infstat', exact: true }), 'no value').click();
  await expect(summary(page)).toContainText(/^6 hits/);
  await button(page, 'Clear the query').click();
  await page.locator('summary', { hasText: 'What it links to' }).click();
  await choose(page, 'Filter by a field of the linked mention', 'infstat');
  await button(page.getByRole('group', { name: 'infstat of the linked mention' }), 'new').click();
  await expect(page).toHaveURL(/to-field\.infstat=new/);
  await page.reload();
  await expect(summary(page)).toContainText(/^3 hits/);
  await expect(page.getByRole('region', { name: 'Selected hit' })).toContainText(
    /Mention\s*infstat given\s*Antecedent\s*infstat new/,
  );
  await expectAccessible(page);

  const hits = await savedFile(page, button(page, 'Export CSV'));
  expect(hits.content.toString()).toMatch(/,infstat,decided_by,reviewed\r\n.*,given,,yes\r\n/);
  const codebook = await savedFile(page, button(page, 'Codebook'));
  expect(codebook.content.toString()).toContain('\r\ninfstat,category,given,,3,\r\n');
});
