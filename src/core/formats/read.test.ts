import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { chainTexts, problemOf, readOne, tabbed } from '../../testing/formats.ts';
import { borrowSyntax } from './align.ts';
import { readFiles } from './corpus/read-files.ts';
import { pairDocuments } from './pairing.ts';
import { readFile } from './read.ts';

const file = (name: string, text: string) => ({ name, bytes: strToU8(text) });
const latin = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const CONLL = tabbed('#begin document\n0 Oda (1)\n1 left _\n2 ( _\n3 she (1)\n#end document\n');
const TREES =
  '( (S (NP-SBJ (-NONE- *)) (NP (NNP Oda))\n (VP (VBD left))))\n(X (-LRB- -LRB-) (PRP she))';

describe('decoding', () => {
  it.each([
    ['', 'empty'],
    [' \r\n', 'empty'],
    ['%PDF-1.7\n', 'PDF'],
    ['\x89PNG\r\n', 'picture'],
    ['\xFF\xD8\xFF\xE0', 'picture'],
    ['BZh91AY', 'compressed'],
    ['\x7FELF\x02\x01\x01\x00', 'not a text'],
    ['caf\xC3\xA9 na\xC3\xAFve \xE9', 'not valid utf-8'],
    ['#FORMAT=WebAnno TSV 3.3\n#Text=Oda', 'no token rows'],
    ['T1\tPER 0 3\tOda\n', 'brat'],
  ])('refuses %j', (content, reason) => {
    expect(problemOf(() => readFile({ name: 'a.txt', bytes: latin(content) }))?.reason).toContain(
      reason,
    );
  });
});

describe('detection', () => {
  it('refuses a text past the limit', () => {
    expect(() => readOne('a '.repeat(10_000_001))).toThrow('20 million characters');
  });

  it('goes by content before the extension', () => {
    expect(readOne(CONLL, 'a.conllu').source?.format).toBe('conll2012');
    expect(problemOf(() => readOne('\nnot a row', 'a.conllu'))?.line).toBe(2);
  });

  it.each([
    '# Notes\n\n1 cup of flour\n2 eggs',
    '(A (small) aside.)',
    '{sighs} Well.',
    '1 In the spring of year 12 the mill fell.',
  ])('takes %j for prose', (text) => expect(readOne(text).source?.format).toBe('text'));
});

describe('trees', () => {
  it('reads a lone file, without its traces', () => {
    const { tokens, sentences } = readOne(TREES);
    expect(tokens.map(({ form }) => form)).toEqual(['Oda', 'left', '(', 'she']);
    expect(sentences[0].tree?.children[0].children.map(({ label }) => label)).toEqual(['NP', 'VP']);
    expect(problemOf(() => readOne(TREES.slice(0, -1)))?.line).toBe(3);
  });

  it('attaches them to the document of the same stem', () => {
    const [trees, owner] = readFiles([file('ptb/a.ptb', TREES), file('conll/a.conll', CONLL)]);
    expect(trees).toMatchObject({ documents: [], warnings: [] });
    expect(owner.documents[0].sentences.map(({ tree }) => tree?.end)).toEqual([2, 4]);
  });

  it('says where they do not fit', () => {
    const [trees] = readFiles([
      file('a.ptb', TREES.replace('left', 'ran')),
      file('a.conll', CONLL),
    ]);
    expect(trees.warnings[0].reason).toContain('word 2 is "ran" against "left"');
  });
});

describe('many files', () => {
  const zip = (entries: Record<string, string>) => ({
    name: 'all.zip',
    bytes: zipSync(
      Object.fromEntries(Object.entries(entries).map(([name, text]) => [name, strToU8(text)])),
    ),
  });

  it('reads past clutter and bad files', () => {
    const entries = {
      '.DS_Store': '\0',
      '__MACOSX/a': '\0',
      'LICENSE.txt': 'Free.',
      bad: '',
      'c/a': CONLL,
    };
    const outcomes = readFiles([zip(entries), file('notice_1.txt', 'Keep out.')]);
    expect(outcomes.flatMap(({ documents }) => documents.map(({ id }) => id))).toEqual([
      'a',
      'notice_1',
    ]);
    expect(outcomes.flatMap(({ error }) => error?.file ?? [])).toEqual(['all.zip/bad']);
    expect(readFiles([file('README.txt', 'Read me.')])[0].documents).toHaveLength(1);
  });

  it('refuses a zip that is too large, damaged or a word processor file', () => {
    const large = { name: 'large.zip', bytes: zipSync({ a: strToU8('text') }, { level: 0 }) };
    const directory = Buffer.from(large.bytes).indexOf('PK\x01\x02');
    new DataView(large.bytes.buffer).setUint32(directory + 24, 2 ** 30, true);
    const damaged = { name: 'a.zip', bytes: large.bytes.slice(0, 30) };
    const reasons = readFiles([large, damaged, zip({ '[Content_Types].xml': '' })]).map(
      ({ error }) => error?.reason,
    );
    expect(reasons).toEqual(
      ['512 MB', 'damaged', 'office'].map((word) => expect.stringContaining(word)),
    );
  });
});

describe('borrowSyntax', () => {
  const donor = readOne(
    tabbed(`# speaker = Finn
0.1 _ _ _ _ _ _ _ 2:dep _
1 Oda _ _ _ _ 2 nsubj _ _
2 left _ _ _ _ 0 root _ _

# newpar
1 ( _ _ _ _ 2 punct _ _
2 she _ _ _ _ 0 root _ _
`),
  );

  it("moves heads and sentences past the donor's empty nodes", () => {
    const borrowed = borrowSyntax(readOne(CONLL), donor);
    expect(borrowed.givenSyntax?.head).toEqual([1, -1, 3, -1]);
    expect(borrowed.sentences).toMatchObject([
      { start: 0, speaker: 'Finn' },
      { start: 2, end: 4, startsParagraph: true },
    ]);
    expect(borrowed.sentencesGuessed).toBeUndefined();
    expect(chainTexts(borrowed)).toEqual([['Oda', 'she']]);
  });

  it('refuses other words', () => {
    expect(() => borrowSyntax(readOne('Oda left'), donor)).toThrow('2 words against 4');
  });
});

describe('pairDocuments', () => {
  const named = (id: string, name: string) => ({
    ...readOne('Word'),
    id,
    source: { file: name, format: 'text' },
  });

  it('pairs by id, then by stem, and lists the rest', () => {
    const left = [
      named('a', 'key'),
      named('b', 'key'),
      named('c', 'k/one.conll'),
      named('d', 'key'),
    ];
    const right = [
      named('x', 'r/one.jsonl'),
      named('b_0', 'out'),
      named('a', 'out'),
      named('y', 'key'),
    ];
    const { pairs, ...rest } = pairDocuments(left, right);
    expect(pairs.map((pair) => pair.map(({ id }) => id).join())).toEqual(['a,a', 'b,b_0', 'c,x']);
    expect(rest).toEqual({ unpairedLeft: [left[3]], unpairedRight: [right[3]] });
  });

  it('always pairs two lone documents', () => {
    expect(pairDocuments([named('a', 'a')], [named('b', 'b')]).pairs).toHaveLength(1);
  });
});

it.each([
  ['\u001B[32mMara\u001B[0m paid', 'a.txt'],
  ['\u001B[1;32m[Mara]_1\u001B[m paid', 'a.txt'],
  ['{"sentences": [[" Mara ", "paid"]]}', 'a.jsonl'],
])('takes neither colour codes nor padding for part of a word: %j', (text, name) => {
  const { tokens } = readOne(text, name);
  expect(tokens.map(({ form }) => form)).toEqual(['Mara', 'paid']);
});
