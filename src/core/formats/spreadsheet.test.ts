import { csvParseRows } from 'd3';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { csvCell, csvFile } from './spreadsheet.ts';

describe('CSV', () => {
  it.each([
    ['=SUM(1)', "'=SUM(1)"],
    ['+1', "'+1"],
    ['- distance', "'- distance"],
    ['@name', "'@name"],
    ['  =1', "'  =1"],
    ['＝1', "'＝1"],
    ['\tx', '"\'\tx"'],
    ['a;=1', '"a;=1"'],
    ['say "no", twice', '"say ""no"", twice"'],
    ['50%_a&b', '50%_a&b'],
  ])('writes the text %j as %j', (text, cell) => {
    expect(csvCell(text)).toBe(cell);
  });

  it('keeps negative numbers as numbers, and leaves missing ones empty', () => {
    expect(csvFile([[-1.5, undefined, NaN, 0]])).toBe('\uFEFF-1.5,,,0\r\n');
  });

  it('is read back by another parser', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a",;\n\r λ') }).map((rest) => `x${rest}`);
    const table = fc.array(fc.tuple(text, text));
    fc.assert(
      fc.property(table, (rows) => {
        expect(csvParseRows(csvFile(rows).slice(1))).toEqual(rows);
      }),
      { seed: 1 },
    );
  });
});
