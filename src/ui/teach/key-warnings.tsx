import type { ReactElement } from 'react';
import type { KeyedExercise } from '../../core/teaching/exercise/exercise.ts';
import { givesAway } from '../../core/teaching/exercise/problems.ts';
import { useExercises } from '../../state/exercises.ts';
import { Notice } from '../kit/notice.tsx';

/** The ways in which a student could come by an assessed exercise's key. */
export function KeyWarnings({ exercise }: { exercise: KeyedExercise }): ReactElement | null {
  const others = useExercises().filter(({ id }) => id !== exercise.id);
  if (exercise.mode !== 'assessed') return null;
  const { tasks, keys } = exercise;
  const published = keys.flatMap(({ publicSource }, index) =>
    publicSource ? `Text ${index + 1} is from ${publicSource}.` : [],
  );
  const telling = others.find((other) => tasks.some((task) => givesAway(other, task)));
  return (
    <>
      {published.length > 0 && (
        <Notice tone="warning" title="This text is public, so its key can be looked up">
          {published.join(' ')} For marks that matter, annotate a text of your own.
        </Notice>
      )}
      {telling && (
        <Notice tone="warning" title="Another exercise gives answers away">
          “{telling.title}” uses some of the same sentences. Anyone with its link can read answers
          to this one from it.
        </Notice>
      )}
    </>
  );
}
