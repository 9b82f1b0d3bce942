import { isReadAsEnglish } from '../../../lang/en/lexicon/lexicon.ts';
import { nounSense, type NounCategory, type NounLexicon } from '../../../lang/en/lexicon/nouns.ts';
import { GENDERS, lemmaAt, NUMBERS } from '../../../lang/en/mentions/agreement.ts';
import { dependentsWithin, DETERMINATIONS, isPronoun } from '../../../lang/en/mentions/form.ts';
import {
  NONE,
  numbering,
  type MentionProfile,
  type ProfiledPassage,
} from '../../../lang/en/mentions/profile.ts';
import type { ResolverInput } from '../../../doc/resolver-input.ts';
import { positionsOf } from '../../../doc/span.ts';
import { baseRelation } from '../../../doc/syntax.ts';

// prettier-ignore
const CLASSES = [
  'unknown', 'person', 'organisation', 'place', 'time', 'amount', 'object', 'event', 'abstraction',
] as const;
type SemanticClass = (typeof CLASSES)[number];

/** Seven things to say of any mention. In each list but the first, value 0 means "no" or "unknown". */
export const TRAITS = {
  form: ['pronoun', 'name', ...DETERMINATIONS],
  number: NUMBERS,
  gender: GENDERS,
  animacy: ['unknown', 'animate', 'inanimate'],
  class: CLASSES,
  pronoun: ['none', 'I', 'we', 'you', 'he', 'she', 'it', 'they'],
  nesting: ['free', 'nested'],
} as const;
export type Trait = keyof typeof TRAITS;
type ValueOf<Name extends Trait> = (typeof TRAITS)[Name][number];

/** What the flat features compare. A trait is the index of its value. */
export interface MentionTraits extends Readonly<Record<Trait, number>> {
  readonly profile: MentionProfile;
  readonly isName: boolean;
  readonly isSubject: boolean;
  readonly isIndefinite: boolean;
  /** Equal for mentions whose words are, determiners aside. */
  readonly wording: number;
  /** Equal for mentions whose heads have the same modifiers; `NONE` if there are none. */
  readonly modifiers: number;
  /** The largest mention around it, or itself. */
  readonly outermost: number;
  /** The head of the predicate noun of which it is the subject. */
  readonly predicate: number;
}

const CLASS_OF_CATEGORY: Partial<Record<NounCategory, SemanticClass>> = {
  tops: 'unknown',
  person: 'person',
  group: 'organisation',
  location: 'place',
  time: 'time',
  quantity: 'amount',
  possession: 'amount',
  animal: 'object',
  artifact: 'object',
  body: 'object',
  food: 'object',
  object: 'object',
  plant: 'object',
  substance: 'object',
  act: 'event',
  event: 'event',
  process: 'event',
};

const MODIFIERS = new Set(['amod', 'compound', 'nummod', 'nmod']);

export function traitsOf(
  { passage, mentions }: ProfiledPassage,
  nouns: NounLexicon,
): MentionTraits[] {
  const { syntax, tokens } = passage;
  const numberOf = numbering();
  const wordingOf = (positions: readonly number[]): number =>
    numberOf(positions.map((at) => tokens[at].form.toLowerCase()).join(' '));
  const copular = new Set(syntax.head.filter((_, at) => syntax.deprel[at] === 'cop'));
  const outermost: number[] = [];

  return mentions.map((profile, index) => {
    const { spans, head, enclosing } = profile;
    outermost.push(enclosing === NONE ? index : outermost[enclosing]);
    const form = formOf(profile);
    const semanticClass = classOf(profile, passage, nouns);
    const isSubject = baseRelation(syntax.deprel[head]) === 'nsubj';
    const modifiers = dependentsWithin(spans, head, syntax).filter((at) =>
      MODIFIERS.has(baseRelation(syntax.deprel[at])),
    );
    return {
      form: TRAITS.form.indexOf(form),
      number: NUMBERS.indexOf(profile.number),
      gender: GENDERS.indexOf(profile.gender),
      animacy: TRAITS.animacy.indexOf(animacyOf(profile, semanticClass)),
      class: CLASSES.indexOf(semanticClass),
      pronoun: TRAITS.pronoun.indexOf(pronounOf(profile)),
      nesting: Number(enclosing !== NONE),
      profile,
      isName: form === 'name',
      isSubject,
      isIndefinite: form === 'indefinite',
      wording: wordingOf(
        positionsOf(spans).filter((at) => at === head || syntax.upos[at] !== 'DET'),
      ),
      modifiers: modifiers.length > 0 ? wordingOf(modifiers) : NONE,
      outermost: outermost[index],
      predicate: isSubject && copular.has(syntax.head[head]) ? syntax.head[head] : NONE,
    };
  });
}

function formOf({ type, determination }: MentionProfile): ValueOf<'form'> {
  if (isPronoun(type)) return 'pronoun';
  return type === 'proper' ? 'name' : determination;
}

/** "he" for "him", "his" and "himself", and their like in other languages. */
function pronounOf({ type, person, number, gender }: MentionProfile): ValueOf<'pronoun'> {
  if (!isPronoun(type)) return 'none';
  if (person === 2) return 'you';
  if (person === 1) return number === 'plural' ? 'we' : 'I';
  if (number === 'plural') return 'they';
  if (gender === 'male') return 'he';
  return gender === 'female' ? 'she' : 'it';
}

function classOf(
  mention: MentionProfile,
  passage: ResolverInput,
  nouns: NounLexicon,
): SemanticClass {
  const { type, gender, head } = mention;
  const hasSex = isReadAsEnglish(passage) && (gender === 'male' || gender === 'female');
  if (type === 'speech-pronoun' || hasSex) return 'person';
  const tag = passage.syntax.upos[head];
  if (tag === 'VERB') return 'event';
  if (tag === 'NUM') return 'amount';
  if (tag !== 'NOUN' && tag !== 'PROPN') return 'unknown';
  const sense = nounSense(
    nouns,
    tag === 'PROPN' ? passage.tokens[head].form : lemmaAt(head, passage),
  );
  return sense ? (CLASS_OF_CATEGORY[sense.category] ?? 'abstraction') : 'unknown';
}

function animacyOf({ gender }: MentionProfile, semanticClass: SemanticClass): ValueOf<'animacy'> {
  if (semanticClass === 'person' || gender === 'animate') return 'animate';
  return gender === 'neuter' || semanticClass !== 'unknown' ? 'inanimate' : 'unknown';
}
