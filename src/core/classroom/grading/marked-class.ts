import type { KeyedExercise } from '../exercise/exercise.ts';
import { changesBetween, gradeClass, type Gradebook, type MarkChange } from './gradebook.ts';
import { classItems, type ClassItem } from './items.ts';
import { rosterOf, type Roster } from './roster.ts';
import type { Submission } from './submission.ts';

export interface ClassToMark {
  readonly exercise: KeyedExercise;
  readonly submissions: readonly Submission[];
  /** The exercise as it was before the teacher's last ruling. */
  readonly before?: KeyedExercise;
}

export interface RulingEffect {
  readonly changes: readonly MarkChange[];
  readonly wasOutOf: number;
}

export interface MarkedClass {
  readonly roster: Roster;
  /** The gradebook without each student's items, which would be slow to send to the page. */
  readonly book: Gradebook;
  /** The class's items for each task. */
  readonly items: readonly (readonly ClassItem[])[];
  readonly effect?: RulingEffect;
}

/** All that a class's page shows, in one value, so that its parts never disagree. */
export function markClass({ exercise, submissions, before }: ClassToMark): MarkedClass {
  const roster = rosterOf(exercise, submissions);
  const book = gradeClass(exercise, roster.students);
  const items = exercise.tasks.map((_, at) => classItems(book, at));
  const old = before && gradeClass(before, roster.students);
  const effect = old && { changes: changesBetween(old, book), wasOutOf: old.outOf };
  const grades = book.grades.map(({ student, scores, score }) => ({ student, scores, score }));
  return { roster, book: { ...book, grades }, items, effect };
}
