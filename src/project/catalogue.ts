import type { Converter } from './release-2/released-library.ts';
import type { RecordKind } from './store/record.ts';

/** What the app's features keep in the project. */
export interface Catalogue {
  /** The kinds of record, each after those that it refers to. */
  readonly kinds: readonly RecordKind[];
  /**
   * Functions that make these records from the storage and backups of release 0.1.0 (version 2 of
   * each).
   */
  converters(): Promise<readonly Converter[]>;
}

/** Where release 0.1.0 kept its records, and its unfinished writes. */
export const RELEASE_2 = { database: 'postcedent', journal: 'postcedent.journal-1.' };
