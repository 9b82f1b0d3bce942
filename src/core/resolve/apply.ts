import type { ProfiledPassage } from '../mentions/profile.ts';
import type { DecodeSettings } from '../model/run.ts';
import { scoreBaseline } from './baselines.ts';
import { scoreCataphors } from './cataphor-model.ts';
import { scoreGate, type MentionClassifier } from './gates.ts';
import { decodeGreedily } from './greedy.ts';
import { decodeByIlp } from './ilp/decode.ts';
import { decodeRankings } from './network/choice.ts';
import { networkSpec } from './network/model.ts';
import { scoreByNetwork } from './network/score.ts';
import { scorePairs } from './pairwise/score-pairs.ts';
import { partFor, type Parts } from './parts.ts';
import { scoreByRanking } from './ranking/score.ts';
import type { Recipe } from './recipe.ts';
import type { Resources } from './resources.ts';
import type { Decoding, Scores } from './scores.ts';

/** Applies a system's trained parts to a text. */
export async function scoreText(
  text: ProfiledPassage,
  recipe: Recipe,
  parts: Parts,
  resources: Pick<Resources, 'lexicon' | 'nouns'>,
): Promise<Scores> {
  if (recipe.method === 'baseline') return { links: scoreBaseline(text.mentions, recipe.rule) };
  if (recipe.method === 'ranking')
    return scoreByRanking(text, recipe, parts, await resources.nouns());
  if (recipe.method === 'network') {
    const cataphors = scoreCataphors(text, partFor(parts, { kind: 'cataphor' }));
    const model = partFor(parts, networkSpec(recipe));
    return scoreByNetwork(text, model, await resources.lexicon(), cataphors, recipe);
  }

  const { decoder, gate, learner } = recipe;
  const classified = (kind: MentionClassifier): Float32Array =>
    scoreGate(kind, text, partFor(parts, { kind, variance: learner.variance }));
  return {
    links: scorePairs(text.mentions, recipe, parts),
    ...(gate === 'permit' && { gate: classified('permit') }),
    ...(gate === 'cataphor' && {
      gate: scoreCataphors(text, partFor(parts, { kind: 'cataphor' })).probability,
    }),
    ...(decoder.kind === 'ilp' &&
      decoder.anaphoricity && { anaphoricity: classified('anaphoricity') }),
  };
}

/** Applies a system's decoder to its scores. */
export async function decodeScores(
  scores: Scores,
  recipe: Recipe,
  settings: DecodeSettings,
  resources: Pick<Resources, 'solver'>,
): Promise<Decoding> {
  if (recipe.method === 'network') return { links: decodeRankings(scores, settings.threshold) };
  if (recipe.method === 'ranking') {
    if (recipe.choice === 'closest-first')
      return { links: decodeGreedily(scores, recipe.choice, settings) };
    return { links: decodeRankings(scores, settings.threshold) };
  }
  const decoder = recipe.method === 'baseline' ? { kind: 'best-first' as const } : recipe.decoder;
  if (decoder.kind !== 'ilp') return { links: decodeGreedily(scores, decoder.kind, settings) };
  return decodeByIlp({ scores, decoder, threshold: settings.threshold }, await resources.solver());
}
