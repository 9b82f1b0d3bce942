// Mentions counted by two variables at once, with a test of their association.
import jStat from 'jstat';
import { sum } from '../../util/lists.ts';
import { counted } from '../../util/words.ts';
import { MISSING } from '../attributes.ts';
import type { CountedUnit } from './counted.ts';
import { rateOver } from './rate.ts';
import type { StatisticsSettings, StatisticTable } from './table.ts';
import { levelsIn, type Level } from './variables.ts';

interface Association {
  readonly chiSquared: number;
  readonly degrees: number;
  readonly p: number;
  /** Cramér's V. */
  readonly v: number;
  /** How many cells are expected to hold fewer than five. */
  readonly sparse: number;
  readonly leastExpected: number;
}

/** Pearson's test, with no correction for continuity. No row or column may be empty. */
export function associationIn(counts: readonly (readonly number[])[]): Association | undefined {
  const rows = counts.map((row) => sum(row, Number));
  const columns = counts.at(0)?.map((_, at) => sum(counts, (row) => row[at])) ?? [];
  const fewer = Math.min(rows.length, columns.length);
  if (fewer < 2) return undefined;
  const total = sum(rows, Number);
  const cells = counts.flatMap((row, r) =>
    row.map((count, c) => ({ count, expected: (rows[r] * columns[c]) / total })),
  );
  const chiSquared = sum(cells, ({ count, expected }) => (count - expected) ** 2 / expected);
  const degrees = (rows.length - 1) * (columns.length - 1);
  return {
    chiSquared,
    degrees,
    p: 1 - jStat.chisquare.cdf(chiSquared, degrees),
    v: Math.sqrt(chiSquared / (total * (fewer - 1))),
    sparse: cells.filter(({ expected }) => expected < 5).length,
    leastExpected: Math.min(...cells.map(({ expected }) => expected)),
  };
}

export function crossTables(
  units: readonly CountedUnit[],
  { variables = [], countsMissing }: StatisticsSettings,
): StatisticTable[] {
  if (variables.length < 2) return [];
  const isKnown = (value?: string) => value !== undefined && (countsMissing || value !== MISSING);
  const pairs = units.map(({ values: [first, second] }) =>
    [first, second].map((own) => own.filter((_, at) => isKnown(first[at]) && isKnown(second[at]))),
  );
  const [rows, columns] = variables.map((variable, side) =>
    levelsIn(
      variable,
      pairs.map((pair) => pair[side]),
    ),
  );
  const [rowOf, columnOf] = [rows, columns].map(placesOf);
  const perUnit = pairs.map(([first, second]) => {
    const counts = rows.map(() => columns.map(() => 0));
    first.forEach((value, at) => counts[rowOf.get(value)!][columnOf.get(second[at])!]++);
    return counts;
  });
  const lines = rows.map((row, r) => {
    const totals = perUnit.map((counts) => sum(counts[r], Number));
    const cells = columns.map((column, c) => ({
      ...rateOver(perUnit.map((counts, at) => ({ count: counts[r][c], total: totals[at] }))),
      query: row.query && column.query && { ...row.query, ...column.query },
    }));
    return { name: row.name, cells };
  });

  const total = sum(pairs, ([first]) => first.length);
  const leftOut = sum(units, ({ place }) => place.length) - total;
  const reason = countsMissing ? 'with no link' : 'without both values';
  const [{ name: down }, { name: across }] = variables;
  return [
    {
      title: `Mentions by ${down} and ${across}`,
      note:
        `Each row adds up to 100%. Counted: ${counted(total, 'mention')}.` +
        (leftOut > 0 ? ` Left out: ${leftOut.toLocaleString('en')} ${reason}.` : ''),
      rowHeading: down,
      quantity: { title: '% of the row’s mentions', scale: 100, of: 'mentions' },
      series: columns.map(({ name }) => name),
      rows: lines,
      test: describeTest(lines.map(({ cells }) => cells.map(({ count }) => count))),
    },
  ];
}

function placesOf(levels: readonly Level[]): Map<string | undefined, number> {
  return new Map(levels.flatMap(({ values }, at) => [...values].map((value) => [value, at])));
}

function describeTest(counts: readonly (readonly number[])[]): StatisticTable['test'] {
  const association = associationIn(counts);
  if (!association) {
    return { result: 'No test of association: it needs two rows and two columns.', caveats: [] };
  }
  const { chiSquared, degrees, p, v, sparse, leastExpected } = association;
  const cells = counts.flat().length;
  // By Cochran's rule, the test is unreliable if over a fifth of the cells expect fewer than five,
  // or any expects fewer than one.
  const isSparse = sparse > cells / 5 || leastExpected < 1;
  const chance = p < 0.001 ? '< 0.001' : `= ${p.toFixed(3)}`;
  return {
    result: `Pearson’s χ² = ${chiSquared.toFixed(2)}, df = ${degrees}, p ${chance}; Cramér’s V = ${v.toFixed(2)}.`,
    caveats: [
      isSparse &&
        `The counts are too small to trust p: ${sparse} of ${cells} cells expect fewer than 5 mentions${leastExpected < 1 ? ', and at least one fewer than 1' : ''}.`,
      'The test takes mentions to be independent. Those of one chain or text are not, so p is likely too small: go by the intervals, or fit a mixed model to the table of mentions.',
    ].filter((caveat) => typeof caveat === 'string'),
  };
}
