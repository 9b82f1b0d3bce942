import type { MentionId } from '../model/layer.ts';
import type { FeatureWeight } from '../model/run.ts';
import { decodeRankings } from './network/choice.ts';
import { explainRanking } from './network/explain.ts';
import { networkSpec } from './network/model.ts';
import { rankerOf, rankerText } from './network/score.ts';
import { explainPair } from './pairwise/score-pairs.ts';
import { partFor } from './parts.ts';
import { explainSelection } from './ranking/explain.ts';
import { selectorSpec } from './ranking/model.ts';
import type { ScoredDocument } from './resolve.ts';

/** The features behind the probability of resolving `from` to `to`, heaviest first. */
export function explainLink(
  scored: ScoredDocument,
  from: MentionId,
  to: MentionId,
): FeatureWeight[] {
  const { kept } = scored.considered;
  return featureWeights(scored, [kept?.[from] ?? from, kept?.[to] ?? to])
    .filter(({ weight }) => weight !== 0)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}

function featureWeights(
  { model: { recipe, parts }, considered: { text, scores, joins }, lexicon, nouns }: ScoredDocument,
  pair: readonly [number, number],
): FeatureWeight[] {
  if (recipe.method === 'pairwise') return explainPair(text.mentions, recipe, parts, pair);
  if (recipe.method === 'ranking') {
    return explainSelection(partFor(parts, selectorSpec(recipe)), text, nouns, joins, pair);
  }
  if (recipe.method === 'baseline' || !lexicon) return [];
  const network = partFor(parts, networkSpec(recipe));
  const links = decodeRankings(scores, recipe.threshold);
  return explainRanking(
    rankerOf(network, lexicon),
    rankerText(text, network, lexicon),
    links,
    pair,
  );
}
