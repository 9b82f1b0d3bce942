// Finds what makes an exercise unfit to hand out, easy to guess, or a leak of another one's
// answers.
import {
  MOST_WORDS,
  type Answer,
  type KeyedExercise,
  type MarkingRule,
  type Task,
  type TaskKey,
  type TaskKind,
} from './exercise.ts';
import { markAnswer, pointsAvailable } from './mark-answer.ts';
import { wordsIn } from './schemas.ts';

/** An answer that a student could give without reading, and what it would score. */
interface Shortcut {
  readonly description: string;
  readonly score: number;
  readonly outOf: number;
}

const NOTHING_TO_DO: Record<TaskKind, string> = {
  mentions: 'has no mention that earns a point',
  link: 'has no two mentions to link',
  antecedent: 'has no mention to ask about',
  cataphors: 'has no cataphor that earns a point',
};
/**
 * A shared sentence counts as evidence only from this many words, since "Yes." turns up in
 * unrelated texts.
 */
const TELLING_SENTENCE_WORDS = 4;

/** Why an exercise cannot be handed out as it is. */
export function problemsOf({ title, mode, rule, tasks, keys }: KeyedExercise): string[] {
  const problems: string[] = [];
  if (title.trim() === '') problems.push('Give the exercise a title.');
  if (tasks.length === 0) problems.push('Choose a text.');
  if (wordsIn(tasks) > MOST_WORDS) {
    problems.push(
      `An exercise holds ${MOST_WORDS.toLocaleString('en')} words at most. Choose fewer sentences.`,
    );
  }
  tasks.forEach((task, index) => {
    if (pointsAvailable(task, keys[index], rule) === 0) {
      problems.push(
        `Text ${index + 1} ${NOTHING_TO_DO[task.kind]}. Choose other sentences or another task.`,
      );
    }
    if (mode !== 'assessed' || task.kind !== 'mentions') return;
    const telling = tasks.findIndex((other) => other.given.length > 0 && shareText(task, other));
    if (telling >= 0) {
      problems.push(
        `Text ${telling + 1} shows the mentions that Text ${index + 1} asks for. Use different sentences.`,
      );
    }
  });
  return problems;
}

/** Whether another exercise's link holds the answers, or shows mentions that are to be found. */
export function givesAway(other: KeyedExercise, task: Task): boolean {
  const tells = ({ given }: Task): boolean =>
    other.mode === 'practice' || (task.kind === 'mentions' && given.length > 0);
  return other.tasks.some((shown) => tells(shown) && shareText(shown, task));
}

function shareText(first: Task, second: Task): boolean {
  const known = new Set(sentencesOf(first));
  return sentencesOf(second).some((sentence) => known.has(sentence));
}

function sentencesOf({ words, sentences }: Task): string[] {
  const long = sentences.filter(({ start, end }) => end - start >= TELLING_SENTENCE_WORDS);
  return (long.length > 0 ? long : sentences).map(({ start, end }) =>
    words.slice(start, end).join('').trim(),
  );
}

/**
 * Finds a thoughtless answer that would score well. If the key is a single chain, for example, no
 * rule can penalise putting everything in one, and the text is too easy.
 */
export function payingShortcut(task: Task, key: TaskKey, rule: MarkingRule): Shortcut | undefined {
  return blindAnswers(task)
    .map(([description, answer]) => {
      const { score, outOf } = markAnswer(task, key, answer, rule);
      return { description, score, outOf };
    })
    .find(({ score, outOf }) => outOf > 0 && score >= outOf / 2);
}

function blindAnswers({ kind, words, given, asked }: Task): [string, Answer][] {
  const everything = given.map(({ id }) => id);
  switch (kind) {
    case 'mentions':
      return [
        [
          'Marking every word',
          { kind, spans: words.map((_, start) => ({ start, end: start + 1 })) },
        ],
      ];
    case 'link':
      return [['Putting everything in one chain', { kind, chains: [everything] }]];
    case 'cataphors':
      return [['Marking every mention', { kind, mentions: everything }]];
    case 'antecedent': {
      const always = (pick: (mention: number) => number | null): Answer => ({
        kind,
        choices: asked.map((mention) => ({ mention, antecedent: pick(mention) })),
      });
      return [
        ['Always picking the mention before', always((id) => (id > 0 ? id - 1 : null))],
        ['Always picking the first mention', always((id) => (id > 0 ? 0 : null))],
        ['Always answering “none”', always(() => null)],
      ];
    }
  }
}
