import { create } from 'zustand';
import type { Catalogue } from '../../storage/reading.ts';
import type { Removal } from '../../storage/records.ts';

export interface TrashEntry extends Removal {
  readonly kind: 'document' | 'model' | 'experiment';
  readonly count: number;
}

/** The latest removal comes first. */
export const useTrash = create<{ removals: readonly TrashEntry[] }>(() => ({ removals: [] }));

export function showTrash({ headers, items }: Catalogue): void {
  const documents = headers
    .filter(({ erased }) => !erased)
    .map(({ removal }) => ({ removal, kind: 'document' as const }));
  const removals = new Map<string, TrashEntry>();
  for (const { removal, kind } of [...documents, ...items]) {
    if (!removal) continue;
    const count = (removals.get(removal.id)?.count ?? 0) + 1;
    removals.set(removal.id, { ...removal, kind, count });
  }
  useTrash.setState({ removals: [...removals.values()].sort((a, b) => b.time - a.time) });
}
