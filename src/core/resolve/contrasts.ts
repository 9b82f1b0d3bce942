// Clusters that refuse any link that would put two contrasting mentions in one chain, however
// indirectly.
import type { CandidateTable } from '../doc/run.ts';
import { DisjointSets } from '../util/disjoint-sets.ts';
import { appendTo } from '../util/lists.ts';
import {
  filterLinks,
  mentionCountOf,
  type ChosenLink,
  type Contrast,
  type LinkGuard,
  type LinkScores,
} from './scores.ts';

/**
 * A cluster's contrasts by respect, one for each value. There are several only if a person's
 * decision joined them.
 */
type Held = Map<string, Contrast[]>;

export class ContrastedClusters implements LinkGuard {
  protected readonly sets: DisjointSets;
  /** Each cluster's contrasts, under its representative mention. */
  private readonly held: (Held | undefined)[];
  private readonly refused = new Map<number, number[]>();

  constructor(mentionCount: number, contrasts: readonly Contrast[]) {
    this.sets = new DisjointSets(mentionCount);
    this.held = new Array<Held | undefined>(mentionCount).fill(undefined);
    for (const contrast of contrasts) hold((this.held[contrast.mention] ??= new Map()), contrast);
  }

  /** The first mention of the cluster that holds this one. */
  firstOf(mention: number): number {
    return this.sets.find(mention);
  }

  allows(from: number, to: number): boolean {
    if (!this.obstacle(from, to)) return true;
    appendTo(this.refused, from, to);
    return false;
  }

  /** The candidates without those that a decoder chose and these clusters refused. */
  withoutRefused(candidates: CandidateTable): CandidateTable {
    if (this.refused.size === 0) return candidates;
    return filterLinks(candidates, (from, to) => !this.refused.get(from)?.includes(to));
  }

  /** Two mentions, one of each cluster, that keep the clusters apart. */
  obstacle(from: number, to: number): [Contrast, Contrast] | undefined {
    const [own, other] = [this.held[this.sets.find(from)], this.held[this.sets.find(to)]];
    if (!own || !other || own === other) return undefined;
    for (const respect of (own.size <= other.size ? own : other).keys()) {
      const [ours, theirs] = [own.get(respect), other.get(respect)];
      if (ours && theirs && !ours.some((one) => hasValue(theirs, one))) return [ours[0], theirs[0]];
    }
    return undefined;
  }

  /**
   * Joins two clusters. The smaller one's contrasts move, so that the total time stays nearly
   * linear.
   */
  take(from: number, to: number): void {
    const { sets, held } = this;
    const [a, b] = [sets.find(from), sets.find(to)];
    if (!sets.union(a, b)) return;
    const isLarger = (held[a]?.size ?? 0) >= (held[b]?.size ?? 0);
    const [kept, moved] = isLarger ? [held[a], held[b]] : [held[b], held[a]];
    moved?.forEach((contrasts) => contrasts.forEach((contrast) => hold(kept!, contrast)));
    held[a] = held[b] = undefined;
    held[sets.find(a)] = kept;
  }
}

function hold(held: Held, contrast: Contrast): void {
  const known = held.get(contrast.respect);
  if (!known) held.set(contrast.respect, [contrast]);
  else if (!hasValue(known, contrast)) known.push(contrast);
}

function hasValue(contrasts: readonly Contrast[], { value }: Contrast): boolean {
  return contrasts.some((other) => other.value === value);
}

/**
 * A guard for one decoding with no decisions by a person. It is undefined if the system has no
 * contrasts.
 */
export function guardOf(scores: LinkScores): ContrastedClusters | undefined {
  return scores.contrasts && new ContrastedClusters(mentionCountOf(scores), scores.contrasts);
}

const REASONS: Readonly<Record<Contrast['rule'], string>> = {
  conjunct: 'a coordination is not one of its own conjuncts',
  clause: 'a pronoun does not stand for a clause that contains it',
  modifier: 'their modifiers contrast',
  number: 'what stands for several people is not one person',
  speaker: 'they are two speakers',
  character: 'they are names of two characters',
  decision: 'you have told them apart',
};

/** Says why a link is ruled out, if it is, once those `made` stand. `quote` gives a mention's words. */
export function whyRuledOut(
  scores: LinkScores,
  made: readonly ChosenLink[],
  quote: (mention: number) => string,
): (from: number, to: number) => string | undefined {
  const guard = guardOf(scores);
  for (const { from, to } of made) guard?.take(from, to);
  return (from, to) => {
    const [own, other] = guard?.obstacle(from, to) ?? [];
    if (!own || !other) return undefined;
    const pair = `${quote(own.mention)} and ${quote(other.mention)}`;
    return `The link to ${quote(to)} was ruled out. It would put ${pair} in one chain, and ${REASONS[own.rule]}.`;
  };
}
