/** Cuts a list into runs, between each two neighbours for which `parts` is true. */
export function runsOf<Item>(
  items: readonly Item[],
  parts: (before: Item, after: Item) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, at) => {
    if (at === 0 || parts(items[at - 1], item)) runs.push([item]);
    else runs.at(-1)!.push(item);
  });
  return runs;
}
