import { create } from 'zustand';

export interface StorageStatus {
  readonly saving: boolean;
  /** Why something is in memory only. */
  readonly failure?: string;
  /** What could not be read back. */
  readonly unread?: string;
  /** The stored library is still being read. */
  readonly restoring: boolean;
  /** The titles of copies that were made so as not to overwrite another tab's work. */
  readonly copies: readonly string[];
  /** The browser has promised not to clear the store by itself. */
  readonly persistent?: boolean;
}

export const useStorageStatus = create<StorageStatus>(() => ({
  saving: false,
  restoring: false,
  copies: [],
}));

export function describeStorageFailure(error: unknown): string {
  const { name, message, inner } = error as Error & { inner?: Error };
  if ([name, inner?.name].includes('QuotaExceededError')) return 'This browser’s storage is full.';
  const cause = (inner?.message ?? message ?? '').split(/\n| https?:/)[0].replace(/\.$/, '');
  return `This browser’s storage is not available${cause && ` (${cause})`}.`;
}
