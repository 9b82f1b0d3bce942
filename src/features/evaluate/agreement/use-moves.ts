// Moving among an adjudication’s questions and answering them, by button or by key.
import { decisionsFollowing } from '../../../core/eval/adjudication/adjudicate.ts';
import {
  decisionFor,
  type Choice,
  type Decision,
  type Question,
} from '../../../core/eval/adjudication/question.ts';
import { findEntry } from '../../../project/library.ts';
import { numberKeys, useKeys } from '../../../ui/keymap.ts';
import { adjustPlace } from '../../../ui/route.ts';
import { adjudicationsOf, decisionsOf, type Case } from './cases.ts';
import { decide, latestOf, undoStep } from './decisions.ts';

/** Where the adjudicator is. There is no question in a document that has none open. */
interface Stop {
  readonly current: Case;
  readonly question?: Question;
}

type Move = () => void;

/** A move is undefined where it cannot be made. */
export interface Moves {
  readonly skip?: Move;
  readonly back?: Move;
  readonly next?: Move;
  readonly undo?: Move;
  choose(index: number): void;
  /** Answers the rest of the document as this annotator did. */
  follow(side: string): void;
}

/** What the adjudicator can do from here, by button or by key. `choices` are the answers on screen. */
export function useMoves(cases: readonly Case[], stop: Stop, choices: readonly Choice[]): Moves {
  const { current, question } = stop;
  const record = (decisions: readonly Decision[]): void => {
    if (current.isHeld || decisions.length === 0) return;
    decide(current, decisions);
    const next = adjudicationsOf([findEntry(current.entry.id)!]).get(current.header.name)![0];
    const after = cases.with(cases.indexOf(current), next);
    goTo(nextOpen(after, { current: next, question }) ?? { current: next });
  };
  const undoIn = (latest: Case): void =>
    adjustPlace({ doc: latest.entry.key, ask: latest.isHeld ? undefined : undoStep(latest) });

  const latest = latestOf(cases);
  const moves: Moves = {
    skip: moveTo(nextOpen(cases, stop)),
    back: moveTo(adjacent(cases, stop, -1)),
    next: moveTo(adjacent(cases, stop, 1)),
    undo: latest && (() => undoIn(latest)),
    choose: (index) => {
      const choice = choices.at(index);
      if (question && choice) record([decisionFor(question, choice)]);
    },
    follow: (side) => record(decisionsFollowing(current.dispute, decisionsOf(current), side)),
  };
  useKeys([
    {
      description: 'Choose that answer, and go to the next open question',
      keys: numberKeys(choices.length, moves.choose),
    },
    {
      description: 'Skip to the next open question',
      keys: { S: moves.skip },
      anyShift: true,
      repeats: true,
    },
    {
      description: 'Back or on by one question, answered or not',
      keys: { B: moves.back, N: moves.next },
      anyShift: true,
      repeats: true,
    },
    { description: 'Undo the last decision', keys: { U: moves.undo, 'Control+Z': moves.undo } },
  ]);
  return moves;
}

export function goTo({ current, question }: Stop): void {
  adjustPlace({ doc: current.entry.key, ask: question?.id });
}

function moveTo(stop: Stop | undefined): Move | undefined {
  return stop && (() => goTo(stop));
}

export function totalOpen(cases: readonly Case[]): number {
  return cases.reduce((sum, { open }) => sum + open, 0);
}

/** The question that the address names, or else the first open one, in the named document if any. */
export function stopAt(cases: readonly Case[], key?: string, id?: string): Stop {
  const current =
    cases.find(({ entry }) => entry.key === key) ?? cases.find(({ open }) => open > 0) ?? cases[0];
  const { questions } = current;
  const question =
    questions.find((each) => each.id === id) ?? questions.find(({ chosen }) => !chosen);
  return { current, question };
}

/** The next open question. After the last document it starts again from the first. */
function nextOpen(cases: readonly Case[], { current, question }: Stop): Stop | undefined {
  const index = cases.indexOf(current);
  const at = current.questions.findIndex(({ id }) => id === question?.id);
  const own = stopsIn(current);
  const others = [...cases.slice(index + 1), ...cases.slice(0, index)];
  const isOpen = (stop: Stop): boolean => !stop.question?.chosen;
  const later = others.filter(({ open, isHeld }) => open > 0 && !isHeld).slice(0, 1);
  return [...own.slice(at + 1), ...later.flatMap(stopsIn), ...own.slice(0, at + 1)].find(isOpen);
}

/** The question before or after, answered or not. */
function adjacent(
  cases: readonly Case[],
  { current, question }: Stop,
  step: 1 | -1,
): Stop | undefined {
  const at = question ? current.questions.indexOf(question) : current.questions.length;
  const own = stopsIn(current)[at + step];
  if (own) return own;
  const index = cases.indexOf(current);
  const beyond = step > 0 ? cases.slice(index + 1) : cases.slice(0, index).reverse();
  const other = beyond.find(({ questions }) => questions.length > 0);
  return other && stopsIn(other).at(step > 0 ? 0 : -1);
}

function stopsIn(current: Case): Stop[] {
  return current.questions.map((question) => ({ current, question }));
}
