import { compareSpans, type Span } from '../../../core/doc/span.ts';
import type { Answer, AnswerTo, Task } from '../../../core/classroom/exercise/exercise.ts';
import { documentOf } from '../../../core/classroom/exercise/task-document.ts';
import { openQuestions } from '../../../core/classroom/feedback/progress.ts';
import { quoted } from '../../../core/classroom/feedback/quoting.ts';

/** Where a student is in a task. */
export interface Position {
  readonly answer: Answer;
  /** The first word of a mention, the first of two mentions to link, or the question in hand. */
  readonly held?: number;
  /** What the last move did. */
  readonly said?: string;
}

/** What can be tapped: each word when mentions are to be found, else each given mention. */
export function targetsOf(task: Task): (readonly Span[])[] {
  return task.kind === 'mentions'
    ? task.words.map((_, start) => [{ start, end: start + 1 }])
    : task.given.map(({ spans }) => spans);
}

export function nameOf(task: Task, mention: number): string {
  return quoted(documentOf(task), task.given[mention].spans);
}

/** The current question is the one that the student chose, or else the first unanswered one. */
export function heldIn(task: Task, { answer, held }: Position): number | undefined {
  return held ?? openQuestions(task, answer).at(0);
}

/** What tapping a target does. */
export function pick(task: Task, position: Position, target: number): Position {
  const { answer } = position;
  const held = heldIn(task, position);
  switch (answer.kind) {
    case 'mentions':
      if (held === undefined) return { answer, held: target };
      return markWords(task, answer, {
        start: Math.min(held, target),
        end: Math.max(held, target) + 1,
      });
    case 'link':
      if (held === undefined) return { answer, held: target };
      return held === target ? { answer } : link(task, answer, held, target);
    case 'antecedent':
      if (held === undefined)
        return task.asked.includes(target) ? { answer, held: target } : { answer };
      if (held === target) return { answer, held, said: 'That is the one being asked about.' };
      return choose(task, answer, held, target);
    case 'cataphors':
      return toggleCataphor(task, answer, target);
  }
}

function markWords(task: Task, answer: AnswerTo<'mentions'>, span: Span): Position {
  const words = quoted(documentOf(task), [span]);
  if (answer.spans.some((other) => compareSpans(other, span) === 0)) {
    return { answer, said: `${words} is marked already.` };
  }
  const spans = [...answer.spans, span].sort(compareSpans);
  return { answer: { ...answer, spans }, said: `Marked ${words}.` };
}

export function unmark(task: Task, answer: AnswerTo<'mentions'>, span: Span): Position {
  const spans = answer.spans.filter((other) => compareSpans(other, span) !== 0);
  return { answer: { ...answer, spans }, said: `Removed ${quoted(documentOf(task), [span])}.` };
}

/** The older chain keeps its place, and so its number and colour. */
function link(task: Task, answer: AnswerTo<'link'>, one: number, other: number): Position {
  const pair = `${nameOf(task, one)} and ${nameOf(task, other)}`;
  const touched = answer.chains.filter((chain) => chain.includes(one) || chain.includes(other));
  const joined = [...new Set([one, other, ...touched.flat()])].sort((a, b) => a - b);
  if (joined.length === touched[0]?.length) return { answer, said: `${pair} are linked already.` };
  const chains =
    touched.length === 0
      ? [...answer.chains, joined]
      : answer.chains
          .filter((chain) => chain !== touched[1])
          .map((chain) => (chain === touched[0] ? joined : chain));
  const said = `${pair} are now in chain ${chains.indexOf(joined) + 1}.`;
  return { answer: { ...answer, chains }, said };
}

export function unlink(task: Task, answer: AnswerTo<'link'>, mention: number): Position {
  const chains = answer.chains
    .map((chain) => chain.filter((id) => id !== mention))
    .filter((chain) => chain.length > 1);
  return { answer: { ...answer, chains }, said: `${nameOf(task, mention)} now stands alone.` };
}

/** Answers a question, and goes on to the next open one. */
export function choose(
  task: Task,
  before: AnswerTo<'antecedent'>,
  mention: number,
  antecedent: number | null,
): Position {
  const others = before.choices.filter((choice) => choice.mention !== mention);
  const choices = [...others, { mention, antecedent }].sort((a, b) => a.mention - b.mention);
  const answer = { ...before, choices };
  const reply = antecedent === null ? 'nothing earlier' : nameOf(task, antecedent);
  return {
    answer,
    held: openQuestions(task, answer).find((id) => id > mention),
    said: `For ${nameOf(task, mention)} you chose ${reply}.`,
  };
}

function toggleCataphor(task: Task, answer: AnswerTo<'cataphors'>, mention: number): Position {
  const wasMarked = answer.mentions.includes(mention);
  const mentions = wasMarked
    ? answer.mentions.filter((id) => id !== mention)
    : [...answer.mentions, mention].sort((a, b) => a - b);
  const said = `${nameOf(task, mention)} is ${wasMarked ? 'no longer ' : ''}marked as a cataphor.`;
  return { answer: { ...answer, mentions }, said };
}
