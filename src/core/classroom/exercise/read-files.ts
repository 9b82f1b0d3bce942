// Reads exercise and hand-in files. It is apart from their writers because decoding is a large download.
import { z } from 'zod';
import { decodeText } from '../../formats/decode.ts';
import { DEEP_JSON, deepJsonAt } from '../../formats/document-limits.ts';
import { InputError } from '../../util/input-error.ts';
import { inMegabytes, MAX_TEACHING_FILE_BYTES } from '../../util/limits.ts';
import type { Exercise, HandIn } from './exercise.ts';
import { FORMATS, kindTagged, VERSION, type TeachingFileKind } from './files.ts';
import { exerciseSchema, handInSchema } from './schemas.ts';

const header = z.looseObject({ format: z.string(), version: z.int() });

/**
 * Whether this is the teacher's file. Having a key is not enough to tell, since the students' file
 * of a practice exercise has one too.
 */
export function isTeacherFile(file: string, content: Uint8Array | string): boolean {
  return (
    read('exercise', z.object({ teacherOnly: z.string().optional() }), file, content)
      .teacherOnly !== undefined
  );
}

/** Throws an `InputError`. */
export function readExerciseFile(file: string, content: Uint8Array | string): Exercise {
  return read('exercise', exerciseSchema, file, content);
}

/**
 * Reads a hand-in, or throws an `InputError`. Check it against its exercise with `fingerprintOf`
 * and `answerFits`.
 */
export function readHandIn(file: string, content: Uint8Array | string): HandIn {
  return read('handIn', handInSchema, file, content);
}

function read<Value>(
  kind: TeachingFileKind,
  schema: z.ZodType<Value>,
  file: string,
  content: Uint8Array | string,
): Value {
  const { called } = FORMATS[kind];
  const refusal = (reason: string): InputError => new InputError({ file, reason });
  if (content.length > MAX_TEACHING_FILE_BYTES) {
    throw refusal(
      `this is too large to be ${called}: the limit is ${inMegabytes(MAX_TEACHING_FILE_BYTES)}`,
    );
  }
  const text = (typeof content === 'string' ? content : decodeText(file, content).text).trim();
  if (text === '') throw refusal('the file is empty');
  if (deepJsonAt(text) !== undefined) throw refusal(DEEP_JSON);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw refusal(`this is not ${called}, or it is cut short or damaged`);
  }
  const { data } = header.safeParse(value);
  const found = kindTagged(data?.format);
  if (!data || !found) throw refusal(`this is not ${called}`);
  if (found !== kind) throw refusal(`this is ${FORMATS[found].called}, not ${called}`);
  if (data.version > VERSION)
    throw refusal('a newer Postcedent made this; reload the page to update');
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw refusal(`the file is damaged${path.length > 0 ? ` at ${path.join('.')}` : ''}: ${message}`);
}
