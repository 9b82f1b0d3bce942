// What the heads learn from when they are adapted: an annotated text, a passage at a time.
import type { Document } from '../../doc/document.ts';
import { compareSpans, type Span } from '../../doc/span.ts';
import { logisticLoss, rankingLoss } from '../../ml/neural/losses.ts';
import type { Pass } from '../../ml/neural/network.ts';
import { dropout, gather, NO_ROW } from '../../ml/neural/operations.ts';
import { requireKey } from '../../resolve/example.ts';
import { firstIndex } from '../../util/lists.ts';
import type { Work } from '../../util/time-slicing.ts';
import { MENTION_WIDTH, type Heads } from './heads.ts';
import { linkScores, shortlistsOf, sidesOf } from './links.ts';
import { mentionVectors } from './mention-vectors.ts';
import {
  anchorScores,
  anchorSpans,
  edgeProbabilities,
  edgeScores,
  findMentions,
  type EdgeScores,
} from './mentions.ts';
import { MENTIONS_BACK, PairFeatures } from './pair-features.ts';
import type { Anchored, Reading } from './reading.ts';

/** A mention of the key, or a spurious one that the heads found, which gets a negative entity. */
interface Labelled extends Anchored {
  readonly entity: number;
}

interface LabelledText {
  readonly reading: Reading;
  readonly mentions: readonly Labelled[];
  readonly entities: Int32Array;
  /** The mention head is not tuned, so its vectors are made once. */
  readonly vectors: Float32Array;
  readonly features: PairFeatures;
}

export interface Minibatch {
  readonly labelledText: LabelledText;
  readonly words: Span;
  /** The mentions that start in those words. */
  readonly mentions: Span;
}

const PASSAGE_WORDS = 250;
const VECTORS_AT_ONCE = 256;
/**
 * Spurious mentions from this probability up are included in training, since the link head will
 * meet them in use.
 */
const SPURIOUS_FROM = 0.3;
const DROPOUT = 0.2;

export function* minibatchesOf(
  document: Document,
  reading: Reading,
  heads: Heads,
): Work<Minibatch[]> {
  const key = requireKey(document).mentions;
  const spans = key.map((mention) => reading.wordsIn(mention.spans));
  const marked = (yield* anchorSpans(heads, reading, spans)).map((mention, index): Labelled => ({
    ...mention,
    entity: key[index].entity,
  }));
  const taken = new Set(marked.flatMap(({ start, end, anchor }) => [anchor, `${start} ${end}`]));
  const spurious = (yield* findMentions(heads, reading, SPURIOUS_FROM))
    .filter(({ start, end, anchor }) => !taken.has(anchor) && !taken.has(`${start} ${end}`))
    .map((mention, index): Labelled => ({ ...mention, entity: -1 - index }));
  const mentions = [...marked, ...spurious].sort(compareSpans);

  const vectors = new Float32Array(mentions.length * MENTION_WIDTH);
  for (let first = 0; first < mentions.length; first += VECTORS_AT_ONCE) {
    const some = mentions.slice(first, first + VECTORS_AT_ONCE);
    heads.network.predict((pass) =>
      vectors.set(mentionVectors(pass, heads, reading, some).own.value.data, first * MENTION_WIDTH),
    );
    yield;
  }
  const entities = Int32Array.from(mentions, ({ entity }) => entity);
  const features = new PairFeatures(reading.words, mentions);
  const labelledText = { reading, mentions, entities, vectors, features };
  const firstFrom = (word: number): number =>
    firstIndex(0, mentions.length, (at) => mentions[at].start >= word);
  return reading.blocks(PASSAGE_WORDS).map((words) => ({
    labelledText,
    words,
    mentions: { start: firstFrom(words.start), end: firstFrom(words.end) },
  }));
}

/**
 * The loss of mention detection. If the key has no singletons, a phrase that it lacks may be one,
 * so the link head deals with it.
 */
export function mentionLoss(
  pass: Pass,
  heads: Heads,
  { labelledText: { reading, mentions: all }, words: block, mentions: range }: Minibatch,
  hasSingletons: boolean,
): number {
  const mentions = all.slice(range.start, range.end);
  const vectors = dropout(pass, reading.input(pass, block), DROPOUT);
  const targets = new Float32Array(block.end - block.start);
  const weights = new Float32Array(targets.length).fill(1);
  for (const { anchor, entity } of mentions) {
    if (entity >= 0) targets[anchor - block.start] = 1;
    else if (!hasSingletons) weights[anchor - block.start] = 0;
  }
  let loss = logisticLoss(anchorScores(pass, heads, vectors), targets, weights);

  const marked = mentions.filter(({ entity }) => entity >= 0);
  if (marked.length === 0) return loss;
  const anchors = marked.map(({ anchor }) => anchor);
  const [left, right] = edgeScores(pass, heads, { reading, block, vectors }, anchors);
  marked.forEach(({ start, end, anchor }, index) => {
    loss += edgeLoss(left, index, anchor - start) + edgeLoss(right, index, end - 1 - anchor);
  });
  return loss;
}

/** Cross-entropy over the edges, whose gradient goes to each of the scores that an edge sums. */
function edgeLoss(side: EdgeScores, index: number, distance: number): number {
  const probabilities = edgeProbabilities(side, index);
  const right = Math.min(distance, probabilities.length - 1);
  const { offsets, scores } = side;
  const gradient = scores.gradient!.data.subarray(3 * offsets[index], 3 * offsets[index + 1]);
  for (let away = probabilities.length - 1, further = 0; away >= 0; away--) {
    const error = probabilities[away] - Number(away === right);
    gradient[3 * away] += further += error;
    gradient[3 * away + 1] += error;
    if (3 * (away + 1) < gradient.length) gradient[3 * (away + 1) + 2] += error;
  }
  return -Math.log(probabilities[right] + 1e-9);
}

export function linkLoss(
  pass: Pass,
  heads: Heads,
  { labelledText, mentions: range }: Minibatch,
): number {
  if (range.end <= Math.max(range.start, 1)) return 0;
  const { entities, features, vectors } = labelledText;
  const first = Math.max(0, range.start - MENTIONS_BACK);
  const rows = vectors.subarray(first * MENTION_WIDTH, range.end * MENTION_WIDTH);
  const input = dropout(pass, pass.input(range.end - first, MENTION_WIDTH, rows), DROPOUT);
  const sides = sidesOf(pass, heads, input, first);
  const lists = shortlistsOf(heads, sides, features, range, entities);

  // Each mention's last choice is a new entity, whose score is zero.
  const [offsets, pairs, correct]: number[][] = [[0], [], []];
  for (let mention = range.start; mention < range.end; mention++) {
    const [low, high] = lists.offsets.slice(mention - range.start, mention - range.start + 2);
    const isRight = lists.candidates
      .slice(low, high)
      .map((to) => entities[to] === entities[mention]);
    pairs.push(...isRight.map((_, at) => low + at), NO_ROW);
    correct.push(...[...isRight, !isRight.includes(true)].map(Number));
    offsets.push(pairs.length);
  }
  const scores = gather(pass, linkScores(pass, heads, sides, lists), pairs);
  return rankingLoss(scores, { offsets, correct });
}
