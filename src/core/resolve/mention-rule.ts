import { chainsOf, type Layer } from '../doc/layer.ts';
import { DEFAULT_MENTION_THRESHOLD } from '../lang/en/detector/detect.ts';
import { isReadAsEnglish } from '../lang/en/lexicon/lexicon.ts';
import { NONE, type BareMention, type ProfiledPassage } from '../lang/en/mentions/profile.ts';
import { IntList } from '../ml/sparse-rows.ts';
import { mentionCountOf, type ChosenLink, type LinkScores } from './scores.ts';

/** Lets the resolver have a say in detection: a doubtful mention is kept only if it gets a link. */
export interface MentionRule {
  /** The detector's probability from which a phrase is offered to the resolver. */
  readonly candidateFrom: number;
  /**
   * The probability from which a mention is kept without a link. Absent in a scheme without
   * singletons.
   */
  readonly singletonFrom?: number;
}

/** Chosen on a part of AnCora: see `bench/spanish.ts`. */
const DOUBTFUL_MENTION_THRESHOLD = 0.05;

/** A scheme with fewer singletons than this share of its entities does not annotate them. */
const STRAY_SINGLETONS = 0.02;

/**
 * The detector's threshold for candidates. Without a lexicon, a detector misses many descriptions
 * that only their links reveal, so outside English the resolver gets doubtful ones too.
 */
export function candidateThreshold(language?: string): number {
  return isReadAsEnglish({ language }) ? DEFAULT_MENTION_THRESHOLD : DOUBTFUL_MENTION_THRESHOLD;
}

/** A model that learns from keys without singletons should not predict any. */
export function mentionRuleOf(keys: readonly Layer[], language?: string): MentionRule | undefined {
  const chains = keys.flatMap((key) => [...chainsOf(key).values()]);
  const singletons = chains.filter((chain) => chain.length === 1);
  const candidateFrom = candidateThreshold(language);
  if (singletons.length < STRAY_SINGLETONS * chains.length) return { candidateFrom };
  const singletonFrom = DEFAULT_MENTION_THRESHOLD;
  return candidateFrom < singletonFrom ? { candidateFrom, singletonFrom } : undefined;
}

/** The indexes of the mentions that stay. */
export function keptMentions(
  mentions: readonly BareMention[],
  links: readonly ChosenLink[],
  { singletonFrom = Infinity }: MentionRule,
): number[] {
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  return mentions.flatMap(({ confidence = Infinity }, index) =>
    linked.has(index) || confidence >= singletonFrom ? [index] : [],
  );
}

/** Each of `count` mentions' place among the kept, or `NONE`. */
function placesAmong(kept: readonly number[], count: number): Int32Array {
  const places = new Int32Array(count).fill(NONE);
  kept.forEach((mention, index) => (places[mention] = index));
  return places;
}

/** The same text with only the kept mentions, numbered afresh. */
export function narrowText(text: ProfiledPassage, kept: readonly number[]): ProfiledPassage {
  const renumbered = placesAmong(kept, text.mentions.length);
  const mentions = kept.map((mention) => {
    let { enclosing } = text.mentions[mention];
    while (enclosing !== NONE && renumbered[enclosing] === NONE)
      ({ enclosing } = text.mentions[enclosing]);
    return { ...text.mentions[mention], enclosing: renumbered[enclosing] ?? NONE };
  });
  return { ...text, mentions };
}

/**
 * Renumbers the joins for the kept mentions. A linked mention is always kept, so no join is lost.
 */
export function narrowJoins(joins: Int32Array, kept: readonly number[]): Int32Array {
  const renumbered = placesAmong(kept, joins.length);
  return Int32Array.from(kept, (mention) => renumbered[joins[mention]] ?? NONE);
}

export function narrowScores(scores: LinkScores, kept: readonly number[]): LinkScores {
  const renumbered = placesAmong(kept, mentionCountOf(scores));
  const { links, contrasts, gatherings, speech, ...byMention } = scores;
  const isKept = (mention: number): boolean => renumbered[mention] !== NONE;
  const offsets = new Int32Array(kept.length + 1);
  const entries = new IntList();
  kept.forEach((mention, index) => {
    for (let at = links.offsets[mention]; at < links.offsets[mention + 1]; at++) {
      if (renumbered[links.mention[at]] !== NONE) entries.push(at);
    }
    offsets[index + 1] = entries.length;
  });
  const narrowed = Object.entries(byMention).map(([name, values]) => [name, picked(values, kept)]);
  return {
    ...Object.fromEntries(narrowed),
    contrasts: contrasts
      ?.filter(({ mention }) => isKept(mention))
      .map((contrast) => ({ ...contrast, mention: renumbered[contrast.mention] })),
    gatherings: gatherings
      ?.filter(({ mention, members }) => isKept(mention) && members.every(isKept))
      .map(({ mention, members }) => ({
        mention: renumbered[mention],
        members: members.map((member) => renumbered[member]),
      })),
    speech: speech?.map(({ speaker = NONE, addressees, ...rest }) => ({
      ...rest,
      ...(speaker !== NONE && isKept(speaker) && { speaker: renumbered[speaker] }),
      addressees: addressees.filter(isKept).map((addressee) => renumbered[addressee]),
    })),
    links: {
      offsets,
      mention: entries.view().map((at) => renumbered[links.mention[at]]),
      probability: picked(links.probability, entries.view()),
    },
  };
}

function picked(values: Float32Array, places: ArrayLike<number>): Float32Array {
  const some = new Float32Array(places.length);
  for (let at = 0; at < some.length; at++) some[at] = values[places[at]];
  return some;
}
