import type { Span } from '../../doc/span.ts';
import {
  TASK_KIND_LABELS,
  type MarkedItem,
  type Outcome,
  type Reply,
  type Task,
  type TaskKind,
} from '../exercise/exercise.ts';
import { documentOf, wordingOfTask } from '../exercise/task-document.ts';
import { quoted, sentenceNumber } from '../feedback/quoting.ts';

const OUTCOMES: Record<Outcome, string> = {
  right: 'Right',
  wrong: 'Wrong',
  missed: 'Missed',
  extra: 'Extra',
  optional: 'Not counted',
};

const NOTHING: Record<TaskKind, string> = {
  mentions: 'not marked',
  link: 'first of its chain, or alone',
  antecedent: 'no antecedent',
  cataphors: 'not a cataphor',
};

export function taskLabel({ kind }: Task, index: number): string {
  return `Text ${index + 1}: ${TASK_KIND_LABELS[kind]}`;
}

export function quote(task: Task, spans: readonly Span[]): string {
  return quoted(documentOf(task), spans);
}

/** Quotes the words with their sentence's number, since a text may have “she” many times. */
export function placedQuote(task: Task, spans: readonly Span[]): string {
  return `${quote(task, spans)} (sentence ${sentenceNumber(task, spans)})`;
}

export function describeReply(task: Task, reply: Reply | undefined): string {
  if (!reply) return task.kind === 'link' ? 'any answer' : 'no answer';
  if (reply.length === 0) return NOTHING[task.kind];
  switch (task.kind) {
    case 'mentions':
      return quote(task, reply);
    case 'link':
      return `with ${placedQuote(task, reply)}`;
    case 'antecedent':
      return placedQuote(task, reply);
    case 'cataphors':
      return 'a cataphor';
  }
}

/**
 * Describes the right answer. Several right mentions all refer to one thing, so the fullest is
 * quoted: a name rather than “she”.
 */
export function describeExpected(task: Task, expected: readonly Reply[]): string {
  if (expected.length === 0) return 'any answer';
  const mentions = expected.filter(({ length }) => length > 0);
  const { tokens } = documentOf(task);
  const sizeOf = ([{ start, end }]: Reply): number => tokens[end - 1].end - tokens[start].start;
  const nouns = mentions.filter((reply) => !wordingOfTask(task).isPronoun(reply));
  const fullest = (nouns.length > 0 ? nouns : mentions)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .slice(0, 1);
  const none = expected.filter(({ length }) => length === 0);
  const named = [...none, ...fullest].map((reply) => describeReply(task, reply)).join(', or ');
  return mentions.length > 1 ? `${named} or another mention of the same thing` : named;
}

export function describeOutcome(item: Pick<MarkedItem, 'outcome' | 'accepted'>): string {
  return item.accepted ? 'Accepted' : OUTCOMES[item.outcome];
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace('-', '−');
}
