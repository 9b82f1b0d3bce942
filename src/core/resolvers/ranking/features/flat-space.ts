// The flat features of the ranking systems, and their columns.
import { comparing, type Theme } from '../../../resolve/reasons.ts';
import { TRAITS, type Trait } from './traits.ts';

/** The lower edges of the bins of distance, in sentences. */
export const DISTANCE_BINS = [0, 1, 2, 3, 4, 6, 10, 20];

function own(trait: Trait): string[] {
  return TRAITS[trait].map((value) => `its ${trait}: ${value}`);
}

function paired(trait: Trait): string[] {
  const values: readonly string[] = TRAITS[trait];
  return values.flatMap((mine) => values.map((other) => comparing(trait)(mine, other)));
}

/** The two values of a comparison. Neither holds when either side is unknown. */
function compared(what: string): string[] {
  return [`same ${what}`, `different ${what}`];
}

function distanceName(edge: number, bin: number): string {
  const next = DISTANCE_BINS.at(bin + 1);
  if (next === undefined) return `sentences apart: ${edge} or more`;
  return `sentences apart: ${next === edge + 1 ? edge : `${edge} to ${next - 1}`}`;
}

/**
 * The 39 flat features, each with the names of its values. Models store the values' numbers, so
 * any change here means training them again.
 */
export const FLAT_FEATURES = {
  ownForm: own('form'),
  ownNumber: own('number'),
  ownGender: own('gender'),
  ownAnimacy: own('animacy'),
  ownClass: own('class'),
  ownPronoun: own('pronoun'),
  ownNesting: own('nesting'),

  candidatePronoun: ['candidate is a pronoun'],
  candidateSubject: ['candidate is a subject'],
  candidateNested: ['candidate is nested'],

  headMatch: ['same head'],
  stringMatch: ['same words'],
  substring: ['one begins or ends the other'],
  pronounMatch: ['same words, both pronouns'],
  nameMatch: ['same words, both names'],
  phraseMatch: ['same words, neither a pronoun'],
  modifiers: compared('modifiers'),
  pronoun: compared('kind of pronoun'),
  number: compared('number'),
  gender: compared('gender'),
  agreement: compared('number and gender'),
  animacy: compared('animacy'),
  class: compared('semantic class'),
  bothPronouns: ['both pronouns'],
  bothNames: ['both names'],
  maximalPhrase: ['within one larger mention'],
  span: ['one contains the other'],
  indefinite: ['indefinite and not in apposition'],
  apposition: ['in apposition'],
  copula: ['joined by a copula'],
  alias: ['acronym or shorter name'],
  distance: DISTANCE_BINS.map(distanceName),

  formPair: paired('form'),
  numberPair: paired('number'),
  genderPair: paired('gender'),
  animacyPair: paired('animacy'),
  classPair: paired('class'),
  pronounPair: paired('pronoun'),
  nestingPair: paired('nesting'),
};
type FlatFeature = keyof typeof FLAT_FEATURES;

export const BIAS = 0;

/** The name of each flat feature, by its id. */
export const FLAT_NAMES: readonly string[] = ['bias', ...Object.values(FLAT_FEATURES).flat()];

/** The id of each feature's first value. */
export const FIRST_ID = Object.fromEntries(
  Object.entries(FLAT_FEATURES).map(([feature, [first]]) => [feature, FLAT_NAMES.indexOf(first)]),
) as Readonly<Record<FlatFeature, number>>;

/** The ids below this describe the mention alone. */
export const FIRST_PAIR_ID = FIRST_ID.candidatePronoun;

/** Most-false, most-true and all. A feature that is true of none has no column. */
const QUANTIFIERS = ['under half of the cluster', 'most of the cluster', 'whole cluster'];

/** The mention's own features, then three columns for each of a pair's. Paths and trees follow. */
export const FLAT_WIDTH = FIRST_PAIR_ID + QUANTIFIERS.length * (FLAT_NAMES.length - FIRST_PAIR_ID);

/** The column of a feature that holds of some of a cluster's members. Half counts as most. */
export function quantifiedColumn(id: number, holding: number, members: number): number {
  const quantifier = holding === members ? 2 : Number(2 * holding >= members);
  return FIRST_PAIR_ID + QUANTIFIERS.length * (id - FIRST_PAIR_ID) + quantifier;
}

/** Any other is of the kind of phrase. */
const THEMED: readonly (readonly [Theme, readonly FlatFeature[]])[] = [
  [
    'agreement',
    [
      'pronoun',
      'number',
      'gender',
      'agreement',
      'animacy',
      'numberPair',
      'genderPair',
      'animacyPair',
      'pronounPair',
    ],
  ],
  [
    'wording',
    [
      'headMatch',
      'stringMatch',
      'substring',
      'pronounMatch',
      'nameMatch',
      'phraseMatch',
      'modifiers',
      'class',
      'classPair',
      'alias',
    ],
  ],
  ['position', ['maximalPhrase', 'span', 'apposition', 'copula', 'distance']],
  ['prominence', ['candidateSubject', 'candidateNested', 'nestingPair']],
];

const THEME_OF_NAME = new Map(
  THEMED.flatMap(([theme, features]) =>
    features.flatMap((feature) => FLAT_FEATURES[feature].map((name) => [name, theme] as const)),
  ),
);

/** The columns after the flat ones are paths through the parse. */
export function themeOfColumn(column: number): Theme {
  if (column >= FLAT_WIDTH) return 'position';
  return THEME_OF_NAME.get(flatColumnName(column, false)) ?? 'kind';
}

export function flatColumnName(column: number, quantified: boolean): string {
  if (column < FIRST_PAIR_ID) return FLAT_NAMES[column];
  const offset = column - FIRST_PAIR_ID;
  const name = FLAT_NAMES[FIRST_PAIR_ID + Math.floor(offset / QUANTIFIERS.length)];
  return quantified ? `${name} (${QUANTIFIERS[offset % QUANTIFIERS.length]})` : name;
}
