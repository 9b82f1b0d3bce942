import type { Locator, Page } from '@playwright/test';
import { choose, expect, inspector, openText, pane, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';

const TEXT =
  'Before she sailed, Mara sold the kayak. Tomas mended the hull for Mara. They paid alot.';

const text = (page: Page) => page.getByRole('region', { name: 'Annotated text' });
const rows = (page: Page) => page.getByRole('listbox', { name: 'Entities' }).getByRole('option');
const row = (page: Page, name: string) =>
  page.getByRole('listbox', { name: 'Entities' }).getByRole('option', { name });
const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
const mention = (page: Page, words: string) =>
  text(page).locator('[data-mention]', { hasText: new RegExp(`^${words}$`) });

async function annotate(page: Page, start: string) {
  await openText(page, TEXT);
  await expect(pane(page)).toHaveText(TEXT);
  await button(page, 'Annotate').click();
  await page.getByRole('radio', { name: start }).check();
  await page.getByLabel('Your name').fill('Tester');
  await button(page, 'Start annotating').click();
}

async function pick(trigger: Locator, query: string) {
  await trigger.press('Enter');
  const search = trigger.page().getByRole('dialog').last().getByRole('combobox');
  await search.fill(query);
  await search.press('Enter');
  await expect(trigger.page().locator('input[role="combobox"]')).toHaveCount(0);
}

async function type(field: Locator, value: string) {
  await field.fill(value);
  await field.press('Enter');
}

async function expectEntities(page: Page, ...labels: string[]) {
  await expect
    .poll(() => rows(page).evaluateAll((all) => all.map((one) => one.ariaLabel)))
    .toEqual(labels);
}

async function undo(page: Page) {
  await button(page, /^Undo\b/).click();
}

test('the panels edit entities, mentions and tokens, and each step can be undone', async ({
  page,
}) => {
  await annotate(page, 'Start from nothing');
  const details = page.getByRole('region', { name: 'Selected entity' });
  const side = inspector(page);

  await test.step('find', async () => {
    await button(page, 'Find').click();
    await page.getByLabel('Words to find').fill('mara');
    await expect(page.getByText('2 hits, 2 ticked')).toBeVisible();
    await page.getByRole('checkbox').last().uncheck();
    // Finding the hits again must keep the choice.
    await page.getByLabel('Words to find').fill('Mara');
    await expect(button(page, 'Add 1 hit')).toBeVisible();
    await button(page, 'Tick all').click();
    await button(page, 'Add 2 hits').click();
    await expectEntities(page, 'Mara, 2 mentions');
    await undo(page);
    await expectEntities(page);
    for (const words of ['Mara', 'she', 'the kayak', 'Tomas', 'hull', 'They']) {
      await button(page, 'Find').click();
      await type(page.getByLabel('Words to find'), words);
    }
    await expect(rows(page)).toHaveCount(6);
    await button(page, 'Find').click();
    await page.getByLabel('Words to find').fill('she');
    await expect(page.getByText('1 hit, 0 ticked')).toBeVisible();
    await page.getByRole('checkbox').check();
    await button(page, /^Add to/).click();
    await page.getByRole('listbox', { name: 'Add the hits to' }).getByText('Mara').click();
    await button(page, 'Add 1 hit').click();
    await expect(row(page, 'Mara, 3 mentions')).toBeVisible();
    await undo(page);
  });

  await test.step('entities', async () => {
    await row(page, 'she').dragTo(row(page, 'Mara'));
    await expect(row(page, 'Mara, 3 mentions')).toBeVisible();
    await undo(page);
    await row(page, 'she').click();
    await pick(button(details, 'Merge into'), 'mara');
    await type(details.getByLabel('Entity name'), 'The <b>sailor');
    await type(details.getByLabel('Entity type'), 'person');
    await page.getByLabel('Search the entities').fill('person');
    await expectEntities(page, 'The <b>sailor, 3 mentions');
    await rows(page).click();
    await page.getByLabel('Search the entities').fill('');
    await pick(button(details, 'Split'), 'from this');
    await expect(row(page, 'Mara, 2 mentions')).toBeVisible();
    await expect(page.locator('aside :focus')).toHaveCount(1);
    await type(details.getByLabel('Entity name'), 'Tomas');
    await button(details, 'Merge into').click();
    const namesake = page.getByRole('dialog').getByRole('option', { name: 'Tomas' });
    await expect(namesake).toContainText('the kayak. Tomas mended the hull');
    await page.keyboard.press('Escape');
    await undo(page);
    await undo(page);
    await row(page, 'They').click();
    await pick(button(details, 'Add a split antecedent'), 'sailor');
    await pick(button(details, 'Add a split antecedent'), 'Tomas');
    await expect(button(details, /^Remove the antecedent/)).toHaveCount(2);
    await row(page, 'Tomas').click();
    await button(details, 'Delete the entity and its mentions').click();
    await expect(row(page, 'Tomas')).toHaveCount(0);
    await expect(page.getByRole('listbox', { name: 'Entities' })).toBeFocused();
    await undo(page);
  });

  await test.step('a mention', async () => {
    await row(page, 'sailor').click();
    await pick(button(side, 'Choose the postcedent'), 'Mara');
    await expect(side.getByRole('switch', { name: 'Marked as cataphoric' })).toBeChecked();
    await expect(side.getByRole('definition')).toHaveText('Maraannotated');
    await row(page, 'hull').click();
    await expect(side).toContainText('decided by Tester');
    const words = side.getByRole('toolbar');
    await button(words, 'mended').click();
    await expect(side.getByRole('heading', { level: 2 })).toContainText('mended … hull');
    await undo(page);
    await button(words, 'the').click();
    await pick(button(side, /^Head/), 'the');
    await expect(button(side, /^Head/)).toHaveText('Head: the');
    await pick(button(side, 'Add a bridge'), 'kayak');
    await type(side.getByLabel('Relation to “the kayak”'), 'part');
    await expect(side.getByLabel('Relation to “the kayak”')).toHaveValue('part');
    await button(side, 'Add an attribute to the entity').click();
    await page.getByLabel('Name', { exact: true }).fill('material');
    await type(page.getByLabel('Value', { exact: true }), 'wood');
    await expect(side.getByLabel('material of the entity')).toHaveText('wood');
    await choose(page, 'material of the entity', 'Another value…');
    await expect(side.getByLabel('material of the entity')).toBeFocused();
    await type(side.getByLabel('material of the entity'), 'cedar');
    await expect(side.getByLabel('material of the entity')).toHaveValue('cedar');
    await side.getByLabel('Note').fill('Whose hull?');
    await row(page, 'Tomas').click();
    await expect(side.getByLabel('Note')).toHaveValue('');
    await row(page, 'hull').click();
    await expect(side.getByLabel('Note')).toHaveValue('Whose hull?');
    const { violations } = await axeOn(page).include('aside').analyze();
    expect.soft(violations).toEqual([]);
    await pick(button(side, /^Entity/), 'kayak');
    await expect(row(page, 'the kayak, 2 mentions')).toBeVisible();
    await undo(page);
  });

  await test.step('marked mentions', async () => {
    await mention(page, 'Tomas').click();
    await mention(page, 'They').click({ modifiers: ['Control'] });
    await button(side, 'Delete all').click();
    await expect(rows(page)).toHaveCount(3);
    await expect(page.locator('aside :focus')).toHaveCount(1);
    await undo(page);
    await mention(page, 'Tomas').click();
    await mention(page, 'the kayak').click({ modifiers: ['Control'] });
    await row(page, 'sailor').click();
    await button(details, 'Move 2 marked here').click();
    await expect(row(page, 'sailor, 5 mentions')).toBeVisible();
    await undo(page);
    await mention(page, 'Tomas').click();
    await mention(page, 'the kayak').click({ modifiers: ['Control'] });
    await pick(button(side, 'Move all'), 'sailor');
    await expect(row(page, 'sailor, 5 mentions')).toBeVisible();
    await undo(page);
  });

  await test.step('marked words', async () => {
    await text(page).press('Control+End');
    await text(page).press('ArrowLeft');
    await pick(button(side, 'Split the token'), 'a');
    await expect(side.getByLabel('Spelling')).toHaveValue('a');
    await button(side, 'Merge with next').click();
    await expect(side.getByLabel('Spelling')).toHaveValue('alot');
    await type(side.getByLabel('Spelling'), 'dearly');
    await expect(text(page)).toContainText('paid dearly.');
    await button(side, 'Start a sentence here').click();
    await expect(side.getByRole('heading', { name: 'Sentence 4' })).toBeVisible();
    await button(side, 'Join to the previous').click();
    await expect(side.getByRole('heading', { name: 'Sentence 3' })).toBeVisible();
    await pick(button(side, 'Insert ∅ before'), 'Tomas');
    await expect(row(page, 'Tomas, 2 mentions')).toBeVisible();
    await expect(side.getByRole('heading', { level: 2 })).toContainText('∅');
    for (let step = 0; step < 6; step++) await undo(page);
    await expect(text(page)).toHaveText(TEXT);
  });
});

test('a suggestion is accepted or rejected in the inspector', async ({ page }) => {
  await annotate(page, 'Start from the prediction');
  const side = inspector(page);
  await mention(page, 'she').click();
  await expect(side).toContainText('suggested by');
  await button(side, 'Reject').click();
  await expect(row(page, 'she, 1 mention')).toBeVisible();
  await undo(page);
  await button(side, 'Accept').click();
  await expect(side).toContainText('decided by Tester');
});
