import { readFileSync } from 'node:fs';
import { unpackExercise } from '../src/core/classroom/exercise/exercise-link.ts';
import { hasShared, sharedPath } from '../src/testing/shared.ts';
import { drop, expect, heading, isClipped, NEEDS_SHARED, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { draftExercise, exerciseFile, saveExercise } from './support/teaching.ts';

test('an assessed exercise is shared without its key, and the teacher’s file brings it back', async ({
  page,
}) => {
  await draftExercise(page, {
    title: 'Week 3',
    kind: 'antecedent',
    mode: 'assessed',
    sentences: [2, 4],
  });
  await expect(page.getByText('This text is public')).toBeVisible();
  await expect(page.getByText('Any earlier mention of the same thing is right')).toBeVisible();
  const key = page.getByRole('region', { name: 'Key of text 1' });
  await key.locator('[data-flag=wanted]').first().click();
  await page.getByLabel('First sentence').fill('1');
  await expect(key).toContainText('Before');
  await expect(key.locator('[data-flag=optional]')).toHaveText(/She/);
  const asked = await key.locator('[data-flag=wanted]').count();
  await expect(
    page.getByRole('group', { name: 'Optional mentions' }).getByRole('button'),
  ).toHaveCount(1);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Preview as a student' }).click();
  await expect(page.getByRole('dialog')).toContainText(`scores 0 of ${asked}`);
  await page.getByRole('button', { name: 'Close' }).click();

  const { link, id } = await saveExercise(page);
  const shared = unpackExercise(link.split('x=')[1]);
  expect(shared.keys).toBeUndefined();
  expect(shared.tasks[0].sentences).toHaveLength(4);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Show QR code' }).click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await page.keyboard.press('Escape');

  const students = await exerciseFile(page, 'students’');
  const teachers = await exerciseFile(page, 'teacher’s');
  expect(String(students.content)).not.toContain('entity');
  expect(teachers.name).toBe('TEACHER-ANSWER-KEY_Week_3.exercise.json');

  await page.getByRole('link', { name: 'Your exercises' }).click();
  await expect(page.getByRole('link', { name: 'Grade', exact: true })).toHaveAttribute(
    'href',
    `#/class?exercise=${id}`,
  );
  await page.getByRole('button', { name: 'Delete Week 3' }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await drop(page, teachers);
  await expect(heading(page)).toHaveText('Week 3');
  await expect(page.getByLabel('Link for students')).toHaveValue(link);
  await drop(page, students);
  await expect(page).toHaveURL(/#\/exercise\?x=/);
});

test('a pasted text gets a proposed key, draws no warning, and a dropped hand-in leads to grading', async ({
  page,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto('./');
  await page.getByRole('link', { name: 'Turn your text into an exercise' }).click();
  await expect(heading(page)).toHaveText('Your exercises');
  await page.getByLabel('Your own text').fill('Mrs. Ruiz met Mr. Ito. She thanked him.');
  await button('Make an exercise').click();
  await page.getByRole('radio', { name: 'Assessed' }).click();
  await button('Save and share').click();
  await expect(page.getByRole('alert')).toContainText('only a model’s proposal');
  const draft = page.url();

  await button('Correct it').click();
  await expect(page.getByRole('region', { name: 'Annotated text' })).toContainText('Mrs. Ruiz');
  await button('Done').click();
  await expect(page).toHaveURL(draft);
  // On a projector, only the mention to be guessed has a question mark.
  await page.goto('./#/present?doc=pasted-1&step=1');
  const index = page.locator('[data-suggested] > [data-subscript]').first();
  expect(await index.evaluate((one) => getComputedStyle(one, '::after').content)).not.toMatch(/\?/);
  const credit = page.getByText(/unreviewed suggestions$/);
  expect(await credit.evaluate(isClipped)).toBe(false);
  await page.goto('./#/read?doc=pasted-1');
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: /^Make an exercise/ }).click();
  await expect(page).toHaveURL(draft);
  await button('Accept as the key').click();
  await page.reload();
  await saveExercise(page);
  await expect(page.getByText('Assessed · Link the mentions · 8 words · 2 points')).toBeVisible();
  await expect(page.getByText('This text is public')).toBeHidden();
  await drop(page, { name: 'cut.exercise.json', content: '{"format":' });
  await expect(page.getByText(/cut.exercise.json: .* cut short/)).toBeVisible();
  await drop(page, { name: 'a.hand-in.json', content: '{}' });
  await expect(page).toHaveURL(/#\/class/);
});

test('a retyped passage of a public corpus draws the warning', async ({ page }) => {
  test.skip(!hasShared, NEEDS_SHARED);
  const book = readFileSync(sharedPath('corpora', 'books', '145_middlemarch.txt'), 'utf8');
  const passage = book.slice(3000, 3300).replace(/\W+/g, ' ');
  const text = `[Ann]1 read ${passage} and [she]1 left.`;
  await draftExercise(page, { title: 'Retyped', kind: 'link', mode: 'assessed', text });
  await expect(page.getByText('Text 1 is from LitBank.')).toBeVisible();
});

test('a draft keeps what is typed, and follows its document until it is saved', async ({
  page,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const text = '[Ann]1 met [Bob]2 at noon. [She]1 thanked [him]2, and [he]2 thanked [her]1.';
  async function deleteMention(words: string): Promise<void> {
    const annotated = page.getByRole('region', { name: 'Annotated text' });
    await annotated.locator('[data-mention]').getByText(words, { exact: true }).click();
    await page.keyboard.press('Delete');
  }
  await page.context().route('**/*.model*', () => {});
  await draftExercise(page, { title: 'Thanks', kind: 'link', mode: 'practice', text });
  await expect(page.getByText('12 words · 4 points').first()).toBeVisible();
  await page.getByLabel('Instructions').fill('Work in pairs.');
  await page.reload();
  await button('Discard').click();
  await button('Undo').click();

  await page.goto('./#/read?doc=pasted-1');
  await button('Annotate').click();
  await page.getByRole('radio', { name: /copy of/i }).check();
  await button('Start annotating').click();
  await deleteMention('her');
  const annotating = page.url();
  await page.goto('./#/teach/new');
  await expect(page.getByLabel('Instructions')).toHaveValue('Work in pairs.');
  // A key with nothing left to review can still be corrected.
  await expect(button('Correct it')).toBeVisible();
  expect(await page.getByRole('heading', { name: /^Text 1/ }).textContent()).toMatch(/\u00a0…$/);
  const { link } = await saveExercise(page);
  expect(unpackExercise(link.split('x=')[1]).keys![0].mentions).toHaveLength(5);

  await page.goto(annotating);
  await deleteMention('he');
  await page.goto('./#/teach');
  await button('Make a new version').click();
  await expect(page.getByText('12 words · 2 points').first()).toBeVisible();
  await saveExercise(page);
  await expect(page.getByText('Its source has changed')).toBeHidden();
});
