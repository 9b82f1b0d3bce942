// Tunes the heads that find and link mentions to a user's documents. The encoder stays as it is.
import type { Document } from '../../doc/document.ts';
import { bareTextOf } from '../../doc/resolver-input.ts';
import { Adam } from '../../ml/neural/adam.ts';
import { exportWeights, importWeights } from '../../ml/neural/network.ts';
import { seededRandom, shuffle } from '../../ml/random.ts';
import { requireKey } from '../../resolve/example.ts';
import { partKey } from '../../resolve/parts.ts';
import {
  checkpoint,
  nextStep,
  type Adapting,
  type ResolverModel,
  type Resources,
} from '../../resolve/resolver.ts';
import { paced } from '../../util/time-slicing.ts';
import { minibatchesOf, linkLoss, mentionLoss, type Minibatch } from './minibatches.ts';
import { declareHeads, frozenHeads, headsOf } from './heads.ts';
import { readText } from './reading.ts';
import { HEADS_SPEC, type TransformerRecipe } from './recipe.ts';

const LEARNING_RATE = 0.0005;
const WARM_UP_SHARE = 0.05;
/** The number of epochs is chosen to come near this many steps. */
const STEPS = 240;
const [LEAST_EPOCHS, MOST_EPOCHS] = [2, 12];
/** The small network is not adapted and still follows its own scheme, so it gets little weight. */
const MIXTURE = { transformer: 1, network: 0.1 };
/** The share of the work that goes on reading and preparing. */
const READING = 0.6;

export async function adaptHeads(
  model: ResolverModel<TransformerRecipe>,
  documents: readonly Document[],
  resources: Resources,
  { seed, stage, hasSingletons, ...job }: Adapting,
): Promise<Pick<ResolverModel<TransformerRecipe>, 'recipe' | 'parts'>> {
  const part = await headsOf(model, resources);
  const encoder = await resources.encoder();
  const minibatches: Minibatch[] = [];
  for (const [index, document] of documents.entries()) {
    const fractionAt = (within: number): number => (READING * (index + within)) / documents.length;
    await nextStep(job, 'Reading the documents', fractionAt(0));
    const reading = await readText(bareTextOf(document), encoder, {
      ...job,
      onProgress: ({ fraction }) =>
        job.onProgress?.({ stage: 'Reading the documents', fraction: fractionAt(fraction) }),
    });
    const steps = minibatchesOf(document, reading, frozenHeads(part));
    minibatches.push(...(await paced(steps, () => checkpoint(job))));
  }

  const heads = declareHeads(seed);
  const { network } = heads;
  importWeights(network, part.weights);
  const adam = new Adam(network);
  const random = seededRandom(seed);
  const wanted = Math.round(STEPS / minibatches.length);
  const epochs = Math.max(LEAST_EPOCHS, Math.min(MOST_EPOCHS, wanted));
  const steps = epochs * minibatches.length;
  for (let epoch = 0, step = 0; epoch < epochs; epoch++) {
    let value = 0;
    for (const minibatch of shuffle(minibatches, random)) {
      const done = (step++ + 0.5) / steps;
      await nextStep(job, stage, READING + (1 - READING) * done);
      value += network.learn((pass) => mentionLoss(pass, heads, minibatch, hasSingletons));
      value += network.learn((pass) => linkLoss(pass, heads, minibatch));
      // Shortlists are ranked by a plain dot product, so the weights of that sum must not be
      // trained.
      heads.link.dot.weights.gradient.data.fill(0);
      adam.step(LEARNING_RATE * Math.min(done / WARM_UP_SHARE, 1 - done));
    }
    const fraction = READING + ((1 - READING) * step) / steps;
    job.onProgress?.({ stage, fraction, loss: { iteration: epoch, value } });
  }

  const marksCataphors = documents.some((document) =>
    requireKey(document).mentions.some(({ cataphor }) => cataphor),
  );
  const weights = { ...part.weights, ...exportWeights(network) };
  return {
    recipe: {
      ...model.recipe,
      mixture: MIXTURE,
    },
    parts: { [partKey(HEADS_SPEC)]: { ...part, marksCataphors, weights } },
  };
}
