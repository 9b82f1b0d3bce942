import type { ReactElement } from 'react';
import { groupBy } from '../../core/model/group-by.ts';
import type { KeyedExercise } from '../../core/teaching/exercise/exercise.ts';
import { givesAway } from '../../core/teaching/exercise/problems.ts';
import { useExercises } from '../../state/exercises.ts';
import { listed } from '../common/listed.ts';
import { Notice } from '../kit/notice.tsx';

/** The ways in which a student could come by an assessed exercise's key. */
export function KeyWarnings({ exercise }: { exercise: KeyedExercise }): ReactElement | null {
  const others = useExercises().filter(({ id }) => id !== exercise.id);
  if (exercise.mode !== 'assessed') return null;
  const { tasks, keys } = exercise;
  const sources = groupBy([...keys.keys()], (index) => keys[index].publicSource);
  const published = [...sources].flatMap(([source, indexes]) => {
    const numbers = listed(indexes.map((index) => String(index + 1)));
    const texts = indexes.length === 1 ? `Text ${numbers} is` : `Texts ${numbers} are`;
    return source ? `${texts} from ${source}.` : [];
  });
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
