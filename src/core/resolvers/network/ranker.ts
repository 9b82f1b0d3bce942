import { NONE } from '../../lang/en/mentions/profile.ts';
import { requireEqual } from '../../ml/neural/algebra.ts';
import {
  Network,
  type DenseLayer,
  type Embedding,
  type Parameter,
  type Pass,
  type Tensor,
} from '../../ml/neural/network.ts';
import {
  add,
  dense,
  dropout,
  gather,
  multiply,
  relu,
  rowNumbers,
  sumBags,
  type Bags,
} from '../../ml/neural/operations.ts';
import { IntList } from '../../ml/sparse-rows.ts';
import type { Option } from '../../resolve/scores.ts';
import type { Discourse } from './features/discourse.ts';
import type { History } from './features/history.ts';
import {
  MENTION_BUCKETS,
  VECTORS_PER_MENTION,
  writeMentionVectors,
  type MentionRows,
} from './features/mention-features.ts';
import { PAIR_FEATURES } from './features/pair-features.ts';
import type { RankerShape } from './recipe.ts';

/** A mention's choices. Their probabilities sum to one. */
export interface Ranking {
  readonly options: readonly Option[];
  readonly newEntity: number;
}

/**
 * When a mention names a known character, this is added to the log odds against a new entity. It is
 * nearly always decisive.
 */
export const SAME_CHARACTER_WEIGHT = 20;

/** A text as the network reads it. */
export interface RankerText {
  readonly discourse: Discourse;
  readonly rows: MentionRows;
}

/**
 * Each mention's contribution to a pair, as the anaphor and as the candidate, and the vectors that
 * the two multiply.
 */
export interface Sides {
  readonly own: Tensor;
  readonly other: Tensor;
  readonly ownFactor: Tensor;
  readonly otherFactor: Tensor;
}

/** One row for each choice. `others` has `NO_ROW` for the choice of a new entity. */
export interface Choices {
  readonly owns: ArrayLike<number>;
  readonly others: ArrayLike<number>;
  readonly features: Bags;
}

/** Entity types and pronouns, which the mention layer also learns to tell. */
const SIDE_TASK_CLASSES = 16;

const VECTOR_DROPOUT = 0.2;
const MENTION_DROPOUT = 0.3;
const PAIR_DROPOUT = 0.1;
const FEATURE_RANGE = 0.1;

/** Scores a mention's choices: each of its candidates, and a new entity. */
export class Ranker {
  readonly network: Network;
  private readonly mentionFeatures: Embedding;
  private readonly mentionVectors: DenseLayer;
  private readonly sides: Record<keyof Sides, DenseLayer>;
  private readonly pairFeatures: Parameter;
  private readonly top: DenseLayer;
  private readonly output: DenseLayer;
  private readonly entityType: DenseLayer;
  private readonly entityPronoun: DenseLayer;

  constructor(shape: RankerShape, vectorDimensions: number, seed?: number) {
    const network = new Network(seed);
    const side = (name: string): DenseLayer => network.dense(name, shape.mention, shape.pair);
    this.network = network;
    this.mentionFeatures = network.embedding('mention features', MENTION_BUCKETS, shape.mention);
    this.mentionVectors = network.dense(
      'vectors',
      VECTORS_PER_MENTION * vectorDimensions,
      shape.mention,
    );
    this.sides = {
      own: side('own'),
      other: side('other'),
      ownFactor: side('own factor'),
      otherFactor: side('other factor'),
    };
    this.pairFeatures = network.parameter(
      'pair features',
      PAIR_FEATURES.length,
      shape.pair,
      FEATURE_RANGE,
    );
    this.top = network.dense('top', shape.pair, shape.top);
    this.output = network.dense('output', shape.top, 1);
    this.entityType = network.dense('entity type', shape.mention, SIDE_TASK_CLASSES);
    this.entityPronoun = network.dense('entity pronoun', shape.mention, SIDE_TASK_CLASSES);
  }

  /** One row for each of the given mentions. */
  encode(pass: Pass, { discourse, rows }: RankerText, mentions: readonly number[]): Tensor {
    const width = this.mentionVectors.weights.value.rows;
    const vectors = pass.input(mentions.length, width);
    const { data } = vectors.value;
    const offsets = new Int32Array(mentions.length + 1);
    const features = new IntList();
    mentions.forEach((mention, row) => {
      writeMentionVectors(discourse, mention, data, row * width);
      for (let at = rows.offsets[mention]; at < rows.offsets[mention + 1]; at++)
        features.push(rows.features[at]);
      offsets[row + 1] = features.length;
    });
    const sum = add(
      pass,
      dense(pass, dropout(pass, vectors, VECTOR_DROPOUT), this.mentionVectors),
      sumBags(pass, this.mentionFeatures, { offsets, rows: features.toArray() }),
    );
    return dropout(pass, relu(pass, sum), MENTION_DROPOUT);
  }

  sidesOf(pass: Pass, encoded: Tensor): Sides {
    return {
      own: dense(pass, encoded, this.sides.own),
      other: dense(pass, encoded, this.sides.other),
      ownFactor: dense(pass, encoded, this.sides.ownFactor),
      otherFactor: dense(pass, encoded, this.sides.otherFactor),
    };
  }

  score(pass: Pass, sides: Sides, { owns, others, features }: Choices): Tensor {
    const sum = add(
      pass,
      sumBags(pass, this.pairFeatures, features),
      gather(pass, sides.own, owns),
      gather(pass, sides.other, others),
      multiply(pass, gather(pass, sides.ownFactor, owns), gather(pass, sides.otherFactor, others)),
    );
    return this.scoreHidden(pass, dropout(pass, relu(pass, sum), PAIR_DROPOUT));
  }

  /** What `score` predicts for the choices of one mention, without copying rows of `sides`. */
  scoreMention(
    sides: Sides,
    own: number,
    { others, features }: Omit<Choices, 'owns'>,
  ): Float32Array {
    if (own >= sides.own.value.rows) throw new RangeError(`No own side ${own}`);
    return this.network.predict((pass) => {
      const { workspace } = pass;
      const hidden = sumBags(pass, this.pairFeatures, features);
      const { address, rows, columns, stride } = hidden.value;
      requireEqual(rows, others.length, 'numbers of choices');
      // prettier-ignore
      workspace.kernels.activatePairs(
        address, sides.own.value.address + own * stride, sides.ownFactor.value.address + own * stride,
        sides.other.value.address, sides.otherFactor.value.address,
        rowNumbers(workspace, others, sides.other.value.rows), rows, columns,
      );
      return this.scoreHidden(pass, hidden).value.data.slice();
    });
  }

  sideTasks(pass: Pass, encoded: Tensor): { type: Tensor; pronoun: Tensor } {
    return {
      type: dense(pass, encoded, this.entityType),
      pronoun: dense(pass, encoded, this.entityPronoun),
    };
  }

  private scoreHidden(pass: Pass, hidden: Tensor): Tensor {
    return dense(pass, relu(pass, dense(pass, hidden, this.top)), this.output);
  }
}

/** Pools the probabilities of candidates that are one entity. Both are in document order. */
export function optionsByEntity(
  candidates: ArrayLike<number>,
  probabilities: ArrayLike<number>,
  entities: ArrayLike<number>,
): Option[] {
  // A mention has few candidates, so a search is quicker than a map.
  const known: number[] = [];
  const likeliest: number[] = [];
  const sums: number[] = [];
  for (let place = 0; place < candidates.length; place++) {
    const index = known.indexOf(entities[place]);
    if (index < 0) {
      known.push(entities[place]);
      likeliest.push(place);
      sums.push(probabilities[place]);
    } else {
      sums[index] += probabilities[place];
      if (probabilities[place] >= probabilities[likeliest[index]]) likeliest[index] = place;
    }
  }
  const options: Option[] = [];
  for (let place = 0; place < candidates.length; place++) {
    const index = likeliest.indexOf(place);
    if (index >= 0) options.push({ to: candidates[place], probability: sums[index] });
  }
  return options;
}

/** A number for each candidate, equal for those of one entity. */
export function entityNumbers(candidates: readonly number[], history: History): number[] {
  return candidates.map((candidate) => history.entityOf(candidate)?.members[0] ?? NONE - candidate);
}
