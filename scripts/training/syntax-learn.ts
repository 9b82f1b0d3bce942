import { UNKNOWN_WORD, type WordVectors } from '../../src/core/lang/en/lexicon/vectors.ts';
import type { StoredSyntaxModel } from '../../src/core/lang/en/parse.ts';
import { learnLemmaRules } from '../../src/core/lang/en/parser/lemmas.ts';
import { ParserNetwork, type Inventory } from '../../src/core/lang/en/parser/parser-network.ts';
import {
  inBatches,
  wordEncoder,
  type WordInput,
} from '../../src/core/lang/en/parser/word-features.ts';
import { Adam } from '../../src/core/ml/neural/adam.ts';
import { rankingLoss, softmaxLoss, type Rankings } from '../../src/core/ml/neural/losses.ts';
import { exportWeights, importWeights, type Weights } from '../../src/core/ml/neural/network.ts';
import { NO_ROW } from '../../src/core/ml/neural/operations.ts';
import { seededRandom, shuffle, type Random } from '../../src/core/ml/random.ts';
import { tagKey, type Tree } from './syntax-treebank.ts';
import { treeVarier } from './syntax-variants.ts';

export interface TrainingExample {
  readonly inventory: Inventory;
  readonly vectors: WordVectors;
  /** Each epoch draws this share of each treebank. */
  readonly treebanks: readonly { readonly trees: readonly Tree[]; readonly share: number }[];
  readonly epochs: number;
  readonly seed: number;
  /** The weights to continue training from. */
  readonly start?: Weights;
  readonly onEpoch?: (epoch: number, lossPerWord: number) => void;
}

const BATCH_WORDS = 500;
const PEAK_RATE = 0.004;
const WARM_UP_STEPS = 150;
const WEIGHT_DECAY = 0.03;
/** How often a word is shown without its own row, and without its vector too, as if unknown. */
const HIDDEN_WORD_RATE = 0.15;
const HIDDEN_VECTOR_RATE = 0.04;

export function learnSyntax(training: TrainingExample): StoredSyntaxModel {
  const { inventory, vectors, treebanks, epochs, seed, start } = training;
  const random = seededRandom(seed);
  const parser = new ParserNetwork(inventory, vectors, seed);
  if (start) importWeights(parser.network, start);
  const adam = new Adam(parser.network, { squareDecay: 0.99, weightDecay: WEIGHT_DECAY });
  const learnBatch = batchLearner(parser, training, random);
  const allTrees = treebanks.flatMap(({ trees }) => trees);
  const vary = treeVarier(allTrees, random);

  let steps = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const drawn = treebanks.flatMap(({ trees, share }) => trees.filter(() => random() < share));
    const batches = shuffledBatches(drawn.map(vary), random);
    let loss = 0;
    batches.forEach((batch, index) => {
      loss += learnBatch(batch);
      const remaining = 1 - (epoch + index / batches.length) / epochs;
      adam.step(PEAK_RATE * Math.min(1, ++steps / WARM_UP_STEPS) * remaining);
    });
    training.onEpoch?.(epoch + 1, loss / drawn.reduce((sum, tree) => sum + tree.length, 0));
  }
  const spelt = allTrees.flat().filter((word) => !word.misspelt && word.lemma !== '_');
  return { inventory, lemmaRules: learnLemmaRules(spelt), weights: exportWeights(parser.network) };
}

/**
 * Batches sentences of similar length for speed, but only roughly, so that the batches differ in
 * each epoch.
 */
function shuffledBatches(trees: readonly Tree[], random: Random): Tree[][] {
  const byLength = trees
    .map((tree) => ({ tree, rank: (tree.length + 8) * (1 + random() / 2) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ tree }) => tree);
  const batches = inBatches(byLength, (tree) => tree.length, BATCH_WORDS);
  return shuffle(batches, random);
}

/** Returns a function that gathers the gradients of one batch and gives its loss. */
function batchLearner(
  parser: ParserNetwork,
  { inventory, vectors }: TrainingExample,
  random: Random,
): (batch: readonly Tree[]) => number {
  const encodeWord = wordEncoder(inventory.features, vectors);
  const tagIds = new Map(inventory.tags.map((tag, id) => [tagKey(tag), id]));
  return (batch) => {
    const words = batch.flat();
    const lengths = batch.map((tree) => tree.length);
    const inputs = words.map((word) => partlyHidden(encodeWord(word.form), random()));
    const tags = words.map((word) => tagIds.get(tagKey(word)) ?? -1);
    const relations = words.map((word) => inventory.relations.indexOf(word.deprel));
    return parser.network.learn((pass) => {
      const states = parser.encode(pass, inputs, lengths);
      return (
        softmaxLoss(parser.scoreTags(pass, states), tags) +
        rankingLoss(parser.scoreArcs(pass, states, lengths), headRankings(batch)) +
        softmaxLoss(parser.scoreRelations(pass, states, headRows(batch)), relations)
      );
    });
  };
}

function partlyHidden(input: WordInput, draw: number): WordInput {
  if (draw >= HIDDEN_WORD_RATE) return input;
  return {
    vector: draw < HIDDEN_VECTOR_RATE ? UNKNOWN_WORD : input.vector,
    features: input.features.with(0, NO_ROW),
  };
}

function headRankings(batch: readonly Tree[]): Rankings {
  const correct = new Uint8Array(batch.reduce((sum, tree) => sum + tree.length ** 2, 0));
  const offsets = [0];
  for (const tree of batch) {
    for (const { head } of tree) {
      const start = offsets[offsets.length - 1];
      correct[start + head] = 1;
      offsets.push(start + tree.length);
    }
  }
  return { offsets, correct };
}

function headRows(batch: readonly Tree[]): number[] {
  const rows: number[] = [];
  for (const tree of batch) {
    const first = rows.length;
    for (const { head } of tree) rows.push(first + head);
  }
  return rows;
}
