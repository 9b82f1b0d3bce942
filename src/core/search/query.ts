import { FORM_LABELS } from '../doc/forms.ts';
import { ROLE_LABELS } from '../eval/facts.ts';
import { CATAPHOR_KIND_LABELS } from '../lang/generic/cataphors.ts';
import { MISSING } from './attributes.ts';
import type { PlainColumn } from './columns.ts';
import { PATTERN_MODES, patternNeedsSyntax, type Pattern } from './patterns.ts';

/** A filter that keeps the mentions with any of the chosen values. */
interface Facet {
  readonly label: string;
  readonly column: PlainColumn;
  /** Each value's label. Absent where the corpus supplies the values. */
  readonly values?: Readonly<Record<string, string>>;
  /** It asks about the antecedent or postcedent. */
  readonly onTarget?: true;
  readonly needsSyntax?: true;
}

export const KIND_LABELS = { ...CATAPHOR_KIND_LABELS, 'named-later': 'Named later' };

const TABLE = {
  type: { label: 'Mention type', column: 'type', values: FORM_LABELS, needsSyntax: true },
  kind: { label: 'Kind of cataphor', column: 'kind', values: KIND_LABELS, needsSyntax: true },
  cataphor: {
    label: 'Known as a cataphor',
    column: 'cataphor',
    values: { annotated: 'annotated', inferred: 'inferred', predicted: 'predicted' },
  },
  role: { label: 'Grammatical role', column: 'role', values: ROLE_LABELS, needsSyntax: true },
  entity: { label: 'Entity type', column: 'entityType' },
  position: {
    label: 'Place in its chain',
    column: 'position',
    values: { first: 'first mention', later: 'later mention', only: 'singleton' },
  },
  quotation: {
    label: 'Quotation',
    column: 'quotation',
    values: { inside: 'inside', outside: 'outside' },
  },
  direction: {
    label: 'Direction',
    column: 'direction',
    values: { anaphoric: 'anaphoric', cataphoric: 'cataphoric', none: 'no link' },
  },
  'to-type': {
    label: 'Type of the linked mention',
    column: 'type',
    values: FORM_LABELS,
    onTarget: true,
    needsSyntax: true,
  },
  'to-role': {
    label: 'Role of the linked mention',
    column: 'role',
    values: ROLE_LABELS,
    onTarget: true,
    needsSyntax: true,
  },
} as const satisfies Record<string, Facet>;

/** A facet's name, which is also its parameter in the address. */
export type FacetName = keyof typeof TABLE;
export const FACETS: Readonly<Record<FacetName, Facet>> = TABLE;
export const FACET_NAMES = Object.keys(TABLE) as FacetName[];

export const DISTANCE_UNITS = ['sentences', 'words', 'mentions'] as const;
/** What a distance runs to. The first is referential distance. */
export const MEASURE_LABELS = { previous: 'the previous mention', link: 'what it links to' };
export const PROBABILITIES = ['cataphor', 'link'] as const;
const SORT_KEYS = [
  'document',
  'before',
  'words',
  'after',
  'target',
  'kind',
  'distance',
  'probability',
] as const;
export type SortKey = (typeof SORT_KEYS)[number];

/** A range that includes both ends. */
export interface Range {
  readonly from?: number;
  readonly to?: number;
}

/** `meta.genre=bio,news` keeps the documents of those genres. */
export const FIELD_PREFIX = 'meta.';

/** As in `field.infstat=new`. A link's fields are its dependent mention's. */
const ATTRIBUTE_PREFIXES = { mention: 'field', target: 'to-field', entity: 'entity-field' };

/** It asks for any of the values, or for a text that the value contains. */
export interface AttributeFilter {
  readonly of: keyof typeof ATTRIBUTE_PREFIXES;
  readonly name: string;
  readonly values?: readonly string[];
  readonly contains?: string;
}

export function attributeParameter(
  of: AttributeFilter['of'],
  name: string,
  test?: 'contains',
): string {
  return `${ATTRIBUTE_PREFIXES[of]}${test ? '-has' : ''}.${name}`;
}

/** Nothing if the parameter is about no attribute. */
export function attributeFilterIn(parameter: string, text = ''): AttributeFilter | undefined {
  const [, prefix, has, name] = /^([a-z-]+?)(-has)?\.(.+)$/s.exec(parameter) ?? [];
  const owners = Object.keys(ATTRIBUTE_PREFIXES) as AttributeFilter['of'][];
  const of = owners.find((owner) => ATTRIBUTE_PREFIXES[owner] === prefix);
  return of && (has ? { of, name, contains: text.trim() } : { of, name, values: listIn(text) });
}

export interface Query {
  readonly mention?: Pattern;
  readonly target?: Pattern;
  /** Words in the name of its entity. */
  readonly named?: Pattern;
  readonly attributes: readonly AttributeFilter[];
  readonly facets: Partial<Record<FacetName, readonly string[]>>;
  readonly unit: (typeof DISTANCE_UNITS)[number];
  readonly measure: keyof typeof MEASURE_LABELS;
  readonly distance: Range;
  readonly probabilityOf: (typeof PROBABILITIES)[number];
  readonly probability: Range;
  readonly sort?: SortKey;
  readonly descending: boolean;
}

type Parameters = Readonly<Record<string, string | undefined>>;

const FIXED_FILTERS = [
  ...FACET_NAMES,
  ...'q by to to-by named case near far unit measure p least most'.split(' '),
];

/** Those of an address's parameters that choose mentions, as opposed to documents or an order. */
export function filterParameters(parameters: Parameters): string[] {
  return Object.keys(parameters).filter(
    (name) =>
      parameters[name] !== undefined && (FIXED_FILTERS.includes(name) || attributeFilterIn(name)),
  );
}

export function queryOf(parameters: Parameters): Query {
  const matchCase = parameters.case === 'yes';
  const patternOf = (text?: string, mode?: string): Pattern | undefined =>
    text?.trim() ? { text, matchCase, mode: oneOf(PATTERN_MODES, mode) } : undefined;
  const facets = FACET_NAMES.map((name) => [name, listIn(parameters[name])] as const);
  const chosen: Query['facets'] = Object.fromEntries(facets.filter(([, all]) => all.length > 0));
  const sort = parameters.sort?.replace(/^-/, '');
  return {
    mention: patternOf(parameters.q, parameters.by),
    target: patternOf(parameters.to, parameters['to-by']),
    named: patternOf(parameters.named, 'contains'),
    attributes: Object.entries(parameters)
      .flatMap(([name, text]) => attributeFilterIn(name, text) ?? [])
      .filter(({ values, contains }) => values?.length || contains),
    facets: chosen,
    unit: oneOf(DISTANCE_UNITS, parameters.unit),
    measure: oneOf(
      asksForCataphors(chosen) ? ['link', 'previous'] : ['previous', 'link'],
      parameters.measure,
    ),
    distance: { from: numberIn(parameters.near), to: numberIn(parameters.far) },
    probabilityOf: oneOf(PROBABILITIES, parameters.p),
    probability: { from: numberIn(parameters.least), to: numberIn(parameters.most) },
    sort: SORT_KEYS.find((key) => key === sort),
    descending: parameters.sort?.startsWith('-') ?? false,
  };
}

/**
 * Whether a query looks for cataphors. Most have no previous mention, so distance is then measured
 * to the postcedent by default.
 */
function asksForCataphors({ direction, cataphor, kind }: Query['facets']): boolean {
  return (
    direction?.join() === 'cataphoric' || !!cataphor || (!!kind && !kind.includes('named-later'))
  );
}

/** The choice that the text names, else the first. */
export function oneOf<Choice extends string>(choices: readonly Choice[], text?: string): Choice {
  return choices.find((choice) => choice === text) ?? choices[0];
}

export function numberIn(text: string | undefined): number | undefined {
  const value = text?.trim() ? Number(text) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/**
 * Stands for a missing value in an address. No real value is written this way, since its % would be
 * escaped.
 */
const MISSING_TEXT = '%none';

/** Values stand between commas, and a comma within one is escaped. */
export function listIn(text: string | undefined): string[] {
  const values = text?.split(',').filter(Boolean) ?? [];
  return values.map((value) =>
    value === MISSING_TEXT ? MISSING : value.replaceAll('%2C', ',').replaceAll('%25', '%'),
  );
}

export function listText(values: readonly string[]): string | undefined {
  const escaped = values.map((value) =>
    value === MISSING ? MISSING_TEXT : value.replaceAll('%', '%25').replaceAll(',', '%2C'),
  );
  return escaped.join(',') || undefined;
}

export function isBounded({ from, to }: Range): boolean {
  return from !== undefined || to !== undefined;
}

/** The names of the filters in use that cannot be answered without syntax. */
export function filtersNeedingSyntax({ mention, target, facets }: Query): string[] {
  const patterns = [mention, target].flatMap((pattern) =>
    pattern && patternNeedsSyntax(pattern) ? [pattern.mode] : [],
  );
  const chosen = FACET_NAMES.filter((name) => facets[name] && FACETS[name].needsSyntax);
  const inferred = facets.cataphor?.includes('inferred') ? ['inferred cataphors'] : [];
  const labels = chosen.map((name) => FACETS[name].label.toLowerCase());
  return [...new Set([...patterns, ...labels, ...inferred])];
}
