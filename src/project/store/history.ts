// Undo and redo. Each scope, such as one layer or one coding, has a history of its own, so that
// undoing never changes something that is out of sight.
import { create } from 'zustand';
import { subscribe, transact } from './store.ts';
import type { Transaction } from './transaction.ts';

const UNDO_DEPTH = 1000;

/** One step of a history. It keeps none of the transaction's rows or contents alive. */
interface Entry extends Pick<Transaction, 'label' | 'revert'> {
  /**
   * The layers and texts that its patches apply to. It can be undone only while nothing else has
   * changed them.
   */
  readonly needs: readonly string[];
}

interface History {
  readonly done: readonly Entry[];
  readonly undone: readonly Entry[];
}

const EMPTY: History = { done: [], undone: [] };

const useHistories = create<Readonly<Record<string, History>>>(() => ({}));
let moving: keyof History | undefined;

subscribe((transaction) => {
  const { label, revert, scope } = transaction;
  const { needs, spoils } = footprintOf(transaction);
  const histories = Object.entries(useHistories.getState()).filter(
    ([name, { done, undone }]) =>
      name === scope ||
      spoils.size === 0 ||
      ![...done, ...undone].some((entry) => entry.needs.some((part) => spoils.has(part))),
  );
  if (scope !== undefined) {
    const { done, undone } = useHistories.getState()[scope] ?? EMPTY;
    const entry = { label, revert, needs: transaction.revertsAnywhere ? [] : needs };
    const history =
      moving === 'done'
        ? { done: done.slice(0, -1), undone: [...undone, entry] }
        : { done: [...done, entry].slice(-UNDO_DEPTH), undone: moving ? undone.slice(0, -1) : [] };
    histories.push([scope, history]);
    moving = undefined;
  }
  useHistories.setState(Object.fromEntries(histories), true);
});

/**
 * What a transaction needs and changes. An edit of the text moves every layer, and so needs all of
 * them unchanged.
 */
function footprintOf({ changes }: Transaction): { needs: string[]; spoils: Set<string> } {
  const needs: string[] = [];
  const spoils = new Set<string>();
  for (const { id, before, after, edits } of changes) {
    const [text, anyLayer] = [`${id} text`, `${id} layers`];
    if (!edits && before?.content?.revision !== after?.content?.revision) spoils.add(text);
    for (const step of edits?.flatMap(({ steps }) => steps) ?? []) {
      const isOwnPart = step.kind === 'chapters' || step.kind === 'language';
      const part = step.kind === 'records' ? step.layer : isOwnPart && `${id} ${step.kind}`;
      needs.push(text, part || anyLayer);
      spoils.add(anyLayer);
      if (part) spoils.add(part);
      if (step.kind === 'text') spoils.add(text);
    }
  }
  return { needs, spoils };
}

/** False if there was nothing to undo. */
export function undo(scope: string): boolean {
  return move(scope, 'done');
}

/** False if there was nothing to redo. */
export function redo(scope: string): boolean {
  return move(scope, 'undone');
}

function move(scope: string, from: keyof History): boolean {
  const history = useHistories.getState()[scope] ?? EMPTY;
  const entry = history[from].at(-1);
  if (!entry) return false;
  moving = from;
  try {
    transact(entry.label, entry.revert, { scope });
  } finally {
    // The undo or redo changed nothing, because of later changes.
    if (moving)
      useHistories.setState({ [scope]: { ...history, [from]: history[from].slice(0, -1) } });
    moving = undefined;
  }
  return true;
}

export function useHistory(scope: string): { undoLabel?: string; redoLabel?: string } {
  const { done, undone } = useHistories((histories) => histories[scope] ?? EMPTY);
  return { undoLabel: done.at(-1)?.label, redoLabel: undone.at(-1)?.label };
}
