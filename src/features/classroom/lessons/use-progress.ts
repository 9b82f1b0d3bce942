// A student's progress in each lesson, in the project store.
import type { Lesson } from '../../../core/classroom/lessons/lesson.ts';
import { NO_PROGRESS, type LessonProgress } from '../../../core/classroom/lessons/progress.ts';
import { useRecord } from '../../../project/project.ts';
import { transact } from '../../../project/store/store.ts';
import { idOf, LESSON_PROGRESS, put } from '../classroom.records.ts';

export function useProgress({ name }: Lesson): LessonProgress {
  return useRecord(LESSON_PROGRESS, idOf(LESSON_PROGRESS, name))?.value ?? NO_PROGRESS;
}

export function saveProgress({ name }: Lesson, progress: LessonProgress): void {
  transact('do a step', (draft) =>
    put(draft, LESSON_PROGRESS, name, { ...progress, lesson: name }),
  );
}

/** Progress is erased, not put in the trash, where the next student at a shared computer could read it. */
export function clearProgress({ name }: Lesson): void {
  transact('clear a lesson', (draft) => draft.erase([idOf(LESSON_PROGRESS, name)]));
}
