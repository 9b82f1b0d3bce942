import type { MentionId } from '../model/layer.ts';
import type { FeatureWeight } from '../model/run.ts';
import { decodeRankings } from './network/choice.ts';
import { explainRanking } from './network/explain.ts';
import { networkSpec } from './network/model.ts';
import { rankerOf, rankerText } from './network/score.ts';
import { partFor } from './parts.ts';
import { selectorSpec } from './ranking/specs.ts';
import type { ScoredDocument } from './resolve.ts';

/** The features behind the probability of resolving `from` to `to`, heaviest first. */
export async function explainLink(
  scored: ScoredDocument,
  from: MentionId,
  to: MentionId,
): Promise<FeatureWeight[]> {
  const { kept } = scored.considered;
  const weights = await featureWeights(scored, [kept?.[from] ?? from, kept?.[to] ?? to]);
  return weights
    .filter(({ weight }) => weight !== 0)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}

async function featureWeights(
  { model: { recipe, parts }, considered: { text, scores, joins }, lexicon, nouns }: ScoredDocument,
  pair: readonly [number, number],
): Promise<FeatureWeight[]> {
  if (recipe.method === 'pairwise') {
    const { explainPair } = await import('./pairwise/score-pairs.ts');
    return explainPair(text.mentions, recipe, parts, pair);
  }
  if (recipe.method === 'ranking') {
    const { explainSelection } = await import('./ranking/explain.ts');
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
