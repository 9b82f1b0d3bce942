import { groupBy } from '../../util/lists.ts';
import { compareNames } from '../../util/words.ts';
import type { Exercise } from '../exercise/exercise.ts';
import { misfitFinder, nameOf, type Submission } from './submission.ts';

export interface Student extends Submission {
  /** The student's name, with a number if several hand-ins that count share it. */
  readonly name: string;
  /** Another hand-in has this name, and the teacher has not chosen yet. */
  readonly undecided: boolean;
}

export interface Roster {
  /** Those who are graded, by name. */
  readonly students: readonly Student[];
  /** Each is a set of hand-ins with one name, the earliest first. All count until the teacher chooses. */
  readonly clashes: readonly (readonly Student[])[];
  readonly setAside: readonly Submission[];
  readonly misfits: readonly (Submission & { readonly reason: string })[];
}

/** Every submission is in exactly one of `students`, `setAside` and `misfits`. */
export function rosterOf(exercise: Exercise, submissions: readonly Submission[]): Roster {
  const misfitOf = misfitFinder(exercise);
  const misfits: Roster['misfits'][number][] = [];
  const setAside: Submission[] = [];
  const counted: Submission[] = [];
  for (const submission of [...submissions].sort(byTime)) {
    const reason = misfitOf(submission.handIn);
    if (reason) misfits.push({ ...submission, reason });
    else if (submission.standing === 'set-aside') setAside.push(submission);
    else counted.push(submission);
  }
  const namesakes = [...groupBy(counted, looseName).values()].map(studentsOf);
  return {
    students: namesakes.flat().sort((a, b) => compareNames(a.name, b.name)),
    clashes: namesakes.filter(([first]) => first.undecided),
    setAside,
    misfits,
  };
}

export function timeOf({ handIn }: Submission): number {
  return Date.parse(handIn.handedIn);
}

function byTime(a: Submission, b: Submission): number {
  return timeOf(a) - timeOf(b) || compareNames(a.file, b.file);
}

/** The name in a form for comparing, since a student who hands in twice may type it differently. */
function looseName(submission: Submission): string {
  return nameOf(submission)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

function studentsOf(namesakes: readonly Submission[]): Student[] {
  const isShared = namesakes.length > 1;
  const undecided = isShared && namesakes.some(({ standing }) => standing === undefined);
  return namesakes.map((submission, index) => ({
    ...submission,
    name: isShared ? `${nameOf(submission)} (${index + 1})` : nameOf(submission),
    undecided,
  }));
}
