import type { Columns } from '../../core/search/columns.ts';
import { findHits } from '../../core/search/find.ts';
import type { Query } from '../../core/search/query.ts';

export type SearchAnswer =
  | { readonly documents: Int32Array; readonly mentions: Int32Array }
  /** The worker is new, or has not been given these parts of the index. */
  | { readonly missing: readonly number[] };

/** How much to keep besides what is being searched, so that going back to a layer or genre is quick. */
const SPARE_PARTS = 500;
const held = new Map<number, Columns>();

export function holdIndexJob(parts: ReadonlyMap<number, Columns>): void {
  for (const [id, columns] of parts) held.set(id, columns);
}

export function searchJob({ ids, query }: { ids: readonly number[]; query: Query }): SearchAnswer {
  const missing = ids.filter((id) => !held.has(id));
  if (missing.length > 0) return { missing };
  const wanted = new Set(ids);
  const spare = [...held.keys()].filter((id) => !wanted.has(id));
  for (const id of spare.slice(0, -SPARE_PARTS)) held.delete(id);

  const index = ids.map((id) => held.get(id)!);
  const hits = findHits(index, query);
  return {
    documents: Int32Array.from(hits, ({ document }) => document),
    mentions: Int32Array.from(hits, ({ mention }) => mention),
  };
}
