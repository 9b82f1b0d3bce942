// What the steps of one join share, and how they judge two versions of a record.
import { hasFields } from '../store/merge.ts';
import type { Id, Snapshot } from '../store/record.ts';
import type { Draft } from '../store/transaction.ts';

export interface JoinReport {
  /**
   * How many items were added. Corpora are not counted, nor are the layers of an added document.
   */
  added: number;
  unchanged: number;
  /** The names under which differing versions were set beside the library's own. */
  readonly copies: string[];
  /** The names of the records that differ, and that keep the library's version. */
  readonly differing: string[];
  /** Documents with no work in them, which went to the trash for a version whose text was corrected. */
  readonly replaced: string[];
}

export interface Joining {
  readonly draft: Draft;
  readonly contents: Snapshot['contents'];
  readonly report: JoinReport;
  /** From the snapshot's ids to the library's, where they differ. */
  readonly ids: Map<Id, Id>;
  /** Added to a copy's name to tell it from the library's own, such as "from backup". */
  readonly suffix: string;
  /**
   * The versions that earlier joins took from the same source, to which this one adds. A record that
   * is still such a version has not been touched here, so the source's later one replaces it.
   */
  readonly taken?: Set<string>;
}

export function noteTaken({ taken }: Joining, id: Id, hash: string): void {
  taken?.add(`${id} ${hash}`);
}

/**
 * Decides what to do from the hashes of the library's version of a record and of the incoming one.
 */
export function judge(
  joining: Joining,
  id: Id,
  own: string,
  incoming: string,
): 'same' | 'replaces' | 'differs' {
  const [isUntouched, isKnown] = [own, incoming].map((hash) => joining.taken?.has(`${id} ${hash}`));
  if (own === incoming || isUntouched) noteTaken(joining, id, incoming);
  if (own === incoming) return 'same';
  if (isUntouched) return 'replaces';
  return isKnown ? 'same' : 'differs';
}

/**
 * Restoring a backup brings a record back from the trash. Joining the same source again does not.
 */
export function revive({ draft, taken }: Joining, id: Id): boolean {
  const isRemoved = (each: Id): boolean =>
    Boolean(draft.row(each)?.removal ?? draft.row(each)?.owners.some(isRemoved));
  if (taken || !isRemoved(id)) return false;
  draft.putBack([id]);
  return true;
}

/** Whether two values disagree on some field. Lists never clash, since they can be joined. */
export function clashes(a: unknown, b: unknown): boolean {
  if (hasFields(a) && hasFields(b)) return Object.keys(a).some((name) => clashes(a[name], b[name]));
  return a !== undefined && b !== undefined && !Array.isArray(a) && a !== b;
}
