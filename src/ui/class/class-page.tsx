import { FileArchive, Sheet } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import type { KeyedExercise } from '../../core/teaching/exercise/exercise.ts';
import { gradeClass, type Gradebook } from '../../core/teaching/grading/gradebook.ts';
import { classItems } from '../../core/teaching/grading/items.ts';
import { rosterOf } from '../../core/teaching/grading/roster.ts';
import type { Submission } from '../../core/teaching/grading/submission.ts';
import { clearRemarks } from '../../state/hand-ins.ts';
import { adjustPlace, useParameter } from '../../state/route.ts';
import { counted } from '../common/figures.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import { Segmented } from '../kit/segmented.tsx';
import { KeyWarnings } from '../teach/key-warnings.tsx';
import { AgreementTab } from './agreement-tab.tsx';
import styles from './class.module.css';
import { DeleteButton } from './delete-button.tsx';
import { downloadGradebook, downloadSheets } from './downloads.ts';
import { GradebookTable } from './gradebook-table.tsx';
import { HardestTab } from './hardest-tab.tsx';
import { DropZone, IntakeStatus, Pickers } from './intake.tsx';
import { RegradeBar, useRegrading } from './regrading.tsx';
import { RosterQuestions } from './roster-questions.tsx';
import { RuleTab } from './rule-tab.tsx';
import { StudentPage } from './student-page.tsx';
import { ProjectorPage } from './projector-page.tsx';

const TABS = [
  { value: 'gradebook', label: 'Gradebook' },
  { value: 'hardest', label: 'Hardest items' },
  { value: 'agreement', label: 'Agreement' },
  { value: 'rule', label: 'Rule' },
] as const;

interface ClassPageProps {
  readonly exercise: KeyedExercise;
  readonly submissions: readonly Submission[];
}

export function ClassPage({ exercise, submissions }: ClassPageProps): ReactElement {
  const show = useParameter('show');
  const student = useParameter('student');
  const roster = useMemo(() => rosterOf(exercise, submissions), [exercise, submissions]);
  const book = useMemo(() => gradeClass(exercise, roster.students), [exercise, roster]);
  const items = useMemo(() => book.exercise.tasks.map((_, at) => classItems(book, at)), [book]);
  const regrading = useRegrading(exercise);
  const { rule: onRule } = regrading;
  const isGraded = book.grades.length > 0;
  const opened = book.grades.find((grade) => grade.student.id === student);
  const tab = TABS.find(({ value }) => value === show)?.value ?? 'gradebook';

  if (show === 'projector' && isGraded) return <ProjectorPage book={book} items={items} />;
  return (
    <div className={styles.page}>
      {opened ? (
        <StudentPage key={student} book={book} grade={opened} onRule={onRule} />
      ) : (
        <>
          <Heading book={book} />
          <KeyWarnings exercise={exercise} />
          {exercise.mode === 'practice' && (
            <Notice tone="warning" title="This is a practice exercise">
              Its link holds the key, so students could see the answers before handing in.
            </Notice>
          )}
          <IntakeStatus exercise={exercise.id} />
          <RosterQuestions roster={roster} book={book} />
          {isGraded ? (
            <>
              <div className={styles.tabs}>
                <Segmented
                  label="Show"
                  value={tab}
                  options={TABS}
                  onChange={(next) => adjustPlace({ show: next })}
                />
              </div>
              {tab === 'gradebook' && <GradebookTable book={book} />}
              {tab === 'hardest' && <HardestTab book={book} items={items} onRule={onRule} />}
              {tab === 'agreement' && <AgreementTab book={book} items={items} onRule={onRule} />}
              {tab === 'rule' && <RuleTab exercise={exercise} onRule={onRule} />}
            </>
          ) : (
            <DropZone />
          )}
          {submissions.length > 0 && (
            <div className={styles.buttons}>
              <DeleteButton
                what={counted(submissions.length, 'hand-in')}
                submissions={submissions}
                onDeleted={() => clearRemarks(exercise.id)}
              >
                Delete all hand-ins
              </DeleteButton>
            </div>
          )}
        </>
      )}
      <RegradeBar book={book} regrading={regrading} />
    </div>
  );
}

function Heading({ book }: { book: Gradebook }): ReactElement {
  const { exercise, grades, outOf } = book;
  return (
    <header className={styles.heading}>
      <a href="#/class">All classes</a>
      <h1>{exercise.title}</h1>
      <p>
        {counted(grades.length, 'hand-in')} graded, out of {counted(outOf, 'point')}
      </p>
      {grades.length > 0 && (
        <div className={styles.buttons}>
          <Button variant="primary" icon={Sheet} onClick={() => downloadGradebook(book)}>
            Gradebook (CSV)
          </Button>
          <Button icon={FileArchive} onClick={() => downloadSheets(book)}>
            Feedback sheets (zip)
          </Button>
          <Pickers />
        </div>
      )}
    </header>
  );
}
