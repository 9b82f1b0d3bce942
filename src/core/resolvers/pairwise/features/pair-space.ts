import { GENDERS, NUMBERS } from '../../../lang/en/mentions/agreement.ts';
import { comparing, type Theme } from '../../../resolve/reasons.ts';

/** The feature groups of the thesis's sections 2.2 and 4.2. */
export const FEATURE_GROUPS = [
  'form',
  'saliency',
  'context',
  'agreement',
  'distance',
  'string',
  'apposition',
  'acronym',
  'order',
  'quotation',
] as const;
export type FeatureGroup = (typeof FEATURE_GROUPS)[number];

/** Every group once, with those that vary together side by side: this keeps conjunctions compact. */
export const GROUP_FAMILIES: readonly (readonly FeatureGroup[])[] = [
  ['distance', 'string', 'apposition', 'acronym', 'order'],
  ['agreement'],
  ['form', 'saliency', 'quotation'],
  ['context'],
];

export const FORMS = [
  'third-person pronoun',
  'speech pronoun',
  'reflexive pronoun',
  'possessive pronoun',
  'proper noun',
  'definite phrase',
  'indefinite phrase',
] as const;

/** The lower edge of each bin. */
export const SENTENCE_BINS = [0, 1, 2, 3, 4, 6, 11];
export const MENTION_BINS = [1, 2, 3, 4, 6, 9, 16, 31, 61];

/** Tags beyond the commonest share one slot. */
export const TAG_SLOTS = 64;
export const RARE_TAG = TAG_SLOTS - 1;

interface Template {
  readonly group?: FeatureGroup;
  readonly size: number;
  readonly describe: (value: number, tags: readonly string[]) => string;
}

function flag(group: FeatureGroup | undefined, name: string): Template {
  return { group, size: 1, describe: () => name };
}

function choice(group: FeatureGroup, name: string, values: readonly string[]): Template {
  return { group, size: values.length, describe: (value) => `${name} ${values[value]}` };
}

function agreement(name: string, values: readonly string[]): Template {
  const labels = values.flatMap((own) => values.map((other) => comparing(name)(own, other)));
  return { group: 'agreement', size: labels.length, describe: (value) => labels[value] };
}

function distance(name: string, bins: readonly number[]): Template {
  const labels = bins.map((low, bin) => {
    if (bin === bins.length - 1) return `${low} or more`;
    return bins[bin + 1] === low + 1 ? `${low}` : `${low} to ${bins[bin + 1] - 1}`;
  });
  return choice('distance', `${name} apart:`, labels);
}

function tagName(slot: number, tags: readonly string[]): string {
  return tags[slot] ?? 'rare';
}

function contextTag(side: string): Template {
  return {
    group: 'context',
    size: TAG_SLOTS,
    describe: (slot, tags) => `tag ${side} candidate: ${tagName(slot, tags)}`,
  };
}

/** Stored models depend on this order: add only at the end. */
const TEMPLATES = {
  bias: flag(undefined, 'bias'),
  ownForm: choice('form', 'mention is:', FORMS),
  candidateForm: choice('form', 'candidate is:', FORMS),
  firstInSentence: flag('saliency', 'candidate is first in its sentence'),
  embedded: flag('saliency', 'candidate is inside another mention'),
  gender: agreement('gender', GENDERS),
  number: agreement('number', NUMBERS),
  person: agreement('person', ['1', '2', '3']),
  sentenceDistance: distance('sentences', SENTENCE_BINS),
  mentionDistance: distance('mentions', MENTION_BINS),
  exactMatch: flag('string', 'exact match'),
  leftMatch: flag('string', 'one begins with the other'),
  rightMatch: flag('string', 'one ends with the other'),
  headMatch: flag('string', 'head word match'),
  apposition: flag('apposition', 'apposition'),
  acronym: flag('acronym', 'acronym'),
  precedes: flag('order', 'candidate precedes'),
  quoted: flag('quotation', 'mention is quoted'),
  tagBefore: contextTag('before'),
  tagAfter: contextTag('after'),
  tagsAround: {
    group: 'context',
    size: TAG_SLOTS * TAG_SLOTS,
    describe: (value, tags) =>
      `tags around candidate: ${tagName(Math.floor(value / TAG_SLOTS), tags)} _ ` +
      tagName(value % TAG_SLOTS, tags),
  },
} satisfies Record<string, Template>;

type TemplateName = keyof typeof TEMPLATES;

const templateOfFeature: { template: Template; value: number }[] = [];

/** The id of each template's first value. */
export const FIRST_ID = Object.fromEntries(
  Object.entries<Template>(TEMPLATES).map(([name, template]) => {
    const first = templateOfFeature.length;
    for (let value = 0; value < template.size; value++) templateOfFeature.push({ template, value });
    return [name, first];
  }),
) as Record<TemplateName, number>;

export const PAIR_FEATURE_COUNT = templateOfFeature.length;

/** No pair has more features than this. */
export const MAX_PAIR_FEATURES = 32;

/** The bias belongs to no group. */
export function groupOfFeature(feature: number): FeatureGroup | undefined {
  return templateOfFeature[feature].template.group;
}

const THEMES: Record<FeatureGroup, Theme> = {
  form: 'kind',
  saliency: 'prominence',
  context: 'prominence',
  agreement: 'agreement',
  distance: 'position',
  string: 'wording',
  apposition: 'position',
  acronym: 'wording',
  order: 'position',
  quotation: 'speech',
};

/** Nothing for a feature of the mention alone, which all its candidates share. */
export function themeOfFeature(feature: number): Theme | undefined {
  const { template } = templateOfFeature[feature];
  const isOwn = template === TEMPLATES.ownForm || template === TEMPLATES.quoted;
  return isOwn || !template.group ? undefined : THEMES[template.group];
}

export function describePairFeature(feature: number, tags: readonly string[]): string {
  const { template, value } = templateOfFeature[feature];
  return template.describe(value, tags);
}
