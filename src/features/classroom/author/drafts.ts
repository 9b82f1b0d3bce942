// Drafts: a new exercise, or changes to a saved one, kept from the first edit until saved or discarded.
import { dequal } from 'dequal';
import { DEFAULT_RULE, type KeyedExercise } from '../../../core/classroom/exercise/exercise.ts';
import { fingerprintOf } from '../../../core/classroom/exercise/for-students.ts';
import { haveSameMentions } from '../../../core/classroom/grading/ruled-exercise.ts';
import { applyRuling } from '../../../core/classroom/grading/rulings.ts';
import { newId, type Id, type Row } from '../../../project/store/record.ts';
import { findRecord, records, transact } from '../../../project/store/store.ts';
import {
  EXERCISE,
  EXERCISE_DRAFT,
  idOf,
  type DraftPart,
  type ExerciseDraft,
} from '../classroom.records.ts';
import { exerciseIn, saveExercise } from '../exercises.ts';

/** Says which draft is meant. With neither field, it is the latest draft of a new exercise. */
export interface DraftPlace {
  /** The saved exercise that is being edited, by the id in its files. */
  readonly exercise?: string;
  readonly draft?: Id;
}

const BLANK: ExerciseDraft = {
  title: '',
  instructions: '',
  mode: 'practice',
  rule: DEFAULT_RULE,
  parts: [],
};

function rowAt({ exercise, draft }: DraftPlace): Row<ExerciseDraft> | undefined {
  const owner = exercise && idOf(EXERCISE, exercise);
  return (
    findRecord(EXERCISE_DRAFT, draft) ??
    records(EXERCISE_DRAFT).findLast(({ value }) => value.edits?.exercise === owner)
  );
}

/** Rulings that were made in grading since the draft was last changed are part of it. */
export function draftAt(place: DraftPlace): ExerciseDraft {
  const kept = rowAt(place)?.value;
  const saved = findRecord(EXERCISE, place.exercise && idOf(EXERCISE, place.exercise));
  if (!saved) return kept ?? BLANK;
  const { rulings, sources } = saved.value;
  const { title, instructions, mode, rule, tasks, keys } = exerciseIn(saved.value);
  const edits = { exercise: saved.id, rule, rulings };
  if (!kept?.edits) {
    const parts = tasks.map(
      (task, at) =>
        ({ task, key: keys[at], source: sources?.[task.id], isSaved: true }) as DraftPart,
    );
    return { title, instructions, mode, rule, parts, edits };
  }
  let edited = exerciseOf(kept, '');
  for (const [question, ruling] of Object.entries(rulings)) {
    const task = edited.tasks.findIndex(({ id }) => id === tasks[ruling.task].id);
    const isLater = !dequal(ruling, kept.edits.rulings[question]);
    if (isLater && haveSameMentions(keys[ruling.task], edited.keys[task]))
      edited = applyRuling(edited, { ...ruling, task });
  }
  const parts = kept.parts.map((part, at) => ({ ...part, key: edited.keys[at] }) as DraftPart);
  return { ...kept, rule: dequal(rule, kept.edits.rule) ? kept.rule : rule, parts, edits };
}

export function changeDraft(
  place: DraftPlace,
  change: (draft: ExerciseDraft) => Partial<ExerciseDraft>,
): void {
  const [row, before] = [rowAt(place), draftAt(place)];
  const value = { ...before, ...change(before) };
  transact('change a draft', (draft) =>
    row ? draft.set(EXERCISE_DRAFT, row.id, value) : draft.add(EXERCISE_DRAFT, value),
  );
}

/** The draft that already has a task on this part's document, or else a new one with this part. */
export function draftFor(part: DraftPart): DraftPlace {
  const row = records(EXERCISE_DRAFT).findLast(({ value }) =>
    value.parts.some(
      ({ source, isSaved }) => !isSaved && source?.document === part.source?.document,
    ),
  );
  const edited = findRecord(EXERCISE, row?.value.edits?.exercise)?.value.exercise;
  if (row) return edited ? { exercise: edited.id } : { draft: row.id };
  const value = { ...BLANK, title: part.task.title, parts: [part] };
  return { draft: transact('start a draft', (draft) => draft.add(EXERCISE_DRAFT, value)) };
}

/** Moves a draft to the trash. Returns the removal's id, unless the draft had no changes. */
export function discardDraft(place: DraftPlace): Id | undefined {
  const row = rowAt(place);
  const title = `Draft of ${row?.value.title || 'an exercise'}`;
  return row && transact('discard a draft', (draft) => draft.trash([row.id], title));
}

/** Saves a draft as an exercise, and returns the exercise's id. */
export function saveDraft(place: DraftPlace): string {
  const [row, value] = [rowAt(place), draftAt(place)];
  const saved = findRecord(EXERCISE, value.edits?.exercise)?.value.exercise;
  const made = exerciseOf(value, newId());
  const id = saved && isRevisionOf(saved, made) ? saved.id : made.id;
  const sources = Object.fromEntries(
    value.parts.flatMap(({ task, source }) => (source ? [[task.id, source]] : [])),
  );
  transact('save an exercise', (draft) => {
    saveExercise(draft, { ...made, id }, { sources, differences: undefined });
    if (row) draft.erase([row.id]);
  });
  return id;
}

export function exerciseOf(
  { title, instructions, mode, rule, parts }: ExerciseDraft,
  id: string,
): KeyedExercise {
  const [tasks, keys] = [parts.map(({ task }) => task), parts.map(({ key }) => key)];
  return { id, title: title.trim(), instructions: instructions.trim(), mode, rule, tasks, keys };
}

/** Other questions or another mode make a new exercise, so that the old hand-ins keep their key. */
export function isRevisionOf(original: KeyedExercise, edited: KeyedExercise): boolean {
  return original.mode === edited.mode && fingerprintOf(original) === fingerprintOf(edited);
}
