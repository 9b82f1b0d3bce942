// What the user is told about saving.
import { create } from 'zustand';
import type { Id } from './record.ts';

export interface StorageStatus {
  /** The stored records are in memory, so one that is absent is really absent. */
  readonly isOpen: boolean;
  readonly saving: boolean;
  /** Why some changes could not be saved, and exist only in memory. */
  readonly failure?: string;
  /** The records that this concerns. */
  readonly unsaved: ReadonlySet<Id>;
  /** What could not be read back. */
  readonly unread?: string;
  /** The labels of large transactions that a closed tab had not finished saving. */
  readonly cutShort: readonly string[];
  /** Copies that were made so as not to overwrite another tab's work. */
  readonly copies: readonly { readonly original: Id; readonly copy: Id }[];
  /** The names of the copies that were made of work from a tab of an earlier release. */
  readonly setAside: readonly string[];
  /** The browser has promised not to clear the store by itself. */
  readonly persistent?: boolean;
}

export const useStorageStatus = create<StorageStatus>(() => ({
  isOpen: false,
  saving: false,
  unsaved: new Set(),
  cutShort: [],
  copies: [],
  setAside: [],
}));

/**
 * A stored record that is missing or has the wrong shape. The browser itself guards against corrupt
 * bytes.
 */
export class DamagedRecordError extends Error {
  override name = 'DamagedRecordError';
}

export function describeStorageFailure(error: unknown): string {
  const { name, message, inner } = error as Error & { inner?: Error };
  if ([name, inner?.name].includes('QuotaExceededError')) return 'This browser’s storage is full.';
  if (name === 'UserError') return message;
  if (name === 'DamagedRecordError') {
    return 'Its stored copy is damaged. A backup or the original file can bring it back.';
  }
  const cause = (inner?.message ?? message ?? '').split(/\n| https?:/)[0].replace(/\.$/, '');
  return `This browser’s storage is not available${cause && ` (${cause})`}.`;
}

let isDamageReported = false;

/**
 * Tells the user of damage, once a visit. A damaged record is skipped, but never changed or
 * deleted.
 */
export function reportDamage(): void {
  if (isDamageReported) return;
  isDamageReported = true;
  useStorageStatus.setState({ unread: 'Part of the stored library is damaged, and is left out.' });
}
