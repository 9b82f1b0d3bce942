import type { KeyedExercise } from '../../core/teaching/exercise/exercise.ts';
import {
  exerciseFileName,
  writeExerciseFile,
  writeTeacherFile,
} from '../../core/teaching/exercise/files.ts';
import { forStudents } from '../../core/teaching/exercise/for-students.ts';
import { saveFile } from '../kit/save-file.ts';

export function downloadExercise(exercise: KeyedExercise, reader: 'students' | 'teacher'): void {
  const json =
    reader === 'teacher' ? writeTeacherFile(exercise) : writeExerciseFile(forStudents(exercise));
  saveFile(exerciseFileName(exercise, reader), new Blob([json], { type: 'application/json' }));
}
