import { isReadAsEnglish } from '../lexicon/lexicon.ts';
import { nounSense, type NounLexicon } from '../lexicon/nouns.ts';
import type { ResolverInput } from '../../../doc/resolver-input.ts';
import type { Span } from '../../../doc/span.ts';
import { featureValue } from '../../../doc/syntax.ts';
import { isCoordination, isPersonalPronoun } from './form.ts';

export const GENDERS = ['unknown', 'male', 'female', 'neuter', 'animate'] as const;
/** `animate` is male or female, with nothing to tell which. Outside English, gender is grammatical. */
export type Gender = (typeof GENDERS)[number];

export const NUMBERS = ['unknown', 'singular', 'plural'] as const;
export type GrammaticalNumber = (typeof NUMBERS)[number];

const UD_GENDERS = new Map<string | undefined, Gender>([
  ['Masc', 'male'],
  ['Fem', 'female'],
  ['Neut', 'neuter'],
]);

const MALE_TITLES = 'mr sir lord king prince duke father brother uncle master monsieur herr don';
const FEMALE_TITLES =
  'mrs ms miss lady queen princess duchess mother sister aunt madam madame mademoiselle dame frau';

const TITLES = new Map<string, Gender>([
  ...MALE_TITLES.split(' ').map((title) => [title, 'male'] as const),
  ...FEMALE_TITLES.split(' ').map((title) => [title, 'female'] as const),
]);

export function titleGender(word: string): Gender | undefined {
  return TITLES.get(word.toLowerCase().replace(/\.$/, ''));
}

/** The lemma in lower case, or the form where the file gives no lemma. */
export function lemmaAt(position: number, passage: ResolverInput): string {
  const lemma = passage.syntax.lemma[position];
  return (lemma === '_' ? passage.tokens[position].form : lemma).toLowerCase();
}

export function genderOf(
  spans: readonly Span[],
  head: number,
  passage: ResolverInput,
  nouns: NounLexicon,
): Gender {
  const { syntax, tokens } = passage;
  const marked = UD_GENDERS.get(featureValue(syntax.feats[head], 'Gender'));
  if (marked) return marked;
  if (isPersonalPronoun(head, syntax) || !isReadAsEnglish(passage)) return 'unknown';
  if (syntax.upos[head] === 'PROPN') {
    const first = spans[0].start;
    const opensName = first === head || syntax.head[first] === head;
    const titled = opensName && !syntax.deprel[first].endsWith(':poss');
    const title = titled ? titleGender(tokens[first].form) : undefined;
    if (title) return title;
  } else if (syntax.upos[head] !== 'NOUN') {
    return 'unknown';
  }
  const isName = syntax.upos[head] === 'PROPN';
  const sense = nounSense(nouns, isName ? tokens[head].form : lemmaAt(head, passage));
  if (!sense) return 'unknown';
  return sense.gender ?? (sense.animate ? 'animate' : 'neuter');
}

export function numberOf(
  spans: readonly Span[],
  head: number,
  { syntax }: ResolverInput,
): GrammaticalNumber {
  if (isCoordination(spans, head, syntax)) return 'plural';
  const marked = featureValue(syntax.feats[head], 'Number');
  if (marked) return marked === 'Sing' ? 'singular' : 'plural';
  const tag = syntax.xpos[head];
  if (!tag.startsWith('NN')) return 'unknown';
  return tag.endsWith('S') ? 'plural' : 'singular';
}
