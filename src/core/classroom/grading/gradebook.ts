import { toCsv } from '../../report/csv.ts';
import { column } from '../../report/table.ts';
import { sum } from '../../util/lists.ts';
import type { KeyedExercise, Marking } from '../exercise/exercise.ts';
import { markAnswer, pointsAvailable } from '../exercise/mark-answer.ts';
import type { Student } from './roster.ts';
import { taskLabel } from './wording.ts';

export interface Grade {
  readonly student: Student;
  /** The student's score for each task. */
  readonly scores: readonly number[];
  readonly score: number;
}

/** A grade with its marked items, of which a long exercise has thousands. */
export interface ItemisedGrade extends Grade {
  /** The points available for each task. */
  readonly markings: readonly Marking[];
}

export interface Gradebook<Row extends Grade = Grade> {
  readonly exercise: KeyedExercise;
  readonly grades: readonly Row[];
  /** The marking of each task. */
  readonly available: readonly number[];
  readonly outOf: number;
}

export interface MarkChange {
  readonly student: Student;
  readonly from: number;
  readonly to: number;
}

export function gradeStudent(
  { tasks, keys, rule }: KeyedExercise,
  student: Student,
): ItemisedGrade {
  const { answers } = student.handIn;
  const markings = tasks.map((task, at) => markAnswer(task, keys[at], answers[at], rule));
  const scores = markings.map(({ score }) => score);
  return { student, markings, scores, score: sum(scores) };
}

export function gradeClass(
  exercise: KeyedExercise,
  students: readonly Student[],
): Gradebook<ItemisedGrade> {
  const { tasks, keys, rule } = exercise;
  const grades = students.map((student) => gradeStudent(exercise, student));
  const available = tasks.map((task, at) => pointsAvailable(task, keys[at], rule));
  return { exercise, grades, available, outOf: sum(available) };
}

/** Both gradebooks must be of the same students. */
export function changesBetween(before: Gradebook, after: Gradebook): MarkChange[] {
  return after.grades
    .map(({ student, score }, at) => ({ student, from: before.grades[at].score, to: score }))
    .filter(({ from, to }) => from !== to);
}

/** To one decimal. Undefined when there was nothing to earn. */
export function percentOf(score: number, outOf: number): number | undefined {
  return outOf > 0 ? Math.round((1000 * score) / outOf) / 10 : undefined;
}

export function gradebookCsv({ exercise, grades, available, outOf }: Gradebook): string {
  return toCsv<Grade>({
    rows: grades,
    columns: [
      column('Student', ({ student }) => student.name),
      column('Score', ({ score }) => score),
      column('Out of', () => outOf),
      column('Percent', ({ score }) => percentOf(score, outOf)),
      ...exercise.tasks.map((task, at) =>
        column<Grade>(`${taskLabel(task, at)} (of ${available[at]})`, ({ scores }) => scores[at]),
      ),
      column('Handed in', ({ student }) => student.handIn.handedIn),
      column('File', ({ student }) => student.file),
      column('Note', ({ student }) => (student.undecided ? 'Another hand-in has this name' : '')),
    ],
  });
}
