import type { IntList } from '../../../ml/sparse-rows.ts';
import { GENDERS, NUMBERS, type Gender } from '../../../lang/en/mentions/agreement.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { comparing, type Fact } from '../../../resolve/reasons.ts';
import type { Discourse, Referring } from './discourse.ts';
import type { History, KnownEntity } from './history.ts';
import { isSubject, ROLES } from './roles.ts';
import { SPEECH_TEMPLATES } from './speech-templates.ts';
import { BINDING_TEMPLATES, SENTENCE_TEMPLATES } from './syntax-templates.ts';
import {
  about,
  ABSENT,
  binned,
  choice,
  crossed,
  flag,
  valueOf,
  type Pair,
  type TemplateGroup,
} from './template.ts';
import { ENTITY_WORD_TEMPLATES, isDescription, WORD_TEMPLATES } from './word-templates.ts';
import { PRONOUN_CLASSES, type PronounClass } from './words.ts';

function genderOfCandidate({ entity, other }: Pick<Pair, 'entity' | 'other'>): Gender {
  return entity?.gender ?? other.words.gender;
}

function latestOf({ entity, other, discourse }: Pair): Referring {
  return entity ? discourse.mentions[entity.members[entity.members.length - 1]] : other;
}

function named(pronoun: PronounClass): string {
  if (pronoun === 'no pronoun') return 'not a pronoun';
  return pronoun === 'other pronoun' ? 'some other pronoun' : `“${pronoun}”`;
}

function usualPronoun(pronoun: PronounClass): string {
  return pronoun === 'no pronoun' ? 'has had no pronoun yet' : `is usually ${named(pronoun)}`;
}

const GENERAL_TEMPLATES: TemplateGroup = {
  theme: 'position',
  applies: () => true,
  templates: [
    flag('the candidate comes later', ({ own, other }) => other.index > own.index),
    binned('sentences apart', [0, 1, 2, 3, 4, 6, 9, 14, 24], ({ own, other }) =>
      Math.abs(own.profile.sentence - other.profile.sentence),
    ),
    binned('mentions apart', [1, 2, 3, 4, 5, 7, 10, 15, 24, 40, 70, 130], ({ own, other }) =>
      Math.abs(own.index - other.index),
    ),
    binned('paragraphs apart', [1, 2, 4], ({ own, other }) =>
      Math.abs(own.paragraph - other.paragraph),
    ),
    binned('nearer entities that also fit', [0, 1, 2, 3, 5], ({ nearerRivals }) => nearerRivals),
    about(
      'agreement',
      crossed(
        (own, other) => `it is ${named(own)}, and the candidate is ${named(other)}`,
        PRONOUN_CLASSES,
        ({ own }) => own.words.pronoun,
        ({ other }) => other.words.pronoun,
      ),
    ),
    about(
      'agreement',
      crossed(
        (own, usual) => `it is ${named(own)}, and the entity ${usualPronoun(usual)}`,
        PRONOUN_CLASSES,
        ({ own }) => own.words.pronoun,
        ({ entity }) => entity?.pronoun ?? 'no pronoun',
      ),
    ),
    about(
      'agreement',
      crossed(
        comparing('gender'),
        GENDERS,
        ({ own, history }) => history.entityOf(own.index)?.gender ?? own.words.gender,
        genderOfCandidate,
      ),
    ),
    about(
      'agreement',
      crossed(
        comparing('number'),
        NUMBERS,
        ({ own }) => own.profile.number,
        ({ other }) => other.profile.number,
      ),
    ),
    about(
      'prominence',
      crossed(
        comparing('role'),
        ROLES,
        ({ own }) => own.syntax.role,
        ({ other }) => other.syntax.role,
      ),
    ),
    about(
      'wording',
      flag(
        'both depend on the same verb or noun',
        ({ own, other }) =>
          own.syntax.governorLemma !== NONE &&
          own.syntax.governorLemma === other.syntax.governorLemma,
      ),
    ),
    about(
      'speech',
      choice(
        'different voices',
        ['both quoted', 'it is quoted', 'the candidate is quoted', 'another speaker'],
        ({ own, other }) => {
          if (own.voice === other.voice) return undefined;
          if (own.turn !== NONE) return other.turn === NONE ? 'it is quoted' : 'both quoted';
          return other.turn === NONE ? 'another speaker' : 'the candidate is quoted';
        },
      ),
    ),
    about(
      'prominence',
      flag('the entity has a name', ({ entity }) => entity !== undefined && entity.name !== NONE),
    ),
    about(
      'prominence',
      flag('the entity has had only pronouns', ({ entity }) => entity?.description === NONE),
    ),
    flag(
      'an earlier cataphor points to this mention',
      ({ own, history }) => history.entityOf(own.index) !== undefined,
    ),
  ],
};

const CHAIN_TEMPLATES: TemplateGroup = {
  theme: 'prominence',
  applies: ({ entity }) => entity !== undefined && entity.members.length > 1,
  templates: [
    binned(
      'mentions of the entity so far',
      [2, 3, 4, 6, 10, 20],
      ({ entity }) => entity?.members.length ?? 0,
    ),
    binned(
      'salience of the entity (how often and lately it came up)',
      [0, 1, 2, 3.5, 6, 10, 16],
      ({ own, entity, history }) => (entity ? history.salienceOf(entity, own.index) : ABSENT),
    ),
    about(
      'position',
      binned('sentences since the entity’s last mention', [0, 1, 2, 3, 6], (pair) =>
        latestOf(pair) === pair.other
          ? ABSENT
          : pair.own.profile.sentence - latestOf(pair).profile.sentence,
      ),
    ),
    flag('the entity was last a subject', (pair) => isSubject(latestOf(pair).syntax)),
    about(
      'agreement',
      flag(
        'the entity has had this pronoun',
        ({ own, entity }) => entity?.pronouns.has(own.words.pronoun) === true,
      ),
    ),
    flag(
      'the entity opens the text',
      ({ entity }) => entity !== undefined && entity.members[0] < 3,
    ),
  ],
};

/** Stored models depend on this order, and on the order within each group. */
const GROUPS = [
  GENERAL_TEMPLATES,
  CHAIN_TEMPLATES,
  WORD_TEMPLATES,
  ENTITY_WORD_TEMPLATES,
  SENTENCE_TEMPLATES,
  BINDING_TEMPLATES,
  SPEECH_TEMPLATES,
];

/** The features of the choice to start a new entity. */
const NEW_ENTITY_LABELS = [
  'a new entity',
  'an earlier cataphor points to this mention',
  'nothing earlier fits',
];

const facts = NEW_ENTITY_LABELS.map((name): Fact => ({ name, theme: 'readiness' }));
const FIRST_IDS = GROUPS.map((group) =>
  group.templates.map(
    ({ labels, theme = group.theme }) =>
      facts.push(...labels.map((name) => ({ name, theme }))) - labels.length,
  ),
);

export const PAIR_FEATURES: readonly Fact[] = facts;

/** Compressed sparse rows, under construction. */
export interface FeatureRows {
  readonly offsets: IntList;
  readonly features: IntList;
}

/** Appends a row for each candidate, in order, and a last one for starting a new entity. */
export function appendChoices(
  discourse: Discourse,
  history: History,
  mention: number,
  candidates: readonly number[],
  { offsets, features }: FeatureRows,
): void {
  const own = discourse.mentions[mention];
  const { nearerRivals, total } = countRivals(discourse, history, own, candidates);
  const pair: Pair = { discourse, history, own, other: own, entity: undefined, nearerRivals: 0 };

  candidates.forEach((candidate, place) => {
    pair.other = discourse.mentions[candidate];
    pair.entity = history.entityOf(candidate);
    pair.nearerRivals = nearerRivals[place];
    for (let group = 0; group < GROUPS.length; group++) {
      const { applies, templates } = GROUPS[group];
      if (!applies(pair)) continue;
      for (let at = 0; at < templates.length; at++) {
        const value = valueOf(templates[at], pair);
        if (value !== ABSENT) features.push(FIRST_IDS[group][at] + value);
      }
    }
    offsets.push(features.length);
  });

  features.push(0);
  if (history.entityOf(mention)) features.push(1);
  if (total === 0) features.push(2);
  offsets.push(features.length);
}

/** For each earlier candidate that fits the mention, how many nearer entities fit it too. */
function countRivals(
  discourse: Discourse,
  history: History,
  own: Referring,
  candidates: readonly number[],
): { nearerRivals: number[]; total: number } {
  const rivals: (KnownEntity | undefined)[] = [];
  const nearerRivals = candidates.map(() => ABSENT);
  const fitsIn = discourse.isEnglish ? fits : fitsByGrammar;
  for (let place = candidates.length - 1; place >= 0; place--) {
    const other = discourse.mentions[candidates[place]];
    const entity = history.entityOf(other.index);
    if (other.index > own.index || !fitsIn(own, other, entity)) continue;
    const known = rivals.indexOf(entity);
    nearerRivals[place] = known < 0 ? rivals.push(entity) - 1 : known;
  }
  return { nearerRivals, total: rivals.length };
}

/**
 * Like `fits`, for a language with grammatical gender: a pronoun fits whatever its features do not
 * contradict.
 */
function fitsByGrammar(own: Referring, other: Referring, entity: KnownEntity | undefined): boolean {
  if (isDescription(own)) return fits(own, other, entity);
  const agrees = (feature: 'gender' | 'number'): boolean => {
    const [ours, theirs] = [own.profile[feature], other.profile[feature]];
    return ours === theirs || ours === 'unknown' || theirs === 'unknown';
  };
  return own.profile.person === other.profile.person && agrees('gender') && agrees('number');
}

/** A rough test: the same head for a description, agreement for a pronoun. */
export function fits(own: Referring, other: Referring, entity: KnownEntity | undefined): boolean {
  const { pronoun, lemma, gender } = own.words;
  if (isDescription(own)) return entity?.lemmas.has(lemma) ?? false;
  if (entity?.pronouns.has(pronoun)) return true;
  if (own.profile.person !== 3 || other.profile.person !== 3) return false;
  const theirs = genderOfCandidate({ entity, other });
  const isPlural = other.profile.number === 'plural';
  if (pronoun === 'they' || isPlural) return pronoun === 'they' && isPlural;
  if (pronoun !== 'he' && pronoun !== 'she') return theirs === 'neuter' || theirs === 'unknown';
  return (
    theirs === gender ||
    theirs === 'animate' ||
    (theirs === 'unknown' && other.words.name.length > 0)
  );
}
