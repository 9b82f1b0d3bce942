// The plural pronouns that may stand for two people who were mentioned apart.
import { isPronoun } from '../../../lang/en/mentions/form.ts';
import type { Gathering } from '../../../resolve/scores.ts';
import type { Discourse, Referring } from './discourse.ts';
import { isSubject } from './roles.ts';
import { overlapOf } from './template.ts';

type Plural = 'they' | 'we';

/**
 * How many sentences back the two people may be. "We" gets less, since it so often means a firm, a
 * nation or people in general.
 */
const REACH: Readonly<Record<Plural, number>> = { they: 2, we: 1 };
const MOST_MENTIONS_BACK = 40;
const BOTH = /^(both|the two|(both|the two|each) of (them|us)|(they|them|we|us) both)$/;

export function gatheringsOf(discourse: Discourse): Gathering[] {
  const gatherings: Gathering[] = [];
  const latest = new Map<Plural, Referring>();
  for (const own of discourse.mentions) {
    const plural = pluralOf(own, discourse);
    if (!plural) continue;
    const members = pairAmong(peopleBefore(own, plural, discourse), plural);
    const before = latest.get(plural);
    const goesOn = before && own.profile.sentence - before.profile.sentence <= REACH[plural];
    if (members.length === 0 && !goesOn) continue;
    gatherings.push({ mention: own.index, members });
    latest.set(plural, own);
  }
  return gatherings;
}

function pluralOf({ words, profile }: Referring, { passage }: Discourse): Plural | undefined {
  const { start, end } = profile;
  if (end - start === 1 && (words.pronoun === 'they' || words.pronoun === 'we')) {
    return words.pronoun;
  }
  if (end - start > 4 || !/^(both|the|each|they|them|we|us)$/i.test(passage.tokens[start].form)) {
    return undefined;
  }
  const forms = passage.tokens.slice(start, end).map(({ form }) => form.toLowerCase());
  if (!BOTH.test(forms.join(' '))) return undefined;
  return forms.includes('we') || forms.includes('us') ? 'we' : 'they';
}

/**
 * Whether a mention is surely one man or woman. "A student" and "the committee" are not, since
 * either may be called "they".
 */
export function isIndividual({ words, profile }: Referring): boolean {
  if (isPronoun(profile.type)) {
    return profile.end - profile.start === 1 && ['he', 'she', 'I'].includes(words.pronoun);
  }
  const hasSex = words.gender === 'male' || words.gender === 'female';
  if (!hasSex || profile.number !== 'singular') return false;
  return profile.type === 'proper' ? words.determiner === '' : profile.type === 'definite';
}

/**
 * The members that the pronoun cannot refer to on their own, even though their sex is unknown:
 * names, and both people in "The doctor met the nurse. They…". In "The user calls the operator.
 * They…", it could mean just one.
 */
export function surelyGathered({ mention, members }: Gathering, discourse: Discourse): number[] {
  const { mentions, passage } = discourse;
  const pair = members.map((member) => mentions[member]).filter(isAnimate);
  const isNarrated = ({ profile, syntax }: Referring): boolean =>
    profile.type !== 'other' &&
    profile.sentence < mentions[mention].profile.sentence &&
    passage.syntax.xpos[syntax.ancestors[1]] === 'VBD';
  if (pair.length > 1 && pair.every(isNarrated) && shareClause(pair[0], pair[1]))
    return [...members];
  return pair.flatMap(({ index, profile }) => (profile.type === 'proper' ? index : []));
}

function isPerson(mention: Referring): boolean {
  const { words, profile, syntax } = mention;
  if (['compound', 'predicate', 'appositive', 'vocative'].includes(syntax.role)) return false;
  if (isIndividual(mention)) return true;
  if (profile.number !== 'singular') return false;
  if (profile.type !== 'proper') return isAnimate(mention);
  return words.determiner === '' && words.gender !== 'neuter';
}

/** Whether a mention has a person's gender. A name with none may be a surname, or a firm's. */
function isAnimate({ words }: Referring): boolean {
  return words.gender !== 'unknown' && words.gender !== 'neuter';
}

/** The people mentioned shortly before a plural pronoun, the most prominent first. */
function peopleBefore(own: Referring, plural: Plural, { mentions }: Discourse): Referring[] {
  const age = ({ profile }: Referring): number => own.profile.sentence - profile.sentence;
  const obscurity = (other: Referring): number => {
    if (isSubject(other.syntax)) return age(other);
    return age(other) + (other.syntax.role === 'possessor' ? 1.5 : 0.5);
  };
  return mentions
    .slice(Math.max(0, own.index - MOST_MENTIONS_BACK), own.index)
    .filter(
      (other) =>
        age(other) <= REACH[plural] &&
        other.profile.end <= own.profile.start &&
        other.example === own.example &&
        (other.words.pronoun !== 'I' || (plural === 'we' && other.voice === own.voice)) &&
        isPerson(other),
    )
    .sort((a, b) => obscurity(a) - obscurity(b));
}

function pairAmong(people: readonly Referring[], plural: Plural): number[] {
  const arePair = plural === 'we' ? areSpeakerAndCompanion : areTwo;
  for (const [at, second] of people.entries()) {
    const first = people.slice(0, at).find((one) => arePair(one, second));
    if (first) return [first.index, second.index].sort((a, b) => a - b);
  }
  return [];
}

function areTwo(a: Referring, b: Referring): boolean {
  if (!isAnimate(a) && !isAnimate(b)) return false;
  const genders = [a.words.gender, b.words.gender];
  if (genders.includes('male') && genders.includes('female')) return true;
  const names = overlapOf(a.words.name, b.words.name);
  return names === 'none shared' || names === 'some shared' || shareClause(a, b);
}

function areSpeakerAndCompanion(a: Referring, b: Referring): boolean {
  const [speaker, other] = a.words.pronoun === 'I' ? [a, b] : [b, a];
  if (speaker.words.pronoun !== 'I' || other.words.pronoun === 'I') return false;
  if (speaker.voice !== other.voice || !isIndividual(other)) return false;
  if (other.syntax.role === 'possessor') return false;
  return isPronoun(other.profile.type) || shareClause(a, b);
}

/** A clause's subject is not its object, unless that is a reflexive. */
function shareClause(a: Referring, b: Referring): boolean {
  const isUnder = ({ syntax, profile }: Referring, subject: Referring): boolean =>
    syntax.localSubject === subject.index && syntax.role !== 'possessor' && !profile.reflexive;
  return isUnder(a, b) || isUnder(b, a);
}
