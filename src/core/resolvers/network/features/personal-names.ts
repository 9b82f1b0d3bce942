import { titleGender } from '../../../lang/en/mentions/agreement.ts';
import { isPronoun } from '../../../lang/en/mentions/form.ts';
import type { ResolverInput } from '../../../doc/resolver-input.ts';
import { remembered } from '../../../util/values.ts';
import type { Discourse, Referring } from './discourse.ts';
import { isSubject } from './roles.ts';

export type Sex = 'male' | 'female';

/** A name as a text writes it, in lower case, and what all its uses say of its bearer. */
export interface Name {
  /** Empty if the name has no title. */
  readonly title: string;
  readonly words: readonly string[];
  readonly uses: readonly Referring[];
  /** Nothing unless the name is plainly a man's or a woman's. */
  readonly sex?: Sex;
}

type NameParts = Pick<Name, 'title' | 'words'>;

const RANK =
  /^(dr|doctor|professor|captain|colonel|major|general|lieutenant|sergeant|inspector|president|senator|judge|count|countess|rev|reverend|admiral|constable)$/;
/** Titles, each with the usual English title that it is treated as. */
const SAME_TITLE = new Map(
  Object.entries({
    mr: 'monsieur m herr signor señor mister',
    mrs: 'madame mme frau signora señora missus',
    miss: 'mistress mademoiselle mlle fräulein signorina señorita',
    dr: 'doctor',
  }).flatMap(([title, others]) => others.split(' ').map((other) => [other, title] as const)),
);
/** Kinship terms, which name a different person in each family. */
const KIN_TERM =
  /^(papa|mamm?a|ma|pa|m[ou]m(my)?|dad(dy)?|gran(ny|d[mp]a)|ma['’]am|(lady|lord)ship)$/;
/**
 * A name after an article, as in "a Darcy" or "the late Mr. Darcy", need not mean its usual bearer.
 */
const ARTICLE = /^(an?|the|another)$/;
const CAPITALISED = /^\p{Lu}/u;
const THIRD_PERSON = new Set(['he', 'she', 'it', 'they']);
/**
 * The pronouns that follow a name overrule the sex that it sounds like, given this many and this
 * share of them.
 */
const TELLING_PRONOUNS = 3;
const TELLING_SHARE = 0.6;

/** A text's names, by `keyOf`. Places and the like are included, with no sex. */
export const namesOf = remembered(({ mentions, passage }: Discourse): Map<string, Name> => {
  const found = new Map<string, NameParts & { uses: Referring[] }>();
  const nameWords = nameWordsOf(passage);
  const epithets = epithetsOf(passage);
  for (const mention of mentions) {
    const written = nameParts(mention, passage, nameWords);
    if (!written) continue;
    const hasEpithet =
      written.words.length > 1 &&
      epithets.has(written.words[0]) &&
      !mention.words.nameReading?.isFirstName;
    const parts = hasEpithet ? { ...written, words: written.words.slice(1) } : written;
    const key = keyOf(parts);
    if (!found.has(key)) found.set(key, { ...parts, uses: [] });
    found.get(key)?.uses.push(mention);
  }
  return new Map([...found].map(([key, name]) => [key, { ...name, sex: sexOf(name, mentions) }]));
});

function keyOf({ title, words }: NameParts): string {
  return [title, ...words].join(' ');
}

/** The capitalised words that are mostly tagged as names. The tagger's slips are outvoted. */
function nameWordsOf({ tokens, syntax }: ResolverInput): Set<string> {
  const votes = new Map<string, number>();
  tokens.forEach(({ form }, at) => {
    if (!CAPITALISED.test(form)) return;
    const isName = syntax.upos[at] === 'PROPN' || isTitle(form.toLowerCase().replace('.', ''));
    votes.set(form, (votes.get(form) ?? 0) + (isName ? 1 : -1));
  });
  return new Set([...votes].flatMap(([form, vote]) => (vote > 0 ? [form] : [])));
}

/** "Farmer" and "Poor" before a name: words that the text uses more as common ones than as names. */
function epithetsOf({ tokens, syntax }: ResolverInput): Set<string> {
  const votes = new Map<string, number>();
  tokens.forEach(({ form }, at) => {
    const isAlone = syntax.upos[at] === 'PROPN' && syntax.upos[at + 1] !== 'PROPN';
    if (!isAlone && (CAPITALISED.test(form) || !/^(NOUN|ADJ)$/.test(syntax.upos[at]))) return;
    const word = isAlone ? form.toLowerCase() : form;
    votes.set(word, (votes.get(word) ?? 0) + (isAlone ? -1 : 1));
  });
  return new Set([...votes].flatMap(([word, vote]) => (vote > 1 ? [word] : [])));
}

function nameParts(
  { profile, words }: Referring,
  passage: ResolverInput,
  nameWords: ReadonlySet<string>,
): NameParts | undefined {
  const { type, head, number, start, end } = profile;
  const { tokens, syntax, sentences } = passage;
  if (isPronoun(type) || ARTICLE.test(words.determiner)) return undefined;
  // The name may run past the mention, as when "Lee" is detected without its "Mrs.".
  const sentence = sentences[profile.sentence];
  const isPart = (at: number): boolean =>
    at >= sentence.start &&
    at < sentence.end &&
    CAPITALISED.test(tokens[at].form) &&
    (syntax.upos[at] === 'PROPN' || nameWords.has(tokens[at].form));
  if (!isPart(head)) return undefined;
  let [first, last] = [head, head];
  while (isPart(first - 1)) first--;
  while (isPart(last + 1)) last++;
  // The tagger takes some surnames for plurals, so only a longer phrase is taken for a group.
  if (number === 'plural' && end - start > last - first + 2) return undefined;

  const forms = tokens
    .slice(first, last + 1)
    .map(({ form }) => form.toLowerCase().replace('.', ''))
    .map((form) => SAME_TITLE.get(form) ?? form);
  const titleAt = forms.slice(0, -1).findLastIndex(isTitle);
  const rest = forms.slice(titleAt + 1);
  const isNameless = forms.length === 1 && (isTitle(forms[0]) || KIN_TERM.test(forms[0]));
  return isNameless ? undefined : { title: forms[titleAt] ?? '', words: rest };
}

function isTitle(word: string): boolean {
  return titleGender(word) !== undefined || RANK.test(word) || SAME_TITLE.has(word);
}

function sexOf({ title, uses }: Name, mentions: readonly Referring[]): Sex | undefined {
  const followers = uses.flatMap((use) => pronounAfter(use, mentions) ?? []);
  const [he, she] = ['he', 'she'].map((one) => followers.filter((other) => other === one).length);
  const impersonal = followers.length - he - she;
  const isTelling = (count: number): boolean =>
    count >= Math.max(TELLING_PRONOUNS, TELLING_SHARE * (he + she), impersonal);
  const byPronouns = isTelling(he) ? 'male' : isTelling(she) ? 'female' : undefined;
  const gender = titleGender(title) ?? byPronouns ?? uses[0].words.gender;
  return gender === 'male' || gender === 'female' ? gender : undefined;
}

/**
 * The third-person pronoun that follows a subject in its sentence, which most often refers to that
 * subject.
 */
function pronounAfter(use: Referring, mentions: readonly Referring[]): string | undefined {
  if (!isSubject(use.syntax)) return undefined;
  for (let at = use.index + 1; mentions[at]?.profile.sentence === use.profile.sentence; at++) {
    const { words, syntax, profile, turn } = mentions[at];
    if (profile.type === 'proper' || turn !== use.turn) return undefined;
    if (THIRD_PERSON.has(words.pronoun) && syntax.role !== 'object') return words.pronoun;
  }
  return undefined;
}
