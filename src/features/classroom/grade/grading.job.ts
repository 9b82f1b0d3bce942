import {
  inMegabytes,
  MAX_TEACHING_FILE_BYTES,
  MAX_UNZIPPED_BYTES,
} from '../../../core/util/limits.ts';
import type { Answer, KeyedExercise } from '../../../core/classroom/exercise/exercise.ts';
import {
  classAgreement,
  type TaskAgreement,
} from '../../../core/classroom/grading/class-agreement.ts';
import { gradeClass } from '../../../core/classroom/grading/gradebook.ts';
import {
  emptyIntake,
  isZipName,
  takeIn,
  type Intake,
} from '../../../core/classroom/grading/intake.ts';
import {
  markClass,
  type ClassToMark,
  type MarkedClass,
} from '../../../core/classroom/grading/marked-class.ts';
import { rosterOf } from '../../../core/classroom/grading/roster.ts';
import { zipOfSheets } from '../../../core/classroom/grading/sheet.ts';
import type { JobContext } from '../../../jobs/job.ts';
import type { NamedBlob } from '../../../jobs/load-blob.ts';

export async function readHandInsJob(
  files: readonly NamedBlob[],
  { onProgress }: JobContext,
): Promise<Intake> {
  const intake = emptyIntake();
  for (const [index, { name, blob }] of files.entries()) {
    onProgress({ stage: 'Reading hand-ins', fraction: index / files.length });
    if (isZipName(name) && blob.size > MAX_UNZIPPED_BYTES) {
      const reason = `this zip is larger than the limit of ${inMegabytes(MAX_UNZIPPED_BYTES)}`;
      intake.problems.push({ file: name, reason });
      continue;
    }
    // One byte past the limit is enough to refuse a file.
    const part = isZipName(name) ? blob : blob.slice(0, MAX_TEACHING_FILE_BYTES + 1);
    const buffer = await part.arrayBuffer().catch(() => undefined);
    if (buffer) takeIn(intake, { name, bytes: new Uint8Array(buffer) });
    else intake.problems.push({ file: name, reason: 'the browser could not read this file' });
  }
  return intake;
}

export function markClassJob(request: ClassToMark): MarkedClass {
  return markClass(request);
}

/** Makes the feedback sheets. It marks the class again, as answers are quicker to send to a worker than marks. */
export function feedbackSheetsJob(
  { exercise, submissions }: ClassToMark,
  { onProgress }: JobContext,
): Blob {
  const book = gradeClass(exercise, rosterOf(exercise, submissions).students);
  return new Blob([new Uint8Array(zipOfSheets(book, onProgress))], { type: 'application/zip' });
}

export interface ClassAgreementRequest {
  readonly exercise: Pick<KeyedExercise, 'tasks' | 'keys'>;
  /** By student, then by task. */
  readonly answers: readonly (readonly Answer[])[];
}

export function classAgreementJob({ exercise, answers }: ClassAgreementRequest): TaskAgreement[] {
  return exercise.tasks.map((task, at) => {
    const given = answers.map((own) => own[at]);
    return classAgreement(task, exercise.keys[at], given);
  });
}
