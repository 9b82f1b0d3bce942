// Which errors the address selects, and how many fall under each bar.
import { documentTitle, type Comparison } from '../../../core/eval/comparison.ts';
import {
  crossFilter,
  facetsWith,
  facetValueLabel,
  type FacetBar,
} from '../../../core/eval/errors/facets.ts';
import { isFieldFacet, type KeyField } from '../../../core/eval/errors/key-fields.ts';
import {
  FACET_NAMES,
  recordOf,
  type ErrorFamily,
  type ErrorRow,
  type Facet,
  type FieldFacet,
} from '../../../core/eval/errors/types.ts';
import type { Parameters } from '../../../ui/place.ts';
import type { ErrorRemark, ErrorRemarks } from './remarks.ts';

/** Besides the facets, errors can be chosen by the user's tags and by their document. */
const ERROR_FILTERS = [...FACET_NAMES, 'tag', 'document'] as const;
export type ErrorFilter = (typeof ERROR_FILTERS)[number] | FieldFacet;
export type ErrorSelection = Readonly<Record<ErrorFilter, readonly string[]>>;

/** The fixed filters, and the fields that an address or a selection names. */
export function filtersIn(parameters: object): ErrorFilter[] {
  return [...ERROR_FILTERS, ...Object.keys(parameters).filter(isFieldFacet)];
}

/** The address's changes that remove every filter. */
export function noFilters(parameters: Parameters): Parameters {
  return recordOf(filtersIn(parameters), () => undefined);
}

export interface FilteredErrors {
  readonly rows: readonly ErrorRow[];
  readonly bars: Readonly<Record<Facet | FieldFacet | 'tag', readonly FacetBar[]>>;
}

export interface ChosenFilter {
  readonly filter: ErrorFilter;
  readonly value: string;
  /** As in "Mention: pronoun". */
  readonly label: string;
}

/** Stands among the tags for "has a note". No tag can equal it, since tags are trimmed. */
const WITH_NOTE = ' note';

type Documents = Pick<Comparison, 'documents'>;

/** The errors that pass every filter. Each chart counts those that pass all but its own. */
export function filterErrors(
  { documents }: Documents,
  all: readonly ErrorRow[],
  selection: ErrorSelection,
  remarks: ErrorRemarks,
  fields?: readonly KeyField[],
): FilteredErrors {
  const tagsOf = (row: ErrorRow): readonly string[] => filterTags(remarks.get(row.id));
  const isTagged = (row: ErrorRow): boolean =>
    selection.tag.length === 0 || tagsOf(row).some((tag) => selection.tag.includes(tag));
  const isInDocument = (row: ErrorRow): boolean =>
    selection.document.length === 0 || selection.document.includes(documents[row.document].key);

  const whole = crossFilter(all, selection, fields);
  const isNarrowed = selection.tag.length + selection.document.length > 0;
  const narrowed = isNarrowed
    ? crossFilter(all.filter(isInDocument).filter(isTagged), selection, fields)
    : whole;
  const bars = { ...whole.bars };
  for (const facet of Object.keys(bars) as Facet[]) {
    // A bar stays, at zero, when the tag or document filter leaves it no errors.
    const counts = new Map(narrowed.bars[facet].map(({ value, count }) => [value, count]));
    bars[facet] = bars[facet].map((bar) => ({ ...bar, count: counts.get(bar.value) ?? 0 }));
  }

  const totals = tally(all.flatMap(tagsOf));
  const counts = tally(whole.rows.filter(isInDocument).flatMap(tagsOf));
  const tag = [...new Set([...totals.keys(), ...selection.tag])]
    .sort((a, b) => a.localeCompare(b))
    .map((value) => ({
      value,
      label: tagLabel(value),
      count: counts.get(value) ?? 0,
      total: totals.get(value) ?? 0,
      selected: selection.tag.includes(value),
    }));
  return { rows: narrowed.rows, bars: { ...bars, tag } };
}

export function chosenFilters(
  { documents }: Documents,
  selection: ErrorSelection,
  fields: readonly KeyField[],
): ChosenFilter[] {
  const facets = facetsWith(fields);
  const labelOf = (filter: ErrorFilter, value: string): string => {
    if (filter === 'tag') return `Tag: ${tagLabel(value)}`;
    const facet = facets.find((each) => each.facet === filter);
    if (facet) return `${facet.label}: ${facetValueLabel(facet, value)}`;
    const found = documents.find(({ key }) => key === value);
    return `Document: ${found ? documentTitle(found) : value}`;
  };
  return filtersIn(selection).flatMap((filter) =>
    selection[filter].map((value) => ({ filter, value, label: labelOf(filter, value) })),
  );
}

function filterTags(remark: ErrorRemark | undefined): readonly string[] {
  if (!remark) return [];
  return remark.note.trim() ? [...remark.tags, WITH_NOTE] : remark.tags;
}

function tagLabel(tag: string): string {
  return tag === WITH_NOTE ? '(has a note)' : tag;
}

function tally(values: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export function familyIn({ family }: Parameters): ErrorFamily {
  return family === 'link' ? 'link' : 'kk';
}

/** The side whose errors are shown: the first response, unless the address names another. */
export function responseSideIn({ response }: Parameters, sides: readonly string[]): number {
  return Math.max(1, sides.indexOf(response ?? '', 1));
}

export function selectionIn(parameters: Parameters): ErrorSelection {
  return recordOf(filtersIn(parameters), (filter) => [
    ...new Set((parameters[filter] ?? '').split('|').filter(Boolean).map(unescapeValue)),
  ]);
}

/** The address's changes that set one filter. */
export function filterParameters(filter: ErrorFilter, values: readonly string[]): Parameters {
  return { [filter]: values.map(escapeValue).join('|') || undefined };
}

// Genres and tags are free text.
function escapeValue(value: string): string {
  return value.replace(/[%|]/g, encodeURIComponent);
}

function unescapeValue(value: string): string {
  return value.replace(/%25|%7C/g, decodeURIComponent);
}
