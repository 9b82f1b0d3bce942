// Warns where an assessed exercise's key can be found by other means.
import { useCallback, useState, type ReactElement } from 'react';
import type { KeyedExercise, Task } from '../../../core/classroom/exercise/exercise.ts';
import { givesAway } from '../../../core/classroom/exercise/problems.ts';
import { PUBLIC_CORPORA } from '../../../core/classroom/exercise/public-source.ts';
import { hasPrintedRun } from '../../../core/classroom/exercise/text-prints.ts';
import { groupBy } from '../../../core/util/lists.ts';
import { listed } from '../../../core/util/words.ts';
import { download } from '../../../jobs/download.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { useJob } from '../../../jobs/use-job.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { useExercises } from '../exercises.ts';

interface PrintedCorpus {
  readonly name: string;
  readonly prints: Uint8Array;
}

let corpora: readonly PrintedCorpus[] | undefined;
/** Answers are cached, since the editor asks again at every letter typed into a title. */
const found = new WeakMap<Task, string | undefined>();

/** The ways in which a student could come by an assessed exercise's key. */
export function KeyWarnings({ exercise }: { exercise: KeyedExercise }): ReactElement | null {
  return exercise.mode === 'assessed' ? <Warnings exercise={exercise} /> : null;
}

function Warnings({ exercise }: { exercise: KeyedExercise }): ReactElement {
  const others = useExercises().filter(({ id }) => id !== exercise.id);
  const { tasks, keys } = exercise;
  const { value, error, retry } = useJob(
    useCallback(({ signal }: JobControl) => findPublicCorpora(tasks, signal), [tasks]),
  );
  // The last answer stands meanwhile, so that the warning does not blink while a title is typed.
  const [corpora, setCorpora] = useState(value);
  if (value && value !== corpora) setCorpora(value);
  const sources = groupBy(
    [...keys.keys()],
    (index) => keys[index].publicSource ?? corpora?.[index],
  );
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
      {error && published.length === 0 && (
        <Notice tone="warning" title="Could not check whether this text is public">
          {error} <Button onClick={retry}>Try again</Button>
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

/** For each task, the public corpus that has a passage of its text, if any. */
async function findPublicCorpora(
  tasks: readonly Task[],
  signal: AbortSignal,
): Promise<(string | undefined)[]> {
  for (const task of tasks.filter((each) => !found.has(each))) {
    corpora ??= await downloadPrints(signal);
    const text = task.words.join('');
    found.set(task, corpora.find(({ prints }) => hasPrintedRun(text, prints))?.name);
  }
  return tasks.map((task) => found.get(task));
}

function downloadPrints(signal: AbortSignal): Promise<PrintedCorpus[]> {
  return Promise.all(
    Object.values(PUBLIC_CORPORA).map(async ({ name, prints }) => {
      const blob = await download(prints, 'the list of public texts', { signal });
      return { name, prints: new Uint8Array(await blob.arrayBuffer()) };
    }),
  );
}
