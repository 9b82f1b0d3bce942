import {
  TASK_KIND_LABELS,
  type KeyedExercise,
  type Task,
} from '../../../core/classroom/exercise/exercise.ts';
import { pointsAvailable } from '../../../core/classroom/exercise/mark-answer.ts';
import { counted } from '../../../core/util/words.ts';

export const MODE_LABELS = { practice: 'Practice', assessed: 'Assessed' } as const;

/** A task's `words` are tokens. A teacher does not count punctuation as words. */
export function lengthOf(tasks: readonly Task[]): string {
  const words = tasks.flatMap((task) => task.words).filter((word) => /[\p{L}\p{N}]/u.test(word));
  return counted(words.length, 'word');
}

export function summaryOf({ mode, rule, tasks, keys }: KeyedExercise): string {
  const kinds = new Set(tasks.map(({ kind }) => TASK_KIND_LABELS[kind]));
  const points = tasks.reduce((sum, task, at) => sum + pointsAvailable(task, keys[at], rule), 0);
  const parts = [MODE_LABELS[mode], ...kinds, lengthOf(tasks), counted(points, 'point')];
  return parts.join(' · ');
}
