// Mixes the transformer's choice for each mention with the small network's. The transformer reads
// the words; the network knows syntax, agreement and each entity so far, however long ago it began.
import type { Option } from '../../resolve/scores.ts';
import { sum } from '../../util/lists.ts';
import type { History, KnownEntity } from '../network/features/history.ts';
import type { Ranking } from '../network/ranker.ts';
import type { Adviser } from '../network/text-reader.ts';
import type { Opinion } from './opinions.ts';
import type { Mixture } from './recipe.ts';

/**
 * The transformer's opinion of a mention, renumbered to match the mentions that the network scores.
 */
export interface Advice extends Opinion {
  /** The earliest mention that it had as a candidate. */
  readonly earliest: number;
}

/**
 * The least probability that each model gives any choice, so that neither can veto what the other
 * is sure of.
 */
const LEAST = { transformer: 1e-4, network: 0.02 };
const WORTH_SCORING = 0.02;

/** An entity, by way of the mention that stands for it, with each model's probability. */
interface Choice {
  to: number;
  /** What the transformer gave to that mention alone. */
  best: number;
  transformer: number;
  network: number;
}

export class Mixer implements Adviser {
  private readonly advice: readonly (Advice | undefined)[];
  private readonly mixture: Mixture;

  /** A mention that the transformer has not read has no advice, and is left to the network. */
  constructor(advice: readonly (Advice | undefined)[], mixture: Mixture) {
    this.advice = advice;
    this.mixture = mixture;
  }

  candidatesOf(mention: number): number[] {
    const antecedents = this.advice[mention]?.antecedents() ?? [];
    return antecedents.filter(({ probability }) => probability > WORTH_SCORING).map(({ to }) => to);
  }

  revise(
    mention: number,
    ranking: Ranking,
    history: History,
    allows: (to: number) => boolean,
  ): Ranking {
    const advice = this.advice[mention];
    if (!advice) return ranking;
    const novelty = { transformer: advice.newEntity, network: ranking.newEntity };
    const choices = new Map<KnownEntity, Choice>();
    const own = history.entityOf(mention);

    function add({ to, probability }: Option, model: 'transformer' | 'network'): void {
      const entity = history.entityOf(to);
      // A link forward, or to a cataphor that has already linked to this mention, counts as
      // starting a new entity.
      if (!entity || entity === own) return void (novelty[model] += probability);
      if (model === 'transformer' && !choices.has(entity) && !allows(to)) return;
      const choice = choices.get(entity) ?? { to, best: 0, transformer: 0, network: 0 };
      choices.set(entity, choice);
      choice[model] += probability;
      if (model === 'transformer' && probability > choice.best) {
        Object.assign(choice, { to, best: probability });
      }
    }
    for (const option of ranking.options) add(option, 'network');
    for (const option of advice.antecedents()) add(option, 'transformer');

    // The transformer counts an entity beyond its window as new, so the network decides how that
    // probability is shared out.
    const unseen = [...choices].flatMap(([{ members }, choice]) => {
      const latest = members.at(-1) ?? mention;
      const isSeen = choice.transformer > 0 || (latest >= advice.earliest && this.advice[latest]);
      return isSeen ? [] : [choice];
    });
    const share =
      novelty.transformer / (novelty.network + sum(unseen, ({ network }) => network) || 1);
    for (const choice of unseen) choice.transformer = share * choice.network;
    if (unseen.length > 0) novelty.transformer = share * novelty.network;

    const all = [...choices.values()].sort((a, b) => a.to - b.to);
    const total = sum([novelty, ...all], (choice) => this.weightOf(choice));
    const back = all.map((choice) => ({
      to: choice.to,
      probability: this.weightOf(choice) / total,
    }));
    const unresolved = this.weightOf(novelty) / total;
    const ahead = this.sharesAhead(mention, ranking, history).map(({ to, probability }) => ({
      to,
      probability: probability * unresolved,
    }));
    return {
      options: [...back, ...ahead].sort((a, b) => a.to - b.to),
      newEntity: Math.max(0, unresolved - sum(ahead, ({ probability }) => probability)),
    };
  }

  /** If the mention joins nothing earlier: the probability of each of the network's links forward. */
  private sharesAhead(
    mention: number,
    { options, newEntity }: Ranking,
    history: History,
  ): Option[] {
    const later = options.filter(({ to }) => to > mention && !history.entityOf(to));
    if (later.length === 0) return [];
    const unresolved = newEntity + sum(later, ({ probability }) => probability) || 1;
    const choices = later.map(({ to, probability }) => ({
      to,
      transformer: this.leadsBack(to, mention),
      network: probability / unresolved,
    }));
    const none = {
      transformer: Math.max(0, 1 - sum(choices, ({ transformer }) => transformer)),
      network: newEntity / unresolved,
    };
    const total = sum([none, ...choices], (choice) => this.weightOf(choice));
    return choices.map((choice) => ({ to: choice.to, probability: this.weightOf(choice) / total }));
  }

  /**
   * The transformer links only backward, so a forward link is judged by whether the later mention
   * leads back to this one.
   */
  private leadsBack(later: number, mention: number): number {
    const reached = [1];
    for (let at = mention + 1; at <= later; at++) {
      const antecedents = this.advice[at]?.antecedents() ?? [];
      reached.push(
        sum(antecedents, ({ to, probability }) => probability * (reached[to - mention] ?? 0)),
      );
    }
    return Math.min(1, reached[later - mention]);
  }

  private weightOf({ transformer, network }: Mixture): number {
    const { mixture } = this;
    return (
      (transformer + LEAST.transformer) ** mixture.transformer *
      (network + LEAST.network) ** mixture.network
    );
  }

  /** What the transformer adds to the log odds of some mentions' entity against a new one. */
  logOddsBack(mention: number, isMember: (other: number) => boolean): number {
    const advice = this.advice[mention]!;
    const members = advice.antecedents().filter(({ to }) => isMember(to));
    return this.logOdds(
      sum(members, ({ probability }) => probability),
      advice.newEntity,
    );
  }

  logOddsAhead(mention: number, later: number): number {
    const linked = this.leadsBack(later, mention);
    return this.logOdds(linked, 1 - linked);
  }

  private logOdds(linked: number, apart: number): number {
    const odds = (linked + LEAST.transformer) / (apart + LEAST.transformer);
    return this.mixture.transformer * Math.log(odds);
  }
}
