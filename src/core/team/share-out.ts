// Who annotates which documents.
import { seededRandom, shuffle, type Random } from '../ml/random.ts';
import { sum } from '../util/lists.ts';

export interface Shared {
  readonly tokens: number;
  /** The annotators who already have the document, and who keep it. */
  readonly holders: readonly string[];
}

export interface Sharing {
  readonly annotators: readonly string[];
  /** How many documents go to everybody. */
  readonly overlap: number;
  readonly seed: number;
}

/**
 * For each document, all who have it. The overlap is drawn across the range of lengths. The other
 * documents go to one annotator each, the longest first and to whoever has the fewest tokens.
 */
export function shareOut(
  documents: readonly Shared[],
  { annotators, overlap, seed }: Sharing,
): string[][] {
  const random = seededRandom(seed);
  // The shuffles settle ties.
  const longestFirst = shuffle([...documents], random).sort((a, b) => b.tokens - a.tokens);
  const names = shuffle([...annotators], random);
  const holders = new Map(documents.map((each) => [each, new Set(each.holders)]));

  const doubled = longestFirst.filter((each) => each.holders.length > 1).slice(0, overlap);
  const others = longestFirst.filter((each) => each.holders.length <= 1);
  for (const each of [...doubled, ...spreadSample(others, overlap - doubled.length, random)])
    for (const name of annotators) holders.get(each)!.add(name);

  const loads = names.map((name) =>
    sum(documents, (each) => (holders.get(each)!.has(name) ? each.tokens : 0)),
  );
  for (const each of names.length > 0 ? longestFirst : []) {
    if (holders.get(each)!.size > 0) continue;
    const lightest = loads.indexOf(Math.min(...loads));
    holders.get(each)!.add(names[lightest]);
    loads[lightest] += each.tokens;
  }
  return documents.map((each) => [...holders.get(each)!]);
}

/** One item from each of so many equal stretches of the list. */
function spreadSample<Item>(items: readonly Item[], wanted: number, random: Random): Item[] {
  const count = Math.min(wanted, items.length);
  return Array.from({ length: count }, (_, at) => {
    const [start, end] = [at, at + 1].map((edge) => Math.floor((edge * items.length) / count));
    return items[start + Math.floor(random() * (end - start))];
  });
}
