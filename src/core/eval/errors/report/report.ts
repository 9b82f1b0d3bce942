// What an export says about some errors, and its CSV and LaTeX.
import { textOf, type Document } from '../../../doc/document.ts';
import { toCsv } from '../../../report/csv.ts';
import { latexFloats, withNeeds } from '../../../report/latex.ts';
import { column, figure, type Table } from '../../../report/table.ts';
import { groupBy } from '../../../util/lists.ts';
import { describeSettings, type Comparison } from '../../comparison.ts';
import { describeError } from '../describe.ts';
import {
  crossFilter,
  facetsWith,
  facetValueLabel,
  type FacetBar,
  type FacetSelection,
  type NamedFacet,
} from '../facets.ts';
import type { KeyField } from '../key-fields.ts';
import {
  ERROR_LABELS,
  ERROR_TYPES,
  type ErrorAnalysis,
  type ErrorRow,
  type ErrorType,
} from '../types.ts';

/** What a person has said of one error. */
export interface Remark {
  readonly tags: readonly string[];
  readonly note?: string;
}

export interface ContextPiece {
  readonly text: string;
  readonly main: boolean;
  readonly other: boolean;
}

/** Some of one response's errors, with all that an export says about them. */
export interface ErrorReport {
  readonly comparison: Comparison;
  readonly side: number;
  readonly analysis: ErrorAnalysis;
  readonly rows: readonly ErrorRow[];
  readonly selection?: FacetSelection;
  /** The key's fields, whose values the rows have among their facets. */
  readonly fields?: readonly KeyField[];
  /** Any further filters, in words. */
  readonly filters?: readonly string[];
  readonly remarkOf: (row: ErrorRow) => Remark | undefined;
  readonly contextOf: (document: Document, row: ErrorRow) => readonly ContextPiece[];
}

export interface Example extends Remark {
  readonly document: string;
  readonly sentence: number;
  readonly mention: string;
  readonly other?: string;
  readonly description: string;
  readonly context: readonly ContextPiece[];
}

export interface TypeLine {
  readonly type: ErrorType;
  readonly shown: number;
  readonly total: number;
  /** In CoNLL F1, from repairing every error of the type. Link errors have none. */
  readonly gain?: number;
}

export interface Breakdown extends NamedFacet {
  readonly bars: readonly FacetBar[];
}

export const GAIN_NOTE =
  'The gain is in points of CoNLL F1, from repairing all errors of that type and no others.';

export function titleOf({ comparison, side }: ErrorReport): string {
  return `Errors of ${comparison.sides[side]} on ${comparison.title}`;
}

export function settingsOf(report: ErrorReport): string[] {
  const { comparison, side, analysis, rows, selection = {}, filters = [] } = report;
  const chosen = facetsWith(report.fields)
    .filter(({ facet }) => selection[facet]?.length)
    .map((each) => {
      const labels = selection[each.facet]!.map((value) => facetValueLabel(each, value));
      return `Only ${each.label.toLowerCase()}: ${labels.join(' or ')}`;
    });
  const all = inFamiliesOf(rows, analysis).length;
  return [
    ...describeSettings(comparison, [side]),
    ...chosen,
    ...filters,
    `Errors: ${rows.length} of ${all}`,
  ];
}

/** The two families count the same faults twice, so a total covers only those on show. */
function inFamiliesOf(rows: readonly ErrorRow[], analysis: ErrorAnalysis): readonly ErrorRow[] {
  const families = new Set(rows.map(({ family }) => family));
  return analysis.rows.filter(({ family }) => families.size === 0 || families.has(family));
}

export function typeLinesOf({ rows, analysis }: ErrorReport): TypeLine[] {
  const all = inFamiliesOf(rows, analysis);
  const gains: Partial<Record<ErrorType, { conll: number }>> = analysis.gains;
  return ERROR_TYPES.map((type) => ({
    type,
    shown: rows.filter((row) => row.type === type).length,
    total: all.filter((row) => row.type === type).length,
    gain: gains[type]?.conll,
  })).filter(({ total }) => total > 0);
}

export function typeTable(report: ErrorReport): Table<TypeLine> {
  return {
    rows: typeLinesOf(report),
    columns: [
      column('Error type', ({ type }) => ERROR_LABELS[type]),
      figure('Selected', ({ shown }) => shown, String),
      figure('All', ({ total }) => total, String),
      figure('Gain', ({ gain }) => gain, points),
    ],
  };
}

/** The facets that tell the errors apart, and always their type. Free text is left out: each error would get its own bar. */
export function breakdownsOf({ rows, fields = [] }: ErrorReport): Breakdown[] {
  const closed = fields.filter(({ field }) => field.kind !== 'text');
  const { bars } = crossFilter(rows, {}, closed);
  return facetsWith(closed)
    .map((each) => ({ ...each, bars: bars[each.facet] }))
    .filter(({ facet, bars: own }) => own.length > (facet === 'type' ? 0 : 1));
}

export function exampleOf(
  { comparison, remarkOf, contextOf }: ErrorReport,
  row: ErrorRow,
): Example {
  const { document } = comparison.documents[row.document];
  const remark = remarkOf(row);
  return {
    tags: remark?.tags ?? [],
    note: remark?.note,
    document: document.id,
    sentence: document.sentences.findIndex(({ end }) => row.spans[0].start < end) + 1,
    mention: textOf(document, row.spans),
    other: row.otherSpans && textOf(document, row.otherSpans),
    description: describeError(document, row),
    context: contextOf(document, row),
  };
}

export function points(share: number | undefined): string {
  return share === undefined ? '–' : (100 * share).toFixed(2).replace('-', '−');
}

/** A line for each error. The settings are a column, so the file stays one plain table. */
export function errorsCsv(report: ErrorReport): string {
  const settings = settingsOf(report).join(' | ');
  const rows = report.rows.map((error) => ({ error, ...exampleOf(report, error) }));
  type Row = (typeof rows)[number];
  return toCsv<Row>({
    rows,
    columns: [
      column('document', (row) => row.document),
      column('sentence', (row) => row.sentence),
      column('words', (row) => row.mention),
      column('other_words', (row) => row.other),
      ...facetsWith().map((each) =>
        column<Row>(each.label.toLowerCase().replaceAll(' ', '_'), ({ error }) =>
          facetValueLabel(each, error.facets[each.facet]),
        ),
      ),
      column('probability', ({ error }) => error.probability),
      column('description', (row) => row.description),
      column('context', (row) => row.context.map(marked).join('')),
      column('tags', (row) => row.tags.join(', ')),
      column('note', (row) => row.note),
      column('id', ({ error }) => error.id),
      column('settings', () => settings),
      ...(report.fields ?? []).map((each) =>
        column<Row>(each.facet, ({ error }) => facetValueLabel(each, error.facets[each.facet])),
      ),
    ],
  });
}

function marked({ text, main, other }: ContextPiece): string {
  if (main) return `[${text}]`;
  return other ? `{${text}}` : text;
}

/** Booktabs tables by type, by each facet and by tag. Each can be pasted alone, with its settings. */
export function errorsLatex(report: ErrorReport): string {
  const notes = settingsOf(report);
  const titleBy = (heading: string): string => `${titleOf(report)}, by ${heading.toLowerCase()}`;
  const counts = (heading: string, rows: readonly { label: string; count: number }[]): string =>
    latexFloats<(typeof rows)[number]>({
      title: titleBy(heading),
      notes,
      rows,
      columns: [
        column(heading, ({ label }) => label),
        figure('Errors', ({ count }) => count, String),
        figure('%', ({ count }) => ((100 * count) / report.rows.length).toFixed(1)),
      ],
    });
  const given = report.rows.flatMap((row) => report.remarkOf(row)?.tags ?? []);
  const tags = [...groupBy(given, String)].map(([label, all]) => ({ label, count: all.length }));
  const floats = [
    latexFloats({ ...typeTable(report), title: titleBy('type'), notes: [GAIN_NOTE, ...notes] }),
    ...breakdownsOf(report)
      .filter(({ facet }) => facet !== 'type')
      .map(({ label, bars }) => counts(label, bars)),
    ...(tags.length > 0 ? [counts('Tag', tags)] : []),
  ];
  return withNeeds(floats.join('\n'));
}
