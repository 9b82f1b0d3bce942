// Grouping, summing and searching lists.

export function appendTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) appendTo(groups, keyOf(item), item);
  return groups;
}

export function sum<Item>(
  items: readonly Item[],
  valueOf: (item: Item) => number = Number,
): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

/**
 * Binary search: the first index from `start` to `end` that passes a test which, once true, stays
 * true.
 */
export function firstIndex(start: number, end: number, passes: (index: number) => boolean): number {
  let low = start;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

const BUCKETS = 4096;

/**
 * A membership test for these ids. Most other ids fail on their low bits, which is far quicker than
 * asking a set.
 */
export function among(ids: readonly number[]): (id: number) => boolean {
  const set = new Set(ids);
  const isUsed = new Uint8Array(BUCKETS);
  for (const id of set) isUsed[id & (BUCKETS - 1)] = 1;
  return (id) => isUsed[id & (BUCKETS - 1)] === 1 && set.has(id);
}

/**
 * An index is built only after this many scans, since one scan of a novel's mentions takes about a
 * hundredth as long as indexing them.
 */
const SCANS = 48;

/** Finds an item between two positions, or gives −1. It indexes them only if it is asked often. */
export function positionFinder<Item>(
  list: readonly Item[],
  start: number,
  end: number,
): (item: Item) => number {
  let scans = 0;
  let positions: Map<Item, number> | undefined;
  return (item) => {
    if (++scans <= SCANS) {
      const at = list.indexOf(item, start);
      return at < end ? at : -1;
    }
    if (!positions) {
      positions = new Map();
      for (let at = end - 1; at >= start; at--) positions.set(list[at], at);
    }
    return positions.get(item) ?? -1;
  };
}
