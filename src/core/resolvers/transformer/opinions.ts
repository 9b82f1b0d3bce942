// All that the heads predict about a text's mentions, before it is mixed with the small network's
// scores.
import { argmax, softmax } from '../../ml/neural/losses.ts';
import { dense } from '../../ml/neural/operations.ts';
import type { Option } from '../../resolve/scores.ts';
import type { Work } from '../../util/time-slicing.ts';
import type { Voices } from '../network/speech/scene.ts';
import { CATAPHOR_CLASSES, ENTITY_TYPES, type Heads } from './heads.ts';
import { linkScores, shortlistsOf, sidesOf } from './links.ts';
import {
  MENTIONS_AHEAD,
  mentionVectors,
  postcedentScores,
  probabilitiesOf,
} from './mention-vectors.ts';
import { MENTIONS_BACK, PairFeatures } from './pair-features.ts';
import type { Anchored, Reading } from './reading.ts';
import { SpeechScores } from './voices.ts';

export interface Opinion {
  /**
   * With `newEntity`, these sum to one, but for those too faint to keep. They are made when asked
   * for, since a novel's would not fit in memory as objects.
   */
  antecedents(): Option[];
  readonly newEntity: number;
  readonly type: string;
  /** Absent if it is surely no cataphor. */
  readonly cataphor?: {
    /** By `CATAPHOR_CLASSES`. */
    readonly classes: Float32Array;
    /** For the mentions that follow it, in order. */
    readonly postcedents: Float32Array;
  };
}

/** Mentions are scored in blocks, each with the earlier ones that it can link to. */
const BLOCK = 960;
const PAIRED_AT_ONCE = 96;
const NEGLIGIBLE = 1e-4;
const LEAST_CATAPHOR = 0.005;

/** `mentions` are in document order. */
export function* opinionsOf(
  heads: Heads,
  reading: Reading,
  mentions: readonly Anchored[],
): Work<{ opinions: Opinion[]; voices: Voices[] }> {
  const features = new PairFeatures(reading.words, mentions);
  const speech = new SpeechScores(heads, reading, mentions, features);
  const opinions: Opinion[] = [];
  for (let from = 0; from < mentions.length; from += BLOCK) {
    const [first, to] = [
      Math.max(0, from - MENTIONS_BACK),
      Math.min(from + BLOCK, mentions.length),
    ];
    const near = mentions.slice(first, to + MENTIONS_AHEAD);
    heads.network.predict((pass) => {
      const { own, general } = mentionVectors(pass, heads, reading, near);
      const sides = sidesOf(pass, heads, own, first);
      const types = dense(pass, general, heads.mention.type).value.data.slice();
      const classes = probabilitiesOf(dense(pass, general, heads.mention.cataphor));
      speech.add(pass, { value: own.value.rowRange(from - first, to - from) }, from);
      const context = { reading, mentions: near, vectors: general };

      function cataphorAt(row: number): Opinion['cataphor'] {
        const shares = classes.slice(
          row * CATAPHOR_CLASSES.length,
          (row + 1) * CATAPHOR_CLASSES.length,
        );
        if (1 - shares[0] < LEAST_CATAPHOR || row === near.length - 1) return undefined;
        return { classes: shares, postcedents: postcedentScores(pass, heads, context, row) };
      }

      for (let start = from; start < to; start += PAIRED_AT_ONCE) {
        const end = Math.min(start + PAIRED_AT_ONCE, to);
        const lists = shortlistsOf(heads, sides, features, { start, end });
        const scores = pass.workspace.scoped(() =>
          linkScores(pass, heads, sides, lists).value.data.slice(),
        );
        const candidates = Int32Array.from(lists.candidates);
        for (let mention = start; mention < end; mention++) {
          const [low, high] = lists.offsets.slice(mention - start, mention - start + 2);
          const shares = new Float32Array(high - low + 1);
          shares.set(scores.subarray(low, high), 1);
          softmax(shares);
          scores.set(shares.subarray(1), low);
          const row = mention - first;
          opinions.push({
            antecedents: optionsIn(candidates, scores, low, high),
            newEntity: shares[0],
            type: ENTITY_TYPES[
              argmax(types.subarray(row * ENTITY_TYPES.length, (row + 1) * ENTITY_TYPES.length))
            ],
            cataphor: cataphorAt(row),
          });
        }
      }
    });
    yield;
  }
  return { opinions, voices: speech.voices() };
}

/** This is a separate function so that its closure keeps only these two arrays alive. */
function optionsIn(
  candidates: Int32Array,
  probabilities: Float32Array,
  start: number,
  end: number,
): () => Option[] {
  return () => {
    const options: Option[] = [];
    for (let at = start; at < end; at++) {
      const probability = probabilities[at];
      if (probability >= NEGLIGIBLE) options.push({ to: candidates[at], probability });
    }
    return options;
  };
}
