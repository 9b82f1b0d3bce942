// `#/exercise`: the exercise in a link, or the list of those that this browser keeps.
import { RotateCcw } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { unpackExercise } from '../../../core/classroom/exercise/exercise-link.ts';
import type { Exercise } from '../../../core/classroom/exercise/exercise.ts';
import { forStudents } from '../../../core/classroom/exercise/for-students.ts';
import { isAnswered } from '../../../core/classroom/feedback/progress.ts';
import { MAX_TEACHING_FILE_BYTES } from '../../../core/util/limits.ts';
import { counted } from '../../../core/util/words.ts';
import { describeFailure } from '../../../jobs/failure.ts';
import type { NamedBlob } from '../../../jobs/load-blob.ts';
import { useJob } from '../../../jobs/use-job.ts';
import { useRecords } from '../../../project/project.ts';
import { Notice } from '../../../ui/kit/notice.tsx';
import { hashOf } from '../../../ui/place.ts';
import { navigate, useParameter } from '../../../ui/route.ts';
import { FilePicker } from '../../library/index.ts';
import { KEPT_EXERCISE, type KeptExercise } from '../classroom.records.ts';
import { ConfirmButton } from '../confirm-button.tsx';
import styles from './exercise.module.css';
import {
  clearWork,
  isEarlier,
  keepExercise,
  keptExercise,
  openStudentWork,
  removeKept,
  storageNameOf,
  useStoredWork,
  workOn,
} from './student-work.ts';
import { Worksheet } from './worksheet.tsx';

interface Problem {
  readonly title: string;
  readonly text: string;
}

export function ExerciseView(): ReactElement | null {
  return useJob(openStudentWork).pending ? null : <Page />;
}

/** `x` is a packed exercise, and `open` names one that this browser keeps. */
function Page(): ReactElement {
  const packed = useParameter('x');
  const kept = useParameter('open');
  const { exercise, problem } = useMemo(() => exerciseAt(packed, kept), [packed, kept]);
  const name = useMemo(
    () => exercise && (packed === undefined ? kept : storageNameOf(exercise)),
    [exercise, packed, kept],
  );
  return (
    <div key={name} className={styles.view}>
      {exercise && name ? (
        <Worksheet exercise={exercise} name={name} />
      ) : (
        <ExerciseList problem={problem} />
      )}
    </div>
  );
}

function exerciseAt(packed?: string, kept?: string): { exercise?: Exercise; problem?: Problem } {
  if (packed !== undefined) {
    try {
      return { exercise: forStudents(unpackExercise(packed)) };
    } catch (error) {
      const advice =
        'If that fails too, ask your teacher for the exercise as a file, and open it here.';
      return {
        problem: { title: 'The link did not open', text: `${describeFailure(error)} ${advice}` },
      };
    }
  }
  if (kept === undefined) return {};
  const text =
    'This address works only where the exercise was opened before. Use your teacher’s link or file.';
  return keptExercise(kept) ?? { problem: { title: 'The exercise is not on this device', text } };
}

/** The way in without a link: a file, or an exercise opened here before. */
function ExerciseList({ problem }: { readonly problem?: Problem }): ReactElement {
  const kept = useRecords(KEPT_EXERCISE)
    .map(({ value }) => value)
    .sort((a, b) => b.opened - a.opened);
  const [fileProblem, setFileProblem] = useState<Problem>();
  const shown = fileProblem ?? problem;

  async function open([file]: NamedBlob[]): Promise<void> {
    if (!file) return;
    try {
      // Reading one byte past the limit is enough to tell that a file is too large.
      const bytes = new Uint8Array(
        await file.blob.slice(0, MAX_TEACHING_FILE_BYTES + 1).arrayBuffer(),
      );
      const { readExerciseFile } = await import('../../../core/classroom/exercise/read-files.ts');
      navigate('exercise', { open: keepExercise(readExerciseFile(file.name, bytes)) });
    } catch (error) {
      setFileProblem({ title: 'The file did not open', text: describeFailure(error) });
    }
  }

  return (
    <div className={styles.narrow}>
      <a className={styles.back} href="#/learn">
        Postcedent · Learn
      </a>
      <h1 className={styles.title}>Your exercises</h1>
      {shown && (
        <Notice tone="error" title={shown.title}>
          {shown.text}
        </Notice>
      )}
      <p className={styles.instructions}>
        Follow the link that your teacher gave you, or open their file here. You need no account,
        and your answers stay on this device.
      </p>
      <div className={styles.actions}>
        <FilePicker label="Open an exercise file" onPick={(files) => void open(files)} />
      </div>
      {kept.length === 0 ? (
        <p className={styles.aside}>
          Nothing to do yet? <a href="#/learn">Try a lesson</a>, or{' '}
          <a href="#/teach">make an exercise from a sample</a>.
        </p>
      ) : (
        <>
          <h2 className={styles.heading}>On this device</h2>
          <ul className={styles.kept}>
            {kept.map((each) => (
              <KeptRow key={each.name} kept={each} />
            ))}
          </ul>
          <div className={styles.actions}>
            <ConfirmButton
              label="Clear all work for the next student"
              icon={RotateCcw}
              question="Clear all work?"
              confirm="Clear all work"
              onConfirm={() => clearWork()}
            >
              The names and answers in every exercise are removed from this device. The exercises
              stay. This cannot be undone.
            </ConfirmButton>
          </div>
        </>
      )}
    </div>
  );
}

function KeptRow({ kept }: { readonly kept: KeptExercise }): ReactElement {
  const { name, exercise } = kept;
  const { tasks, mode, title } = exercise;
  const { answers, student, downloaded } = workOn(exercise, useStoredWork(name));
  const answered = tasks.filter((task, at) => isAnswered(task, answers[at])).length;
  const facts = [
    mode === 'practice' ? 'Practice' : 'To hand in',
    `${answered} of ${counted(tasks.length, 'task')} answered`,
    student.trim(),
    isEarlier(kept) && 'earlier answers',
    downloaded && (downloaded.isStale ? 'changed since the download' : 'downloaded'),
  ];
  return (
    <li>
      <a href={hashOf({ view: 'exercise', parameters: { open: name } })}>
        <strong>{title || 'Exercise'}</strong>
        <span>{facts.filter(Boolean).join(' · ')}</span>
      </a>
      <ConfirmButton
        label="Remove"
        name={`Remove ${title}`}
        question="Remove this exercise?"
        confirm="Remove it"
        onConfirm={() => removeKept(name)}
      >
        “{title}” and the answers to it are removed from this device. This cannot be undone.
      </ConfirmButton>
    </li>
  );
}
