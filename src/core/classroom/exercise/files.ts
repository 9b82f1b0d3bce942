import { stemNamer } from '../../formats/file-names.ts';
import type { Exercise, HandIn, KeyedExercise } from './exercise.ts';

export const VERSION = 1;

export const FORMATS = {
  exercise: { tag: 'postcedent-exercise', called: 'an exercise' },
  handIn: { tag: 'postcedent-hand-in', called: 'a hand-in' },
} as const;
export type TeachingFileKind = keyof typeof FORMATS;

/** Writes what it is given: pass `forStudents(exercise)` for the students' file. */
export function writeExerciseFile(exercise: Exercise): string {
  return write('exercise', exercise);
}

/** Says on its first line that it holds the key. `readExerciseFile` reads it. */
export function writeTeacherFile(exercise: KeyedExercise): string {
  return write('exercise', { teacherOnly: 'This file holds the answer key.', ...exercise });
}

export function writeHandIn(handIn: HandIn): string {
  return write('handIn', handIn);
}

export function exerciseFileName({ title }: Exercise, reader: 'students' | 'teacher'): string {
  const stem = stemNamer()(title);
  return `${reader === 'teacher' ? `TEACHER-ANSWER-KEY_${stem}` : stem}.exercise.json`;
}

export function handInFileName({ title }: Exercise, student: string): string {
  return `${stemNamer()(`${student} ${title}`)}.hand-in.json`;
}

/**
 * Recognises a classroom file by its first bytes or else by its name, so that it works for both a
 * renamed file and a damaged one.
 */
export function teachingFileKind(file: string, opening: Uint8Array): TeachingFileKind | undefined {
  // Without its zero bytes, UTF-16 reads as ASCII.
  const text = new TextDecoder().decode(opening.filter((byte) => byte !== 0));
  const tag = /^\W*\{\s*"format"\s*:\s*"([\w-]+)"/.exec(text)?.[1];
  const named = /\.(exercise|hand-in)( ?\(\d+\))?\.json$/i.exec(file)?.[1].toLowerCase();
  return kindTagged(tag) ?? kindTagged(`postcedent-${named}`);
}

export function kindTagged(tag: string | undefined): TeachingFileKind | undefined {
  return (['exercise', 'handIn'] as const).find((kind) => FORMATS[kind].tag === tag);
}

function write(kind: TeachingFileKind, value: object): string {
  return `${JSON.stringify({ format: FORMATS[kind].tag, version: VERSION, ...value })}\n`;
}
