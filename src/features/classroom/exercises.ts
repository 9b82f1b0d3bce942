// The teacher's exercises and their hand-ins, in the project store. An `id` here is the one that
// files and addresses hold.
import { useMemo } from 'react';
import type { KeyedExercise } from '../../core/classroom/exercise/exercise.ts';
import { fileIntake } from '../../core/classroom/grading/filing.ts';
import type { Intake } from '../../core/classroom/grading/intake.ts';
import { separateRulings, withRulings } from '../../core/classroom/grading/ruled-exercise.ts';
import {
  contentOf,
  homeOf,
  type Standing,
  type Submission,
} from '../../core/classroom/grading/submission.ts';
import { remembered } from '../../core/util/values.ts';
import { useRecord, useRecords } from '../../project/project.ts';
import type { Id, Row } from '../../project/store/record.ts';
import { findRecord, isTrashed, records, transact } from '../../project/store/store.ts';
import type { Draft } from '../../project/store/transaction.ts';
import {
  EXERCISE,
  HAND_IN,
  idOf,
  NOT_ADDED,
  put,
  type ExerciseRecord,
  type HandInRecord,
} from './classroom.records.ts';

export const exerciseIn = remembered((record: ExerciseRecord) => withRulings(record));

/** The teacher's exercises with their keys, the latest first. */
export function useExercises(): KeyedExercise[] {
  const rows = useRecords(EXERCISE);
  return useMemo(() => rows.map(({ value }) => exerciseIn(value)).reverse(), [rows]);
}

export function useExerciseRecord(id: string | undefined): ExerciseRecord | undefined {
  return useRecord(EXERCISE, idOf(EXERCISE, id ?? ''))?.value;
}

export function listExercises(): KeyedExercise[] {
  return records(EXERCISE).map(({ value }) => exerciseIn(value));
}

/** For the teacher's own changes: it replaces the exercise with its id. */
export function saveExercise(
  draft: Draft,
  exercise: KeyedExercise,
  more?: Partial<ExerciseRecord>,
): void {
  const old = draft.row<ExerciseRecord>(idOf(EXERCISE, exercise.id))?.value;
  put(draft, EXERCISE, exercise.id, { ...old, ...separateRulings(exercise, old), ...more });
}

export function dismissDifferences(id: string): void {
  const cleared = { differences: undefined, isRevived: undefined };
  transact('dismiss', (draft) => draft.update(EXERCISE, idOf(EXERCISE, id), cleared));
}

/** Moves an exercise and its hand-ins to the trash. Returns the removal's id, for Undo. */
export function removeExercise({ id, title }: KeyedExercise): Id {
  // A restore may have brought the exercise to hand-ins that were waiting.
  transact('file hand-ins', adoptWaiting);
  return transact(`delete ${title}`, (draft) => draft.trash([idOf(EXERCISE, id)], title));
}

/**
 * Keeps the teacher's files and hand-ins that were read, by whichever route they came. `shown` is
 * the exercise on screen. Gives the one to show.
 */
export function keepIntake(intake: Intake, shown?: string): string | undefined {
  const named = [
    ...intake.exercises.map(({ exercise }) => exercise.id),
    ...intake.handIns.map(({ handIn }) => handIn.exerciseId),
  ];
  // The copy in the trash may hold later rulings than any file.
  const trashed = [...new Set(named)].map((id) => idOf(EXERCISE, id)).filter(isTrashed);
  transact('put back', (draft) => {
    draft.putBack(trashed);
    for (const id of trashed) draft.update(EXERCISE, id, { isRevived: true });
  });

  const held = { exercises: listExercises(), submissions: listSubmissions() };
  const { exercises, copies, handIns, home, remarks } = fileIntake(intake, held, shown);
  const known = [...held.exercises, ...exercises];
  transact('add hand-ins', (draft) => {
    for (const exercise of exercises) saveExercise(draft, exercise);
    for (const copy of copies) {
      const { id, value } = draft.row<ExerciseRecord>(idOf(EXERCISE, copy.id))!;
      draft.set(EXERCISE, id, EXERCISE.join!(value, separateRulings(copy)));
    }
    adoptWaiting(draft, known);
    for (const { file, handIn } of handIns) {
      const exercise = ownerOf(homeOf(handIn, known), known);
      put(draft, HAND_IN, contentOf(handIn), { exercise, file, handIn });
    }
    const place = { exercise: ownerOf(home, known), home: home ?? '' };
    for (const { file, reason } of remarks)
      put(draft, NOT_ADDED, [place.home, file, reason], { ...place, file, reason });
  });
  return home;
}

function ownerOf(home: string | undefined, known: readonly KeyedExercise[]): Id | undefined {
  return known.some(({ id }) => id === home) ? idOf(EXERCISE, home) : undefined;
}

/** Attaches the hand-ins that arrived before their exercise did. */
function adoptWaiting(draft: Draft, known = listExercises()): void {
  for (const { id, value } of records(HAND_IN))
    draft.update(HAND_IN, id, { exercise: ownerOf(homeOf(value.handIn, known), known) });
  for (const { id, value } of records(NOT_ADDED))
    draft.update(NOT_ADDED, id, { exercise: ownerOf(value.home, known) });
}

/** The hand-ins of every exercise. */
export function useSubmissions(): Submission[] {
  const rows = useRecords(HAND_IN);
  return useMemo(() => rows.map(submissionOf), [rows]);
}

export function listSubmissions(): Submission[] {
  return records(HAND_IN).map(submissionOf);
}

function submissionOf({ id, value }: Row<HandInRecord>): Submission {
  const { key = id, file, handIn, standing } = value;
  return { id: key, file, handIn, standing: standing === 'open' ? undefined : standing };
}

function recordsOf(submissions: readonly Submission[]): Id[] {
  const wanted = new Set(submissions.map(({ id }) => id));
  return records(HAND_IN).flatMap(({ id, value }) => (wanted.has(value.key ?? id) ? id : []));
}

export function setStanding(submissions: readonly Submission[], standing?: Standing): void {
  transact('choose which hand-ins count', (draft) => {
    for (const id of recordsOf(submissions))
      draft.update(HAND_IN, id, { standing: standing ?? 'open' });
  });
}

/** Moves hand-ins to the trash. */
export function removeSubmissions(submissions: readonly Submission[], what: string): void {
  const ids = recordsOf(submissions);
  const owner = findRecord(EXERCISE, findRecord(HAND_IN, ids[0])?.value.exercise);
  const title = owner ? `${owner.value.exercise.title}: ${what}` : what;
  transact(`delete ${what}`, (draft) => draft.trash(ids, title));
}

/** Forgets the files that added nothing to an exercise. */
export function clearRemarks(home: string): void {
  const ids = records(NOT_ADDED).flatMap(({ id, value }) => (value.home === home ? id : []));
  transact('dismiss', (draft) => draft.erase(ids));
}
