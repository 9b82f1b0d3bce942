// Mixes the transformer's choice for each mention with the small network's. The transformer reads
// the words; the network knows syntax, agreement and each entity so far, however long ago it began.
import { NONE } from '../../lang/en/mentions/profile.ts';
import { IntList } from '../../ml/sparse-rows.ts';
import { leadOf, plainReason, type Contest, type LinkExplanation } from '../../resolve/reasons.ts';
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
const VOTE_UNIT = 1e-6;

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
  /**
   * Three numbers to a choice: its mention or `NONE`, then what the transformer and the network add
   * to its log probability, in `VOTE_UNIT`s. A novel's would not fit in memory as objects.
   */
  private readonly votes = new IntList();
  /** Where each mention's votes start and end. */
  private readonly voteRanges: Int32Array;

  /** A mention that the transformer has not read has no advice, and is left to the network. */
  constructor(advice: readonly (Advice | undefined)[], mixture: Mixture) {
    this.advice = advice;
    this.mixture = mixture;
    this.voteRanges = new Int32Array(2 * advice.length);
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
    const { later, none } = this.choicesAhead(mention, ranking, history);
    const totalAhead = sum([none, ...later], (choice) => this.weightOf(choice));
    const ahead = later.map((choice) => ({
      to: choice.to,
      probability: (this.weightOf(choice) / totalAhead) * unresolved,
    }));

    this.voteRanges[2 * mention] = this.votes.length;
    for (const choice of all) this.keepVotes(choice.to, this.votesFor(choice));
    // A link ahead, or none, is chosen in a second step, whose scaling the two models share.
    const shared = this.votesFor(novelty).map((vote) => vote - Math.log(totalAhead) / 2);
    for (const choice of [none, ...later]) {
      this.keepVotes(
        choice.to,
        this.votesFor(choice).map((vote, model) => vote + shared[model]),
      );
    }
    this.voteRanges[2 * mention + 1] = this.votes.length;
    return {
      options: [...back, ...ahead].sort((a, b) => a.to - b.to),
      newEntity: Math.max(0, unresolved - sum(ahead, ({ probability }) => probability)),
    };
  }

  /** If the mention joins nothing earlier: each of the network's links forward, or none of them. */
  private choicesAhead(
    mention: number,
    { options, newEntity }: Ranking,
    history: History,
  ): { later: Omit<Choice, 'best'>[]; none: Omit<Choice, 'best'> } {
    const later = options.filter(({ to }) => to > mention && !history.entityOf(to));
    if (later.length === 0) return { later: [], none: { to: NONE, transformer: 1, network: 1 } };
    const unresolved = newEntity + sum(later, ({ probability }) => probability) || 1;
    const choices = later.map(({ to, probability }) => ({
      to,
      transformer: this.leadsBack(to, mention),
      network: probability / unresolved,
    }));
    const none = {
      to: NONE,
      transformer: Math.max(0, 1 - sum(choices, ({ transformer }) => transformer)),
      network: newEntity / unresolved,
    };
    return { later: choices, none };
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

  private votesFor({ transformer, network }: Mixture): [transformer: number, network: number] {
    return [
      this.mixture.transformer * Math.log(transformer + LEAST.transformer),
      this.mixture.network * Math.log(network + LEAST.network),
    ];
  }

  private keepVotes(to: number, votes: readonly number[]): void {
    this.votes.push(to);
    for (const vote of votes) this.votes.push(Math.round(vote / VOTE_UNIT));
  }

  /** Adds the transformer's part to the network's explanation, which shrinks to the say that it had. */
  explain({ from, to, rival = NONE }: Contest, network: LinkExplanation): LinkExplanation {
    const votes = this.votes
      .view()
      .subarray(this.voteRanges[2 * from], this.voteRanges[2 * from + 1]);
    if (votes.length === 0 || network.reasons.length === 0) return network;
    const [own, other] = [to, rival].map((choice) =>
      votes.findIndex((value, at) => at % 3 === 0 && value === choice),
    );
    if (own < 0 || other < 0) return { reasons: [] };
    const reading = plainReason('transformer', VOTE_UNIT * (votes[own + 1] - votes[other + 1]));
    const say = VOTE_UNIT * (votes[own + 2] - votes[other + 2]);
    const scale = say / leadOf(network.reasons);
    // The network's reasons are not its vote's where it never scored one of the two.
    if (!(scale > 0 && scale < 1)) return { reasons: [reading, plainReason('network', say)] };
    const scaled = network.reasons.map((reason) => ({ ...reason, weight: scale * reason.weight }));
    return { reasons: [reading, ...scaled] };
  }
}
