import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { chainTexts, problemOf, readOne } from '../../testing/formats.ts';
import { LIMIT_CASES } from '../../testing/limit-cases.ts';
import { readArchive } from '../util/archive.ts';
import * as limits from '../util/limits.ts';
import { listZip } from '../util/zip-entries.ts';
import { buildLayer } from './build-layer.ts';
import { readFiles } from './corpus/read-files.ts';
import { createInput, hasMoreLines } from './input.ts';
import { readFile, readText } from './read.ts';
import { FORMAT_NAMES, writeDocuments } from './write.ts';

function read(name: string, content: string | Uint8Array) {
  return readFile({ name, bytes: typeof content === 'string' ? strToU8(content) : content });
}

it('docs/limits.md states every limit once, at its value', () => {
  const page = readFileSync('docs/limits.md', 'utf8');
  const stated = [...page.matchAll(/\*\*([\d,]+)( MB)?\*\*<!--(MAX_\w+)-->/g)].map(
    ([, figure, isBytes, name]) => [
      name,
      Number(figure.replaceAll(',', '')) * (isBytes ? 2 ** 20 : 1),
    ],
  );
  const actual = Object.entries(limits).filter(([name]) => name.startsWith('MAX_'));
  expect(stated.sort()).toEqual(actual.sort());
});

describe.each(LIMIT_CASES.filter(({ isHeavy }) => !isHeavy))('$title', (limitCase) => {
  const { file, limit, make, refusal } = limitCase;

  it('is read at the limit, and can be cloned, written and read again', () => {
    const document = structuredClone(read(file, make(limit)).documents[0]);
    for (const format of FORMAT_NAMES) writeDocuments([{ document }], format);
    const again = readOne(writeDocuments([{ document }], 'layer').text);
    expect(again.text).toBe(document.text);
  });

  it('is refused past it', () => expect(() => read(file, make(limit + 1))).toThrow(refusal));
});

describe('the large limits', () => {
  it.each([
    ['a.txt', 'Oda left.', limits.MAX_FILE_BYTES, 'limit of 256 MB'],
    ['a.zip', 'PK\x03\x04', limits.MAX_UNZIPPED_BYTES, 'limit of 512 MB'],
    ['a.docx', 'PK\x03\x04', limits.MAX_UNZIPPED_BYTES, 'limit of 512 MB'],
    ['a.pdf', '%PDF-1.7', limits.MAX_FILE_BYTES, 'limit of 256 MB'],
  ])('refuse %s by its size and opening alone', (name, opening, limit, reason) => {
    const [{ error }] = readFiles([{ name, bytes: strToU8(opening), size: limit + 1 }]);
    expect(error?.reason).toContain(reason);
  });

  it('count lines with any ending', () => {
    expect([3, 2].map((limit) => hasMoreLines('a\r\nb\rc\n', limit))).toEqual([false, true]);
  });

  it('count mentions', () => {
    const draft = { label: '1', line: 7, spans: [{ start: 0, end: 1 }] };
    const drafts = Array(limits.MAX_MENTIONS + 1).fill(draft);
    expect(() => buildLayer(drafts, createInput('a', '', []))).toThrow(
      'line 7: a document has more',
    );
  });
});

it('guesses the breaks of a book that is given as one sentence', () => {
  const words = 'Oda left . She sang . '.repeat(2000).trim().split(' ');
  const record = {
    sentences: [['Title'], words],
    clusters: [
      [
        [1, 1],
        [2, 4],
      ],
    ],
  };
  const { documents, warnings } = readText(JSON.stringify(record), 'a.jsonl');
  expect(documents[0].sentences).toHaveLength(4000);
  expect(chainTexts(documents[0])).toEqual([['Oda', 'left. She']]);
  expect(warnings[0].reason).toContain('breaks were guessed');
});

describe('a zip whose directory is wrong', () => {
  const TEXT = 'Oda left. '.repeat(10_000);
  const [CRC, SIZE, COUNT] = [16, 24, -12];

  function stating(field: number, value: number, path = 'a.txt') {
    const zip = Buffer.from(zipSync({ [path]: strToU8(TEXT) }));
    if (field < 0) zip.writeUInt16LE(value, zip.length + field);
    else zip.writeUInt32LE(value, zip.indexOf('PK\x01\x02') + field);
    return zip;
  }

  it.each([
    [SIZE, TEXT.length - 10, 'damaged'],
    [SIZE, 0, 'damaged'],
    [SIZE, TEXT.length + 1, 'damaged'],
    [CRC, 1, 'damaged'],
    [SIZE, limits.MAX_UNZIPPED_BYTES + 1, 'limit of 512 MB'],
    [COUNT, limits.MAX_ZIP_ENTRIES, 'damaged'],
    [COUNT, limits.MAX_ZIP_ENTRIES + 1, 'limit of 20,000 files'],
  ])('is refused, also as a Word document or a model: field %i is %i', (field, value, reason) => {
    const [{ error }] = readFiles([{ name: 'a.zip', bytes: stating(field, value) }]);
    const word = problemOf(() => read('a.docx', stating(field, value, 'word/document.xml')));
    const model = problemOf(() =>
      readArchive({ kind: 'a', version: 1 }, 'a', stating(field, value, 'manifest.json')),
    );
    for (const problem of [error, word, model]) expect(problem?.reason).toContain(reason);
  });

  it('is read when it is right', () => {
    expect(listZip('a', stating(SIZE, TEXT.length)).get('a.txt')?.()).toEqual(strToU8(TEXT));
  });
});

describe('what fuzzing found', () => {
  it('takes a backslash in a zip for a slash', () => {
    const bytes = zipSync({ 'c\\': new Uint8Array(), 'c\\a.txt': strToU8('Oda left.') });
    expect(readFiles([{ name: 'z.zip', bytes }]).map(({ file }) => file)).toEqual([
      'z.zip/c/a.txt',
    ]);
  });

  it('refuses WebAnno TSV that ends before its first row', () => {
    expect(() => readOne('#FORMAT=WebAnno TSV 3.3\n#Sentence.id=1')).toThrow('no words');
  });

  it.each(['\r', ' \n'])('drops the front matter of Markdown whose lines end in %j', (ending) => {
    expect(readOne(['---', 'title: A', '---', 'Oda left.'].join(ending), 'a.md').text).toBe(
      'Oda left.',
    );
  });

  it('writes a label with a star to CoNLL-2012', () => {
    const document = readOne('(S (NP* (NNP Oda)) (VP (VBD left)))', 'a.ptb');
    const again = readOne(writeDocuments([{ document }], 'conll2012').text);
    expect(again.sentences[0].tree?.children[0].label).toBe('NP_');
  });

  it('writes an empty word to WebAnno TSV', () => {
    const document = readOne('{"sentences":[["","left"]],"clusters":[[[0,0]]]}');
    const again = readOne(writeDocuments([{ document }], 'webanno').text);
    expect(again.tokens.map(({ form }) => form)).toEqual(['_', 'left']);
  });

  it.each([
    ['"start":4', '"start":2', 'overlap'],
    ['"metadata"', '"conllu":{"entityFields":"etype"},"metadata"', 'names no id'],
  ])('refuses a layer file in which %s became %s', (from, to, reason) => {
    const { text } = writeDocuments([{ document: readOne('Oda left') }], 'layer');
    expect(() => readOne(text.replace(from, to))).toThrow(reason);
  });
});
