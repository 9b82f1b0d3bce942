// A browser abandons an IndexedDB transaction when its page closes. So unfinished commits are also
// noted in localStorage, whose writes are immediate, for the next page to finish.
import { bulkOf } from '../../core/util/chunking.ts';
import { remembered } from '../../core/util/values.ts';
import type { Commit } from './database.ts';
import { DOCUMENT_KIND, storedForm, type ContentSummary } from './document-content.ts';
import { newId, type Id } from './record.ts';

const PREFIX = 'postcedent.journal-3.';
const OWN_NAME = PREFIX + newId();
const MAX_CHARACTERS = 2_000_000;
/**
 * A commit with more tokens, mentions or records than this cannot fit in localStorage, so it is not
 * even serialised.
 */
const MAX_ITEMS = 10_000;

/**
 * A commit that was too large is noted without its changes, so that the next page can at least
 * report the loss.
 */
export type NotedCommit = Omit<Commit, 'changes'> & Partial<Commit>;

export interface Journal<Entry> {
  readonly entries: readonly Entry[];
  discard(): void;
}

/** The records that must be in storage before this commit can be written. */
export function prerequisitesOf({ changes }: Commit): Id[] {
  return changes.flatMap(({ id, after }) => [id, ...(after?.owners ?? [])]);
}

/**
 * Notes the commits in the journal. Returns false if closing the page now would lose any of them.
 */
export function noteCommits(commits: readonly Commit[]): boolean {
  const skipped = new Set<Id>();
  let room = MAX_CHARACTERS;
  const lines = commits.map((commit) => {
    const line = prerequisitesOf(commit).some((id) => skipped.has(id)) ? undefined : lineOf(commit);
    if (line !== undefined && line.length <= room) {
      room -= line.length;
      return line;
    }
    for (const { id } of commit.changes) skipped.add(id);
    return JSON.stringify({ id: commit.id, label: commit.label } satisfies NotedCommit);
  });
  try {
    if (lines.length > 0) localStorage.setItem(OWN_NAME, `[${lines.join(',')}]`);
    else localStorage.removeItem(OWN_NAME);
    return skipped.size === 0;
  } catch {
    return commits.length === 0;
  }
}

const lineOf = remembered(({ id, label, changes }: Commit): string | undefined => {
  let items = changes.length;
  for (const { after, content, edits } of changes) {
    // Other contents may hold typed arrays, which JSON does not keep.
    if (content && after!.kind !== DOCUMENT_KIND) return undefined;
    items += content ? (after!.content!.summary as ContentSummary).tokens : bulkOf(edits);
  }
  if (items > MAX_ITEMS) return undefined;
  const lean = changes.map((change) => {
    // What is erased must leave no trace here either.
    if (!change.after) return { id: change.id };
    return change.content
      ? { ...change, content: storedForm(DOCUMENT_KIND, change.content) }
      : change;
  });
  return JSON.stringify({ id, label, changes: lean });
});

export function otherJournals<Entry = NotedCommit>(prefix = PREFIX): Journal<Entry>[] {
  try {
    const names = Object.keys(localStorage);
    return names
      .filter((name) => name.startsWith(prefix) && name !== OWN_NAME)
      .map(journalAt<Entry>);
  } catch {
    return [];
  }
}

function journalAt<Entry>(name: string): Journal<Entry> {
  const text = localStorage.getItem(name);
  return {
    entries: entriesIn(text),
    discard: () => {
      // The journal is removed only if unchanged, since its tab may still be open and have noted
      // more.
      if (localStorage.getItem(name) === text) localStorage.removeItem(name);
    },
  };
}

/** A journal's entries. A damaged journal gives none, so that it does not hold up the others. */
function entriesIn<Entry>(text: string | null): Entry[] {
  try {
    const entries: unknown = JSON.parse(text ?? '[]');
    return Array.isArray(entries) ? entries : [];
  } catch {
    return [];
  }
}
