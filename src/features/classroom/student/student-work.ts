// A student's exercises and answers, in the project store. Its journal takes each change at once, so
// a page may be closed at any moment. What is cleared is erased, never put in the trash.
import { dequal } from 'dequal';
import { z } from 'zod';
import {
  emptyAnswer,
  type Answer,
  type Exercise,
} from '../../../core/classroom/exercise/exercise.ts';
import { fingerprintOf, forStudents } from '../../../core/classroom/exercise/for-students.ts';
import { answerFits, answerSchema } from '../../../core/classroom/exercise/schemas.ts';
import { isBlank } from '../../../core/classroom/feedback/progress.ts';
import { contentHash } from '../../../core/util/content-hash.ts';
import { forget, recall, rememberedNames } from '../../../project/browser-storage.ts';
import { projectOpened, useRecord } from '../../../project/project.ts';
import { saveNow } from '../../../project/store/persistence.ts';
import { findRecord, records, transact } from '../../../project/store/store.ts';
import type { Draft } from '../../../project/store/transaction.ts';
import {
  idOf,
  KEPT_EXERCISE,
  put,
  STUDENT_WORK,
  type KeptExercise,
  type WorkRecord,
} from '../classroom.records.ts';

/** The prefixes under which release 2 kept exercises and answers in localStorage. */
const RELEASED = { exercise: 'student.exercise.', work: 'student.work.' };

/** A student's work: each task's answer, and whether its marks are shown. */
export interface Work extends Pick<WorkRecord, 'student' | 'step' | 'downloaded'> {
  readonly answers: readonly Answer[];
  readonly checked: readonly boolean[];
}

/** The name that work is stored under. It changes with the questions and with the mode. */
export function storageNameOf(exercise: Exercise): string {
  return `${exercise.id}-${fingerprintOf(exercise)}-${exercise.mode}`;
}

/** Stores an exercise, so that the student can open it again without its link or file. */
export function keepExercise(exercise: Exercise, name = storageNameOf(exercise)): string {
  const kept = { name, opened: Date.now(), exercise: forStudents(exercise) };
  transact('open an exercise', (draft) => put(draft, KEPT_EXERCISE, name, kept));
  return name;
}

export function keptExercise(name: string): KeptExercise | undefined {
  return findRecord(KEPT_EXERCISE, idOf(KEPT_EXERCISE, name))?.value;
}

/** Whether this entry exists only to hold earlier answers that `moveWork` set aside. */
export function isEarlier({ name, exercise }: KeptExercise): boolean {
  return name !== storageNameOf(exercise);
}

export function useStoredWork(name: string): WorkRecord | undefined {
  return useRecord(STUDENT_WORK, idOf(STUDENT_WORK, name))?.value;
}

/** The stored work, with blank answers where nothing is stored or it does not fit the tasks. */
export function workOn({ tasks }: Exercise, stored: WorkRecord | undefined): Work {
  return {
    student: stored?.student ?? '',
    answers: tasks.map((task, at) => {
      const answer = stored?.answers[at];
      return answer && answerFits(task, answer) ? answer : emptyAnswer(task);
    }),
    step: Math.min(stored?.step ?? 0, tasks.length),
    checked: tasks.map((_, at) => stored?.checked[at] ?? false),
    downloaded: stored?.downloaded,
  };
}

function recordOf(name: string, { answers, checked, ...rest }: Work): WorkRecord {
  const given = Object.entries(answers).filter(([, answer]) => !isBlank(answer));
  const flags = Object.fromEntries(Object.entries(checked));
  return { ...rest, name, answers: Object.fromEntries(given), checked: flags };
}

export function saveWork(name: string, work: Work): void {
  const moved = findRecord(STUDENT_WORK, idOf(STUDENT_WORK, name))?.value.moved;
  transact('answer', (draft) => put(draft, STUDENT_WORK, name, { ...recordOf(name, work), moved }));
}

/** Erases one exercise's work, or all if no name is given, earlier answers too. The exercise stays. */
export function clearWork(name = ''): void {
  for (const key of releasedKeys(RELEASED.work + name)) forget('localStorage', key);
  const ids = records(STUDENT_WORK).flatMap(({ id, value }) =>
    value.name.startsWith(name) ? id : [],
  );
  const earlier = records(KEPT_EXERCISE).flatMap(({ id, value }) =>
    value.name.startsWith(name) && value.name !== name && isEarlier(value) ? id : [],
  );
  transact('clear the work', (draft) => draft.erase([...ids, ...earlier]));
}

export function removeKept(name: string): void {
  for (const prefix of Object.values(RELEASED)) forget('localStorage', prefix + name);
  const ids = [idOf(KEPT_EXERCISE, name), idOf(STUDENT_WORK, name)];
  transact('remove an exercise', (draft) => draft.erase(ids));
}

const releasedWorkSchema = z.object({
  student: z.string(),
  answers: z.array(answerSchema),
  step: z.int().min(0),
  checked: z.array(z.boolean()),
  downloaded: z.object({ file: z.string(), isStale: z.boolean() }).optional(),
});

function releasedKeys(prefix: string): string[] {
  return rememberedNames('localStorage').filter((key) => key.startsWith(prefix));
}

/**
 * Opens the project, and moves in what release 2 has left in localStorage, whenever it wrote it. Each
 * item is removed there only once it is saved here.
 */
export async function openStudentWork(): Promise<void> {
  await projectOpened();
  const taken = new Map<string, unknown>();
  transact('', (draft) => {
    for (const key of releasedKeys(RELEASED.exercise)) {
      const [name, stored] = [key.slice(RELEASED.exercise.length), recall('localStorage', key)];
      const { data } = KEPT_EXERCISE.schema.safeParse({ ...(stored as object), name });
      if (!data) continue;
      put(draft, KEPT_EXERCISE, name, data);
      taken.set(key, stored);
    }
    for (const key of releasedKeys(RELEASED.work)) {
      const stored = recall('localStorage', key);
      const { data } = releasedWorkSchema.safeParse(stored);
      if (!data) continue;
      moveWork(draft, recordOf(key.slice(RELEASED.work.length), data));
      taken.set(key, stored);
    }
  });
  if (taken.size === 0 || !(await saveNow())) return;
  for (const [key, stored] of taken)
    if (dequal(stored, recall('localStorage', key))) forget('localStorage', key);
}

/**
 * A tab of that release finds its work gone once it is moved, so what it writes afterwards is laid
 * over what is here. Whatever that would cover stays in the list, as earlier answers.
 */
function moveWork(draft: Draft, later: WorkRecord): void {
  const [{ name }, moved] = [later, contentHash(later)];
  const own = draft.row<WorkRecord>(idOf(STUDENT_WORK, name))?.value;
  if (own?.moved === moved) return;
  const isOther = !own || (!!own.student && !!later.student && own.student !== later.student);
  const student = later.student || (own?.student ?? '');
  const answers = { ...(isOther ? {} : own.answers), ...later.answers };
  put(draft, STUDENT_WORK, name, { ...later, student, answers, moved });

  if (!own || (!isOther && dequal({ ...answers, ...own.answers }, answers))) return;
  const earlier = `${name}-${moved}`;
  put(draft, STUDENT_WORK, earlier, { ...own, name: earlier });
  const kept = draft.row<KeptExercise>(idOf(KEPT_EXERCISE, name))?.value;
  if (kept) put(draft, KEPT_EXERCISE, earlier, { ...kept, name: earlier, opened: 0 });
}
