import type { MentionId } from '../model/layer.ts';
import type { FeatureWeight } from '../model/run.ts';
import { explainPair } from './pairwise/score-pairs.ts';
import type { ScoredDocument } from './resolve.ts';

/** The features behind the probability of resolving `from` to `to`, heaviest first. */
export function explainLink(
  { model, text }: ScoredDocument,
  from: MentionId,
  to: MentionId,
): FeatureWeight[] {
  if (model.recipe.method === 'baseline') return [];
  return explainPair(text.mentions, model.recipe, model.parts, [from, to])
    .filter(({ weight }) => weight !== 0)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}
