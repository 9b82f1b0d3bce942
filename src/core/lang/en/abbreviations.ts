import { wordSet } from '../../util/words.ts';
import type { AbbreviationKind } from '../generic/conventions.ts';

/** These lead into what follows, so their full stop never ends a sentence. */
const LEADING = wordSet(`
  mr mrs ms mx messrs mme mlle dr drs prof rev revd fr hon pres gov sen capt lt sgt cpl pvt maj
  adm cmdr supt insp mt st ste e.g i.e eg ie cf viz vs v approx p.s
`);

/** These keep their full stop, which may end a sentence as well. */
const ORDINARY = wordSet(`
  etc al jr sr esq inc ltd co corp bros dept univ assn govt ave blvd rd ft sq lb lbs oz yd yds
  jan feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri calif fla
  vol vols pp eds ibid ph.d esp incl misc ca ch
`);

/** Ordinary words too, unless capitalised. */
const LEADING_IF_CAPITALISED = wordSet('Gen Col Rep');

/** Ordinary words too, unless a number follows. */
const BEFORE_NUMBER = wordSet(
  'no nos fig figs art sec chap eq p c b d m div op mar wed sat sun mon est ext tel para',
);

const DOTTED = /^(?:\p{L}\.)+\p{L}$/u;
const INITIAL = /^\p{Lu}$/u;

/** What kind of abbreviation a word is when a full stop follows it, if any. */
export function abbreviationKind(word: string): AbbreviationKind | undefined {
  if (INITIAL.test(word)) return 'initial';
  const lower = word.toLowerCase();
  if (LEADING.has(lower) || LEADING_IF_CAPITALISED.has(word)) return 'leading';
  if (ORDINARY.has(lower) || DOTTED.test(word)) return 'ordinary';
  return BEFORE_NUMBER.has(lower) ? 'before-number' : undefined;
}

/** Capitalised, these are rarely part of a name, so they show that a new sentence has begun. */
const SENTENCE_OPENERS = wordSet(`
  A An The This That These Those There Here I You He She It We They My Your His Her Its Our Their
  And But Or So Yet If When While Although Though Because Since After Before As At In On For From
  With By To Then Now However Also Some Many Most Each Every All No Not What Why How Who Where
  Do Does Did Is Are Was Were Please Yes Well Oh One Both Such Thus Later
`);

export function opensSentence(word: string): boolean {
  return SENTENCE_OPENERS.has(word);
}
