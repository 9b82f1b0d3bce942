// Tells the teacher when a saved exercise's source has changed, or a file has differed from it.
import { useCallback, type ReactElement } from 'react';
import { describeRuling } from '../../../core/classroom/grading/rulings.ts';
import { listed } from '../../../core/util/words.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { useJob } from '../../../jobs/use-job.ts';
import { useHeaders } from '../../../project/library.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { navigate } from '../../../ui/route.ts';
import type { DraftPart, ExerciseRecord } from '../classroom.records.ts';
import { dismissDifferences, useExerciseRecord } from '../exercises.ts';
import { changeDraft } from './drafts.ts';
import { isOutdated } from './parts.ts';
import styles from './teach.module.css';

export function ExerciseNews({ id }: { id: string }): ReactElement | undefined {
  const record = useExerciseRecord(id);
  return (
    record && (
      <>
        {record.isRevived && (
          <Notice onDismiss={() => dismissDifferences(id)}>
            This exercise was in the trash. It is back, with its hand-ins and rulings.
          </Notice>
        )}
        {record.differences && <Differences record={record} />}
        <ChangedSource record={record} />
      </>
    )
  );
}

function Differences({ record }: { record: ExerciseRecord }): ReactElement {
  const { exercise, differences = [] } = record;
  return (
    <Notice
      tone="warning"
      title="A teacher’s file or backup differed from this exercise"
      onDismiss={() => dismissDifferences(exercise.id)}
    >
      <ul className={styles.rule} aria-label="Differences">
        {differences.map(({ about, isTaken }, at) => (
          <li key={at}>
            <b>{isTaken ? 'Added, so marks may have changed:' : 'Kept as it is here:'}</b>{' '}
            {typeof about === 'string' ? `${about}.` : describeRuling(exercise, about)}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function ChangedSource({ record }: { record: ExerciseRecord }): ReactElement | null {
  const { exercise, sources } = record;
  const headers = useHeaders();
  const { value: outdated = [] } = useJob(
    useCallback(
      async ({ signal }: JobControl) => {
        const verdicts = await Promise.all(
          exercise.tasks.map((task, at) => {
            const part = { task, key: exercise.keys[at], source: sources?.[task.id] };
            return isOutdated(part as DraftPart, signal);
          }),
        );
        return exercise.tasks.filter((_, at) => verdicts[at]);
      },
      // oxlint-disable-next-line react/exhaustive-deps -- any edit of a document changes the headers
      [exercise, sources, headers],
    ),
  );
  if (outdated.length === 0) return null;
  const renew = (): void => {
    changeDraft({ exercise: exercise.id }, ({ parts }) => ({
      parts: parts.map((part) =>
        outdated.some(({ id }) => id === part.task.id) ? { ...part, isSaved: undefined } : part,
      ),
    }));
    navigate('teach/edit', { exercise: exercise.id });
  };
  return (
    <Notice tone="warning" title="Its source has changed">
      <p>
        The text or annotation of {listed([...new Set(outdated.map(({ title }) => `“${title}”`))])}{' '}
        has changed since this exercise was saved. It still has the old text and key.
      </p>
      <Button onClick={renew}>Make a new version</Button>
    </Notice>
  );
}
