import { describe, expect, it } from 'vitest';
import { chainTexts, problemOf, readOne } from '../../../testing/formats.ts';
import { CHAIN_FILE, RELATION_FILE } from '../../../testing/webanno.ts';
import { readText } from '../read.ts';

const warningsOf = (text: string) => readText(text, 'a.tsv').warnings;

describe('a chain layer', () => {
  it('has UTF-16 offsets, text on several lines, escapes and stacked links', () => {
    const document = readOne(CHAIN_FILE);
    expect(document.text).toBe('🌧 Oda shut\nher mill_race\n\nIt froze');
    expect(chainTexts(document)).toEqual([
      ['Oda', 'her'],
      ['her mill_race', 'It'],
    ]);
    expect(document.layers[0].links).toEqual([{ from: 2, to: 0, relation: 'anaphoric' }]);
    expect(warningsOf(CHAIN_FILE)).toEqual([]);
  });

  it('keeps sentences apart where decomposed accents have lengthened the text', () => {
    const text = CHAIN_FILE.replaceAll('Oda', 'Ödä'.normalize('NFD'));
    expect(readOne(text).text).toMatch(/mill_race It froze$/);
  });

  it('is cut at a bridge', () => {
    const document = readOne(CHAIN_FILE.replaceAll('*->7-1', 'bridge->7-1'));
    expect(chainTexts(document)).toEqual([['Oda', 'her'], ['her mill_race'], ['It']]);
    expect(document.layers[0].mentions[3].bridges).toEqual([{ entity: 1 }]);
  });

  it('follows the words where offsets count code points, and says so', () => {
    const text = CHAIN_FILE.replace('0-2\t', '0-1\t').replace('3-6', '2-5');
    expect(chainTexts(readOne(text))).toEqual(chainTexts(readOne(CHAIN_FILE)));
    expect(warningsOf(text)).toMatchObject([{ line: 8, reason: expect.stringMatching(/UTF-16/) }]);
  });
});

describe('span and relation layers', () => {
  const document = readOne(RELATION_FILE);
  const [layer] = document.layers;

  it('make chains of coreference alone', () => {
    expect(chainTexts(document)).toEqual([['she', 'Oda', 'her'], ['her mill'], ['Doors']]);
    expect(layer.mentions[4].bridges).toEqual([{ entity: 1, relation: 'def' }]);
  });

  it('state links from the dependent mention, whichever way they were drawn', () => {
    expect(layer.links).toEqual([
      { from: 0, to: 1, relation: 'cata' },
      { from: 3, to: 1, relation: 'ana' },
    ]);
    expect(layer.mentions.filter(({ cataphor }) => cataphor)).toMatchObject([{ id: 0 }]);
  });

  it('give a value to the annotation with its id', () => {
    expect(layer.entities.map(({ name }) => name)).toEqual(['Oda Lie', undefined, undefined]);
    expect(layer.mentions[2].attributes).toEqual({ infstat: 'a|b' });
  });

  it('take a relation with no label for coreference where no label says otherwise', () => {
    const general = RELATION_FILE.replace('custom.Coref', 'custom.Relation');
    expect(chainTexts(readOne(general.replace('|ana', '|*')))[0]).toEqual(['she', 'Oda', 'her']);
  });

  it('merge only what is labelled as coreference in a general layer', () => {
    const general = RELATION_FILE.replace('custom.Coref', 'custom.Relation');
    expect(chainTexts(readOne(general.replace('|ana', '|owns')))[0]).toEqual(['she', 'Oda']);
  });
});

it.each([
  ['a byte-order mark', (text: string) => `\uFEFF${text}`],
  ['CRLF', (text: string) => text.replaceAll('\n', '\r\n')],
  ['spaces for tabs', (text: string) => text.replaceAll('\t', '  ')],
  ['trailing tabs', (text: string) => text.replace(/^\d.*/gm, '$&\t')],
  ['blank lines', (text: string) => `\n${text.replaceAll('\n', '\n\n')}`],
])('reads a file with %s like a clean one', (_, change) => {
  for (const text of [CHAIN_FILE, RELATION_FILE]) {
    expect({ ...readOne(change(text)), source: 0 }).toEqual({ ...readOne(text), source: 0 });
  }
});

it.each([
  ['TSV 3.2', 'TSV 4.0', 1, '3.x'],
  ['left\tVBD', 'left', 13, 'columns'],
  ['11-15', '15-11', 13, 'offsets'],
  ['1-3\t11', '1-4\t11', 13, 'expected token 1-3'],
  ['2-1[0_2]', '9-1[0_2]', 17, 'no token 9-1'],
  ['2-1[0_2]', '2-1[0_8]', 17, 'id [8]'],
  ['2-1[0_2]', '2-1', 17, 'more than one'],
  ['2-1[0_2]', '2-2[0_2]', 17, 'needs a Referent'],
  ['24-26', '24-29', 16, 'sub-token'],
])('names the line where %j became %j', (from, to, line, reason) => {
  expect(problemOf(() => readOne(RELATION_FILE.replace(from, to)))).toMatchObject({
    line,
    reason: expect.stringContaining(reason),
  });
});

it('reads files that were joined', () => {
  expect(readText(CHAIN_FILE + RELATION_FILE, 'a.tsv').documents.map(({ id }) => id)).toEqual([
    'a',
    'a-2',
  ]);
});
