import { toCsv } from '../report/csv.ts';
import { column, type Cell } from '../report/table.ts';
import { groupBy, sum } from '../util/lists.ts';
import type { Code, CodeOf } from './coding.ts';
import type { Hit } from './find.ts';
import type { SearchedDocument } from './searched.ts';
import { rateOver, type Rate } from './statistics/rate.ts';
import { chapterLabel, chapterOf, mentionsIn, searchedChapters, type Units } from './units.ts';

export interface CodedSearch {
  readonly documents: readonly SearchedDocument[];
  readonly hits: readonly Hit[];
  /** If there is a sample, only the codes of its hits count. */
  readonly sample?: readonly Hit[];
  readonly codeOf: CodeOf;
  readonly categories: readonly string[];
  /** The documents that cannot answer the query. They count for nothing in its rate. */
  readonly unable?: readonly SearchedDocument[];
}

export interface RateRow {
  readonly label: string;
  /** What the denominator counts. */
  readonly among: 'mentions' | 'coded hits';
  readonly rate: Rate;
  /** A sample's share, scaled to all the hits. */
  readonly estimate?: { readonly count: number; readonly low?: number; readonly high?: number };
}

export interface RateGroup {
  /** The documents' value of the field, when they are grouped by one. */
  readonly value?: string;
  /** How many documents or chapters it has. */
  readonly size: number;
  readonly rows: readonly RateRow[];
}

/** For all the documents, then for each value of a metadata field, or for each chapter. */
export function hitRates(
  search: CodedSearch,
  field?: string,
  { units = 'documents', byChapter = false }: { units?: Units; byChapter?: boolean } = {},
): RateGroup[] {
  const { documents, hits, sample, codeOf, categories } = search;
  const unable = new Set(search.unable);
  const parts = documents.flatMap((source) => {
    const all = searchedChapters(source);
    const shares = units === 'chapters' ? all.map((chapter) => [chapter]) : [all];
    return shares.map((chapters) => ({ source, chapters }));
  });
  const partOf = new Map(parts.flatMap(({ chapters }, at) => chapters.map((each) => [each, at])));
  const tally = (list: readonly Hit[], test: (code?: Code) => boolean): number[] => {
    const counts = parts.map(() => 0);
    for (const hit of list)
      if (test(codeOf(hit))) counts[partOf.get(chapterOf(documents, hit)!)!]++;
    return counts;
  };
  const judged = sample ?? hits;
  const mentions = parts.map(({ source, chapters }) =>
    unable.has(source) ? 0 : mentionsIn(chapters),
  );
  const found = tally(hits, () => true);
  const standing = tally(hits, (code) => code?.verdict !== 'rejected');
  const coded = tally(judged, (code) => code !== undefined);
  const shares: [string, number[]][] = [
    ['Accepted', tally(judged, (code) => code?.verdict === 'accepted')],
    ['Rejected', tally(judged, (code) => code?.verdict === 'rejected')],
    ...categories.map((category): [string, number[]] => [
      `“${category}”`,
      tally(judged, (code) => code?.category === category),
    ]),
  ];
  const isCoded = coded.some(Boolean);

  function groupOf(members: readonly number[], value?: string): RateGroup {
    const rate = (counts: number[], totals: number[]): Rate =>
      rateOver(members.map((at) => ({ count: counts[at], total: totals[at] })));
    const all = rate(found, mentions);
    const rows: RateRow[] = [{ label: 'Hits', among: 'mentions', rate: all }];
    if (isCoded && !sample) {
      rows.push({ label: 'Hits not rejected', among: 'mentions', rate: rate(standing, mentions) });
    }
    for (const [label, counts] of isCoded ? shares : []) {
      const share = rate(counts, coded);
      const estimate =
        sample &&
        estimateOf(
          share,
          sum(members, (at) => found[at]),
        );
      rows.push({ label, among: 'coded hits', rate: share, estimate });
    }
    return { value, size: members.length, rows };
  }

  const whole = groupOf([...parts.keys()]);
  if (byChapter) {
    const labels = parts.map(({ source, chapters }) =>
      chapterLabel(documents, source, chapters[0]),
    );
    return [whole, ...labels.map((label, at) => groupOf([at], label))];
  }
  const byValue = field ? groupBy(parts.keys(), (at) => parts[at].source.fields[field] ?? '') : [];
  const groups = [...byValue].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  return [whole, ...groups.map(([value, members]) => groupOf(members, value))];
}

/**
 * Scales a sample's rate to all the hits. The interval shrinks as the sample nears the whole, and
 * never contradicts what was coded.
 */
function estimateOf({ count, total, rate, low, high }: Rate, hits: number): RateRow['estimate'] {
  if (total === 0) return undefined;
  const shrinking = Math.sqrt(1 - total / hits);
  const scaled = (share: number): number => {
    const estimate = Math.round(hits * (rate + shrinking * (share - rate)));
    return Math.min(Math.max(estimate, count), count + hits - total);
  };
  if (low === undefined || high === undefined) return { count: scaled(rate) };
  return { count: scaled(rate), low: scaled(low), high: scaled(high) };
}

function percent(share: number | undefined): Cell {
  return share === undefined || Number.isNaN(share) ? undefined : Number((100 * share).toFixed(4));
}

interface RatesSource {
  readonly field?: string;
  readonly units?: Units;
  readonly coding: string;
  readonly query: string;
}

/** A line for each rate. The query is the address that repeats them. */
export function ratesCsv(
  groups: readonly RateGroup[],
  { field, units = 'documents', coding, query }: RatesSource,
): string {
  return toCsv<RateRow & { group: RateGroup }>({
    rows: groups.flatMap((group) => group.rows.map((row) => ({ group, ...row }))),
    columns: [
      column(field ?? 'group', ({ group: { value } }) =>
        value === undefined ? `All ${units}` : value || '(not given)',
      ),
      column(units, ({ group }) => group.size),
      column('what', ({ label }) => label),
      column('count', ({ rate }) => rate.count),
      column('total', ({ rate }) => rate.total),
      column('out_of', ({ among }) => among),
      column('percent', ({ rate }) => percent(rate.rate)),
      column('low', ({ rate }) => percent(rate.low)),
      column('high', ({ rate }) => percent(rate.high)),
      column('estimate', ({ estimate }) => estimate?.count),
      column('estimate_low', ({ estimate }) => estimate?.low),
      column('estimate_high', ({ estimate }) => estimate?.high),
      column('coding', () => coding),
      column('query', () => query),
    ],
  });
}
