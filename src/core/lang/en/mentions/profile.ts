import type { NounLexicon } from '../lexicon/nouns.ts';
import { sentenceIndexes } from '../../../doc/document.ts';
import { highestToken } from '../../../doc/heads.ts';
import type { ResolverInput } from '../../../doc/resolver-input.ts';
import { containsSpan, hullOf, positionsOf, type Span } from '../../../doc/span.ts';
import { NO_HEAD, type Syntax } from '../../../doc/syntax.ts';
import { explicitSyntax, relativeAntecedent } from '../../generic/explicit-syntax.ts';
import { isReadAsEnglish } from '../lexicon/lexicon.ts';
import { findQuotations } from '../quotations.ts';
import { genderOf, numberOf, type Gender, type GrammaticalNumber } from './agreement.ts';
import {
  determinationOf,
  isPronoun,
  mentionType,
  personOf,
  type Determination,
  type MentionType,
} from './form.ts';

/** Stands for "no mention", "no word" or "no quotation" in a profile. */
export const NONE = -1;

/** What is known of one mention on its own. Words are numbered within the document. */
export interface MentionProfile extends Span {
  readonly spans: readonly Span[];
  readonly head: number;
  /** The detector's probability; absent for a given mention. */
  readonly confidence?: number;
  readonly sentence: number;
  readonly type: MentionType;
  readonly determination: Determination;
  readonly reflexive: boolean;
  readonly possessive: boolean;
  readonly gender: Gender;
  readonly number: GrammaticalNumber;
  readonly person: 1 | 2 | 3;
  /** The index of the quotation around it. */
  readonly quotation: number;
  readonly firstInSentence: boolean;
  /** The smallest mention around it. */
  readonly enclosing: number;
  /** The token to which its head is in apposition, or, outside English, that it resumes as a relative pronoun. */
  readonly apposedTo: number;
  /** In lower case. */
  readonly words: readonly number[];
  /** Equal for two mentions exactly when their words are. */
  readonly wording: number;
  readonly headWord: number;
  /** The word that its capitals spell. */
  readonly initials: number;
  /** Itself, if it is one word in capitals after any article. */
  readonly acronym: number;
  readonly tagBefore: string;
  readonly tagAfter: string;
}

/** A passage and its mentions, in document order: what every resolver starts from. */
export interface ProfiledPassage {
  readonly passage: ResolverInput;
  readonly mentions: readonly MentionProfile[];
  readonly quotations: readonly Span[];
}

/** A mention as a resolver receives it: its spans, and the head if a detector chose one. */
export interface BareMention {
  readonly spans: readonly Span[];
  readonly head?: number;
  readonly confidence?: number;
}

const SENTENCE_EDGE = 'edge';

export function profileMentions(
  given: ResolverInput,
  bare: readonly BareMention[],
  nouns: NounLexicon,
): ProfiledPassage {
  const isEnglish = isReadAsEnglish(given);
  const passage = isEnglish ? given : { ...given, syntax: explicitSyntax(given.syntax) };
  const { syntax, tokens, sentences } = passage;
  const sentenceOf = sentenceIndexes(passage);
  const quotations = findQuotations(passage);
  const quotationOf = new Int32Array(tokens.length).fill(NONE);
  quotations.forEach(({ start, end }, index) => quotationOf.fill(index, start, end));
  const hulls = bare.map(({ spans }) => hullOf(spans));
  const enclosing = enclosingMentions(hulls);
  const numberOfWord = numbering();
  // A zero has no form, and is the same word as another that has its person, number and gender.
  const wordAt = (at: number): number =>
    numberOfWord(tokens[at].empty && !isEnglish ? syntax.feats[at] : tokens[at].form.toLowerCase());
  const apposedTo = (head: number): number => {
    if (syntax.deprel[head] === 'appos') return syntax.head[head];
    return isEnglish ? NO_HEAD : relativeAntecedent(head, syntax);
  };

  const mentions = bare.map(({ spans, head: stated, confidence }, index): MentionProfile => {
    const { start, end } = hulls[index];
    const head = stated ?? highestToken(spans, syntax);
    const sentence = sentenceOf[start];
    const type = mentionType(spans, head, syntax);
    const words: number[] = [];
    const named: string[] = [];
    for (const at of positionsOf(spans)) {
      words.push(wordAt(at));
      if (syntax.upos[at] !== 'DET') named.push(tokens[at].form);
    }
    const initials = initialsOf(named);
    const acronym = acronymOf(named);
    return {
      spans,
      start,
      end,
      head,
      confidence,
      sentence,
      type,
      determination: determinationOf(spans, head, syntax),
      reflexive: isPronoun(type) && syntax.feats[head].includes('Reflex=Yes'),
      possessive: isPronoun(type) && syntax.feats[head].includes('Poss=Yes'),
      gender: genderOf(spans, head, passage, nouns),
      number: numberOf(spans, head, passage),
      person: personOf(head, syntax),
      quotation: quotationOf[head],
      firstInSentence: index === 0 || sentenceOf[hulls[index - 1].start] !== sentence,
      enclosing: enclosing[index],
      apposedTo: apposedTo(head),
      // A copy has none of the spare room that pushing leaves.
      words: words.slice(),
      wording: numberOfWord(` ${words.join()}`),
      headWord: wordAt(head),
      initials: initials ? numberOfWord(initials) : NONE,
      acronym: acronym ? numberOfWord(acronym) : NONE,
      tagBefore: start > sentences[sentence].start ? tagAt(start - 1, syntax) : SENTENCE_EDGE,
      tagAfter: end < sentences[sentenceOf[end - 1]].end ? tagAt(end, syntax) : SENTENCE_EDGE,
    };
  });
  return { passage, mentions, quotations };
}

/** A coordination shares its head with its first conjunct, and is the one that fills the role. */
export function mentionsByHead(mentions: readonly MentionProfile[]): Map<number, number> {
  const outermost = new Map<number, number>();
  mentions.forEach(({ head }, index) => outermost.set(head, outermost.get(head) ?? index));
  return outermost;
}

/** Numbers strings in the order that they are first met. */
export function numbering(): (text: string) => number {
  const numbers = new Map<string, number>();
  return (text) => {
    const known = numbers.get(text);
    if (known !== undefined) return known;
    numbers.set(text, numbers.size);
    return numbers.size - 1;
  };
}

function tagAt(position: number, syntax: Syntax): string {
  return syntax.xpos[position] === '_' ? syntax.upos[position] : syntax.xpos[position];
}

function enclosingMentions(hulls: readonly Span[]): number[] {
  const open: number[] = [];
  return hulls.map((hull, index) => {
    while (open.length > 0 && !containsSpan(hulls[open[open.length - 1]], hull)) open.pop();
    const enclosing = open.at(-1) ?? NONE;
    open.push(index);
    return enclosing;
  });
}

function initialsOf(forms: readonly string[]): string | undefined {
  let capitals = '';
  for (const form of forms) if (/^\p{Lu}/u.test(form)) capitals += form[0];
  return capitals.length > 1 ? capitals.toLowerCase() : undefined;
}

function acronymOf(forms: readonly string[]): string | undefined {
  const isAcronym = forms.length === 1 && /^(\p{Lu}\.?){2,}$/u.test(forms[0]);
  return isAcronym ? forms[0].replaceAll('.', '').toLowerCase() : undefined;
}
