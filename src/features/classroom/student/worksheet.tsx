// A student's way through an exercise.
import { ArrowLeft, RotateCcw } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Answer, Exercise, Marking } from '../../../core/classroom/exercise/exercise.ts';
import { markAnswer } from '../../../core/classroom/exercise/mark-answer.ts';
import { isAnswered, isBlank } from '../../../core/classroom/feedback/progress.ts';
import { useStorageStatus } from '../../../project/store/status.ts';
import { Notice } from '../../../ui/kit/notice.tsx';
import { ConfirmButton } from '../confirm-button.tsx';
import { HandInPage, ResultsPage } from './closing-pages.tsx';
import styles from './exercise.module.css';
import {
  clearWork,
  keepExercise,
  saveWork,
  useStoredWork,
  workOn,
  type Work,
} from './student-work.ts';
import { TaskPage } from './task-page.tsx';

interface WorksheetProps {
  readonly exercise: Exercise;
  /** The name under which the student's work is stored. */
  readonly name: string;
}

/** One exercise, a task at a time. */
export function Worksheet({ exercise, name }: WorksheetProps): ReactElement {
  const { title, instructions, mode, tasks, keys, rule } = exercise;
  const isFailing = useStorageStatus(({ failure }) => failure !== undefined);
  const stored = useStoredWork(name);
  const work = useMemo(() => workOn(exercise, stored), [exercise, stored]);
  const { step, answers, checked } = work;
  const [isResumed, setResumed] = useState(() => !answers.every(isBlank));
  // This changes with each new student, so that Undo cannot bring back the last one's answers.
  const [sitting, setSitting] = useState(0);
  const markings = useMemo(
    () =>
      tasks.map((task, at) =>
        keys && checked[at] ? markAnswer(task, keys[at], answers[at], rule) : undefined,
      ),
    [tasks, keys, checked, answers, rule],
  );
  useEffect(() => void keepExercise(exercise, name), [exercise, name]);

  const change = (changes: Partial<Work>): void => saveWork(name, { ...work, ...changes });
  const downloaded = work.downloaded && { ...work.downloaded, isStale: true };
  const setAnswer = (answer: Answer): void =>
    change({ answers: answers.with(step, answer), downloaded });
  const page = useRef<HTMLDivElement>(null);
  const goTo = (next: number): void => {
    change({ step: next });
    setResumed(false);
    page.current?.focus({ preventScroll: true });
    page.current?.previousElementSibling?.scrollIntoView({ block: 'nearest' });
  };
  const startAfresh = (): void => {
    clearWork(name);
    setResumed(false);
    setSitting(sitting + 1);
  };

  const closing = { exercise, work, onGo: goTo };
  return (
    <div className={styles.sheet}>
      <div className={styles.top}>
        <a className={styles.back} href="#/exercise">
          <ArrowLeft size={16} aria-hidden /> Your exercises
        </a>
        <ConfirmButton
          label="Start afresh"
          icon={RotateCcw}
          question="Clear this work for the next student?"
          confirm="Clear the work"
          onConfirm={startAfresh}
        >
          The name and answers in this exercise are removed from this device.
          {mode === 'assessed' && ' If they are yours, download them first, under Hand in.'} This
          cannot be undone.
        </ConfirmButton>
      </div>
      <header className={styles.header}>
        <h1 className={styles.title}>{title || 'Exercise'}</h1>
        {instructions && (
          <p className={styles.instructions} dir="auto">
            {instructions}
          </p>
        )}
        <p className={styles.aside}>
          {mode === 'practice'
            ? 'This is practice: check your answers as often as you like.'
            : 'This is marked by your teacher: at the end you download a file to hand in.'}
          {!isFailing && ' Your work is saved on this device as you go.'}
          {isResumed && (
            <strong>
              {' '}
              Carrying on from earlier answers{work.student.trim() && ` by ${work.student}`}. Not
              yours? Choose Start afresh.
            </strong>
          )}
        </p>
      </header>
      {isFailing && (
        <Notice tone="warning" title="This browser is not saving your work">
          Its storage is blocked or full. You can carry on, but do not reload or close this page
          {mode === 'assessed'
            ? ' until you have downloaded your answers.'
            : ' until you are done.'}
        </Notice>
      )}
      <Steps exercise={exercise} work={work} markings={markings} onGo={goTo} />
      <div
        ref={page}
        className={styles.page}
        tabIndex={-1}
        role="group"
        aria-labelledby="exercise-step"
      >
        {step < tasks.length ? (
          <TaskPage
            key={`${sitting} ${step}`}
            exercise={exercise}
            step={step}
            answer={answers[step]}
            marking={markings[step]}
            onAnswer={setAnswer}
            onChecked={(isChecked) => change({ checked: checked.with(step, isChecked) })}
            onNext={() => goTo(step + 1)}
          />
        ) : mode === 'assessed' ? (
          <HandInPage
            {...closing}
            onName={(student) => change({ student, downloaded })}
            onDownload={(file) => change({ downloaded: { file, isStale: false } })}
          />
        ) : (
          <ResultsPage {...closing} markings={markings} />
        )}
      </div>
    </div>
  );
}

interface StepsProps {
  readonly exercise: Exercise;
  readonly work: Work;
  readonly markings: readonly (Marking | undefined)[];
  readonly onGo: (step: number) => void;
}

/** The tasks and the closing page, with what has been done of each. */
function Steps({ exercise: { tasks, mode }, work, markings, onGo }: StepsProps): ReactElement {
  const button = (step: number, label: string, done?: string): ReactElement => {
    const marking = markings.at(step);
    return (
      <button
        key={step}
        type="button"
        aria-current={step === work.step ? 'step' : undefined}
        onClick={() => onGo(step)}
      >
        {label}{' '}
        {marking ? (
          <small>
            {marking.score}/{marking.outOf}
          </small>
        ) : (
          done && <span className={styles.done} role="img" aria-label={done} />
        )}
      </button>
    );
  };
  return (
    <nav className={styles.steps} aria-label="Tasks">
      {tasks.map((task, at) =>
        button(at, `Task ${at + 1}`, isAnswered(task, work.answers[at]) ? 'answered' : undefined),
      )}
      {button(
        tasks.length,
        mode === 'assessed' ? 'Hand in' : 'Results',
        work.downloaded?.isStale === false ? 'downloaded' : undefined,
      )}
    </nav>
  );
}
