import type { InputProblem } from '../../util/input-error.ts';
import { groupBy } from '../../util/lists.ts';
import type { KeyedExercise } from '../exercise/exercise.ts';
import { fingerprintOf } from '../exercise/for-students.ts';
import type { Intake } from './intake.ts';
import { contentOf, homeOf, versionId, type Submission } from './submission.ts';

export interface Holdings {
  readonly exercises: readonly KeyedExercise[];
  readonly submissions: readonly Submission[];
}

export interface Filing {
  /** Only the exercises that this browser did not have. */
  readonly exercises: readonly KeyedExercise[];
  /** Incoming copies of exercises that this browser has, under the ids that they have here. */
  readonly copies: readonly KeyedExercise[];
  readonly handIns: Intake['handIns'];
  /** The exercise to show. */
  readonly home?: string;
  /** Every file that added nothing to that exercise, and why. */
  readonly remarks: readonly InputProblem[];
}

/** Decides where dropped files belong. `shown` is the exercise that was on screen. */
export function fileIntake(intake: Intake, held: Holdings, shown?: string): Filing {
  const remarks = [...intake.problems];
  const known = [...held.exercises];
  const copies: KeyedExercise[] = [];
  const opened = intake.exercises.map(({ exercise }) => keepExercise(exercise, known, copies));

  const homes = groupBy(intake.handIns, ({ handIn }) => homeOf(handIn, known));
  const fullest = [...homes].sort((a, b) => b[1].length - a[1].length).map(([id]) => id);
  const gradable = fullest.filter((id) => known.some((exercise) => exercise.id === id));
  const brought = opened.find((id) => homes.has(id)) ?? opened[0];
  const isReal = (id: string): boolean =>
    known.some((exercise) => exercise.id === id) ||
    held.submissions.some(({ handIn }) => handIn.exerciseId === id);
  const stays = shown !== undefined && isReal(shown) && (homes.has(shown) || !brought);
  const home = stays ? shown : (brought ?? gradable[0] ?? fullest[0]);

  const seen = new Map(held.submissions.map(({ file, handIn }) => [contentOf(handIn), file]));
  const handIns = intake.handIns.filter(({ file, handIn }) => {
    const [content, id] = [contentOf(handIn), homeOf(handIn, known)];
    const first = seen.get(content);
    if (first !== undefined) {
      const copy = first === file ? 'this hand-in' : `the same hand-in, as ${first},`;
      remarks.push({ file, reason: `a duplicate: ${copy} is here already, and counts once` });
      return false;
    }
    seen.set(content, file);
    if (id !== home) remarks.push({ file, reason: foreign(known.find((each) => each.id === id)) });
    return true;
  });
  return { exercises: known.slice(held.exercises.length), copies, handIns, home, remarks };
}

function foreign(exercise: KeyedExercise | undefined): string {
  return exercise
    ? `it answers another exercise, “${exercise.title}”, and is filed there`
    : 'it answers another exercise, whose key is not in this browser; it waits under “All classes”';
}

/**
 * Stores an exercise and returns its id. A file never replaces this browser's copy, which may hold
 * later rulings.
 */
function keepExercise(
  exercise: KeyedExercise,
  known: KeyedExercise[],
  copies: KeyedExercise[],
): string {
  const fingerprint = fingerprintOf(exercise);
  const first = known.find(({ id }) => id === exercise.id);
  const isOtherVersion = first && fingerprintOf(first) !== fingerprint;
  const id = isOtherVersion ? versionId(exercise.id, fingerprint) : exercise.id;
  const title = isOtherVersion ? `${exercise.title.slice(0, 180)} (other version)` : exercise.title;
  (known.some((each) => each.id === id) ? copies : known).push({ ...exercise, id, title });
  return id;
}
