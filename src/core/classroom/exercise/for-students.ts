import { strToU8 } from 'fflate';
import { checksumOf } from '../../util/archive.ts';
import { spansKey } from '../../doc/span.ts';
import type { Exercise, Task } from './exercise.ts';

/**
 * What goes into a link or a students' file. It is copied field by field, so that no part of the
 * key can leak.
 */
export function forStudents(exercise: Exercise): Exercise {
  const { id, title, instructions, mode, rule, tasks, keys } = exercise;
  const shared = {
    id,
    title,
    instructions,
    mode,
    rule: { match: rule.match, singletons: rule.singletons },
  };
  if (mode === 'practice') return { ...shared, tasks, keys };
  return { ...shared, tasks: tasks.map(anonymous) };
}

/**
 * Replaces the task's title, since a document's name would tell students where to look up its
 * annotation.
 */
function anonymous({ id, kind, words, sentences, given, asked }: Task, index: number): Task {
  return { id, kind, title: `Text ${index + 1}`, words, sentences, given, asked };
}

/**
 * A hash of the questions, by which answers to another version are recognised. It covers only what
 * students see, so changing the key, the rule or a title does not change it.
 */
export function fingerprintOf({ tasks }: Pick<Exercise, 'tasks'>): string {
  const questions = tasks.map(({ kind, words, given, asked }) => [
    kind,
    words,
    given.map(({ spans }) => spansKey(spans)),
    asked,
  ]);
  return (checksumOf(strToU8(JSON.stringify(questions))) >>> 0).toString(16).padStart(8, '0');
}
