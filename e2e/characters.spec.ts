import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { hasShared, sharedPath } from '../src/testing/shared.ts';
import { drop, expect, heading, inspector, NEEDS_SHARED, savedFile, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });

async function pick(page: Page, name: string): Promise<void> {
  await page.getByRole('dialog').last().getByRole('combobox').fill(name);
  await page.getByRole('dialog').last().getByRole('option', { name }).first().click();
}

test('a novel is corrected by its characters, and its network exported', async ({ page }) => {
  test.skip(!hasShared, NEEDS_SHARED);
  const novel = readFileSync(sharedPath('corpora', 'novels', 'PrideAndPrejudice.txt'), 'utf8');
  await page.goto('./#/library');
  await expect(heading(page)).toHaveText('Library');
  // Up to the chapter with Mr. Collins's letter.
  await drop(page, { name: 'pride.txt', content: novel.slice(0, novel.indexOf('CHAPTER XIV.')) });
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: /^Characters/ }).click();
  const character = page.getByRole('article');
  const names = page.getByRole('region', { name: 'Names' });
  const form = names.getByRole('button', { name: /^Mr\. Darcy \d/ });
  const open = async (name: string): Promise<void> => {
    await page.getByLabel('Search the entities').fill(name);
    await page.keyboard.press('Enter');
    await expect(character.getByRole('heading', { level: 2 })).toContainText(name);
  };

  await test.step('a form moves as a group, which starts a layer', async () => {
    await open('Darcy');
    await expectAccessible(page);
    await form.click();
    await page.getByRole('list', { name: 'Passages' }).getByRole('button').first().click();
    await expect(inspector(page).getByRole('heading', { level: 2 })).toContainText('Mr. Darcy');
    await page.goBack();
    await expect(page.getByRole('switch', { name: /^Take along \d+ pronouns/ })).toBeChecked();
    await button(page, /^Move \d+ mentions to/).click();
    await pick(page, 'Mr. Hurst');
    await expect(page.getByText('go to the new layer “My annotation”')).toBeVisible();
    await expect(form).toBeHidden();
    await page.keyboard.press('Control+z');
    await expect(form).toBeVisible();
    await page.keyboard.press('Control+y');
    await expect(form).toBeHidden();
  });

  const question = page.getByRole('region', { name: 'Question' });
  const queue = page.getByRole('navigation', { name: 'Proposals' });
  await test.step('a proposal is declined', async () => {
    await page.getByRole('tab', { name: 'Proposals' }).click();
    await expect(question).toHaveAttribute('aria-busy', 'false');
    await expectAccessible(page);
    const asked = page.url();
    const first = await question.textContent();
    await page.keyboard.press('n');
    await expect(question).not.toHaveText(first!);
    await page.goto(asked);
    await page.reload();
    await expect(
      queue.getByRole('button', { name: 'Ask 1 declined question again' }),
    ).toBeVisible();
    await expect(question).not.toHaveText(first!);
  });

  const entity = inspector(page).getByRole('button', { name: /^Entity/ });
  await test.step('a letter gets another writer, and its “my” with it', async () => {
    await button(page, 'Text').click();
    await button(page, 'Annotate').click();
    await button(page, 'Start annotating').click();
    const text = page.getByLabel('Annotated text');
    await expect(text).toBeVisible();
    await page.keyboard.press('ControlOrMeta+f');
    await page.keyboard.type('The disagreement subsisting');
    const paragraph = text.locator('[data-block]', { hasText: 'The disagreement subsisting' });
    await paragraph
      .locator('[data-mention]', { hasText: /^me\d*$/ })
      .first()
      .click();
    await expect(entity).toBeVisible();
    const writer = await entity.textContent();
    await page.keyboard.press('q');
    const bar = page.getByRole('region', { name: 'Speech', exact: true });
    await bar.getByRole('button', { name: /^Speaker/ }).click();
    await pick(page, 'Lydia');
    await bar.getByRole('radio', { name: 'Letter' }).click();
    await bar.getByRole('button', { name: 'Apply' }).click();
    await expect(entity).toContainText('Lydia');
    await button(page, 'Undo set speaker').click();
    await expect(entity).toHaveText(writer!);
    await button(page, 'Redo set speaker').click();
    await expect(entity).toContainText('Lydia');
  });

  await test.step('both outlast a reload, and the network has them', async () => {
    await page.reload();
    await button(page, 'Open it in Characters').first().click();
    await button(page, /^Speaks \d/).click();
    await expect(page.getByRole('dialog', { name: 'Spoken by Lydia' })).toContainText('a letter');
    await page.keyboard.press('Escape');
    await page.getByRole('tab', { name: 'Network' }).click();
    await button(page, 'Export').first().click();
    const { content } = await savedFile(page, page.getByRole('menuitem', { name: /^GraphML/ }));
    const graph = Buffer.from(content).toString();
    expect(graph).toContain('<edge ');
    expect(graph).toContain('>Lydia<');
    await page.getByRole('tab', { name: 'Who is who' }).click();
    await open('Mr. Darcy');
    await expect(names.getByRole('button', { name: /^Mr\. Hurst \d/ })).toBeVisible();
  });
});
