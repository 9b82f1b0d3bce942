// The heads' view of who speaks each quotation, and to whom: a score for each mention near it.
import type { Span } from '../../doc/span.ts';
import { WORD_WIDTH } from '../../lang/en/encoder/encoder.ts';
import { quotedSpans } from '../../lang/en/encoder/words.ts';
import { softmax } from '../../ml/neural/losses.ts';
import type { Pass, Tensor } from '../../ml/neural/network.ts';
import {
  add,
  concatenate,
  dense,
  gather,
  multiply,
  relu,
  sumBags,
} from '../../ml/neural/operations.ts';
import { firstIndex } from '../../util/lists.ts';
import type { Voices } from '../network/speech/scene.ts';
import type { Heads } from './heads.ts';
import { personOf, type PairFeatures } from './pair-features.ts';
import type { Anchored, Reading } from './reading.ts';

/** How many mentions are candidates, as in training. */
const [BEFORE, INSIDE, AFTER] = [48, 48, 16];

/** Mentions' vectors come a block at a time, and each quotation takes its own from each block. */
export class SpeechScores {
  private readonly heads: Heads;
  private readonly reading: Reading;
  private readonly features: PairFeatures;
  private readonly quotations: readonly (Voices & { readonly words: Span })[];

  constructor(
    heads: Heads,
    reading: Reading,
    mentions: readonly Anchored[],
    features: PairFeatures,
  ) {
    this.heads = heads;
    this.reading = reading;
    this.features = features;
    const from = (word: number): number =>
      firstIndex(0, mentions.length, (at) => mentions[at].start >= word);
    const range = (start: number, end: number): number[] =>
      Array.from({ length: Math.min(end, mentions.length) - start }, (_, at) => start + at);
    this.quotations = quotedSpans(reading.words)
      .filter(({ start, end }) => reading.sentenceAt(start) && reading.sentenceAt(end - 1))
      .map((words) => {
        const [first, next] = [from(words.start), from(words.end)];
        // The quotation's own "I" and "you" are left out: they would be right, but would not say
        // who anybody is.
        const inside = range(first, next).filter((at) => !personOf(reading.words, mentions[at]));
        const near = Int32Array.from([
          ...range(Math.max(0, first - BEFORE), first),
          ...inside.slice(0, INSIDE),
          ...range(next, next + AFTER),
        ]);
        const [speaker, addressee] = [new Float32Array(near.length), new Float32Array(near.length)];
        return { words, span: reading.tokensIn(words), mentions: near, speaker, addressee };
      });
  }

  /** `vectors` are those of the mentions from `first` on. */
  add(pass: Pass, vectors: Tensor, first: number): void {
    const { speech: layers } = this.heads;
    const last = first + vectors.value.rows;
    const concerned = this.quotations.filter(
      ({ mentions }) => mentions[0] < last && mentions.at(-1)! >= first,
    );
    if (concerned.length === 0) return;
    pass.workspace.scoped(() => {
      const queries = this.queriesOf(pass, concerned);
      const [query, queryFactor] = [layers.query, layers.queryFactor].map((layer) =>
        dense(pass, queries, layer),
      );
      const [mention, mentionFactor] = [layers.mention, layers.mentionFactor].map((layer) =>
        dense(pass, vectors, layer),
      );
      concerned.forEach(({ words, mentions, speaker, addressee }, row) => {
        const [from, to] = [first, last].map((edge) =>
          firstIndex(0, mentions.length, (at) => mentions[at] >= edge),
        );
        if (from === to) return;
        const own = mentions.subarray(from, to);
        const others = own.map((at) => at - first);
        const itself = new Int32Array(own.length).fill(row);
        const rows = [...own].flatMap((at) => this.features.ofSpeech(words, at));
        const offsets = Array.from(
          { length: own.length + 1 },
          (_, at) => (at * rows.length) / own.length,
        );
        pass.workspace.scoped(() => {
          const sum = add(
            pass,
            gather(pass, mention, others),
            gather(pass, query, itself),
            sumBags(pass, layers.features, { offsets, rows }),
          );
          const product = multiply(
            pass,
            gather(pass, queryFactor, itself),
            gather(pass, mentionFactor, others),
          );
          const hidden = concatenate(pass, relu(pass, sum), product);
          const { data } = dense(pass, hidden, layers.output).value;
          for (let at = from; at < to; at++) {
            speaker[at] = data[2 * (at - from)];
            addressee[at] = data[2 * (at - from) + 1];
          }
        });
      });
    });
  }

  /** The result. Call it once every block has been added. */
  voices(): Voices[] {
    return this.quotations
      .filter(({ mentions }) => mentions.length > 0)
      .map(({ span, mentions, speaker, addressee }) => {
        softmax(speaker);
        softmax(addressee);
        return { span, mentions, speaker, addressee };
      });
  }

  /** Each quotation's first word, its last, and the mean of them all. */
  private queriesOf(pass: Pass, quotations: readonly { words: Span }[]): Tensor {
    const queries = pass.input(quotations.length, 3 * WORD_WIDTH);
    const { data } = queries.value;
    quotations.forEach(({ words: { start, end } }, row) => {
      const at = (part: number): number => (3 * row + part) * WORD_WIDTH;
      this.reading.addVector(start, data, at(0));
      this.reading.addVector(end - 1, data, at(1));
      for (let word = start; word < end; word++) {
        this.reading.addVector(word, data, at(2), 1 / (end - start));
      }
    });
    return queries;
  }
}
