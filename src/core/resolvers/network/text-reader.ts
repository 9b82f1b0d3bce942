import { isLongText } from '../../doc/long-text.ts';
import { NONE } from '../../lang/en/mentions/profile.ts';
import { softmax } from '../../ml/neural/losses.ts';
import type { Pass } from '../../ml/neural/network.ts';
import { NO_ROW } from '../../ml/neural/operations.ts';
import { IntList } from '../../ml/sparse-rows.ts';
import type { GuardedClusters } from '../../resolve/decisions.ts';
import { chooseOption } from '../../resolve/decode.ts';
import type { CataphorScores, LinkScores } from '../../resolve/scores.ts';
import { LookAhead, withAnnounced } from './cataphora.ts';
import type { Discourse } from './features/discourse.ts';
import { History, insertInOrder } from './features/history.ts';
import { appendChoices, type FeatureRows } from './features/pair-features.ts';
import { CandidateSearch, clashes, grammarForbids } from './features/search.ts';
import { shortlist } from './features/shortlist.ts';
import {
  entityNumbers,
  optionsByEntity,
  SAME_CHARACTER_WEIGHT,
  type Ranker,
  type RankerText,
  type Ranking,
  type Sides,
} from './ranker.ts';

const ENCODED_AT_ONCE = 512;

interface OwnBlock {
  readonly own: Float32Array;
  readonly ownFactor: Float32Array;
}

/**
 * Encodes a text's mentions a block at a time, as reading reaches them. A mention's vector as a
 * candidate is kept, but its vector as the anaphor is needed only once. Dropping those halves the
 * memory for a novel.
 */
export class RunningSides {
  private readonly ranker: Ranker;
  private readonly input: RankerText;
  private readonly width: number;
  private readonly sides: Sides;
  /** By block, from the one being read. */
  private readonly unread = new Map<number, OwnBlock>();
  private blocksEncoded = 0;

  /** The sides last as long as `pass`. */
  constructor(ranker: Ranker, input: RankerText, width: number, pass: Pass) {
    const count = input.discourse.mentions.length;
    this.ranker = ranker;
    this.input = input;
    this.width = width;
    this.sides = {
      own: pass.input(1, width),
      ownFactor: pass.input(1, width),
      other: pass.input(count, width),
      otherFactor: pass.input(count, width),
    };
  }

  /** The mention's own side is row 0. Mentions come in turn, and candidates in document order. */
  at(mention: number, candidates: readonly number[]): Sides {
    const { sides, width } = this;
    const furthest = Math.max(mention, candidates.at(-1) ?? 0);
    while (this.blocksEncoded * ENCODED_AT_ONCE <= furthest) this.encode(this.blocksEncoded++);
    const block = Math.floor(mention / ENCODED_AT_ONCE);
    this.unread.delete(block - 1);
    const { own, ownFactor } = this.unread.get(block)!;
    const start = (mention % ENCODED_AT_ONCE) * width;
    sides.own.value.data.set(own.subarray(start, start + width));
    sides.ownFactor.value.data.set(ownFactor.subarray(start, start + width));
    return sides;
  }

  private encode(block: number): void {
    const { ranker, input, sides, width } = this;
    const first = block * ENCODED_AT_ONCE;
    const length = Math.min(ENCODED_AT_ONCE, input.discourse.mentions.length - first);
    const mentions = Array.from({ length }, (_, row) => first + row);
    ranker.network.predict((pass) => {
      const part = ranker.sidesOf(pass, ranker.encode(pass, input, mentions));
      sides.other.value.data.set(part.other.value.data, first * width);
      sides.otherFactor.value.data.set(part.otherFactor.value.data, first * width);
      this.unread.set(block, {
        own: part.own.value.data.slice(),
        ownFactor: part.ownFactor.value.data.slice(),
      });
    });
  }
}

export interface NetworkSettings {
  readonly threshold: number;
  /** Scores are divided by this, which calibrates the probabilities. */
  readonly temperature: number;
}

/** A second model, whose scores are combined with the network's for each mention. */
export interface Adviser {
  /** The earlier mentions that it thinks worth scoring. */
  candidatesOf(mention: number): readonly number[];
  /** The two models' joint ranking. An entity that `allows` turns down may not be among its options. */
  revise(
    mention: number,
    ranking: Ranking,
    history: History,
    allows: (to: number) => boolean,
  ): Ranking;
}

interface Means {
  readonly ranker: Ranker;
  readonly sides: RunningSides;
  readonly settings: NetworkSettings;
  /** Present if the model's scheme marks anticipatory and announcing cataphors. */
  readonly announced: CataphorScores | undefined;
  /** The contrasts and a person's decisions, which the ranker consults as it reads. */
  readonly guide: GuardedClusters;
  readonly adviser: Adviser | undefined;
}

/** The network's own shortlist and its adviser's, less what is ruled out. In document order. */
export function candidatesToScore(
  mention: number,
  discourse: Discourse,
  history: History,
  search: CandidateSearch,
  { guide, adviser }: Pick<Means, 'guide' | 'adviser'>,
): number[] {
  const own = discourse.mentions[mention];
  const found = shortlist(discourse, history, mention, search.candidatesOf(mention));
  for (const to of adviser?.candidatesOf(mention) ?? []) {
    const entity = history.entityOf(to)!;
    const isNew = !found.includes(to) && entity !== history.entityOf(mention);
    const isInExample = discourse.mentions[to].example === own.example;
    if (isNew && isInExample && !clashes(own, entity, history, discourse)) insertInOrder(found, to);
  }
  return found.filter((to) => guide.allows(mention, to));
}

/** Options less likely than this are not kept. */
const NEGLIGIBLE = 1e-4;

/** Takes a text's mentions in turn, and scores each against the entities so far. */
export class TextReader {
  private readonly discourse: Discourse;
  private readonly means: Means;
  readonly history: History;
  private readonly search: CandidateSearch;
  private readonly lookAhead: LookAhead;
  private readonly rows: FeatureRows = { offsets: new IntList(), features: new IntList() };
  private readonly newEntity: Float32Array;
  private readonly offsets: Int32Array;
  private readonly targets = new IntList();
  private readonly probabilities: number[] = [];

  constructor(discourse: Discourse, means: Means) {
    this.discourse = discourse;
    this.means = means;
    this.history = new History(discourse);
    this.search = new CandidateSearch(discourse, this.history);
    this.lookAhead = new LookAhead(discourse, this.history);
    this.newEntity = new Float32Array(discourse.mentions.length);
    this.offsets = new Int32Array(discourse.mentions.length + 1);
  }

  read(mention: number): void {
    const { history } = this;
    const { settings, announced, guide } = this.means;
    const ranked = this.rankAdvised(mention);
    // An announced postcedent becomes an option even though it was not a candidate.
    const postcedent = announced?.postcedents[mention] ?? NONE;
    const mayAnnounce = announced && postcedent !== NONE && guide.allows(mention, postcedent);
    const ranking = mayAnnounce ? withAnnounced(ranked, mention, announced) : ranked;
    this.keep(mention, ranking);
    const chosen = chooseOption(ranking.options, this.newEntity[mention], settings.threshold);
    history.read(mention, chosen?.to ?? NONE);
    if (chosen) guide.take(mention, chosen.to);
    history.unite(guide.read(mention), mention);
  }

  /** The scores of the whole text. Call it once every mention has been read. */
  scores(): LinkScores {
    const { offsets, newEntity, lookAhead } = this;
    const probability = new Float32Array(this.probabilities);
    const links = { offsets, mention: this.targets.toArray(), probability };
    return { links, newEntity, fronting: lookAhead.fronting, leading: lookAhead.leading };
  }

  private rankAdvised(mention: number): Ranking {
    const { discourse, history } = this;
    const { guide, adviser } = this.means;
    const candidates = candidatesToScore(mention, discourse, history, this.search, this.means);
    const ranking = this.rank(mention, candidates);
    if (!adviser || history.recognises(mention, candidates)) return ranking;

    const own = discourse.mentions[mention];
    // In a short text most clashes are left to the models. In a long one they are ruled out, since
    // a single slip merges two characters.
    const isLong = isLongText(discourse.passage);
    const allows = (to: number): boolean =>
      guide.allows(mention, to) &&
      discourse.mentions[to].example === own.example &&
      (isLong
        ? !clashes(own, history.entityOf(to)!, history, discourse)
        : !grammarForbids(own, history.entityOf(to)!, history));
    return adviser.revise(mention, ranking, history, allows);
  }

  private rank(mention: number, candidates: readonly number[]): Ranking {
    const { history, rows } = this;
    const { ranker, sides, settings } = this.means;
    rows.offsets.length = rows.features.length = 0;
    rows.offsets.push(0);
    appendChoices(this.discourse, history, mention, candidates, rows);
    const scores = ranker.scoreMention(sides.at(mention, candidates), 0, {
      others: candidates.concat(NO_ROW),
      features: { offsets: rows.offsets.view(), rows: rows.features.view() },
    });
    for (let at = 0; at < scores.length; at++) scores[at] /= settings.temperature;
    if (history.recognises(mention, candidates)) {
      scores[candidates.length] -= SAME_CHARACTER_WEIGHT / settings.temperature;
    }
    softmax(scores);
    return {
      options: optionsByEntity(candidates, scores, entityNumbers(candidates, history)),
      newEntity: scores[candidates.length],
    };
  }

  private keep(mention: number, ranking: Ranking): void {
    this.newEntity[mention] = ranking.newEntity;
    this.lookAhead.record(mention, ranking);
    for (const { to, probability } of ranking.options) {
      if (probability < NEGLIGIBLE) continue;
      this.targets.push(to);
      this.probabilities.push(Math.min(1, probability));
    }
    this.offsets[mention + 1] = this.targets.length;
  }
}
