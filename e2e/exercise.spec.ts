import type { Page } from '@playwright/test';
import { packExercise } from '../src/core/classroom/exercise/exercise-link.ts';
import { writeExerciseFile } from '../src/core/classroom/exercise/files.ts';
import { readHandIn } from '../src/core/classroom/exercise/read-files.ts';
import { kayakExercise } from '../src/testing/student-exercise.ts';
import { expect, heading, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import {
  board,
  goToTask,
  handIn,
  linkMentions,
  markMentions,
  pickMentions,
  press,
  pressButton,
} from './support/student.ts';

const ASSESSED = `./#/exercise?x=${packExercise(kayakExercise('assessed'))}`;

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 760 } });

  test('a student answers by touch, comes back without the link, and hands in', async ({
    page,
  }) => {
    await page.goto(ASSESSED);
    await markMentions(page, 'her old kayak', 'her', 'left');
    await pressButton(page, 'Undo');
    await goToTask(page, 2);
    await linkMentions(page, 'Mara', 'she', 'her');
    await linkMentions(page, 'it', 'her');
    await pressButton(page, 'I meant “her old kayak”');
    await expectAccessible(page);
    await goToTask(page, 3);
    await pressButton(page, 'Nothing earlier');
    await pickMentions(page, 'Mara');
    const again = await page.context().newPage();
    await page.close();

    await again.goto('./#/exercise');
    await press(again.getByRole('link', { name: /The old kayak/ }));
    await expect(board(again)).toContainText('Question 3 of 4');
    const { name, content } = await handIn(again, 'Zoë Ng');
    await expect(again.getByText('You have not finished tasks 3 and 4')).toBeVisible();
    expect(name).toBe('Zoë_Ng_The_old_kayak.hand-in.json');
    expect(readHandIn(name, content).answers).toEqual([
      {
        kind: 'mentions',
        spans: [
          { start: 6, end: 9 },
          { start: 6, end: 7 },
        ],
      },
      {
        kind: 'link',
        chains: [
          [0, 1, 3],
          [2, 5],
        ],
      },
      {
        kind: 'antecedent',
        choices: [
          { mention: 0, antecedent: null },
          { mention: 3, antecedent: 1 },
        ],
      },
      { kind: 'cataphors', mentions: [] },
    ]);

    await pressButton(again, 'Start afresh');
    await pressButton(again, 'Clear the work');
    await expect(board(again)).toContainText('No mentions marked');
    expect(await again.evaluate(() => JSON.stringify(localStorage))).not.toContain('Zoë');
  });
});

test('practice by keyboard gives feedback, another try and the answer', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(`./#/exercise?x=${packExercise(kayakExercise('practice'))}`);
  const text = page.getByRole('region', { name: 'Text of the task' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  for (const key of 'ArrowRight Enter Enter ArrowRight Enter Enter'.split(' '))
    await text.press(key);
  await button('Check').press('Enter');
  const feedback = page.getByRole('region', { name: 'Feedback' });
  await expect(feedback).toContainText('You marked “left”');
  await expect(text.locator('[data-flag="right"]')).toHaveText('she');
  await expectAccessible(page);

  await button('See the answer').press('Enter');
  await expect(text.locator('[data-flag="chosen"]')).toHaveCount(7);
  await button('Try again').press('Enter');
  await text.press('Control+z');
  await button('Check').press('Enter');
  await page.reload();
  await expect(feedback).toContainText('1 of 7');
  expect(fetched.filter((url) => url.includes('/models/'))).toEqual([]);
});

async function blockStorage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
}

test('with no storage, an exercise works in a frame and from a file, and a cut link says so', async ({
  page,
  baseURL,
}) => {
  const frame = `<iframe width="1200" height="680" sandbox="allow-scripts allow-same-origin" src="${new URL(ASSESSED, baseURL).href}"></iframe>`;
  await blockStorage(page);
  await page.route('**/course.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: frame }),
  );
  await page.goto('./course.html');
  const inside = page.frameLocator('iframe');
  await expect(inside.getByText('This browser is not saving your work')).toBeVisible();
  await inside
    .getByRole('button', { name: /Hand in/ })
    .first()
    .click();
  await inside.getByLabel('Your name').fill('Sam');
  await expect(inside.getByLabel('Your name')).toHaveValue('Sam');

  await page.goto(ASSESSED.slice(0, -40));
  await expect(page.getByRole('alert').filter({ hasText: 'cut short or damaged' })).toBeVisible();
  const buffer = Buffer.from(writeExerciseFile(kayakExercise('assessed')));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'kayak.json', mimeType: 'application/json', buffer });
  await expect(heading(page)).toHaveText('The old kayak');
  await expect(page.getByText('This browser is not saving your work')).toBeVisible();
  await goToTask(page, 4);
  await pickMentions(page, 'she');
  const { name, content } = await handIn(page, 'Sam');
  expect(readHandIn(name, content).answers[3]).toEqual({ kind: 'cataphors', mentions: [0] });
});
