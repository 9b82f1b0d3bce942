import type { Synset } from './nouns-wordnet.ts';

export type Gender = 'male' | 'female';

const MALE_WORDS = `man boy gentleman guy lad fellow chap bloke father dad daddy papa son brother
  husband uncle nephew grandfather grandpa grandson stepfather stepson stepbrother godfather
  boyfriend fiance bridegroom groom widower bachelor king prince emperor duke earl baron viscount
  marquis lord sir squire knight monk friar abbot pope tsar czar sultan mister mr monsieur herr
  signor senor`.split(/\s+/);

const FEMALE_WORDS = `woman girl lady gal lass maid maiden mother mom mommy mum mummy mama mamma
  daughter sister wife aunt auntie niece grandmother grandma granny granddaughter stepmother
  stepdaughter stepsister godmother girlfriend fiancee bride widow spinster queen princess empress
  duchess countess baroness dame madam madame ma'am mistress miss missus mrs ms mademoiselle frau
  signora senora nun heroine hostess governess`.split(/\s+/);

/** Kin terms and titles. They are people, whatever WordNet lists first ("queen" is an insect). */
export const LISTED_GENDERS: ReadonlyMap<string, Gender> = new Map([
  ...MALE_WORDS.map((word) => [word, 'male'] as const),
  ...FEMALE_WORDS.map((word) => [word, 'female'] as const),
]);

const GENDERED_GENUS: Record<Gender, RegExp> = {
  male: /^(male|man|boy|king|emperor|god|son|husband|father|brother|nobleman|actor)$/,
  female: /^(female|woman|girl|queen|empress|goddess|daughter|wife|mother|sister|noblewoman)$/,
};
const END_OF_GENUS = / (?:who|whose|whom|that|which|of|in|to|for|with|by|from|on|as|at) |[;,]/;

/** The gender that a person's definition states before its first modifier: "a woman who…". */
export function statedGender(synset: Synset, isInstance: boolean): Gender | undefined {
  const genus = synset.definition.replace(/\(.*?\)/g, '').split(END_OF_GENUS)[0];
  const words = genus.split(' ').filter((word) => isInstance || word !== 'actor');
  if (words.includes('person') || words.includes('someone')) return undefined;
  const male = words.some((word) => GENDERED_GENUS.male.test(word));
  const female = words.some((word) => GENDERED_GENUS.female.test(word));
  if (male === female) return undefined;
  return male ? 'male' : 'female';
}

/** Such as "chairman" and "chairwoman", which share one synset. */
export function genderOfEnding(word: string): Gender | undefined {
  if (/^[a-z]+(woman|girl|lady|maid|[rt]ess)$/.test(word)) return 'female';
  if (/woman$/.test(word)) return 'female';
  if (/^(human|freshman|shaman|German|Roman|Norman|Ottoman|Brahman)$/.test(word)) return undefined;
  return /..(man|boy)$/.test(word) ? 'male' : undefined;
}
