import type { Exercise, HandIn } from '../exercise/exercise.ts';
import { fingerprintOf } from '../exercise/for-students.ts';
import { answerFits } from '../exercise/schemas.ts';

/** What the teacher decided about one of several hand-ins with the same name. */
export type Standing = 'counts' | 'set-aside';

/** A hand-in as the teacher's browser keeps it. It holds no mark: marks are always computed. */
export interface Submission {
  readonly id: string;
  readonly file: string;
  readonly handIn: HandIn;
  readonly standing?: Standing;
}

/** Leaves room for a fingerprint in an id of 64 characters. */
const LONGEST_STEM = 55;

/** The id under which a second version of an exercise is kept beside the first. */
export function versionId(exerciseId: string, fingerprint: string): string {
  return `${exerciseId.slice(0, LONGEST_STEM)}-${fingerprint}`;
}

/** The id of the exercise that a hand-in is filed under, which this browser may lack. */
export function homeOf({ exerciseId, fingerprint }: HandIn, known: readonly Exercise[]): string {
  const version = versionId(exerciseId, fingerprint);
  return known.some(({ id }) => id === version) ? version : exerciseId;
}

/** Equal for two copies of one file, however they were named or encoded. */
export function contentOf({ exerciseId, fingerprint, student, handedIn, answers }: HandIn): string {
  return JSON.stringify([exerciseId, fingerprint, student, handedIn, answers]);
}

export function nameOf({ handIn, file }: Submission): string {
  return handIn.student.normalize('NFC').replace(/\s+/g, ' ').trim() || `No name (${file})`;
}

/**
 * Returns a function that says why a hand-in cannot be graded against this exercise, if it cannot.
 */
export function misfitFinder(exercise: Exercise): (handIn: HandIn) => string | undefined {
  const { tasks } = exercise;
  const expected = fingerprintOf(exercise);
  return ({ fingerprint, answers }) => {
    if (fingerprint !== expected) {
      return 'it answers another version of this exercise; add the teacher’s file of that version to grade it';
    }
    if (answers.length !== tasks.length) {
      return `it is damaged: the number of its answers is ${answers.length}, not ${tasks.length}`;
    }
    const at = tasks.findIndex((task, index) => !answerFits(task, answers[index]));
    if (at < 0) return undefined;
    return `it is damaged: its answer to text ${at + 1} does not fit that text’s words and mentions`;
  };
}
