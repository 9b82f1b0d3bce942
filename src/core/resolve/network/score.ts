import { readDiscourse } from '../../features/network/discourse.ts';
import { History } from '../../features/network/history.ts';
import { mentionRows } from '../../features/network/mention-features.ts';
import { appendChoices, type FeatureRows } from '../../features/network/pair-features.ts';
import { CandidateSearch } from '../../features/network/search.ts';
import { shortlist } from '../../features/network/shortlist.ts';
import { NO_ROW } from '../../learn/neural/lookup.ts';
import { softmax } from '../../learn/neural/losses.ts';
import { importWeights } from '../../learn/neural/weights.ts';
import { IntList } from '../../learn/sparse-rows.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { NONE, type ProfiledPassage } from '../../mentions/profile.ts';
import type { CataphorScores } from '../cataphor-model.ts';
import type { LinkGuard, Scores } from '../scores.ts';
import { chooseOption, entityNumbers, optionsByEntity, SAME_CHARACTER_WEIGHT } from './choice.ts';
import { withAnnounced } from './cataphora.ts';
import { LookAhead } from './look-ahead.ts';
import type { NetworkModel } from './model.ts';
import { Ranker, type RankerText } from './ranker.ts';
import { RunningSides } from './running-sides.ts';

export interface NetworkSettings {
  readonly threshold: number;
  /** Scores are divided by this, which calibrates the probabilities. */
  readonly temperature: number;
}

/** A person's decisions, as the ranker meets them on its way through the text. */
export interface ReadingGuide extends LinkGuard {
  /** Notes that the mention has been read. Gives an earlier one of its decided entity, or `NONE`. */
  read(mention: number): number;
}

/** Options less likely than this are not kept. */
const NEGLIGIBLE = 1e-4;

const rankers = new WeakMap<NetworkModel, Ranker>();

export function rankerOf(model: NetworkModel, { vectors }: Lexicon): Ranker {
  let ranker = rankers.get(model);
  if (!ranker) {
    ranker = new Ranker(model.shape, vectors.dimensions);
    importWeights(ranker.network, model.weights);
    ranker.network.freeze();
    rankers.set(model, ranker);
  }
  return ranker;
}

export function rankerText(
  text: ProfiledPassage,
  model: NetworkModel,
  lexicon: Lexicon,
): RankerText {
  const discourse = readDiscourse(text, lexicon);
  return { discourse, rows: mentionRows(discourse, model.scheme) };
}

/** Reads the text once from left to right; each mention is scored against the entities so far. */
export function scoreByNetwork(
  text: ProfiledPassage,
  model: NetworkModel,
  lexicon: Lexicon,
  cataphors: CataphorScores,
  { threshold, temperature }: NetworkSettings,
  guide?: ReadingGuide,
): Scores {
  const ranker = rankerOf(model, lexicon);
  const input = rankerText(text, model, lexicon);
  const { discourse } = input;
  const history = new History(discourse);
  const search = new CandidateSearch(discourse, history);
  const newEntity = new Float32Array(text.mentions.length);
  const lookAhead = new LookAhead(discourse, history);
  const offsets = new Int32Array(text.mentions.length + 1);
  const targets = new IntList();
  const probabilities: number[] = [];
  const rows: FeatureRows = { offsets: new IntList(), features: new IntList() };

  ranker.network.predict((whole) => {
    const running = new RunningSides(ranker, input, model.shape.pair, whole);
    for (let mention = 0; mention < text.mentions.length; mention++) {
      const found = shortlist(discourse, history, mention, search.candidatesOf(mention));
      const candidates = guide ? found.filter((to) => guide.allows(mention, to)) : found;
      rows.offsets.length = rows.features.length = 0;
      rows.offsets.push(0);
      appendChoices(discourse, history, mention, candidates, rows);
      const sides = running.at(mention, candidates);
      const choices = {
        others: [...candidates, NO_ROW],
        features: { offsets: rows.offsets.view(), rows: rows.features.view() },
      };
      const scores = ranker.scoreMention(sides, 0, choices);
      for (let at = 0; at < scores.length; at++) scores[at] /= temperature;
      if (history.recognises(mention, candidates)) {
        scores[candidates.length] -= SAME_CHARACTER_WEIGHT / temperature;
      }
      softmax(scores);

      const ranked = {
        options: optionsByEntity(candidates, scores, entityNumbers(candidates, history)),
        newEntity: scores[candidates.length],
      };
      const ranking = model.marksCataphors ? withAnnounced(ranked, mention, cataphors) : ranked;
      const { options } = ranking;
      newEntity[mention] = ranking.newEntity;
      lookAhead.record(mention, ranking);
      for (const { to, probability } of options) {
        if (probability < NEGLIGIBLE) continue;
        targets.push(to);
        probabilities.push(Math.min(1, probability));
      }
      offsets[mention + 1] = targets.length;
      // An announced postcedent is an option without having been a candidate.
      const allowed = guide ? options.filter(({ to }) => guide.allows(mention, to)) : options;
      const target = chooseOption(allowed, newEntity[mention], threshold)?.to ?? NONE;
      history.read(mention, target);
      if (guide && target !== NONE) guide.take(mention, target);
      if (guide) history.unite(guide.read(mention), mention);
    }
  });
  const links = {
    offsets,
    mention: targets.toArray(),
    probability: Float32Array.from(probabilities),
  };
  return { links, newEntity, fronting: lookAhead.fronting, leading: lookAhead.leading };
}
