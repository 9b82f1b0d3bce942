// The facets by which errors are counted, and filtering by several of them at once.
import { FORM_LABELS } from '../../doc/forms.ts';
import { remembered } from '../../util/values.ts';
import { ERROR_LABELS, FACET_NAMES, type ErrorRow, type Facet, type FieldFacet } from './types.ts';

/** A row passes if, for each facet that lists values, it has one of them. */
export type FacetSelection = Readonly<Partial<Record<Facet | FieldFacet, readonly string[]>>>;

export interface FacetBar {
  readonly value: string;
  readonly label: string;
  /** The rows with this value that pass every other facet's selection. */
  readonly count: number;
  /** The rows with this value, whatever is selected. */
  readonly total: number;
  readonly selected: boolean;
}

interface CrossFiltered<Row = ErrorRow> {
  readonly rows: readonly Row[];
  /** One for each value that any row has or that is selected, so bars keep their places. */
  readonly bars: Readonly<Record<Facet | FieldFacet, readonly FacetBar[]>>;
}

type Faceted = Pick<ErrorRow, 'facets'>;

/** One facet of all the rows, as indexes into `values`. */
interface Column {
  readonly values: readonly string[];
  readonly totals: readonly number[];
  readonly codes: Uint32Array;
}

const columnsOf = remembered((_rows: readonly Faceted[]) => new Map<string, Column>());

export interface FacetDefinition {
  readonly label: string;
  readonly gloss: string;
  /** In the order of the bars. Values that are not listed come first, in alphabetical order. */
  readonly values: readonly string[];
  readonly valueLabels: Readonly<Record<string, string>>;
}

export interface NamedFacet extends FacetDefinition {
  readonly facet: Facet | FieldFacet;
}

/** The value of a facet that does not apply to an error, or that the files do not give. */
export const NO_VALUE = 'none';

/** The form of a mention that has neither syntax nor a rule to tell it by. */
export const UNKNOWN_FORM = 'unknown';
const FORM_VALUES = { ...FORM_LABELS, [UNKNOWN_FORM]: 'form not computable' };

/** Each with the largest number of sentences that it holds. */
const DISTANCES = [
  { value: 'same', label: 'same sentence', upTo: 0 },
  { value: 'next', label: '1 sentence', upTo: 1 },
  { value: '2-3', label: '2–3 sentences', upTo: 3 },
  { value: '4-9', label: '4–9 sentences', upTo: 9 },
  { value: '10-up', label: '10 or more', upTo: Infinity },
];

const CONFIDENCES = [
  { value: 'under-50', label: 'under 50%', below: 0.5 },
  { value: '50-70', label: '50–70%', below: 0.7 },
  { value: '70-90', label: '70–90%', below: 0.9 },
  { value: '90-up', label: '90% or more', below: Infinity },
];

export const FACETS: Readonly<Record<Facet, FacetDefinition>> = {
  type: facet('Error type', 'What went wrong.', ERROR_LABELS),
  mentionType: facet('Mention', 'The form of the mention at fault.', FORM_VALUES),
  otherType: facet('Linked with', 'The form of the mention at the other end of the link.', {
    ...FORM_VALUES,
    [NO_VALUE]: 'no link',
  }),
  direction: facet('Direction', 'Whether the link points back or forward in the text.', {
    anaphoric: 'anaphoric (back)',
    cataphoric: 'cataphoric (forward)',
    [NO_VALUE]: 'no link',
  }),
  distance: facet('Distance', 'How many sentences apart the two mentions are.', {
    ...labelsOf(DISTANCES),
    [NO_VALUE]: 'no link',
  }),
  quotation: facet('Quotation', 'Whether the mentions stand between quotation marks.', {
    outside: 'outside quotations',
    inside: 'inside quotations',
    across: 'one in, one out',
  }),
  genre: facet('Genre', 'The genre in the document’s metadata.', { [NO_VALUE]: 'not given' }),
  confidence: facet('Confidence', 'The probability that the response gave to its own link.', {
    ...labelsOf(CONFIDENCES),
    [NO_VALUE]: 'not given',
  }),
};

export function facetValueLabel({ valueLabels }: FacetDefinition, value: string): string {
  return Object.hasOwn(valueLabels, value) ? valueLabels[value] : value;
}

export function distanceValue(sentences: number): string {
  return DISTANCES.find(({ upTo }) => sentences <= upTo)?.value ?? NO_VALUE;
}

export function confidenceValue(probability: number | undefined): string {
  if (probability === undefined) return NO_VALUE;
  return CONFIDENCES.find(({ below }) => probability < below)?.value ?? NO_VALUE;
}

function facet(label: string, gloss: string, valueLabels: Record<string, string>): FacetDefinition {
  return { label, gloss, values: Object.keys(valueLabels), valueLabels };
}

function labelsOf(bins: readonly { value: string; label: string }[]): Record<string, string> {
  return Object.fromEntries(bins.map(({ value, label }) => [value, label]));
}

/** The fixed facets, and then those that the rows have from the key's fields. */
export function facetsWith(fields: readonly NamedFacet[] = []): NamedFacet[] {
  return [...FACET_NAMES.map((name) => ({ ...FACETS[name], facet: name })), ...fields];
}

const PASSES = -1;
const FAILS_SEVERAL = -2;

/** Fastest when it is given the same array each time, which it indexes once. */
export function crossFilter<Row extends Faceted>(
  rows: readonly Row[],
  selection: FacetSelection,
  fields?: readonly NamedFacet[],
): CrossFiltered<Row> {
  const facets = facetsWith(fields);
  const known = columnsOf(rows);
  const columns = facets.map(
    ({ facet: name }) => known.get(name) ?? known.set(name, columnOf(rows, name)).get(name)!,
  );

  // The facet whose selection a row fails, if it fails only one.
  const failures = new Int32Array(rows.length).fill(PASSES);
  facets.forEach(({ facet: name }, index) => {
    const chosen = selection[name];
    if (!chosen?.length) return;
    const { values, codes } = columns[index];
    const passes = values.map((value) => chosen.includes(value));
    for (let at = 0; at < codes.length; at++) {
      if (!passes[codes[at]]) failures[at] = failures[at] === PASSES ? index : FAILS_SEVERAL;
    }
  });
  const bars = facets.map((each, index) => {
    const isCounted = (at: number): boolean => failures[at] === PASSES || failures[at] === index;
    return [each.facet, barsOf(each, columns[index], isCounted, selection[each.facet])];
  });
  return { rows: rows.filter((_, at) => failures[at] === PASSES), bars: Object.fromEntries(bars) };
}

function columnOf(rows: readonly Faceted[], name: Facet | FieldFacet): Column {
  const codeOf = new Map<string, number>();
  const totals: number[] = [];
  const codes = new Uint32Array(rows.length);
  rows.forEach(({ facets }, at) => {
    let code = codeOf.get(facets[name]);
    if (code === undefined) {
      code = totals.push(0) - 1;
      codeOf.set(facets[name], code);
    }
    totals[code]++;
    codes[at] = code;
  });
  return { values: [...codeOf.keys()], totals, codes };
}

function barsOf(
  definition: FacetDefinition,
  { values, totals, codes }: Column,
  isCounted: (row: number) => boolean,
  chosen: readonly string[] = [],
): FacetBar[] {
  const counts = new Uint32Array(values.length);
  for (let at = 0; at < codes.length; at++) {
    if (isCounted(at)) counts[codes[at]]++;
  }
  const order = new Map(definition.values.map((value, at) => [value, at]));
  const rankOf = ({ value }: FacetBar): number => order.get(value) ?? -1;
  return [...new Set([...values, ...chosen])]
    .map((value, code) => ({
      value,
      label: facetValueLabel(definition, value),
      count: counts[code] ?? 0,
      total: totals[code] ?? 0,
      selected: chosen.includes(value),
    }))
    .sort((a, b) => rankOf(a) - rankOf(b) || a.value.localeCompare(b.value));
}
