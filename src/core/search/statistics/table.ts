import { groupBy } from '../../util/lists.ts';
import { compareNames } from '../../util/words.ts';
import type { Query } from '../query.ts';
import type { Units } from '../units.ts';
import { withOnly, type CountedUnit } from './counted.ts';
import { meanOver, rateOver, type Rate } from './rate.ts';
import { levelsIn, type Variable } from './variables.ts';

export const STATISTICS = ['cataphora', 'chains', 'distance', 'form', 'crosstab'] as const;
export const DIRECTIONS = ['anaphoric', 'cataphoric'] as const;
export const BASES = ['words', 'pronouns'] as const;

export interface StatisticsSettings {
  readonly statistic: (typeof STATISTICS)[number];
  /** The name of what is grouped by: a metadata field, unless there is a variable. */
  readonly field?: string;
  /** One to group mentions by, or a crosstab's rows and columns. */
  readonly variables?: readonly Variable[];
  /** A crosstab has a row or column for the mentions that lack a value. */
  readonly countsMissing?: boolean;
  /** Each chapter is a group. The units must then be chapters. */
  readonly byChapter?: boolean;
  readonly units?: Units;
  readonly unit: Query['unit'];
  readonly direction: (typeof DIRECTIONS)[number];
  /** What cataphors are counted against. */
  readonly base: (typeof BASES)[number];
}

/** Parameters of the search. */
export type HitQuery = Readonly<Record<string, string | undefined>>;

export interface StatisticCell extends Rate {
  readonly median?: number;
  /** The search that finds what was counted or averaged. Absent if no query can express it. */
  readonly query?: HitQuery;
}

export interface StatisticRow {
  readonly name: string;
  /** The value of the field, for a group that has one. */
  readonly group?: string;
  /** One for each series. */
  readonly cells: readonly StatisticCell[];
}

export interface Quantity {
  readonly title: string;
  /** What a rate is multiplied by to be shown. */
  readonly scale: number;
  /** What the denominator counts, in the plural. */
  readonly of: string;
  readonly isMean?: true;
  /** What the intervals resample, if not documents. */
  readonly units?: Units;
}

export interface StatisticTable {
  readonly title: string;
  /** What exactly was counted. */
  readonly note: string;
  readonly rowHeading: string;
  readonly quantity: Quantity;
  readonly series: readonly string[];
  readonly rows: readonly StatisticRow[];
  readonly test?: { readonly result: string; readonly caveats: readonly string[] };
}

/** A bin that includes both ends. */
export interface Bin {
  readonly name: string;
  readonly from: number;
  readonly to?: number;
}

export function binsFrom(starts: readonly number[]): Bin[] {
  return starts.map((from, at) => {
    if (at === starts.length - 1) return { name: `${from} or more`, from };
    const to = starts[at + 1] - 1;
    return { name: from === to ? String(from) : `${from}–${to}`, from, to };
  });
}

export function isIn({ from, to = Infinity }: Bin, value: number): boolean {
  return value >= from && value <= to;
}

/** The share of all documents' items that pass the test. */
export function shareCell<Item>(
  perDocument: readonly (readonly Item[])[],
  test: (item: Item) => boolean,
  query?: HitQuery,
): StatisticCell {
  const parts = perDocument.map((items) => ({
    count: items.filter(test).length,
    total: items.length,
  }));
  return { ...rateOver(parts), query };
}

export function meanCell(
  perDocument: readonly (readonly number[])[],
  query?: HitQuery,
): StatisticCell {
  const parts = perDocument.map((values) => ({
    count: values.reduce((sum, value) => sum + value, 0),
    total: values.length,
  }));
  const sorted = Float64Array.from(perDocument.flat()).sort();
  const middle = (sorted.length - 1) / 2;
  const median = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  return { ...meanOver(parts), median, query };
}

/** A row for all the documents, then one for each chapter or each value of the field. */
export function groupRows(
  documents: readonly CountedUnit[],
  { field, byChapter, variables, units = 'documents' }: StatisticsSettings,
  cellsOf: (members: readonly CountedUnit[]) => StatisticCell[],
): StatisticRow[] {
  const all = { name: `All ${units}`, cells: cellsOf(documents) };
  if (field === undefined) return [all];
  if (variables?.length) {
    const levels = levelsIn(
      variables[0],
      documents.map(({ values }) => values[0]),
    );
    const rows = levels.map(({ name, values, query }) => ({
      name,
      cells: cellsOf(documents.map((unit) => withOnly(unit, values))).map((cell) => ({
        ...cell,
        query: cell.query && query && { ...cell.query, ...query },
      })),
    }));
    return [all, ...rows];
  }
  if (byChapter) {
    const rows = documents.map((unit) => ({
      name: unit.group ?? '',
      cells: cellsOf([unit]).map((cell) => ({
        ...cell,
        query: cell.query && { ...cell.query, ...unit.scope },
      })),
    }));
    return [all, ...rows];
  }
  const groups = groupBy(documents, ({ group }) => group ?? '');
  const rows = [...groups.keys()]
    .filter(Boolean)
    .sort(compareNames)
    .map((group) => ({ name: group, group, cells: cellsOf(groups.get(group)!) }));
  if (!groups.has('')) return [all, ...rows];
  return [all, ...rows, { name: '(not given)', group: '', cells: cellsOf(groups.get('')!) }];
}

export function groupedTitle(
  title: string,
  field: string | undefined,
): Pick<StatisticTable, 'title' | 'rowHeading'> {
  return {
    title: field === undefined ? title : `${title} by ${field}`,
    rowHeading: field ?? 'Documents',
  };
}

export function hasHits({ query, count, total }: StatisticCell, { isMean }: Quantity): boolean {
  return query !== undefined && (isMean ? total : count) > 0;
}
