import type { Page } from '@playwright/test';
import { TASK_KIND_LABELS, type TaskKind } from '../../src/core/classroom/exercise/exercise.ts';
import { choose, expect, savedFile, type TestFile } from './app.ts';

export interface ExerciseWish {
  readonly title: string;
  readonly kind: TaskKind;
  readonly mode: 'practice' | 'assessed';
  /** An annotated text in brackets notation. Without it, the sample is used. */
  readonly text?: string;
  readonly sample?: string;
  readonly sentences?: readonly [first: number, last: number];
}

/** Fills in the editor, and leaves it open. */
export async function draftExercise(page: Page, wish: ExerciseWish): Promise<void> {
  const { title, kind, mode, text, sample = 'The Night Ferry', sentences } = wish;
  await page.goto('./#/teach/new');
  await page.getByLabel('Title').fill(title);
  await page.getByRole('radio', { name: mode === 'practice' ? 'Practice' : 'Assessed' }).click();
  if (text) {
    await page.getByLabel('Your own text').fill(text);
    await page.getByRole('button', { name: 'Use this text' }).click();
  } else await choose(page, 'Add a text', sample);
  await choose(page, 'Task', new RegExp(`^${TASK_KIND_LABELS[kind]}`));
  if (sentences) {
    await page.getByLabel('First sentence').fill(String(sentences[0]));
    await page.getByLabel('Last sentence').fill(String(sentences[1]));
  }
  await expect(page.getByRole('button', { name: 'Save and share' })).toBeEnabled();
}

/** Ends on the page that shares it. */
export async function makeExercise(
  page: Page,
  wish: ExerciseWish,
): Promise<{ link: string; id: string }> {
  await draftExercise(page, wish);
  return saveExercise(page);
}

export async function saveExercise(page: Page): Promise<{ link: string; id: string }> {
  await page.getByRole('button', { name: 'Save and share' }).click();
  const link = await page.getByLabel('Link for students').inputValue();
  return { link, id: /exercise=([\w-]+)/.exec(page.url())![1] };
}

export function exerciseFile(page: Page, reader: 'teacher’s' | 'students’'): Promise<TestFile> {
  return savedFile(page, page.getByRole('button', { name: `Download ${reader} file` }));
}
