import { sentenceIndexes } from '../../../doc/document.ts';
import type { ResolverInput } from '../../../doc/resolver-input.ts';
import type { Span } from '../../../doc/span.ts';
import { baseRelation, NO_HEAD } from '../../../doc/syntax.ts';
import { isReadAsEnglish } from '../lexicon/lexicon.ts';
import { lemmaAt } from './agreement.ts';
import { NONE } from './profile.ts';

/** One speaker's stretch of quoted speech, which an attribution may split into several quotations. */
export interface Turn {
  /** The head token of the phrase that names the speaker, or `NONE`. */
  readonly speaker: number;
  /** A verb of saying names the speaker, where otherwise we take a subject close by. */
  readonly attributed: boolean;
  /** Little or no narration lies between this turn and the one before. */
  readonly answers: boolean;
}

export interface Turns {
  readonly turns: readonly Turn[];
  readonly turnOfQuotation: readonly number[];
}

const SAYING = new Set(
  (
    'say ask reply answer cry tell add exclaim whisper shout call continue remark observe murmur ' +
    'mutter explain write declare insist repeat return begin go think respond state note warn ' +
    'admit announce demand inquire enquire suggest protest sigh laugh scream yell promise beg ' +
    'recall argue agree interrupt resume retort snap confess complain'
  ).split(' '),
);
const ATTRIBUTION_REACH = 10;
const INTERRUPTION_TOKENS = 20;
const ANSWER_TOKENS = 60;

export function isSaying(token: number, passage: ResolverInput): boolean {
  return passage.syntax.upos[token] === 'VERB' && SAYING.has(lemmaAt(token, passage));
}

/**
 * A rough grouping of quotations into turns, from the parse alone. It feeds the ranking network's
 * features, so changing it means training every network again. The speakers that a run shows come
 * from the network's speech stage, which reads the tags afresh once the chains are known.
 */
export function findTurns(
  passage: ResolverInput,
  quotations: readonly Span[],
  paragraphOf: ArrayLike<number>,
  children: readonly (readonly number[])[],
): Turns {
  const { syntax, tokens, sentences } = passage;
  const sentenceOf = sentenceIndexes(passage);
  const hasParagraphs = paragraphOf[tokens.length - 1] > 0;

  // Another language's verbs of saying are known by the clauses that they report.
  const isReported = (at: number): boolean => /^(ccomp|parataxis)/.test(syntax.deprel[at]);
  const says = (at: number): boolean =>
    isReadAsEnglish(passage)
      ? isSaying(at, passage)
      : syntax.upos[at] === 'VERB' && (isReported(at) || children[at].some(isReported));

  function subjectOf(verb: number): number {
    const subject = children[verb].find((child) => baseRelation(syntax.deprel[child]) === 'nsubj');
    if (subject !== undefined) return subject;
    const sharesSubject = ['conj', 'advcl', 'xcomp'].includes(syntax.deprel[verb]);
    const above = syntax.head[verb];
    return sharesSubject && above !== NO_HEAD && above < verb ? subjectOf(above) : NONE;
  }

  /** The subject of the first verb that passes a test, going from `first` toward `limit`. */
  function subjectNear(first: number, limit: number, test: (verb: number) => boolean): number {
    const step = limit > first ? 1 : -1;
    for (let at = first; at !== limit; at += step) {
      if (!test(at)) continue;
      // A parser often takes the name in "said John" for an object.
      const inverted = step > 0 && at === first ? children[at].find((child) => child > at) : NONE;
      const subject = subjectOf(at);
      const isNarration = (subject - first) * step >= 0 && (limit - subject) * step > 0;
      if (subject !== NONE && isNarration) return subject;
      if (inverted !== undefined && inverted !== NONE && inverted < limit) return inverted;
    }
    return NONE;
  }

  function attribute(index: number): Omit<Turn, 'answers'> {
    const { start, end } = quotations[index];
    const before = quotations[index - 1]?.end ?? 0;
    const after = quotations[index + 1]?.start ?? tokens.length;
    const runsOn = (at: number): boolean =>
      sentenceOf[at] === sentenceOf[end - 1] ||
      (paragraphOf[at] === paragraphOf[end - 1] && at < end + 3);
    const following = subjectNear(
      end,
      Math.min(after, end + ATTRIBUTION_REACH),
      (at) => says(at) && runsOn(at),
    );
    if (following !== NONE) return { speaker: following, attributed: true };

    const lead = start > 0 && /^[:,]$/.test(tokens[start - 1].form) ? start - 1 : start;
    const opening = Math.max(before, sentences[sentenceOf[lead]].start);
    const preceding = subjectNear(start - 1, opening - 1, says);
    if (preceding !== NONE) return { speaker: preceding, attributed: true };

    const isMainVerb = (at: number): boolean =>
      syntax.head[at] === NO_HEAD && paragraphOf[at] === paragraphOf[start];
    const nearby = subjectNear(start - 1, Math.max(before, start - ANSWER_TOKENS) - 1, isMainVerb);
    return { speaker: nearby, attributed: false };
  }

  const turns: Turn[] = [];
  const turnOfQuotation = quotations.map(({ start }, index) => {
    const found = attribute(index);
    const open = turns.at(-1);
    const gapStart = quotations[index - 1]?.end ?? 0;
    const gap = start - gapStart;
    const goesOn = hasParagraphs
      ? paragraphOf[start] === paragraphOf[gapStart - 1]
      : gap > 0 && gap <= INTERRUPTION_TOKENS && open !== undefined && open.speaker >= gapStart;
    const hasOtherSpeaker = found.attributed && open?.attributed && found.speaker !== open.speaker;
    if (!open || !goesOn || hasOtherSpeaker) {
      turns.push({ ...found, answers: open !== undefined && gap <= ANSWER_TOKENS });
    } else if (!open.attributed && (found.attributed || open.speaker === NONE)) {
      turns[turns.length - 1] = { ...open, ...found };
    }
    return turns.length - 1;
  });
  return { turns, turnOfQuotation };
}
