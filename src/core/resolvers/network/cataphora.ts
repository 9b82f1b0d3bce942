// What the ranker learns of cataphors as it reads, and how that joins the classifier's view.
import { NONE } from '../../lang/en/mentions/profile.ts';
import { isFronting, type CataphorScores, type LinkScores } from '../../resolve/scores.ts';
import type { Discourse } from './features/discourse.ts';
import type { History } from './features/history.ts';
import { isDescription } from './features/word-templates.ts';
import type { Ranking } from './ranker.ts';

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
 * In GUM, about this share of the pronouns that open a chain within a sentence are marked as
 * cataphors.
 */
const LEADING_SHARE = 0.6;

/**
 * Combines the classifier's local scores for the `kept` mentions with what the ranker knows of
 * whole chains.
 */
export function withRanker(
  cataphors: CataphorScores,
  { fronting, leading }: LinkScores,
  kept?: readonly number[],
): CataphorScores {
  if (!fronting || !leading) return cataphors;
  const kinds = [...cataphors.kinds];
  const probability = cataphors.probability.map((classified, mention) => {
    const scored = kept?.[mention] ?? mention;
    const isFronted = isFronting(kinds[mention]);
    const direct = isFronted ? Math.min(1, fronting[scored]) : classified;
    const led = LEADING_SHARE * leading[scored];
    if (led > direct && (isFronted || !kinds[mention])) kinds[mention] = 'announcing';
    return 1 - (1 - direct) * (1 - led);
  });
  return { ...cataphors, probability, kinds };
}

/** Gathers, as the text is read, how likely each pronoun is to depend on what follows it. */
export class LookAhead {
  /**
   * The probability of coreferring with a later subject: the pronoun links forward, or the subject
   * later joins its entity.
   */
  readonly fronting: Float32Array;
  /**
   * The probability that the pronoun has no antecedent and that a later description in its sentence
   * joins it.
   */
  readonly leading: Float32Array;
  private readonly novelty: Float32Array;
  private readonly discourse: Discourse;
  private readonly history: History;
  private readonly pronounsBefore = new Map<number, number[]>();

  constructor(discourse: Discourse, history: History) {
    const { length } = discourse.mentions;
    this.discourse = discourse;
    this.history = history;
    this.fronting = new Float32Array(length);
    this.leading = new Float32Array(length);
    this.novelty = new Float32Array(length);
  }

  /** To be called just before the history reads the mention. */
  record(mention: number, ranking: Ranking): void {
    this.novelty[mention] = ranking.newEntity;
    this.recordAsPronoun(mention, ranking);
    this.recordAsSubject(mention, ranking);
    this.recordAsDescription(mention, ranking);
  }

  private recordAsPronoun(pronoun: number, { options }: Ranking): void {
    for (const subject of this.discourse.mentions[pronoun].subjectsAhead) {
      // If an earlier cataphor has linked to the subject, the option of joining that entity counts
      // too.
      const entity = this.history.entityOf(subject);
      const option = options.find(
        ({ to }) => to === subject || (entity && this.history.entityOf(to) === entity),
      );
      this.fronting[pronoun] += option?.probability ?? 0;
      this.pronounsBefore.set(subject, [...(this.pronounsBefore.get(subject) ?? []), pronoun]);
    }
  }

  private recordAsSubject(subject: number, { options }: Ranking): void {
    const { history, fronting } = this;
    for (const pronoun of this.pronounsBefore.get(subject) ?? []) {
      const entity = history.entityOf(pronoun);
      const joining = options.find(({ to }) => history.entityOf(to) === entity)?.probability ?? 0;
      fronting[pronoun] += (1 - fronting[pronoun]) * joining;
    }
  }

  private recordAsDescription(mention: number, { options }: Ranking): void {
    const { mentions } = this.discourse;
    const own = mentions[mention];
    if (!isDescription(own)) return;
    for (const { to, probability } of options) {
      const { profile, subjectsAhead } = mentions[to];
      const isLeading =
        to < mention && profile.sentence === own.profile.sentence && profile.person === 3;
      if (!isLeading || isDescription(mentions[to]) || subjectsAhead.includes(mention)) continue;
      this.leading[to] = Math.max(this.leading[to], this.novelty[to] * probability);
    }
  }
}
