import type { ResolverInput } from '../../../doc/resolver-input.ts';
import { positionsOf } from '../../../doc/span.ts';
import { baseRelation, featureValue } from '../../../doc/syntax.ts';
import { isReadAsEnglish } from '../../../lang/en/lexicon/lexicon.ts';
import type { NounProfile, NounSense } from '../../../lang/en/lexicon/nouns.ts';
import { lemmaAt, titleGender, type Gender } from '../../../lang/en/mentions/agreement.ts';
import { isPronoun } from '../../../lang/en/mentions/form.ts';
import type { NameReading } from '../../../lang/en/mentions/name-gender.ts';
import { NONE, type MentionProfile } from '../../../lang/en/mentions/profile.ts';
import type { Glossary } from './glossary.ts';

/** A mention's tokens, by the part that they play in it. */
interface MentionParts {
  readonly content: number[];
  readonly numerals: number[];
  /** The head and its `modifiers`. */
  readonly core: number[];
  readonly modifiers: number[];
  /** The `title` and the `name`. */
  readonly named: number[];
  readonly name: number[];
  title: number;
  determiner: number;
}

const CONTENT_TAGS = new Set(['NOUN', 'PROPN', 'ADJ', 'NUM', 'VERB', 'X', 'SYM']);
const TIGHT_RELATIONS = new Set(['compound', 'flat', 'amod', 'nummod', 'dep']);
const NAME_RELATIONS = new Set(['compound', 'flat', 'nmod:desc']);
const DETERMINER = /^det|:poss$/;
/** A clause that is a mention is known well enough by its first words. */
const MAX_CONTENT_WORDS = 12;

/** What a mention's words say. Numbers stand for words, within one document. */
export interface MentionWords {
  readonly pronoun: PronounClass;
  readonly lemma: number;
  /** The lemma's first letters, which "decide" and "decision" share. */
  readonly stem: number;
  /** The head and what tightly modifies it, without articles or phrases that follow. */
  readonly core: number;
  readonly content: readonly number[];
  readonly modifiers: readonly number[];
  readonly numerals: readonly number[];
  /** The words of the name that the mention is, titles aside. */
  readonly name: readonly number[];
  readonly title: number;
  /** Title and name together. */
  readonly fullName: number;
  /** It is "Mrs." or "Miss" and one word. */
  readonly isSurnamed: boolean;
  readonly determiner: string;
  readonly gender: Gender;
  readonly nameReading?: NameReading;
  readonly vectorRow: number;
  readonly meaning: Float32Array;
  readonly noun?: NounProfile;
  readonly sense?: NounSense;
}

// prettier-ignore
export const PRONOUN_CLASSES = [
  'no pronoun', 'I', 'we', 'you', 'he', 'she', 'it', 'they', 'this', 'that', 'other pronoun',
] as const;
export type PronounClass = (typeof PRONOUN_CLASSES)[number];

const DEMONSTRATIVES = ['this', 'that'] as const;
const CLASS_OF_TYPE = new Map<string | undefined, PronounClass>([
  ['Dem', 'this'],
  ['Rel', 'that'],
  ['Int,Rel', 'that'],
]);
const STEM_LETTERS = 4;
const SOME_FEMININITY = 0.25;
const SURE_FEMININITY = 0.55;
const SOME_PERSONHOOD = 0.25;
const SURE_PERSONHOOD = 0.53;

export function wordsOf(
  mention: MentionProfile,
  passage: ResolverInput,
  glossary: Glossary,
): MentionWords {
  const { tokens } = passage;
  const { head, type } = mention;
  const lemma = lemmaAt(head, passage);
  const parts = partsOf(mention, passage);
  const { title, named, name, determiner } = parts;
  const nameReading = name.length > 0 ? glossary.nameAt(name[0]) : undefined;
  const noun = glossary.noun(type === 'proper' ? tokens[head].form : lemma);
  const isFullName = name.length > 1 && name[0] === head;
  const untitledGender =
    name.length > 0 && isReadAsEnglish(passage)
      ? genderOfName(nameReading, isFullName ? undefined : noun.sense, isFullName)
      : mention.gender;

  return {
    pronoun: pronounClass(mention, lemma, passage),
    lemma: glossary.wordAt(head),
    stem: glossary.numberOf(`${lemma.slice(0, STEM_LETTERS)}-`),
    core: glossary.phraseAt(' ', parts.core),
    content: glossary.wordsAt(parts.content),
    modifiers: glossary.wordsAt(parts.modifiers),
    numerals: glossary.wordsAt(parts.numerals),
    name: glossary.wordsAt(name),
    title:
      title === NONE ? NONE : glossary.numberOf(tokens[title].form.toLowerCase().replace('.', '')),
    fullName: glossary.phraseAt('= ', named),
    isSurnamed: named.length === 2 && /^(mrs|miss)\b/i.test(tokens[named[0]].form),
    determiner: determiner === NONE ? '' : tokens[determiner].form.toLowerCase(),
    gender: title === NONE ? untitledGender : (titleGender(tokens[title].form) ?? 'animate'),
    nameReading,
    vectorRow: glossary.vectorRows[head],
    meaning: isPronoun(type) ? glossary.noMeaning : glossary.meaningAt(parts.content),
    noun: noun.profile,
    sense: noun.sense,
  };
}

/**
 * A name's gender. WordNet is trusted for places and things, but not for first names: its "Mara" is
 * a god and its "Daisy" a flower.
 */
function genderOfName(
  reading: NameReading | undefined,
  sense: NounSense | undefined,
  isFullName: boolean,
): Gender {
  const { femininity = 0, personhood = 0 } = reading ?? {};
  const isThing = sense !== undefined && !sense.animate;
  if (isThing && !sense.caseFolded) return personhood > SURE_PERSONHOOD ? 'unknown' : 'neuter';
  if (femininity > SURE_FEMININITY && personhood > SOME_PERSONHOOD) return 'female';
  if (personhood > (isFullName ? SOME_PERSONHOOD : SURE_PERSONHOOD)) {
    if (Math.abs(femininity) < SOME_FEMININITY) return 'animate';
    return femininity > 0 ? 'female' : 'male';
  }
  if (!sense) return 'unknown';
  if (isThing) return 'neuter';
  return (sense.caseFolded && sense.gender) || 'animate';
}

function pronounClass(
  mention: MentionProfile,
  lemma: string,
  passage: ResolverInput,
): PronounClass {
  const { syntax } = passage;
  const isEnglish = isReadAsEnglish(passage);
  const { type, person, number, gender, head } = mention;
  if (!isPronoun(type)) {
    if (syntax.upos[head] !== 'PRON') return 'no pronoun';
    if (!isEnglish)
      return CLASS_OF_TYPE.get(featureValue(syntax.feats[head], 'PronType')) ?? 'other pronoun';
    // The constant string is returned, not the lemma, since a computed string would slow every
    // comparison of classes.
    return DEMONSTRATIVES.find((name) => name === lemma) ?? 'other pronoun';
  }
  if (person === 1) return number === 'plural' ? 'we' : 'I';
  if (person === 2) return 'you';
  if (gender === 'male') return 'he';
  if (gender === 'female') return 'she';
  return number === 'plural' || (isEnglish && lemma.startsWith('the')) ? 'they' : 'it';
}

function partsOf({ spans, head, type }: MentionProfile, passage: ResolverInput): MentionParts {
  const { upos, deprel, head: parent } = passage.syntax;
  // prettier-ignore
  const parts: MentionParts = {
    content: [], numerals: [], core: [], modifiers: [], named: [], name: [], title: NONE, determiner: NONE,
  };
  for (const at of positionsOf(spans)) {
    const isHead = at === head;
    const isAttached = parent[at] === head;
    if ((isHead || CONTENT_TAGS.has(upos[at])) && parts.content.length < MAX_CONTENT_WORDS) {
      parts.content.push(at);
      if (upos[at] === 'NUM') parts.numerals.push(at);
    }
    if (!isHead && !isAttached) continue;
    const isModifier = !isHead && TIGHT_RELATIONS.has(baseRelation(deprel[at]));
    if (isModifier) parts.modifiers.push(at);
    if (isHead || isModifier) parts.core.push(at);
    const isNamePart = isHead || (upos[at] === 'PROPN' && NAME_RELATIONS.has(deprel[at]));
    if (type === 'proper' && isNamePart) parts.named.push(at);
    if (isAttached && parts.determiner === NONE && DETERMINER.test(deprel[at])) {
      parts.determiner = at;
    }
  }
  separateTitle(parts, passage);
  return parts;
}

/**
 * Separates the title from a name. The last word is never a title, since "King" may be a surname.
 */
function separateTitle(parts: MentionParts, passage: ResolverInput): void {
  const last = parts.named.at(-1);
  const isTitle = (at: number): boolean =>
    isReadAsEnglish(passage) && titleGender(passage.tokens[at].form) !== undefined;
  for (const at of parts.named) {
    if (parts.title === NONE && at !== last && isTitle(at)) parts.title = at;
    else parts.name.push(at);
  }
}
