export type Placed<Item> = readonly [index: number, item: Item];

/** Both in rising order: `removed` by index in the old list, `added` by index in the new. */
export interface ListPatch<Item> {
  readonly removed: readonly Placed<Item>[];
  readonly added: readonly Placed<Item>[];
}

export function patchList<Item>(
  list: readonly Item[],
  { removed, added }: ListPatch<Item>,
): readonly Item[] {
  if (removed.length === 0 && added.length === 0) return list;
  const patched = list.slice();
  patched.length = list.length - removed.length + added.length;
  let from = 0;
  let nextRemoved = 0;
  let nextAdded = 0;
  for (let at = 0; at < patched.length; at++) {
    if (nextAdded < added.length && added[nextAdded][0] === at) {
      patched[at] = added[nextAdded++][1];
      continue;
    }
    for (; nextRemoved < removed.length && removed[nextRemoved][0] === from; from++) nextRemoved++;
    patched[at] = list[from++];
  }
  return patched;
}

export function invertList<Item>({ removed, added }: ListPatch<Item>): ListPatch<Item> {
  return { removed: added, added: removed };
}

export function isEmptyPatch({ removed, added }: ListPatch<unknown>): boolean {
  return removed.length === 0 && added.length === 0;
}
