// Scores every pair of mentions, and each mention by whichever classifiers the recipe uses.
import type { CandidateTable } from '../../doc/run.ts';
import { MENTION_TYPES, type MentionType } from '../../lang/en/mentions/form.ts';
import type { MentionProfile } from '../../lang/en/mentions/profile.ts';
import { scoreCataphors } from '../../resolve/cataphor-model.ts';
import { CATAPHOR_SPEC } from '../../resolve/classifier-parts.ts';
import { partFor, type Parts } from '../../resolve/parts.ts';
import { profileInput } from '../../resolve/prepare.ts';
import { linearLeads, weigh, type Contest, type LinkExplanation } from '../../resolve/reasons.ts';
import type { Job, ResolverModel, Resources, Scored, ScoreInput } from '../../resolve/resolver.ts';
import { sum } from '../../util/lists.ts';
import { limitsOfPairs, pairCandidates } from './candidates.ts';
import { PairFeatures } from './features/pair-features.ts';
import { scoreGate } from './gates.ts';
import { PairScorer } from './pair-model.ts';
import {
  interpolatedSpec,
  mainSpec,
  type GateSpec,
  type Interpolation,
  type PairwiseRecipe,
} from './recipe.ts';

export async function scorePairwise(
  model: ResolverModel<PairwiseRecipe>,
  input: ScoreInput,
  resources: Resources,
  job: Job,
): Promise<Scored> {
  const { recipe, parts } = model;
  const { decoder, gate, learner } = recipe;
  const { text, ...profiled } = await profileInput(model, input, resources, job);
  const classified = (kind: GateSpec['kind']): Float32Array => {
    const spec: GateSpec = { kind, variance: learner.variance };
    return scoreGate(kind, text, partFor(parts, spec));
  };
  const links = scorePairs(text.mentions, recipe, parts);
  return {
    ...profiled,
    scores: {
      links,
      ...(gate === 'permit' && { gate: classified('permit') }),
      ...(gate === 'cataphor' && {
        gate: scoreCataphors(text, partFor(parts, CATAPHOR_SPEC)).probability,
      }),
      ...(decoder.kind === 'ilp' &&
        decoder.anaphoricity && { anaphoricity: classified('anaphoricity') }),
    },
    ...limitsOfPairs(text.mentions.length, recipe.forward),
    explainLink: (contest) => explainPair(text.mentions, recipe, parts, links, contest),
  };
}

/** The models that resolve one type of mention, with shares that sum to one. */
type Mixture = readonly { readonly scorer: PairScorer; readonly share: number }[];

function scorePairs(
  mentions: readonly MentionProfile[],
  recipe: PairwiseRecipe,
  parts: Parts,
): CandidateTable {
  const mixtures = mixturesFor(mentions, recipe, parts);
  const table = pairCandidates(mentions.length, recipe.forward);
  mentions.forEach(({ type }, from) => {
    for (const { scorer, share } of mixtures[MENTION_TYPES.indexOf(type)]) {
      for (let at = table.offsets[from]; at < table.offsets[from + 1]; at++) {
        table.probability[at] += share * scorer.probability(from, table.mention[at]);
      }
    }
  });
  return table;
}

/** Of two mixed models, each counts by its share. */
function explainPair(
  mentions: readonly MentionProfile[],
  recipe: PairwiseRecipe,
  parts: Parts,
  { offsets, mention }: CandidateTable,
  contest: Contest,
): LinkExplanation {
  const { from } = contest;
  const mixture = mixturesFor(mentions, recipe, parts)[MENTION_TYPES.indexOf(mentions[from].type)];
  const weightsOf = (to: number): ReturnType<PairScorer['weightsOf']> =>
    mixture.flatMap(({ scorer, share }) =>
      scorer.weightsOf(from, to).map(({ theme, weight }) => ({ theme, weight: share * weight })),
    );
  const reasons = weigh(
    {
      candidates: [...mention.subarray(offsets[from], offsets[from + 1])],
      factsOf: (to) => mixture.flatMap(({ scorer }) => scorer.factsOf(from, to)),
      leadsOver: linearLeads(weightsOf),
      marginOf: (to) => sum(weightsOf(to), ({ weight }) => weight),
    },
    contest,
  );
  return { reasons };
}

/** λ of the thesis's section 3.3. */
function specialisedShare(weight: Interpolation['weight'], mentionCount: number): number {
  if ('lambda' in weight) return weight.lambda;
  return mentionCount === 0 ? 0 : mentionCount / (mentionCount + weight.c);
}

function mixturesFor(
  mentions: readonly MentionProfile[],
  recipe: PairwiseRecipe,
  parts: Parts,
): Mixture[] {
  // All of a system's models were trained on the same documents, so they share their tags.
  const { tags } = partFor(parts, mainSpec(recipe, 'other'));
  const features = new PairFeatures(mentions, tags);
  const generalSpec = interpolatedSpec(recipe);
  const weight = recipe.learner.interpolation?.weight;

  return MENTION_TYPES.map((type: MentionType): Mixture => {
    const main = partFor(parts, mainSpec(recipe, type));
    const scorer = new PairScorer(main, features);
    if (!generalSpec || !weight) return [{ scorer, share: 1 }];
    const share = specialisedShare(weight, main.mentionCount);
    const general = new PairScorer(partFor(parts, generalSpec), features);
    const mixture = [
      { scorer, share },
      { scorer: general, share: 1 - share },
    ];
    return mixture.filter((member) => member.share > 0);
  });
}
