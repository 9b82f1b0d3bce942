// Categorical features of pairs of mentions: what two vectors from different windows cannot say.
// They are rows of one table, numbered as in `training/finetune/features.py`.
import type { Span } from '../../doc/span.ts';
import { plain, quotedSpans, type Word } from '../../lang/en/encoder/words.ts';
import { numbering } from '../../lang/en/mentions/profile.ts';
import { sum } from '../../util/lists.ts';
import type { Anchored } from './reading.ts';

/** How many earlier mentions are candidates. */
export const MENTIONS_BACK = 384;

const DISTANCE_STEPS = [1, 2, 3, 4, 5, 6, 8, 11, 16, 24, 32, 48, 64, 96, 128];
export const DISTANCES = DISTANCE_STEPS.length + 1;
const BUCKETS = Uint8Array.from(
  { length: DISTANCE_STEPS.at(-1)! + 1 },
  (_, distance) => DISTANCE_STEPS.filter((step) => step <= distance).length,
);

export function bucket(distance: number): number {
  return BUCKETS[Math.min(Math.max(distance, 0), BUCKETS.length - 1)];
}

const PRONOUNS = [
  'i me my mine myself',
  'we us our ours ourselves',
  'you your yours yourself yourselves thou thee thy ye',
  'he him his himself',
  'she her hers herself',
  'it its itself',
  'they them their theirs themselves',
];
/** Class 0 is for every mention that is not a personal pronoun. */
const CLASS_OF = new Map(
  PRONOUNS.flatMap((forms, index) => forms.split(' ').map((form) => [form, index + 1] as const)),
);
const PERSONS = PRONOUNS.length + 1;
const FUNCTION_WORDS = new Set(
  "the a an this that these those of in on at to for with by from and or 's".split(' '),
);

const SIZES = [
  PERSONS * DISTANCES,
  PERSONS * DISTANCES,
  DISTANCES + 2,
  7 * 4,
  5 * 5,
  PERSONS * PERSONS * 6,
  PERSONS * PERSONS * 9,
  DISTANCES,
];
const FIRST_ROWS = SIZES.map((_, index) => SIZES.slice(0, index).reduce((a, b) => a + b, 0));
export const FEATURES_A_PAIR = SIZES.length;
export const PAIR_FEATURE_ROWS = SIZES.reduce((a, b) => a + b);

const SPEECH_SIZES = [2 * DISTANCES + 1, 2 * DISTANCES, PERSONS * 3, 2 * DISTANCES];
export const SPEECH_FEATURE_ROWS = SPEECH_SIZES.reduce((a, b) => a + b);

function signedBucket(distance: number): number {
  return distance < 0 ? DISTANCES + bucket(-distance) : bucket(distance);
}

export function personOf(words: readonly Word[], { start, end }: Span): number {
  return (end === start + 1 && CLASS_OF.get(words[start].form.toLowerCase())) || 0;
}

/** A mention's words as numbers, where 0 stands for the empty string. */
interface Described extends Anchored {
  readonly index: number;
  readonly person: number;
  readonly sentence: number;
  readonly paragraph: number;
  readonly quotation: number;
  readonly speaker: number;
  readonly addressee: number;
  readonly content: readonly number[];
  readonly wording: number;
  readonly head: number;
  readonly stem: number;
  /**
   * `initials` is the word that its capitals spell, if it has several. `letters` is its anchor
   * without full stops. The two match for an acronym.
   */
  readonly initials: number;
  readonly letters: number;
}

export class PairFeatures {
  private readonly words: readonly Word[];
  private readonly mentions: readonly Anchored[];
  private readonly quotationOf: Int32Array;
  private readonly numberOf = numbering();
  /** A ring buffer, since only the latest mentions are ever compared. */
  private readonly latest: Described[] = [];

  constructor(words: readonly Word[], mentions: readonly Anchored[]) {
    this.words = words;
    this.mentions = mentions;
    this.quotationOf = new Int32Array(words.length).fill(-1);
    quotedSpans(words).forEach(({ start, end }, index) => this.quotationOf.fill(index, start, end));
    this.numberOf('');
  }

  /** Writes the features of each of a mention's candidates, nearest first, and counts the candidates. */
  write(mention: number, rows: Int32Array): number {
    const own = this.described(mention);
    const count = Math.min(mention, MENTIONS_BACK);
    let matches = 0;
    for (let back = 1, at = 0; back <= count; back++) {
      const other = this.described(mention - back);
      const persons = own.person * PERSONS + other.person;
      const match = matchOf(own, other);
      let shared = 0;
      for (const word of other.content) if (own.content.includes(word)) shared++;
      const nesting = own.start === other.start ? DISTANCES : DISTANCES + 1;
      rows[at++] = FIRST_ROWS[0] + own.person * DISTANCES + bucket(back);
      rows[at++] =
        FIRST_ROWS[1] + own.person * DISTANCES + bucket(Math.abs(own.sentence - other.sentence));
      rows[at++] =
        FIRST_ROWS[2] + (own.start < other.end ? nesting : bucket(own.start - other.end));
      rows[at++] =
        FIRST_ROWS[3] + match * 4 + (own.person > 0 ? 2 : 0) + (other.person > 0 ? 1 : 0);
      rows[at++] = FIRST_ROWS[4] + shareOf(shared, own) * 5 + shareOf(shared, other);
      rows[at++] = FIRST_ROWS[5] + persons * 6 + voicesOf(own, other);
      rows[at++] = FIRST_ROWS[6] + persons * 9 + quotationsOf(own, other);
      // The number of nearer mentions that match too is a feature, so that the nearest can be
      // favoured.
      rows[at++] = FIRST_ROWS[7] + (match === 1 || match === 2 ? bucket(++matches) : 0);
    }
    return count;
  }

  /** Where a mention stands from a quotation. */
  ofSpeech(quotation: Span, mention: number): number[] {
    const { words } = this;
    const { start, end } = this.mentions[mention];
    const isBefore = start < quotation.start;
    const isInside = !isBefore && start < quotation.end;
    const gap = isBefore ? Math.min(end - quotation.start, 0) - 1 : start - quotation.end;
    const edge = words[isInside ? start : isBefore ? quotation.start : quotation.end - 1];
    const values = [
      isInside ? 2 * DISTANCES : signedBucket(gap),
      signedBucket(words[start].sentence - edge.sentence),
      personOf(words, { start, end }) * 3 + (isInside ? 2 : Number(this.quotationOf[start] >= 0)),
      signedBucket(words[start].paragraph - edge.paragraph),
    ];
    return values.map((value, at) => value + sum(SPEECH_SIZES.slice(0, at)));
  }

  private described(index: number): Described {
    const slot = index % (MENTIONS_BACK + 1);
    if (this.latest[slot]?.index === index) return this.latest[slot];
    const { words, numberOf } = this;
    const { start, end, anchor } = this.mentions[index];
    const written = words.slice(start, end).map(({ form }) => form);
    const forms = written.map((form) => plain(form).toLowerCase());
    const telling = forms.filter((form) => !FUNCTION_WORDS.has(form) && /[\p{L}\p{N}]/u.test(form));
    const content = telling.length > 0 ? telling : forms;
    const initials = written.map((form) => /^\p{Lu}/u.exec(form)?.[0] ?? '').join('');
    const { form, sentence, paragraph, speaker, addressee } = words[anchor];
    return (this.latest[slot] = {
      index,
      start,
      end,
      anchor,
      person: personOf(words, { start, end }),
      sentence,
      paragraph,
      quotation: this.quotationOf[anchor],
      speaker: numberOf(speaker),
      addressee: numberOf(addressee),
      content: [...new Set(content.map(numberOf))],
      wording: numberOf(content.join(' ')),
      head: numberOf(forms[anchor - start]),
      stem: numberOf(forms[anchor - start].slice(0, 4)),
      initials: initials.length > 1 ? numberOf(initials) : -1,
      letters: numberOf(form.replaceAll('.', '')),
    });
  }
}

function matchOf(own: Described, other: Described): number {
  if (own.wording === other.wording) return 1;
  if (own.head === other.head) return 2;
  if (own.initials === other.letters || other.initials === own.letters) return 3;
  if (other.content.includes(own.head)) return 4;
  if (own.content.includes(other.head)) return 5;
  return own.stem === other.stem ? 6 : 0;
}

/** Bins the share of words in common: none, up to a third, up to two thirds, more, or all. */
function shareOf(shared: number, { content }: Described): number {
  return shared === content.length ? 4 : Math.ceil((shared * 3) / content.length);
}

function voicesOf(own: Described, other: Described): number {
  if (own.speaker === 0 || other.speaker === 0) return own.speaker === other.speaker ? 0 : 1;
  if (own.speaker === other.speaker) return own.addressee === other.addressee ? 2 : 3;
  return own.speaker === other.addressee || other.speaker === own.addressee ? 4 : 5;
}

function quotationsOf(own: Described, other: Described): number {
  if (own.quotation < 0) return other.quotation < 0 ? 0 : 1;
  if (other.quotation < 0) return 2;
  if (own.quotation === other.quotation) return 3;
  const apart = Math.abs(own.paragraph - other.paragraph);
  if (apart === 0) return own.quotation === other.quotation + 1 ? 4 : 5;
  return 5 + Math.min(apart, 3);
}
