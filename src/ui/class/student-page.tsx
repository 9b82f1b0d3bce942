import { FileText } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { describeRule } from '../../core/teaching/exercise/describe-rule.ts';
import type { KeyedExercise, Marking } from '../../core/teaching/exercise/exercise.ts';
import { documentOf } from '../../core/teaching/exercise/task-document.ts';
import type { Grade, Gradebook } from '../../core/teaching/grading/gradebook.ts';
import { timeOf } from '../../core/teaching/grading/roster.ts';
import {
  describeExpected,
  describeReply,
  signed,
  taskLabel,
} from '../../core/teaching/grading/wording.ts';
import { setStanding } from '../../state/hand-ins.ts';
import { adjustPlace, useRoute } from '../../state/route.ts';
import { dateAndTime } from '../common/figures.ts';
import { MentionContext } from '../common/mention-context.tsx';
import { Button } from '../kit/button.tsx';
import { classNames } from '../kit/class-names.ts';
import styles from './class.module.css';
import { DeleteButton } from './delete-button.tsx';
import { downloadSheet } from './downloads.ts';
import { AcceptButton, OptionalButton, OutcomeLabel } from './item-controls.tsx';
import { classLink } from './links.ts';
import type { OnRule } from './regrading.tsx';
import tables from './tables.module.css';

interface StudentPageProps {
  readonly book: Gradebook;
  readonly grade: Grade;
  /** The mark is about to be replaced, so it must not be downloaded. */
  readonly isStale: boolean;
  readonly onRule: OnRule;
}

/** One mark, item by item. */
export function StudentPage({ book, grade, isStale, onRule }: StudentPageProps): ReactElement {
  const { exercise, outOf } = book;
  const { student, markings, score } = grade;
  const parameters = useRoute((route) => route.parameters);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const leave = (): void => adjustPlace({ student: undefined });
  const setAside = (): void => {
    setStanding([student], 'set-aside');
    leave();
  };
  return (
    <>
      <header className={styles.heading}>
        <a href={classLink(exercise.id, { ...parameters, student: undefined })}>
          Back to the gradebook
        </a>
        <h1 ref={heading} tabIndex={-1}>
          <bdi>{student.name}</bdi>: {score} of {outOf}
        </h1>
        <p>
          {exercise.title} · handed in {dateAndTime(timeOf(student))} · {student.file}
        </p>
        <div className={styles.buttons}>
          <Button
            variant="primary"
            icon={FileText}
            disabled={isStale}
            onClick={() => downloadSheet(book, grade)}
          >
            Feedback sheet
          </Button>
          <Button onClick={setAside}>Set aside</Button>
          <DeleteButton
            what={`the hand-in of ${student.name}`}
            submissions={[student]}
            onDeleted={leave}
          >
            Delete hand-in
          </DeleteButton>
        </div>
      </header>
      {markings.map((marking, at) => (
        <TaskMarks key={at} exercise={exercise} at={at} marking={marking} onRule={onRule} />
      ))}
    </>
  );
}

interface TaskMarksProps {
  readonly exercise: KeyedExercise;
  readonly at: number;
  readonly marking: Marking;
  readonly onRule: OnRule;
}

function TaskMarks({ exercise, at, marking, onRule }: TaskMarksProps): ReactElement {
  const task = exercise.tasks[at];
  const controls = { exercise, task: at, onRule };
  const points = marking.items.reduce((sum, item) => sum + item.points, 0);
  return (
    <section className={styles.stack} aria-label={taskLabel(task, at)}>
      <div className={styles.textHead}>
        <h2>{taskLabel(task, at)}</h2>
        <strong>
          {marking.score} of {marking.outOf}
        </strong>
      </div>
      <small>{describeRule(task.kind, exercise.rule).join(' ')}</small>
      <div className={tables.frame}>
        <table className={classNames(tables.table, tables.marks)}>
          <thead>
            <tr>
              {['Item', 'Answer', 'The key', 'Result', 'Points', 'For everyone'].map((label) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {marking.items.map((item) => (
              <tr key={item.id}>
                <th scope="row" className={tables.context}>
                  <MentionContext document={documentOf(task)} spans={item.spans} reach={3} />
                </th>
                <td data-label="Answer">{describeReply(task, item.given)}</td>
                <td data-label="The key">{describeExpected(task, item.expected)}</td>
                <td>
                  <OutcomeLabel item={item} />
                </td>
                <td className={tables.score}>{signed(item.points)}</td>
                <td>
                  <div className={tables.actions}>
                    <OptionalButton {...controls} item={item} />
                    <AcceptButton {...controls} item={item} />
                  </div>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {points < 0 && (
        <p>The points add up to {signed(points)}, but a text never scores below zero.</p>
      )}
    </section>
  );
}
