// The recipe of a mention-pair system, and the specs of the parts that it asks for.
import type { z } from 'zod';
import { MENTION_TYPES, type MentionType } from '../../lang/en/mentions/form.ts';
import type { NamedClassifier } from '../../ml/named-classifier.ts';
import type { PartSpec } from '../../resolve/parts.ts';
import { decoderSchema, type RecipeBase, type Zod } from '../../resolve/recipe-schema.ts';
import { FEATURE_GROUPS, type FeatureGroup } from './features/pair-space.ts';

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- The recipe's type is inferred from it.
export const pairwiseSchema = (z: Zod, base: RecipeBase) => {
  const weight = z.union(
    [
      z.strictObject({ c: z.number().min(0) }),
      z.strictObject({ lambda: z.number().min(0).max(1) }),
    ],
    'expected either "c", at least 0, or "lambda", from 0 to 1',
  );

  return base.extend({
    method: z.literal('pairwise'),
    /** Section 5.3 of the thesis looks back for training pairs; 5.4 looks both ways. */
    sampler: z.enum(['backward', 'both-ways']),
    features: z.array(z.enum(FEATURE_GROUPS)).readonly(),
    learner: z.strictObject({
      /** The variance of the Gaussian prior. */
      variance: z.number().positive(),
      /** One model for each type of mention. */
      specialised: z.boolean(),
      /** Each pair of features is a feature too. */
      conjoined: z.boolean(),
      /** Mixes in a general model. The specialised one's share is n(k) / (n(k) + c), or fixed. */
      interpolation: z.strictObject({ generalConjoined: z.boolean(), weight }).optional(),
    }),
    decoder: decoderSchema(z),
    /** Later mentions are candidates too. */
    forward: z.boolean(),
    /** The classifier that decides whether a mention may link forward. */
    gate: z.enum(['permit', 'cataphor']).optional(),
  });
};

export type PairwiseRecipe = z.infer<ReturnType<typeof pairwiseSchema>>;
export type Sampler = PairwiseRecipe['sampler'];
export type Learner = PairwiseRecipe['learner'];
export type Interpolation = NonNullable<Learner['interpolation']>;

/** One of the thesis's two classifiers of single mentions. */
export interface GateSpec extends PartSpec<NamedClassifier> {
  readonly kind: 'permit' | 'anaphoricity';
  readonly variance: number;
}

export interface PairModelSpec extends PartSpec<PairModel> {
  readonly kind: 'pair';
  readonly sampler: Sampler;
  readonly groups: readonly FeatureGroup[];
  readonly conjoined: boolean;
  readonly variance: number;
  /** The one type of mention that a specialised model resolves. */
  readonly type?: MentionType;
}

export interface PairModel {
  readonly tags: readonly string[];
  readonly conjoined: boolean;
  /** The ids of the features met in training. A column names one by its index here, or two. */
  readonly features: Int32Array;
  readonly columns: Int32Array;
  readonly weights: Float32Array;
  /** How many mentions of the model's type the training documents had. */
  readonly mentionCount: number;
}

/** The feature groups that each type's model leaves out, as in the thesis's Table 1. */
const GROUPS_LEFT_OUT: Record<MentionType, readonly FeatureGroup[]> = {
  'third-pronoun': ['string', 'apposition', 'acronym'],
  'speech-pronoun': ['string', 'apposition', 'acronym'],
  proper: [],
  definite: ['acronym'],
  other: ['apposition', 'acronym'],
};

function pairSpec(recipe: PairwiseRecipe, conjoined: boolean, type?: MentionType): PairModelSpec {
  const leftOut = type ? GROUPS_LEFT_OUT[type] : [];
  return {
    kind: 'pair',
    sampler: recipe.sampler,
    groups: FEATURE_GROUPS.filter(
      (group) => recipe.features.includes(group) && !leftOut.includes(group),
    ),
    conjoined,
    variance: recipe.learner.variance,
    type,
  };
}

/** The model that resolves mentions of a type. */
export function mainSpec(recipe: PairwiseRecipe, type: MentionType): PairModelSpec {
  const { specialised, conjoined } = recipe.learner;
  return pairSpec(recipe, conjoined, specialised ? type : undefined);
}

/** The general model that it is mixed with, if any. */
export function interpolatedSpec(recipe: PairwiseRecipe): PairModelSpec | undefined {
  const { interpolation } = recipe.learner;
  return interpolation && pairSpec(recipe, interpolation.generalConjoined);
}

export function pairSpecs(recipe: PairwiseRecipe): PairModelSpec[] {
  const general = interpolatedSpec(recipe);
  return [...MENTION_TYPES.map((type) => mainSpec(recipe, type)), ...(general ? [general] : [])];
}
