// The default: small heads over a pretrained encoder, whose scores are mixed with the small network's.
import { ENCODER_FILES } from '../../lang/en/encoder/files.ts';
import type { Method } from '../../resolve/resolver.ts';
import { PAIR_SYSTEMS, pairTraits } from './pair-systems.ts';
import {
  draftOfScheme,
  SCHEME_RECIPES,
  transformerSchema,
  type TransformerRecipe,
} from './recipe.ts';

export const transformer: Method<TransformerRecipe> = {
  name: 'transformer',
  schema: transformerSchema,
  systems: [...SCHEME_RECIPES, ...PAIR_SYSTEMS],
  shipped: [
    {
      name: 'general',
      title: 'General',
      summary: 'For any English text, in GUM’s scheme: every kind of entity.',
      system: 'transformer',
      group: 'shipped',
    },
    {
      name: 'fiction',
      title: 'Fiction',
      summary: 'People and places in novels, in LitBank’s scheme.',
      system: 'transformer-fiction',
      group: 'shipped',
    },
    {
      name: 'ontonotes',
      title: 'OntoNotes',
      summary: 'OntoNotes’ rules, learned from OntoGUM: no singletons and no predication.',
      system: 'transformer-ontonotes',
      group: 'shipped',
    },
  ],
  traits: (recipe) => ({
    decoder: { kind: 'ranking' },
    unit: 'entity',
    probabilities: 'learned',
    novelty: 'new entity',
    forward: true,
    draft: draftOfScheme(recipe),
    files: [...ENCODER_FILES, `${recipe.scheme}.model`, `${draftOfScheme(recipe)}.model`],
    pretrained: recipe.scheme,
    ...pairTraits(recipe),
  }),
  // There is nothing to train from scratch: the heads are shipped, or adapted from the shipped
  // ones.
  parts: () => [],
  score: async (...call) => (await import('./score.ts')).scoreTransformer(...call),
  adapt: async (...call) => (await import('./adapt.ts')).adaptHeads(...call),
  check: async (...call) => (await import('./heads.ts')).refuseOtherEncoder(...call),
};
