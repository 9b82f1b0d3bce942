// Finds mentions. Each has one word of its own, its "anchor", from which its edges are predicted. A
// given span gets the anchor that would most likely have produced it.
import { compareSpans, type Span } from '../../doc/span.ts';
import { argmax, softmax } from '../../ml/neural/losses.ts';
import type { Pass, Tensor } from '../../ml/neural/network.ts';
import { add, concatenate, dense, gather, multiply, relu } from '../../ml/neural/operations.ts';
import { sigmoid } from '../../ml/vectors.ts';
import { groupBy } from '../../util/lists.ts';
import type { Work } from '../../util/time-slicing.ts';
import type { Heads } from './heads.ts';
import { bucket } from './pair-features.ts';
import type { Anchored, Reading } from './reading.ts';

export interface FoundMention extends Anchored {
  readonly probability: number;
}

const SIDES = ['left', 'right'] as const;
/** How many words from its anchor, on each side, a mention can reach. */
const REACH = { left: 40, right: 70 };
/** An edge that is out of reach must not outweigh the other evidence for an anchor. */
const LEAST_EDGE = Math.exp(-12);
const BLOCK_WORDS = 128;

/** The log odds that each word anchors a mention. */
export function anchorScores(pass: Pass, { word }: Heads, vectors: Tensor): Tensor {
  return dense(pass, relu(pass, dense(pass, vectors, word.hidden)), word.anchor);
}

/**
 * The words of each anchor's sentence on one side, from the anchor outwards. Each has three scores:
 * as inside the mention, as its last word on that side, and as the first word beyond it.
 */
export interface EdgeScores {
  readonly scores: Tensor;
  readonly offsets: readonly number[];
  readonly reach: number;
}

/** `vectors` are those of the words of `block`. */
export function edgeScores(
  pass: Pass,
  { edge }: Heads,
  { reading, block, vectors }: { reading: Reading; block: Span; vectors: Tensor },
  anchors: readonly number[],
): EdgeScores[] {
  const atAnchors = gather(
    pass,
    vectors,
    anchors.map((anchor) => anchor - block.start),
  );
  const own = dense(pass, atAnchors, edge.anchor);
  const ownFactor = dense(pass, atAnchors, edge.anchorFactor);
  return SIDES.map((side) => {
    const [layers, reach, step] = [edge[side], REACH[side], side === 'left' ? -1 : 1];
    const [offsets, owns, others, distances]: number[][] = [[0], [], [], []];
    anchors.forEach((anchor, index) => {
      const { sentence } = reading.words[anchor];
      for (let away = 0; away <= reach; away++) {
        if (reading.words[anchor + step * away]?.sentence !== sentence) break;
        owns.push(index);
        others.push(anchor + step * away - block.start);
        distances.push(bucket(away));
      }
      offsets.push(owns.length);
    });
    const sum = add(
      pass,
      gather(pass, own, owns),
      gather(pass, dense(pass, vectors, layers.word), others),
      gather(pass, layers.distance, distances),
    );
    const otherFactor = gather(pass, dense(pass, vectors, layers.wordFactor), others);
    const product = multiply(pass, gather(pass, ownFactor, owns), otherFactor);
    const scores = dense(pass, concatenate(pass, relu(pass, sum), product), layers.output);
    return { scores, offsets, reach };
  });
}

/** For one of the anchors, the probability that its edge is at each distance. */
export function edgeProbabilities(
  { scores, offsets, reach }: EdgeScores,
  index: number,
): Float32Array {
  const rows = scores.value.data.subarray(3 * offsets[index], 3 * offsets[index + 1]);
  const totals = new Float32Array(Math.min(rows.length / 3, reach));
  for (let away = 0, inside = 0; away < totals.length; away++) {
    inside += rows[3 * away];
    totals[away] = inside + rows[3 * away + 1] + (rows[3 * (away + 1) + 2] ?? 0);
  }
  softmax(totals);
  return totals;
}

/** A word as an anchor, with the probabilities of its edges by their distances. */
interface WeighedAnchor {
  readonly probability: number;
  readonly left: Float32Array;
  readonly right: Float32Array;
}

function weighAnchors(
  heads: Heads,
  reading: Reading,
  block: Span,
  isWanted: (word: number, probability: number) => boolean,
): Map<number, WeighedAnchor> {
  return heads.network.predict((pass) => {
    const vectors = reading.input(pass, block);
    const probabilities = anchorScores(pass, heads, vectors).value.data.map(sigmoid);
    const wanted = Array.from(probabilities, (_, row) => block.start + row).filter((word, row) =>
      isWanted(word, probabilities[row]),
    );
    const weighed = new Map<number, WeighedAnchor>();
    // A file's sentence may be of any length, so the anchors go a few at a time.
    for (let first = 0; first < wanted.length; first += BLOCK_WORDS) {
      const anchors = wanted.slice(first, first + BLOCK_WORDS);
      pass.workspace.scoped(() => {
        const sides = edgeScores(pass, heads, { reading, block, vectors }, anchors);
        anchors.forEach((anchor, index) => {
          const [left, right] = sides.map((side) => edgeProbabilities(side, index));
          weighed.set(anchor, { probability: probabilities[anchor - block.start], left, right });
        });
      });
    }
    return weighed;
  });
}

/** The mentions of at least this probability, in document order. */
export function* findMentions(
  heads: Heads,
  reading: Reading,
  threshold: number,
): Work<FoundMention[]> {
  const found: FoundMention[] = [];
  for (const block of reading.blocks(BLOCK_WORDS)) {
    const weighed = weighAnchors(
      heads,
      reading,
      block,
      (_, probability) => probability >= threshold,
    );
    const mentions = Array.from(weighed, ([anchor, { probability, left, right }]) => ({
      start: anchor - argmax(left),
      end: anchor + argmax(right) + 1,
      anchor,
      probability,
    })).sort((a, b) => compareSpans(a, b) || b.probability - a.probability);
    // Of two anchors that find one span, the likelier stands for it.
    for (const mention of mentions) {
      if (found.length === 0 || compareSpans(found.at(-1)!, mention) !== 0) found.push(mention);
    }
    yield;
  }
  return found;
}

/**
 * Chooses an anchor for each given span, the shortest spans first. Each must start in a sentence
 * that has been read.
 */
export function* anchorSpans(
  heads: Heads,
  reading: Reading,
  spans: readonly Span[],
): Work<Anchored[]> {
  const anchors = spans.map(({ start }) => start);
  const lengthOf = (index: number): number => spans[index].end - spans[index].start;
  const bySentence = groupBy([...spans.keys()], (index) => reading.sentenceAt(spans[index].start)!);
  for (const [sentence, indexes] of bySentence) {
    const longer = indexes.filter((index) => lengthOf(index) > 1);
    if (longer.length === 0) continue;
    const taken = new Set(indexes.flatMap((index) => (lengthOf(index) > 1 ? [] : anchors[index])));
    const weighed = weighAnchors(heads, reading, sentence, (word) =>
      longer.some((index) => spans[index].start <= word && word < spans[index].end),
    );
    for (const index of longer.sort((a, b) => lengthOf(a) - lengthOf(b))) {
      const { start, end } = spans[index];
      const scores = new Float32Array(Math.min(end, sentence.end) - start).map((_, offset) => {
        const { probability, left, right } = weighed.get(start + offset)!;
        const edges = [
          left[Math.min(offset, REACH.left - 1)],
          right[Math.min(end - 1 - start - offset, REACH.right - 1)],
        ].map((edge = 0) => Math.max(edge, LEAST_EDGE));
        return Math.log(probability * edges[0] * edges[1]) - (taken.has(start + offset) ? 100 : 0);
      });
      anchors[index] = start + argmax(scores);
      taken.add(anchors[index]);
    }
    yield;
  }
  return spans.map(({ start, end }, index) => ({ start, end, anchor: anchors[index] }));
}
