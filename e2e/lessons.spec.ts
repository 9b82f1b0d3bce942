import type { Locator, Page } from '@playwright/test';
import { LESSONS, needsTransformer } from '../src/core/classroom/lessons/table.ts';
import { expect, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { doStep, feedback, press } from './support/lessons.ts';
import { visitThenGoOffline } from './support/offline.ts';

function lessonLinks(page: Page): Locator {
  return page.getByRole('list', { name: 'Lessons' }).getByRole('link');
}

/** The answer to an integer program is shown by its switch, until it is done again. */
async function showAnswerAndRetry(page: Page): Promise<void> {
  const culprit = page.getByRole('switch', { name: 'A permit must be used' });
  await expect(culprit).toBeChecked();
  await press(page.getByRole('button', { name: 'Show the answer' }));
  await expect(culprit).not.toBeChecked();
  await press(page.getByRole('button', { name: 'Do it again' }));
  await expect(culprit).toBeChecked();
}

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('lessons are completed or ask for their download, and each kind of step passes axe', async ({
    page,
  }) => {
    await visitThenGoOffline(page, '#/learn');
    await lessonLinks(page).first().click();
    const checked = new Set<string>();
    const small = LESSONS.filter((lesson) => !needsTransformer(lesson));
    for (const lesson of small) {
      await expect(page).toHaveURL(new RegExp(`#/learn/${lesson.name}`));
      for (const step of lesson.steps) {
        await expect(page.getByRole('heading', { name: step.title, exact: true })).toBeFocused();
        if (step.kind === 'ilp') await showAnswerAndRetry(page);
        await doStep(page, step);
        await expect(page.locator('[data-kind][data-outcome=solved]')).toBeVisible();
        if (step === lesson.steps[0] || !checked.has(step.kind))
          await expectAccessible(page, 'main');
        checked.add(step.kind);
        await press(page.getByRole('button', { name: 'Continue', exact: true }));
      }
      await expect(page.getByRole('heading', { name: 'Lesson finished' })).toBeVisible();
      if (lesson === LESSONS[0]) await expectAccessible(page, 'main');
      await press(page.getByRole('button', { name: 'Next lesson' }));
    }
    await expect(page.getByText('This lesson needs the transformer')).toBeVisible();
    await press(page.getByRole('link', { name: 'All lessons' }));
    await expect(lessonLinks(page).filter({ hasText: 'Finished' })).toHaveCount(small.length);
    await expectAccessible(page, 'main');
  });
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 }, colorScheme: 'dark' });

  test('a mistake is explained, nobody is stuck, and progress survives a reload', async ({
    page,
  }) => {
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    await page.goto('./#/learn/mentions');
    await page.locator('[data-mention]', { hasText: 'the instrument' }).tap();
    await button('Continue').tap();
    await button('fed').tap();
    await expect(feedback(page)).toContainText('Fed is a verb');
    await button('hungry').tap();
    await expect(feedback(page)).toContainText('a hungry fox. 4 more to find');
    await expect(button('hungry')).toBeFocused();
    await expectAccessible(page, 'main');
    await button('Show the answer').tap();
    await expect(page.getByText('5 of 5 found')).toBeVisible();

    await page.getByRole('link', { name: 'Singleton' }).tap();
    await expect(page.locator('[data-wanted]')).toContainText('mentioned only once');
    await page.getByRole('searchbox').fill('b3');
    await expect(page.getByRole('term')).toHaveText(['B³', 'CoNLL F1', 'F̄']);
    await expectAccessible(page, 'main');

    await page.getByRole('link', { name: 'All lessons' }).tap();
    await page.reload();
    await expect(lessonLinks(page).first()).toContainText('2 of 10 steps done');
    await lessonLinks(page).first().tap();
    await expect(page.getByRole('heading', { name: 'Mentions inside mentions' })).toBeVisible();

    await test.step('Run takes the text in the box, even while an earlier one runs', async () => {
      let release!: () => void;
      const held = new Promise<void>((resolve) => (release = resolve));
      await page.context().route('**/*.model*', (route) => held.then(() => route.continue()));
      const step = LESSONS[0].steps.findIndex(({ kind }) => kind === 'try') + 1;
      await page.getByRole('button', { name: `Step ${step}:` }).tap();
      for (const text of ['Mrs. Ruiz sang. She was flat.', 'Mr. Ito sang. He was flat.']) {
        await page.getByLabel('Your text').fill(text);
        await button('Run the model').click();
      }
      release();
      await expect(page.getByRole('list', { name: 'Its links' })).toContainText('Ito');

      const long = 'It rained. '.repeat(60);
      await page.getByLabel('Your text').fill(long);
      await page.reload();
      await expect(page.getByLabel('Your text')).toHaveValue(long);
    });
  });
});
