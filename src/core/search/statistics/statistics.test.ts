import { describe, expect, test } from 'vitest';
import { parsedDocument } from '../../../testing/parsed.ts';
import { seededRandom } from '../../ml/random.ts';
import type { CodeOf } from '../coding.ts';
import { indexLayer } from '../columns.ts';
import { findHits } from '../find.ts';
import { queryOf } from '../query.ts';
import { cataphorVerdicts, describeCoding, underCoding, type CodingRule } from './coded.ts';
import { countedOf } from './counted.ts';
import { cellText, figureText, statisticCsv, statisticLatex } from './files.ts';
import { meanOver, rateOver } from './rate.ts';
import { statisticsOf } from './statistics.ts';
import { BASES, DIRECTIONS, STATISTICS, type StatisticsSettings } from './table.ts';

const times = <Value>(length: number, value: Value) => Array.from({ length }, () => value);

describe('a rate over documents', () => {
  test('pools the counts, and ignores documents with nothing to count', () => {
    const parts = [
      { count: 1, total: 10 },
      { count: 0, total: 0 },
      { count: 9, total: 30 },
    ];
    expect(rateOver(parts)).toEqual({ count: 10, total: 40, rate: 0.25, documents: 2 });
    expect(rateOver([]).rate).toBeNaN();
  });

  test('gives none and all the bounds of Wilson', () => {
    const none = rateOver(times(5, { count: 0, total: 20 }));
    expect([none.low, none.high]).toEqual([0, expect.closeTo(0.037, 4)]);
    const all = rateOver(times(5, { count: 20, total: 20 }));
    expect([all.low, all.high]).toEqual([expect.closeTo(0.963, 4), 1]);
  });

  test('is less sure of cases that crowd into one document', () => {
    const even = rateOver(times(10, { count: 5, total: 100 }));
    const crowded = [{ count: 50, total: 100 }, ...times(9, { count: 0, total: 100 })];
    expect(rateOver(crowded).high).toBeGreaterThan(2 * even.high!);
    expect(rateOver(crowded)).toEqual(rateOver(crowded));
  });

  test('covers the true mean about 95 times in 100, even with six documents', () => {
    const random = seededRandom(7);
    const draw = () => ({ count: 20 * (random() + random() + random()), total: 10 });
    const covered = times(400, 0).filter(() => {
      const { low, high } = meanOver(times(6, 0).map(draw));
      return low! <= 3 && high! >= 3;
    });
    expect(covered.length / 400).toBeGreaterThan(0.92);
    expect(covered.length / 400).toBeLessThan(0.98);
  });
});

const TEXT = parsedDocument(
  'Before/IN/3/mark [she/PRP/3/nsubj]1 left/VBD/5/advcl [Mara/NNP/5/nsubj]1 paid/VBD/0/root [[her/PRP$/7/nmod:poss]1 bill/NN/5/obj]2 ././5/punct',
  '[This/DT/2/nsubj]3! matters/VBZ/0/root [the/DT/4/det café/NN/2/obj]3',
  '[It/PRP/2/nsubj]2 said/VBD/0/root [Tom/NNP/2/obj]4',
);
const ODD = '=R&D_1';
const CORPUS = ['news', 'news', ODD, undefined].map((genre, at) => {
  const [layer] = TEXT.layers;
  const fields: Record<string, string> = genre ? { genre } : {};
  const columns = indexLayer(TEXT, layer);
  return { key: `${at}`, title: `${at}`, fields, document: TEXT, layer, columns };
});

function tablesOf(settings: Partial<StatisticsSettings>, hasSyntax = true) {
  return statisticsOf({
    documents: CORPUS.map((each) => ({ ...countedOf(each, 'genre'), hasSyntax })),
    settings: {
      statistic: 'cataphora',
      field: 'genre',
      unit: 'sentences',
      direction: 'anaphoric',
      base: 'words',
      ...settings,
    },
  });
}

function fractions(settings: Partial<StatisticsSettings>, table: number, column = 0): string {
  const { rows } = tablesOf(settings)[table];
  return rows.map(({ cells }) => `${cells[column].count}/${cells[column].total}`).join(' ');
}

describe('the tables', () => {
  test('count cataphors against words without punctuation, or pronouns among pronouns', () => {
    expect(fractions({}, 0)).toBe('8/56 4/56 0/56 0/56 4/56');
    expect(fractions({ base: 'pronouns' }, 0)).toBe('4/12 4/12 0/12 0/12 0/12');
    expect(fractions({}, 1)).toBe('8/56 2/14 4/28 2/14');
  });

  test('count chains, and forms by position', () => {
    expect(fractions({ statistic: 'chains' }, 0)).toMatch(/^4\/16 8\/16 4\/16 0\/16/);
    const [mean] = tablesOf({ statistic: 'chains' })[2].rows[0].cells;
    expect(mean).toMatchObject({ rate: 7 / 3, median: 2 });
    expect(fractions({ statistic: 'form' }, 0)).toBe('0/4 4/12 4/12 4/4 0/0 0/0 8/16');
  });

  test('measure pronouns from the previous mention', () => {
    expect(fractions({ statistic: 'distance' }, 0).split(' ')[1]).toBe('8/8');
    expect(fractions({ statistic: 'distance', unit: 'words' }, 0).split(' ')[1]).toBe('36/8');
  });

  test('do not take a lack of syntax for a lack of cataphors', () => {
    const [{ rows, quantity }] = tablesOf({}, false);
    expect(cellText(rows[0].cells[0], quantity)).toMatchObject({ value: '–', basis: 'no words' });
  });

  test('lead to exactly the hits that they count', () => {
    const tables = STATISTICS.flatMap((statistic) =>
      [0, 1].flatMap((at) => tablesOf({ statistic, base: BASES[at], direction: DIRECTIONS[at] })),
    );
    const linked = tables.flatMap(({ rows, quantity }) =>
      rows.flatMap(({ cells, group }) =>
        cells.filter(({ query }) => query).map((cell) => ({ ...cell, group, quantity })),
      ),
    );
    expect(linked.length).toBeGreaterThan(150);
    for (const { query, group, quantity, count, total } of linked) {
      const members = CORPUS.filter(
        ({ fields }) => group === undefined || (fields.genre ?? '') === group,
      );
      const index = members.map(({ columns }) => columns);
      expect(findHits(index, queryOf(query!))).toHaveLength(quantity.isMean ? total : count);
    }
  });
});

describe('a coding', () => {
  // Every mention of the first document is accepted, and every one of the second rejected.
  const codeOf: CodeOf = ({ document }) =>
    document > 1 ? undefined : { verdict: document === 0 ? 'accepted' : 'rejected' };

  test.each<[CodingRule, string, string]>([
    ['all', '8/56', '4/12'],
    ['not-rejected', '6/56', '3/12'],
    ['accepted', '2/56', '1/12'],
  ])('under the rule %s changes the count and not the denominator', (rule, ...expected) => {
    const documents = underCoding(
      CORPUS.map((each) => countedOf(each, undefined)),
      codeOf,
      rule,
    );
    const found = BASES.map((base) => {
      const settings = {
        statistic: 'cataphora',
        unit: 'words',
        direction: 'anaphoric',
        base,
      } as const;
      const [{ count, total }] = statisticsOf({ documents, settings })[0].rows[0].cells;
      return `${count}/${total}`;
    });
    expect(found).toEqual(expected);
  });

  test('says how many cataphors are uncoded, whatever other mentions have codes', () => {
    expect(describeCoding('A', cataphorVerdicts(CORPUS, codeOf), 'accepted')).toMatch(
      /2 accepted, 2 rejected, 4 uncoded\..*too low/,
    );
  });
});

test('files keep a group’s name as text, and print the settings', () => {
  const table = tablesOf({})[1];
  expect(statisticCsv(table, ['Layer: gold.'])).toMatch(
    /\n'=R&D_1,All kinds,"Cataphors per 1,000 words",142.857,,,2,14,1,.*Layer: gold\./,
  );
  const latex = statisticLatex(table, ['Layer: gold.']);
  expect(latex).toContain('R\\&D\\_1 & All kinds & 142.9 & too few documents & 2 of 14 & 1');
  expect(latex).toContain('Layer: gold.');
  expect([0, 0.0042, 0.5, 12.34].map(figureText)).toEqual(['0.00', '0.0042', '0.50', '12.3']);
});

test('gives no rate for the kinds of cataphor that need a mark, if the layer has none', () => {
  const tableOf = (isMarked: boolean) => {
    const counted = countedOf(CORPUS[0], undefined);
    const kind = counted.kind.map((one) => (isMarked || one === 'fronted' ? one : undefined));
    const settings = { statistic: 'cataphora', base: 'words' } as StatisticsSettings;
    return statisticsOf({ documents: [{ ...counted, kind }], settings })[0];
  };
  expect(tableOf(true).rows).toHaveLength(5);
  expect(tableOf(false).rows.map(({ name }) => name)).toEqual(['All kinds', 'Fronted', 'Quoted']);
  expect(tableOf(false).note).toContain('the layer marks none');
});
