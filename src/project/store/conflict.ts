// When two tabs change one content before either has heard of the other, both versions are kept:
// the later one becomes a copy, with copies of all that depends on it.
import { readContent, withEdits, type Commit } from './database.ts';
import { contentWithIds } from './document-content.ts';
import { byAge, newId, nextTime, withDependants, withIds, type Id, type Row } from './record.ts';
import { useStorageStatus } from './status.ts';
import { allRows, contentOf, transact } from './store.ts';

/**
 * The content after a closed tab's commits, which is not in memory. Undefined if the version that
 * they started from is gone.
 */
export async function contentAfter(id: Id, commits: readonly Commit[]): Promise<unknown> {
  let result: unknown;
  for (const { before, content, edits } of commits.flatMap(({ changes }) =>
    changes.filter((change) => change.id === id),
  )) {
    if (content) result = content;
    if (content || !edits) continue;
    if (!result) {
      const until = before!.content!.revision;
      const base = await readContent(id, { until });
      if (base?.revision !== until) return undefined;
      result = base.content;
    }
    result = withEdits(result, edits);
  }
  return result;
}

/**
 * Saves the record, as these commits leave it, as a copy. Returns the ids whose changes the copy
 * now holds.
 */
export function keepAsCopy(id: Id, commits: readonly Commit[], content: unknown): Set<Id> {
  const rows = new Map(allRows());
  for (const { id: changed, after } of commits.flatMap(({ changes }) => changes)) {
    if (after) rows.set(changed, after);
    else rows.delete(changed);
  }
  const family = withDependants([id], [...rows.values(), ...allRows().values()]);
  if (!content || !rows.has(id)) return family;
  const originals = [...family].flatMap((member) => rows.get(member) ?? []).sort(byAge);
  const ids = new Map(originals.map((row) => [row.id, newId()]));
  const copyOf = ({ content: _content, ...row }: Row): Row => ({
    ...withIds(row, ids),
    added: nextTime(),
  });
  transact('keep both versions', (draft) => {
    for (const row of originals) {
      const own = row.id === id ? content : contentOf(row.id);
      if (row.isCache || (row.content && !own)) continue;
      draft.insert(copyOf(row), own && contentWithIds(row.kind, own, ids));
    }
    // Every kind that has content has a name to tell the copy by.
    const { value, ...copy } = draft.row<{ name: string }>(ids.get(id)!)!;
    draft.insert({ ...copy, value: { ...value, name: `${value.name} (copy)` } });
  });
  useStorageStatus.setState(({ copies }) => ({
    copies: [...copies, { original: id, copy: ids.get(id)! }],
  }));
  return family;
}
