// The state of a task's board: what is aimed at, what a tap does, and what to say next.
import { ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-react';
import { useState, type MouseEvent } from 'react';
import {
  emptyAnswer,
  type Answer,
  type AnswerTo,
  type Task,
} from '../../../core/classroom/exercise/exercise.ts';
import { documentOf } from '../../../core/classroom/exercise/task-document.ts';
import { quoted } from '../../../core/classroom/feedback/quoting.ts';
import { coversToken } from '../../../core/doc/span.ts';
import { isSameValue } from '../../../core/util/values.ts';
import { directionOf } from '../../../ui/text-view/direction.ts';
import { wordAt, wordOnNextLine, type Sheet } from '../../../ui/text-view/measure.ts';
import { mentionAt } from '../../../ui/text-view/pointer.ts';
import { choose, heldIn, nameOf, pick, unlink, unmark, type Position } from './moves.ts';

/** A button under the text. */
interface Offer {
  readonly label: string;
  /** Replaces the label where there is little room. */
  readonly icon?: LucideIcon;
  /** The key that does the same from the text. */
  readonly key?: string;
  /** The button is still there after it is pressed, so it keeps the focus. */
  readonly stays?: true;
  readonly move: () => Position;
}

/** What to do next, and what else can be done. */
interface Prompt {
  readonly text: string;
  readonly offers: readonly Offer[];
}

export interface Board {
  readonly held?: number;
  readonly said?: string;
  readonly prompt: string;
  readonly offers: readonly (Omit<Offer, 'move'> & { readonly take: () => void })[];
  /** The target that the keys act on. */
  readonly cursor: number;
  /** False after a tap: scrolling then would take the word from under the finger. */
  readonly followsCursor: boolean;
  readonly moveCursor: (target: number) => void;
  readonly tap: (target: number) => void;
  readonly undo?: () => void;
  readonly clear: () => void;
}

interface Turn extends Position {
  /** The positions before each change of the answer. */
  readonly past: readonly Position[];
  /** A tap on words that several mentions share, which may have been meant for another. */
  readonly tapped?: { readonly target: number; readonly before: Turn };
}

/** Handles taps, keys and undo on a task. The parent component owns the answer. */
export function useBoard(task: Task, answer: Answer, onChange: (answer: Answer) => void): Board {
  const [last, setTurn] = useState<Turn>({ answer, past: [] });
  // What was held or said about another answer no longer applies.
  const turn: Turn = isSameValue(last.answer, answer)
    ? { ...last, answer }
    : { answer, past: last.past };
  const held = heldIn(task, turn);
  const [aim, setAim] = useState({ cursor: held ?? 0, followsCursor: held !== undefined });
  const moveCursor = (cursor: number): void => setAim({ cursor, followsCursor: true });

  function show(next: Turn): void {
    setTurn(next);
    const question = task.kind === 'antecedent' ? heldIn(task, next) : undefined;
    if (question !== undefined) moveCursor(question);
    if (next.answer !== answer) onChange(next.answer);
  }

  function after(from: Turn, next: Position): Turn {
    if (next.answer === from.answer) return { ...next, past: from.past };
    const question = task.kind === 'antecedent' ? heldIn(task, from) : undefined;
    return { ...next, past: [...from.past, { answer: from.answer, held: question }] };
  }

  function tapFrom(from: Turn, target: number): void {
    const before = { ...from, tapped: undefined };
    setAim({ cursor: target, followsCursor: false });
    show({ ...after(from, pick(task, from, target)), tapped: { target, before } });
  }

  function corrections({ target, before }: NonNullable<Turn['tapped']>): Board['offers'] {
    if (task.kind === 'mentions') return [];
    return mentionsOver(task, task.given[target].spans[0].start)
      .filter((id) => id < target)
      .map((id) => ({ label: `I meant ${nameOf(task, id)}`, take: () => tapFrom(before, id) }));
  }

  const { text, offers } = promptFor(task, turn);
  const previous = turn.past.at(-1);
  return {
    held,
    said: turn.said,
    prompt: text,
    offers: [
      ...offers.map((offer) => ({ ...offer, take: () => show(after(turn, offer.move())) })),
      ...(turn.tapped ? corrections(turn.tapped) : []),
    ],
    ...aim,
    moveCursor,
    tap: (target) => tapFrom(turn, target),
    undo: previous && (() => show({ ...previous, past: turn.past.slice(0, -1), said: 'Undone.' })),
    clear: () =>
      show(after(turn, { answer: emptyAnswer(task), said: 'Cleared. Undo brings it back.' })),
  };
}

export function promptFor(task: Task, position: Position): Prompt {
  const { answer } = position;
  const held = heldIn(task, position);
  switch (answer.kind) {
    case 'mentions':
      if (held !== undefined) return forLastWord(task, answer, held);
      return { text: 'Tap the first word of a mention, then its last word.', offers: [] };
    case 'link':
      if (held !== undefined) return forPartner(task, answer, held);
      return { text: 'Tap a mention, then another that refers to the same thing.', offers: [] };
    case 'antecedent':
      return forAntecedent(task, answer, held);
    case 'cataphors':
      return { text: 'Tap each cataphor. Tap it again to take the mark off.', offers: [] };
  }
}

function forLastWord(task: Task, answer: AnswerTo<'mentions'>, first: number): Prompt {
  const document = documentOf(task);
  const word = quoted(document, [{ start: first, end: first + 1 }]);
  const around = answer.spans.filter((span) => coversToken([span], first)).reverse();
  const isMarked = around.some(({ start, end }) => end === start + 1);
  const alone = { label: `Just ${word}`, move: () => pick(task, { answer, held: first }, first) };
  return {
    text: `Now tap the last word. For ${word} alone, tap it again.`,
    offers: [
      ...(isMarked ? [] : [alone]),
      ...around.map((span) => ({
        label: `Remove ${quoted(document, [span])}`,
        key: 'Delete',
        move: () => unmark(task, answer, span),
      })),
      { label: 'Cancel', key: 'Escape', move: () => ({ answer }) },
    ],
  };
}

function forPartner(task: Task, answer: AnswerTo<'link'>, held: number): Prompt {
  const isLinked = answer.chains.some((chain) => chain.includes(held));
  const leave = {
    label: 'Take it out of its chain',
    key: 'Delete',
    move: () => unlink(task, answer, held),
  };
  return {
    text: `Now tap a mention that refers to the same thing as ${nameOf(task, held)}.`,
    offers: [
      ...(isLinked ? [leave] : []),
      { label: 'Cancel', key: 'Escape', move: () => ({ answer }) },
    ],
  };
}

function forAntecedent(task: Task, answer: AnswerTo<'antecedent'>, held?: number): Prompt {
  const { asked } = task;
  if (asked.length === 0) return { text: 'There is nothing to answer in this text.', offers: [] };
  if (held === undefined) {
    return { text: 'All answered. To change an answer, tap its shaded mention.', offers: [] };
  }
  const place = asked.indexOf(held);
  const step = (label: string, key: string, by: number): Offer => ({
    label,
    key,
    icon: by < 0 ? ChevronLeft : ChevronRight,
    stays: true,
    move: () => ({ answer, held: asked.at((place + by) % asked.length) }),
  });
  return {
    text: `Question ${place + 1} of ${asked.length}: tap an earlier mention of the same thing as ${nameOf(task, held)}, if any.`,
    offers: [
      { label: 'Nothing earlier', key: '0', move: () => choose(task, answer, held, null) },
      ...(asked.length > 1
        ? [step('Previous question', 'p', -1), step('Next question', 'n', 1)]
        : []),
    ],
  };
}

/** A tap between the lines counts for the nearest word, so each target is a line high. */
export function targetAt(task: Task, sheet: Sheet, event: MouseEvent): number | undefined {
  const word = wordAt(sheet, event.target as Element, event.clientX, event.clientY);
  if (task.kind === 'mentions' || word === undefined) return word;
  return mentionAt(event.target) ?? mentionsOver(task, word).at(0);
}

/** The given mentions that cover a word, innermost first. */
function mentionsOver({ given }: Task, word: number): number[] {
  return given
    .filter(({ spans }) => coversToken(spans, word))
    .map(({ id }) => id)
    .reverse();
}

/** Where a key takes the cursor, if it is one that moves it. */
export function targetAfter(
  task: Task,
  sheet: Sheet,
  from: number,
  key: string,
): number | undefined {
  const last = (task.kind === 'mentions' ? task.words : task.given).length - 1;
  if (last < 0) return undefined;
  const onwards = directionOf(documentOf(task).text) === 'ltr' ? 1 : -1;
  const within = (target: number): number => Math.max(0, Math.min(last, target));
  switch (key) {
    case 'ArrowRight':
      return within(from + onwards);
    case 'ArrowLeft':
      return within(from - onwards);
    case 'ArrowDown':
      return within(onNextLine(task, sheet, from, 1));
    case 'ArrowUp':
      return within(onNextLine(task, sheet, from, -1));
    case 'Home':
      return 0;
    case 'End':
      return last;
    default:
      return undefined;
  }
}

function onNextLine({ kind, given }: Task, sheet: Sheet, from: number, step: 1 | -1): number {
  if (kind === 'mentions') return wordOnNextLine(sheet, from, step);
  const word = wordOnNextLine(sheet, given[from].spans[0].start, step);
  const near = given.findLastIndex(({ spans }) => spans[0].start <= word);
  return (near - from) * step > 0 ? near : from + step;
}
