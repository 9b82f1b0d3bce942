import { scoresOf, type MetricScores } from '../../eval/metrics/score.ts';
import { tallyOverlaps } from '../../eval/metrics/tally.ts';
import { groupBy } from '../../util/lists.ts';

/** For each mention, the number of its chain, from 1, or `OUT`. */
export type Grouping = readonly number[];
export const OUT = 0;

export type Side = 'key' | 'response';
export type Sides = Readonly<Record<Side, Grouping>>;

export interface Chain {
  readonly number: number;
  /** `K1` or `R2`. */
  readonly name: string;
  readonly mentions: readonly number[];
}

export function opposite(side: Side): Side {
  return side === 'key' ? 'response' : 'key';
}

export function chainName(side: Side, number: number): string {
  return `${side === 'key' ? 'K' : 'R'}${number}`;
}

/** A mention's label, from `a` to `z` and then `aa`, which tells one "she" from another. */
export function letterOf(mention: number): string {
  const last = String.fromCharCode(97 + (mention % 26));
  return mention < 26 ? last : letterOf(Math.floor(mention / 26) - 1) + last;
}

export function mentionsIn(grouping: Grouping): number[] {
  return [...grouping.keys()].filter((mention) => grouping[mention] !== OUT);
}

export function mentionsOutOf(grouping: Grouping): number[] {
  return [...grouping.keys()].filter((mention) => grouping[mention] === OUT);
}

export function chainsIn(grouping: Grouping, side: Side): Chain[] {
  return [...groupBy(mentionsIn(grouping), (mention) => grouping[mention])]
    .map(([number, mentions]) => ({ number, name: chainName(side, number), mentions }))
    .sort((a, b) => a.number - b.number);
}

export function sharedBy(a: Chain, b: Chain): number[] {
  return a.mentions.filter((mention) => b.mentions.includes(mention));
}

export function freeNumber(grouping: Grouping): number {
  let number = 1;
  while (grouping.includes(number)) number++;
  return number;
}

/** Other chains keep their numbers. A mention that is alone is already in a new chain. */
export function moved(grouping: Grouping, mention: number, to: number | 'new'): Grouping {
  if (to !== 'new') return grouping.with(mention, to);
  const own = grouping[mention];
  const isAlone = own !== OUT && grouping.indexOf(own) === grouping.lastIndexOf(own);
  return isAlone ? grouping : grouping.with(mention, freeNumber(grouping));
}

export function sameGrouping(a: Grouping, b: Grouping): boolean {
  return a.length === b.length && a.every((number, mention) => number === b[mention]);
}

/** What the scorer gives, with singletons kept. */
export function scoresFor(sides: Sides): MetricScores {
  const keys = chainsIn(sides.key, 'key');
  const responses = chainsIn(sides.response, 'response');
  const cells = keys
    .flatMap((key, left) =>
      responses.map((response, right) => ({ left, right, weight: sharedBy(key, response).length })),
    )
    .filter(({ weight }) => weight > 0);
  const counts = tallyOverlaps({
    keySizes: keys.map(({ mentions }) => mentions.length),
    responseSizes: responses.map(({ mentions }) => mentions.length),
    cells,
    recallCells: cells,
    precisionCells: cells,
  });
  return scoresOf([{ ...counts, scorer: 'conll2012' }]);
}
