// Counts the decisions that no backup holds, and says when they are worth a reminder.
import { z } from 'zod';
import { create } from 'zustand';
import { forget, recall, remember } from '../browser-storage.ts';
import { subscribe } from '../store/store.ts';
import type { Transaction } from '../store/transaction.ts';

const NOTE = 'unbacked';
const MINUTE = 60_000;
/**
 * A reminder is due after a lot of work, or after a little that is old enough for Safari to erase
 * it soon.
 */
const THRESHOLDS = [
  { decisions: 200, age: 30 * MINUTE },
  { decisions: 20, age: 3 * 24 * 60 * MINUTE },
];

/** `since` is the time of the first of those decisions, or of the last dismissal. */
const Count = z.object({ decisions: z.number(), since: z.number() });
const Unbacked = Count.extend({ dismissed: Count.optional() });
type Unbacked = z.infer<typeof Unbacked>;

/** It has a count only while a reminder is due. */
export const useReminder = create<{ due?: Unbacked }>(() => ({}));

function unbacked(): Unbacked | undefined {
  return Unbacked.safeParse(recall('localStorage', NOTE)).data;
}

/**
 * Keeps the reminder up to date, since another tab may make the backup and time passes while this
 * one is hidden.
 */
export function followBackups(): void {
  addEventListener('focus', refreshReminder);
  refreshReminder();
}

function refreshReminder(): void {
  const work = unbacked();
  const { decisions: before = 0, since = work?.since ?? 0 } = work?.dismissed ?? {};
  const isDue = THRESHOLDS.some(
    ({ decisions, age }) =>
      work && work.decisions - before >= decisions && Date.now() - since >= age,
  );
  useReminder.setState({ due: isDue ? work : undefined });
}

/** Records that all the work so far is in a backup, or in the folder. */
export function noteBackup(): void {
  forget('localStorage', NOTE);
  refreshReminder();
}

/** Hides the reminder until the same amount of work has again built up. */
export function dismissReminder(): void {
  const work = unbacked();
  const dismissed = { decisions: work?.decisions, since: Date.now() };
  if (work) remember('localStorage', NOTE, { ...work, dismissed });
  useReminder.setState({ due: undefined });
}

/**
 * Whether a transaction is a person's work: an edit of a document, or a change to something about
 * one, such as a code.
 */
function isDecision({ source, changes }: Transaction): boolean {
  return (
    source === 'user' &&
    changes.some(({ edits, after }) => edits ?? (after?.owners.length && !after.isCache))
  );
}

subscribe((transaction) => {
  if (!isDecision(transaction)) return;
  const work = unbacked() ?? { decisions: 0, since: Date.now() };
  remember('localStorage', NOTE, { ...work, decisions: work.decisions + 1 });
  refreshReminder();
});
