// What the classroom keeps in the project: a teacher's exercises, drafts and hand-ins, and a
// student's exercises, answers and progress in lessons.
import { z } from 'zod';
import { TASK_KINDS, type KeyedExercise } from '../../core/classroom/exercise/exercise.ts';
import {
  answerSchema,
  exerciseSchema,
  handInSchema,
  keyRulingSchema,
  keySchema,
  ruleSchema,
  taskSchema,
} from '../../core/classroom/exercise/schemas.ts';
import { joinRulings } from '../../core/classroom/grading/ruled-exercise.ts';
import { contentHash } from '../../core/util/content-hash.ts';
import type { Id, RecordKind } from '../../project/store/record.ts';
import type { Draft } from '../../project/store/transaction.ts';

/** What a task was made from. Sentences count from 1, and the last is included. */
const sourceSchema = z.object({
  document: z.string(),
  /** The sample's key, by which it is fetched again. */
  sample: z.string().optional(),
  /** The key's layer. If this is absent, the main layer is used. */
  layer: z.string().optional(),
  /** The layer's unreviewed suggestions are part of the key, where otherwise they are left out. */
  withSuggestions: z.literal(true).optional(),
  kind: z.enum(TASK_KINDS),
  ask: z.enum(['pronouns', 'all']),
  first: z.int(),
  last: z.int(),
  /** The ids of the first and last token, which find the passage again in a corrected text. */
  tokens: z.array(z.number()).optional(),
  /** The layer's id for each of the key's mentions. */
  mentions: z.array(z.number()).optional(),
  /** Hashes of the text and layer, from `inputsOf`, which show whether either has changed since. */
  inputs: z.record(z.string(), z.string()),
});

const rulingsSchema = z.record(z.string(), keyRulingSchema);
const differenceSchema = z.object({
  about: z.union([
    z.string(),
    keyRulingSchema,
    z.object({ type: z.literal('rule'), rule: ruleSchema }),
  ]),
  isTaken: z.boolean(),
});

const exerciseRecordSchema = z.object({
  exercise: exerciseSchema.refine(({ keys }) => keys !== undefined) as z.ZodType<KeyedExercise>,
  rulings: rulingsSchema,
  /** What each task was made from, by the task's id. */
  sources: z.record(z.string(), sourceSchema).optional(),
  /** How a teacher's file or a backup differed from this exercise. These are shown until dismissed. */
  differences: z.array(differenceSchema).optional(),
  /** Opening a file restored it from the trash. A notice says so until it is dismissed. */
  isRevived: z.literal(true).optional(),
});

const partSchema = z.object({
  task: taskSchema,
  key: keySchema,
  source: sourceSchema.optional(),
  /** How many of the key's mentions only a model has decided. It is not saved until they are accepted. */
  proposal: z.object({ mentions: z.int(), isAccepted: z.boolean() }).optional(),
  /** The task is from a saved exercise, so it follows its document only when the teacher asks. */
  isSaved: z.literal(true).optional(),
});

const draftSchema = z.object({
  title: z.string(),
  instructions: z.string(),
  mode: z.enum(['practice', 'assessed']),
  rule: ruleSchema,
  parts: z.array(partSchema),
  /** The saved exercise that it changes, with the rule and the rulings that it has seen. */
  edits: z.object({ exercise: z.string(), rule: ruleSchema, rulings: rulingsSchema }).optional(),
});

const handInRecordSchema = z.object({
  /** The hand-in's exercise. It is absent until the teacher's file has been opened here. */
  exercise: z.string().optional(),
  file: z.string(),
  handIn: handInSchema,
  /** `open` means that it was set aside and then brought back, which an older backup must not undo. */
  standing: z.enum(['counts', 'set-aside', 'open']).optional(),
  /** Stands for it in addresses, where that is not its id. */
  key: z.string().optional(),
});

const notAddedSchema = z.object({
  exercise: z.string().optional(),
  /** The exercise's id in files, under which it is listed. Empty for the list of classes. */
  home: z.string(),
  file: z.string(),
  reason: z.string(),
});

const progressSchema = z.object({
  lesson: z.string(),
  steps: z.record(z.string(), z.enum(['solved', 'shown'])),
  sentences: z.record(z.string(), z.string()),
});

const keptSchema = z.object({ name: z.string(), opened: z.number(), exercise: exerciseSchema });

const workSchema = z.object({
  /** The name of the `KeptExercise` that this work answers. */
  name: z.string(),
  student: z.string(),
  /** The answers, by the task's index. Blank ones are left out. */
  answers: z.record(z.string(), answerSchema),
  /** The index of the current task, or one past the last for the closing page. */
  step: z.int().min(0),
  /** Whether each task's marks are shown, by the task's index. */
  checked: z.record(z.string(), z.boolean()),
  /** The last hand-in, and whether anything has changed since. */
  downloaded: z.object({ file: z.string(), isStale: z.boolean() }).optional(),
  /** The hash of what was last moved here from localStorage. */
  moved: z.string().optional(),
});

export type TaskSource = z.infer<typeof sourceSchema>;
export type ExerciseRecord = z.infer<typeof exerciseRecordSchema>;
export type DraftPart = z.infer<typeof partSchema>;
export type ExerciseDraft = z.infer<typeof draftSchema>;
export type HandInRecord = z.infer<typeof handInRecordSchema>;
export type KeptExercise = z.infer<typeof keptSchema>;
export type WorkRecord = z.infer<typeof workSchema>;

const itsExercise = ({ exercise }: { exercise?: Id }): Id[] => (exercise ? [exercise] : []);

export const EXERCISE: RecordKind<ExerciseRecord> = {
  name: 'exercise',
  version: 1,
  schema: exerciseRecordSchema,
  nouns: ['exercise', 'exercises'],
  describe: ({ exercise }) => `the exercise “${exercise.title}”`,
  join(own, other) {
    const { rulings, differences } = joinRulings(own, other);
    // What an earlier copy added may not have been read yet.
    const unread = own.differences?.filter(({ isTaken }) => isTaken) ?? [];
    const all = differences.length > 0 ? [...unread, ...differences] : own.differences;
    return { ...own, rulings, ...(all && { differences: all }) };
  },
};

export const EXERCISE_DRAFT: RecordKind<ExerciseDraft> = {
  name: 'exercise-draft',
  version: 1,
  schema: draftSchema,
  nouns: ['draft', 'drafts'],
  owners: ({ edits }) => itsExercise(edits ?? {}),
  describe: ({ title }) => `the draft “${title}”`,
};

export const HAND_IN: RecordKind<HandInRecord> = {
  name: 'hand-in',
  version: 1,
  schema: handInRecordSchema,
  nouns: ['hand-in', 'hand-ins'],
  owners: itsExercise,
  identity: ({ handIn }) => handIn,
  describe: ({ handIn }) => `the hand-in of ${handIn.student}`,
  join: (own, other) => ({ ...other, ...own }),
};

export const NOT_ADDED: RecordKind<z.infer<typeof notAddedSchema>> = {
  name: 'not-added',
  version: 1,
  schema: notAddedSchema,
  nouns: ['note of a file not added', 'notes of files not added'],
  owners: itsExercise,
  identity: ({ home, file, reason }) => [home, file, reason],
};

export const LESSON_PROGRESS: RecordKind<z.infer<typeof progressSchema>> = {
  name: 'lesson-progress',
  version: 1,
  schema: progressSchema,
  nouns: ['lesson', 'lessons'],
  describe: ({ lesson }) => `your progress in the lesson “${lesson}”`,
  join: (own, other) => ({
    ...own,
    steps: { ...other.steps, ...own.steps },
    sentences: { ...other.sentences, ...own.sentences },
  }),
};

/** The students' copy, so that it can be found again without its link or file. */
export const KEPT_EXERCISE: RecordKind<KeptExercise> = {
  name: 'student-exercise',
  version: 1,
  schema: keptSchema,
  nouns: ['exercise to answer', 'exercises to answer'],
};

/** It has no `join`, since two sets of answers may be two students'. */
export const STUDENT_WORK: RecordKind<WorkRecord> = {
  name: 'student-work',
  version: 1,
  schema: workSchema,
  nouns: ['set of answers', 'sets of answers'],
  describe: ({ student }) => `the answers of ${student || 'a student'}`,
};

export const KINDS = [
  EXERCISE,
  EXERCISE_DRAFT,
  HAND_IN,
  NOT_ADDED,
  LESSON_PROGRESS,
  KEPT_EXERCISE,
  STUDENT_WORK,
];

/**
 * But for a draft, each of these has a name that is the same in every browser, such as the id in an
 * exercise's file. Its record's id follows from that, so no tab, file or backup can add it twice.
 */
export function idOf(kind: { readonly name: string }, name: unknown): Id {
  return contentHash([kind.name, name]);
}

/** Adds the record of this name, or replaces it and takes it out of the trash. */
export function put<Value>(
  draft: Draft,
  kind: RecordKind<Value>,
  name: unknown,
  value: Value,
): void {
  const id = idOf(kind, name);
  draft.putBack([id]);
  if (draft.row(id)) draft.set(kind, id, value);
  else draft.add(kind, value, undefined, id);
}
