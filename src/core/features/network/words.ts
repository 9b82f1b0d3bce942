import type { Lexicon } from '../../lexicon/lexicon.ts';
import { nounProfile, type NounProfile } from '../../lexicon/nouns-relation.ts';
import { nounSense, placeOfAdjective, type NounSense } from '../../lexicon/nouns.ts';
import { vectorRow } from '../../lexicon/vectors.ts';
import { lemmaAt, titleGender, type Gender } from '../../mentions/agreement.ts';
import { isPronoun } from '../../mentions/form.ts';
import { meanVector, readName, type NameReading } from '../../mentions/name-gender.ts';
import { NONE, numbering, type MentionProfile } from '../../mentions/profile.ts';
import type { Passage } from '../../model/passage.ts';
import { positionsOf } from '../../model/span.ts';
import { baseRelation } from '../../model/syntax.ts';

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
}

// prettier-ignore
export const PRONOUN_CLASSES = [
  'no pronoun', 'I', 'we', 'you', 'he', 'she', 'it', 'they', 'this', 'that', 'other pronoun',
] as const;
export type PronounClass = (typeof PRONOUN_CLASSES)[number];

const CONTENT_TAGS = new Set(['NOUN', 'PROPN', 'ADJ', 'NUM', 'VERB', 'X', 'SYM']);
const TIGHT_RELATIONS = new Set(['compound', 'flat', 'amod', 'nummod', 'dep']);
const NAME_RELATIONS = new Set(['compound', 'flat', 'nmod:desc']);
const STEM_LETTERS = 4;
/** A clause that is a mention is known well enough by its first words. */
const MAX_CONTENT_WORDS = 12;
const SOME_FEMININITY = 0.25;
const SURE_FEMININITY = 0.55;
const SOME_PERSONHOOD = 0.25;
const SURE_PERSONHOOD = 0.53;

export function wordsOfMentions(
  passage: Passage,
  mentions: readonly MentionProfile[],
  { nouns, vectors }: Lexicon,
): MentionWords[] {
  const { syntax, tokens } = passage;
  const numberOf = numbering();
  const nounProfiles = new Map<string, NounProfile | undefined>();
  const noMeaning = new Float32Array(vectors.dimensions);
  const meanings = new Map<string, Float32Array>();
  const meaningOf = (forms: readonly string[]): Float32Array => {
    const key = forms.join(' ');
    if (!meanings.has(key)) meanings.set(key, meanVector(vectors, forms));
    return meanings.get(key) ?? noMeaning;
  };
  const wordAt = (position: number): number => {
    const place = placeOfAdjective(nouns, tokens[position].form);
    return numberOf(place?.toLowerCase() ?? lemmaAt(position, passage));
  };

  return mentions.map((mention): MentionWords => {
    const { head, type } = mention;
    const lemma = lemmaAt(head, passage);
    const positions = positionsOf(mention.spans);
    const attached = positions.filter((at) => syntax.head[at] === head);
    const content = positions
      .filter((at) => at === head || CONTENT_TAGS.has(syntax.upos[at]))
      .slice(0, MAX_CONTENT_WORDS);
    const isTight = (at: number): boolean => TIGHT_RELATIONS.has(baseRelation(syntax.deprel[at]));
    const core = positions.filter((at) => at === head || (syntax.head[at] === head && isTight(at)));
    const named = type === 'proper' ? nameTokens(positions, head, passage) : [];
    const title = named.find(
      (at, index) => index < named.length - 1 && titleGender(tokens[at].form),
    );
    const name = named.filter((at) => at !== title);
    const nameReading = name.length > 0 ? readName(vectors, tokens[name[0]].form) : undefined;
    const determiner = attached.find((at) => /^det|:poss$/.test(syntax.deprel[at]));
    const nounKey = type === 'proper' ? tokens[head].form : lemma;
    if (!nounProfiles.has(nounKey)) nounProfiles.set(nounKey, nounProfile(nouns, nounKey));
    const isFullName = name.length > 1 && name[0] === head;
    const sense = isFullName ? undefined : nounSense(nouns, nounKey);
    const untitledGender =
      name.length > 0 ? genderOfName(nameReading, sense, isFullName) : mention.gender;
    const forms = content.map((at) => tokens[at].form);

    return {
      pronoun: pronounClass(mention, lemma, passage),
      lemma: wordAt(head),
      stem: numberOf(`${lemma.slice(0, STEM_LETTERS)}-`),
      core: numberOf(` ${core.map((at) => tokens[at].form.toLowerCase()).join(' ')}`),
      content: content.map(wordAt),
      modifiers: core.filter((at) => at !== head).map(wordAt),
      numerals: content.filter((at) => syntax.upos[at] === 'NUM').map(wordAt),
      name: name.map(wordAt),
      title:
        title === undefined ? NONE : numberOf(tokens[title].form.toLowerCase().replace('.', '')),
      fullName: numberOf(`= ${named.map((at) => tokens[at].form.toLowerCase()).join(' ')}`),
      isSurnamed: named.length === 2 && /^(mrs|miss)\b/i.test(tokens[named[0]].form),
      determiner: determiner === undefined ? '' : tokens[determiner].form.toLowerCase(),
      gender: title === undefined ? untitledGender : (titleGender(tokens[title].form) ?? 'animate'),
      nameReading,
      vectorRow: vectorRow(vectors, tokens[head].form),
      meaning: isPronoun(type) ? noMeaning : meaningOf(forms),
      noun: nounProfiles.get(nounKey),
    };
  });
}

function nameTokens(positions: readonly number[], head: number, { syntax }: Passage): number[] {
  const isPart = (at: number): boolean =>
    syntax.head[at] === head &&
    syntax.upos[at] === 'PROPN' &&
    NAME_RELATIONS.has(syntax.deprel[at]);
  return positions.filter((at) => at === head || isPart(at));
}

/** WordNet knows places and kinds of thing, but its "Mara" is a god and its "Daisy" a flower. */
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

function pronounClass(mention: MentionProfile, lemma: string, { syntax }: Passage): PronounClass {
  const { type, person, number, gender, head } = mention;
  if (!isPronoun(type)) {
    if (syntax.upos[head] !== 'PRON') return 'no pronoun';
    return lemma === 'this' || lemma === 'that' ? lemma : 'other pronoun';
  }
  if (person === 1) return number === 'plural' ? 'we' : 'I';
  if (person === 2) return 'you';
  if (gender === 'male') return 'he';
  if (gender === 'female') return 'she';
  return number === 'plural' || lemma.startsWith('the') ? 'they' : 'it';
}
