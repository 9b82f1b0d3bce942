import type { Discourse } from '../../features/network/discourse.ts';
import type { History } from '../../features/network/history.ts';
import { findCataphors } from '../../mentions/cataphors.ts';
import { NONE } from '../../mentions/profile.ts';
import { DisjointSets } from '../../model/disjoint-sets.ts';
import type { CataphorKind, Layer } from '../../model/layer.ts';
import type { Syntax } from '../../model/syntax.ts';
import type { CataphorScores } from '../cataphor-model.ts';
import type { Scores } from '../scores.ts';
import type { Option } from './choice.ts';

export interface Ranking {
  readonly options: readonly Option[];
  readonly newEntity: number;
}

/** These two kinds follow from the chains and the syntax; the other two need a mark. */
export function isFronting(kind: CataphorKind | undefined): boolean {
  return kind === 'fronted' || kind === 'quoted';
}

/** Gives an anticipatory or announcing cataphor's probability to its postcedent. */
export function withAnnounced(
  ranking: Ranking,
  mention: number,
  cataphors: CataphorScores,
): Ranking {
  const to = cataphors.postcedents[mention];
  if (to === NONE || isFronting(cataphors.kinds[mention])) return ranking;
  const probability = cataphors.probability[mention];
  const others = ranking.options
    .filter((option) => option.to !== to)
    .map((option) => ({ to: option.to, probability: option.probability * (1 - probability) }));
  return {
    options: [...others, { to, probability }].sort((a, b) => a.to - b.to),
    newEntity: ranking.newEntity * (1 - probability),
  };
}

/**
 * The probability that a fronted pronoun corefers with a subject ahead of it: either it links
 * forward, or the subject later joins its entity.
 */
export class FrontingTally {
  readonly probability: Float32Array;
  private readonly discourse: Discourse;
  private readonly history: History;
  private readonly pronounsBefore = new Map<number, number[]>();

  constructor(discourse: Discourse, history: History) {
    this.discourse = discourse;
    this.history = history;
    this.probability = new Float32Array(discourse.mentions.length);
  }

  /** To be called just before the history reads the mention. */
  record(mention: number, options: readonly Option[]): void {
    const { history, probability, pronounsBefore } = this;
    for (const subject of this.discourse.mentions[mention].subjectsAhead) {
      probability[mention] += options.find(({ to }) => to === subject)?.probability ?? 0;
      pronounsBefore.set(subject, [...(pronounsBefore.get(subject) ?? []), mention]);
    }
    for (const pronoun of pronounsBefore.get(mention) ?? []) {
      const entity = history.entityOf(pronoun);
      const joining = options.find(({ to }) => history.entityOf(to) === entity)?.probability ?? 0;
      probability[pronoun] += (1 - probability[pronoun]) * joining;
    }
    const own = history.entityOf(mention);
    const linked = (pronounsBefore.get(mention) ?? []).filter(
      (one) => history.entityOf(one) === own,
    );
    // Pronouns of one entity share the surest of their links to the subject.
    const surest = Math.max(...linked.map((pronoun) => probability[pronoun]));
    for (const pronoun of linked) probability[pronoun] = surest;
  }
}

/** A ranker that looks ahead knows more about fronted pronouns than the classifier does. */
export function withFronting(cataphors: CataphorScores, { fronting }: Scores): CataphorScores {
  if (!fronting) return cataphors;
  const probability = cataphors.probability.map((classified, mention) =>
    isFronting(cataphors.kinds[mention]) ? Math.min(1, fronting[mention]) : classified,
  );
  return { ...cataphors, probability };
}

/**
 * Makes the stated links those that a linguist would draw for the same chains: forward from each
 * true cataphor, whichever way the ranker found the pair, and from no other mention.
 */
export function restateLinks(layer: Layer, syntax: Syntax, { probability }: CataphorScores): Layer {
  const chosenFrom = new Map(layer.links.map((link) => [link.from, link]));
  const forward = findCataphors(layer, syntax).flatMap(({ mention, kind, postcedent }) => {
    const to = isFronting(kind) ? postcedent : chosenFrom.get(mention)?.to;
    return to === undefined ? [] : [{ from: mention, to, probability: probability[mention] }];
  });
  const cataphors = new Set(forward.map(({ from }) => from));
  const backward = layer.links.filter(({ from, to }) => to < from && !cataphors.has(from));
  const connected = new DisjointSets(layer.mentions.length);
  const links = [...forward, ...backward].filter(({ from, to }) => connected.union(from, to));
  return { ...layer, links: links.sort((a, b) => a.from - b.from) };
}
