import type { BareText } from '../../doc/resolver-input.ts';
import { hullOf, type Span } from '../../doc/span.ts';
import { WORD_WIDTH, type Encoder, type WindowVectors } from '../../lang/en/encoder/encoder.ts';
import type { TextWindow } from '../../lang/en/encoder/windows.ts';
import { wordsOf, type Word } from '../../lang/en/encoder/words.ts';
import type { Pass, Tensor } from '../../ml/neural/network.ts';
import { nextStep, type Job } from '../../resolve/resolver.ts';
import { firstIndex } from '../../util/lists.ts';

/** A mention as the heads see it: a run of words, one of which stands for it. */
export interface Anchored extends Span {
  readonly anchor: number;
}

/** Has the encoder read the text, or only the windows whose keys are in `asFarAsRead`. */
export async function readText(
  text: BareText,
  encoder: Encoder,
  job: Job,
  asFarAsRead?: ReadonlySet<string>,
): Promise<Reading> {
  const windows = encoder.windowsOf(text);
  const isWanted = (key: string): boolean => asFarAsRead?.has(key) ?? true;
  const vectors = windows.map(({ key }) => (isWanted(key) ? encoder.known(key) : undefined));
  for (const [index, window] of windows.entries()) {
    if (vectors[index] || !isWanted(window.key)) continue;
    await nextStep(job, 'Reading', index / windows.length);
    vectors[index] = await encoder.read(window);
  }
  return new Reading(wordsOf(text), windows, vectors);
}

/** A text's words with their vectors. Positions here count words, and so skip empty nodes. */
export class Reading {
  readonly words: readonly Word[];
  /** The sentences of which every word has been read. */
  readonly sentences: readonly Span[];
  readonly isWhole: boolean;
  private readonly windows: readonly TextWindow[];
  private readonly vectors: readonly (WindowVectors | undefined)[];
  private readonly windowOf: Int32Array;

  constructor(
    words: readonly Word[],
    windows: readonly TextWindow[],
    vectors: readonly (WindowVectors | undefined)[],
  ) {
    this.words = words;
    this.windows = windows;
    this.vectors = vectors;
    this.isWhole = vectors.every(Boolean);
    this.windowOf = new Int32Array(words.length);
    windows.forEach(({ words: own }, index) => this.windowOf.fill(index, own.start, own.end));
    const starts = words.flatMap((word, at) =>
      word.sentence === words[at - 1]?.sentence ? [] : at,
    );
    this.sentences = starts
      .map((start, index) => ({ start, end: starts[index + 1] ?? words.length }))
      .filter(({ start, end }) =>
        vectors.slice(this.windowOf[start], this.windowOf[end - 1] + 1).every(Boolean),
      );
  }

  /** The sentence that holds a word, if it has been read. */
  sentenceAt(word: number): Span | undefined {
    const { sentences } = this;
    const found = sentences[firstIndex(0, sentences.length, (at) => sentences[at].end > word)];
    return found && found.start <= word ? found : undefined;
  }

  /** The words of a mention. A zero has none, so it borrows the word next to it. */
  wordsIn(spans: readonly Span[]): Span {
    const { words } = this;
    const from = (token: number): number =>
      firstIndex(0, words.length, (at) => words[at].token >= token);
    const hull = hullOf(spans);
    const start = Math.min(from(hull.start), words.length - 1);
    return { start, end: Math.max(from(hull.end), start + 1) };
  }

  tokensIn({ start, end }: Span): Span {
    return { start: this.words[start].token, end: this.words[end - 1].token + 1 };
  }

  /** The tokens that have been read, in as few runs as possible. */
  tokensRead(): Span[] {
    return this.blocks(Infinity).map((block) => this.tokensIn(block));
  }

  /** Runs of whole sentences that have been read, each of at most `size` words unless one sentence is longer. */
  blocks(size: number): Span[] {
    const blocks: { start: number; end: number }[] = [];
    for (const { start, end } of this.sentences) {
      const last = blocks.at(-1);
      if (last?.end === start && end - last.start <= size) last.end = end;
      else blocks.push({ start, end });
    }
    return blocks;
  }

  /** Adds a word's vector, times `weight`, to `target` from `offset` on. An unread word adds nothing. */
  addVector(word: number, target: Float32Array, offset: number, weight = 1): void {
    const vectors = this.vectors[this.windowOf[word]];
    if (!vectors) return;
    const row = word - this.windows[this.windowOf[word]].words.start;
    const { codes } = vectors;
    const scale = vectors.scales[row] * weight;
    for (let at = 0; at < WORD_WIDTH; at++)
      target[offset + at] += codes[row * WORD_WIDTH + at] * scale;
  }

  input(pass: Pass, { start, end }: Span): Tensor {
    const tensor = pass.input(end - start, WORD_WIDTH);
    const { data } = tensor.value;
    for (let word = start; word < end; word++)
      this.addVector(word, data, (word - start) * WORD_WIDTH);
    return tensor;
  }
}
