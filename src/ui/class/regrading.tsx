import { Undo2 } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { KeyedExercise } from '../../core/teaching/exercise/exercise.ts';
import {
  changesBetween,
  gradeClass,
  type Gradebook,
} from '../../core/teaching/grading/gradebook.ts';
import {
  applyRuling,
  describeRuling,
  oppositeOf,
  type Ruling,
} from '../../core/teaching/grading/rulings.ts';
import { saveExercise } from '../../state/exercises.ts';
import { describeFailure } from '../../state/failure.ts';
import { counted } from '../common/figures.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import styles from './class.module.css';

export type OnRule = (ruling: Ruling) => void;

interface Regrade {
  readonly before: KeyedExercise;
  readonly ruling: Ruling;
}

interface Regrading {
  readonly last?: Regrade;
  readonly failure?: string;
  readonly rule: OnRule;
  readonly dismiss: () => void;
}

export function useRegrading(exercise: KeyedExercise): Regrading {
  const [state, setState] = useState<Pick<Regrading, 'last' | 'failure'>>({});
  const rule: OnRule = (ruling) => {
    try {
      saveExercise(applyRuling(exercise, ruling));
      setState({ last: { before: exercise, ruling } });
    } catch (error) {
      setState({ failure: describeFailure(error) });
    }
  };
  return { ...state, rule, dismiss: () => setState({}) };
}

interface RegradeBarProps {
  readonly book: Gradebook;
  readonly regrading: Regrading;
}

/** What the last ruling did to whom. It stays in view at the foot of the page. */
export function RegradeBar({ book, regrading }: RegradeBarProps): ReactElement | null {
  const { last, failure, rule, dismiss } = regrading;
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    // The button that was pressed may have gone with its item.
    if (last && document.activeElement === document.body) bar.current?.focus();
  }, [last]);
  if (!last && !failure) return null;
  return (
    <section ref={bar} className={styles.regrade} aria-label="Regraded" tabIndex={-1}>
      <Notice
        tone={last ? 'success' : 'error'}
        title={last && describeRuling(last.before, last.ruling)}
        onDismiss={dismiss}
      >
        {last ? <Changes book={book} last={last} onRule={rule} /> : failure}
      </Notice>
    </section>
  );
}

interface ChangesProps {
  readonly book: Gradebook;
  readonly last: Regrade;
  readonly onRule: OnRule;
}

function Changes({ book, last: { before, ruling }, onRule }: ChangesProps): ReactElement {
  const old = useMemo(
    () =>
      gradeClass(
        before,
        book.grades.map(({ student }) => student),
      ),
    [before, book],
  );
  const changes = changesBetween(old, book);
  const opposite = ruling.type === 'rule' ? { ...ruling, rule: before.rule } : oppositeOf(ruling);
  return (
    <>
      <div className={styles.spread}>
        <span>
          Everyone was regraded: {changes.length > 0 ? counted(changes.length, 'mark') : 'no mark'}{' '}
          changed.
          {old.outOf !== book.outOf && ` Marks are now out of ${book.outOf}, not ${old.outOf}.`}
        </span>
        <Button icon={Undo2} onClick={() => onRule(opposite)}>
          Undo
        </Button>
      </div>
      {changes.length > 0 && (
        <ul className={styles.changes} aria-label="Changed marks" tabIndex={0}>
          {changes.map(({ student, from, to }) => (
            <li key={student.id}>
              <bdi>{student.name}</bdi>:{' '}
              <strong>
                {from} → {to}
              </strong>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
