// The transformer's recipe, its systems, and the part that holds its heads.
import type { z } from 'zod';
import type { Weights } from '../../ml/neural/network.ts';
import type { PartSpec } from '../../resolve/parts.ts';
import { THRESHOLDS } from '../../resolve/recipe.ts';
import { decoderSchema, type RecipeBase, type Zod } from '../../resolve/recipe-schema.ts';

/** Each is also the name of the shipped model that has its heads. */
const SCHEMES = ['general', 'fiction', 'ontonotes'] as const;

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- The recipe's type is inferred from it.
export const transformerSchema = (z: Zod, base: RecipeBase) =>
  base.extend({
    method: z.literal('transformer'),
    scheme: z.enum(SCHEMES),
    /** The powers to which the two models' probabilities are raised before they are multiplied. */
    mixture: z.strictObject({ transformer: z.number().positive(), network: z.number().min(0) }),
    /** Hands its probabilities to one of the thesis's decoders, with no mixture. */
    pairs: z
      .strictObject({
        decoder: decoderSchema(z),
        forward: z.boolean(),
        gate: z.literal('cataphor').optional(),
      })
      .optional(),
  });

export type TransformerRecipe = z.infer<ReturnType<typeof transformerSchema>>;
export type PairDecoding = NonNullable<TransformerRecipe['pairs']>;
export type Mixture = TransformerRecipe['mixture'];

export const TRANSFORMER: TransformerRecipe = {
  name: 'transformer',
  summary: 'The default: a pretrained transformer that reads the text, with the small network.',
  method: 'transformer',
  family: 'default',
  scheme: 'general',
  mixture: { transformer: 0.85, network: 0.2 },
  ...THRESHOLDS,
  threshold: 0.45,
};

export const SCHEME_RECIPES: readonly TransformerRecipe[] = [
  TRANSFORMER,
  {
    ...TRANSFORMER,
    name: 'transformer-fiction',
    summary: 'The transformer in LitBank’s scheme.',
    scheme: 'fiction',
    mixture: { transformer: 0.7, network: 0.45 },
  },
  {
    ...TRANSFORMER,
    name: 'transformer-ontonotes',
    summary: 'The transformer under OntoNotes’ rules.',
    scheme: 'ontonotes',
  },
];

export interface HeadsPart {
  /** The `encoderVersion` that the heads were trained on. */
  readonly encoder: string;
  /** An anticipatory or announcing cataphor corefers with what it announces. */
  readonly marksCataphors: boolean;
  readonly weights: Weights;
}

export const HEADS_SPEC: PartSpec<HeadsPart> = { kind: 'heads' };

/** The small network of the same scheme. */
export function draftOfScheme({ scheme }: TransformerRecipe): string {
  return `${scheme}-fast`;
}
