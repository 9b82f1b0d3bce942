// The layers of the small networks that read the encoder's word vectors. They are those of
// `training/finetune/heads.py` for one scheme, each cut into the parts that it is used in.
import { WORD_WIDTH } from '../../lang/en/encoder/encoder.ts';
import { encoderVersion } from '../../lang/en/encoder/files.ts';
import { importWeights, Network } from '../../ml/neural/network.ts';
import { FILE_DIGESTS } from '../../resolve/file-digests.ts';
import { partFor, partKey } from '../../resolve/parts.ts';
import type { ResolverModel, Resources } from '../../resolve/resolver.ts';
import { InputError } from '../../util/input-error.ts';
import { remembered } from '../../util/values.ts';
import { DISTANCES, PAIR_FEATURE_ROWS, SPEECH_FEATURE_ROWS } from './pair-features.ts';
import { HEADS_SPEC, type HeadsPart, type TransformerRecipe } from './recipe.ts';

export const MENTION_WIDTH = 384;
const HIDDEN = 160;
const [EDGE_FACTOR, ROUGH, LINK_FACTOR] = [64, 128, 96];

/** In the order of the heads' outputs. */
export const ENTITY_TYPES =
  'abstract animal event object organization person place plant substance time'.split(' ');
export const CATAPHOR_CLASSES = [
  'none',
  'fronted',
  'quoted',
  'anticipatory',
  'announcing',
] as const;

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- `Heads` is inferred from it.
export function declareHeads(seed?: number) {
  const network = new Network(seed);
  const dense = network.dense.bind(network);
  const edge = (side: string) => ({
    word: dense(`edge.${side}`, WORD_WIDTH, HIDDEN),
    wordFactor: dense(`edge.${side}Factor`, WORD_WIDTH, EDGE_FACTOR),
    distance: network.embedding(`edge.${side}Distance`, DISTANCES, HIDDEN),
    output: dense(`edge.${side}Output`, HIDDEN + EDGE_FACTOR, 3),
  });
  return {
    network,
    word: { hidden: dense('word.hidden', WORD_WIDTH, 256), anchor: dense('word.anchor', 256, 1) },
    edge: {
      anchor: dense('edge.anchor', WORD_WIDTH, HIDDEN),
      anchorFactor: dense('edge.anchorFactor', WORD_WIDTH, EDGE_FACTOR),
      left: edge('left'),
      right: edge('right'),
    },
    mention: {
      words: dense('mention.words', 4 * WORD_WIDTH, MENTION_WIDTH),
      length: network.embedding('mention.length', DISTANCES, MENTION_WIDTH),
      /** The model's own scheme, then GUM's, which alone teaches types and cataphors. */
      scheme: network.embedding('mention.scheme', 2, MENTION_WIDTH),
      mix: dense('mention.mix', MENTION_WIDTH, MENTION_WIDTH),
      /** The gain and the bias of a layer normalisation. */
      norm: network.embedding('mention.norm', 2, MENTION_WIDTH),
      type: dense('mention.type', MENTION_WIDTH, ENTITY_TYPES.length),
      cataphor: dense('mention.cataphor', MENTION_WIDTH, CATAPHOR_CLASSES.length),
    },
    link: {
      query: dense('link.query', MENTION_WIDTH, ROUGH),
      key: dense('link.key', MENTION_WIDTH, ROUGH),
      likeness: dense('link.likeness', MENTION_WIDTH, ROUGH),
      /** Sums the products of a query and a key, all with one weight. */
      dot: dense('link.dot', 2 * ROUGH, 1),
      isOld: dense('link.isOld', MENTION_WIDTH, 1),
      roughFeatures: network.embedding('link.roughFeatures', PAIR_FEATURE_ROWS, 1),
      anaphor: dense('link.anaphor', MENTION_WIDTH, HIDDEN),
      antecedent: dense('link.antecedent', MENTION_WIDTH, HIDDEN),
      anaphorFactor: dense('link.anaphorFactor', MENTION_WIDTH, LINK_FACTOR),
      antecedentFactor: dense('link.antecedentFactor', MENTION_WIDTH, LINK_FACTOR),
      likenessFactor: dense('link.likenessFactor', MENTION_WIDTH, LINK_FACTOR),
      product: dense('link.product', 2 * LINK_FACTOR, HIDDEN),
      features: network.embedding('link.features', PAIR_FEATURE_ROWS, HIDDEN),
      hidden: dense('link.hidden', HIDDEN, 64),
      output: dense('link.output', 64, 1),
    },
    postcedent: {
      query: dense('postcedent.query', MENTION_WIDTH, HIDDEN),
      queryFactor: dense('postcedent.queryFactor', MENTION_WIDTH, HIDDEN),
      mention: dense('postcedent.mention', MENTION_WIDTH, HIDDEN),
      mentionFactor: dense('postcedent.mentionFactor', MENTION_WIDTH, HIDDEN),
      features: network.embedding('postcedent.features', 3 * DISTANCES, HIDDEN),
      output: dense('postcedent.output', 2 * HIDDEN, 1),
    },
    speech: {
      query: dense('speech.query', 3 * WORD_WIDTH, HIDDEN),
      queryFactor: dense('speech.queryFactor', 3 * WORD_WIDTH, HIDDEN),
      mention: dense('speech.mention', MENTION_WIDTH, HIDDEN),
      mentionFactor: dense('speech.mentionFactor', MENTION_WIDTH, HIDDEN),
      features: network.embedding('speech.features', SPEECH_FEATURE_ROWS, HIDDEN),
      /** As speaker, and as addressee. */
      output: dense('speech.output', 2 * HIDDEN, 2),
    },
  };
}

export type Heads = ReturnType<typeof declareHeads>;

export const frozenHeads = remembered((part: HeadsPart): Heads => {
  const heads = declareHeads();
  importWeights(heads.network, part.weights);
  heads.network.freeze();
  return heads;
});

function ownHeads({ parts }: ResolverModel): HeadsPart | undefined {
  return parts[partKey(HEADS_SPEC)] as HeadsPart | undefined;
}

/** A model's heads. One that has none of its own uses the shipped heads of its scheme. */
export async function headsOf(
  model: ResolverModel<TransformerRecipe>,
  resources: Resources,
): Promise<HeadsPart> {
  return ownHeads(model) ?? partFor((await resources.model(model.recipe.scheme)).parts, HEADS_SPEC);
}

export function refuseOtherEncoder(model: ResolverModel, file: string): void {
  const part = ownHeads(model);
  if (!part || part.encoder === encoderVersion(FILE_DIGESTS)) return;
  throw new InputError({
    file,
    reason:
      'this model was adapted over the encoder of another version of Postcedent; adapt it again',
  });
}
