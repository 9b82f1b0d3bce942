import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chainTexts, problemOf, readOne } from '../../../testing/formats.ts';
import * as tools from '../../../testing/other-tools.ts';
import { hasShared, sharedPath } from '../../../testing/shared.ts';
import { readText } from '../read.ts';

const json = (value: unknown, indent?: number) => JSON.stringify(value, null, indent);
const reasonOf = (value: unknown) => problemOf(() => readOne(json(value), 'a.json'))?.reason;

describe('CoreNLP', () => {
  it.each([0, 2])('gives text, tags, trees and a response, indented by %i', (indent) => {
    const document = readOne(json(tools.CORENLP, indent));
    expect(document).toMatchObject({ id: 'mill', text: 'Oda left.\n\nHer mill' });
    expect(chainTexts(document)).toEqual([['Oda', 'Her']]);
    expect(document.layers[0].origin).toBe('run');
    expect(document.layers[0].mentions[0].attributes).toEqual({ form: 'PROPER' });
    expect(document.givenSyntax?.xpos?.[3]).toBe('PRP$');
    expect(document.sentences[0].tree).toMatchObject({ start: 0, end: 3 });
  });

  it('reads its XML', () => {
    const withText = tools.CORENLP_XML.replace('<sentences', `<text>${'a\n'.repeat(30)}</text>$&`);
    for (const xml of [tools.CORENLP_XML, withText]) {
      expect(chainTexts(readOne(xml))).toEqual([['Oda', 'her']]);
    }
  });

  it('refuses a mention outside its sentence', () => {
    const corefs = { 1: [{ sentNum: 2, startIndex: 2, endIndex: 4 }] };
    expect(reasonOf({ ...tools.CORENLP, corefs })).toContain('is not within sentence 2');
  });
});

it.each([0, 2])('Stanza gives chains, trees and multiword tokens, indented by %i', (indent) => {
  const document = readOne(json(tools.STANZA, indent));
  expect(document.text).toMatch(/^Oda sale del mar\sElla/);
  expect(chainTexts(document)).toEqual([['Oda', 'Ella'], ['l mar']]);
  expect(document.givenSyntax?.head?.[0]).toBe(1);
});

describe('Label Studio', () => {
  it('gives each annotation a layer, with chains from relations or numbered labels', () => {
    const document = readOne(tools.LABEL_STUDIO);
    expect(document).toMatchObject({ id: 'task-7', metadata: { genre: 'tale' } });
    expect(document.layers.map((layer) => [layer.name, chainTexts(document, layer)])).toEqual([
      ['annotator 1', [['Oda', 'her'], ['It']]],
      ['annotator 2', [['her mill', 'It']]],
    ]);
    expect(document.layers[0].entities[0].type).toBe('PER');
  });

  it('reads the file of one annotation that a target storage gets', () => {
    const [{ annotations, ...task }] = JSON.parse(tools.LABEL_STUDIO);
    const document = readOne(json({ ...annotations[0], task }, 2), '12');
    expect([document.id, chainTexts(document)]).toEqual(['task-7', [['Oda', 'her'], ['It']]]);
  });

  it('chains by labels that name referents, but not by types', () => {
    const labelled = (label: string) =>
      readText(
        tools.labelStudio([tools.region('a', 'Oda', label), tools.region('b', 'her', label)]),
        'a',
      );
    expect(chainTexts(labelled('Oda').documents[0])).toEqual([['Oda', 'her']]);
    const typed = labelled('PER');
    expect(chainTexts(typed.documents[0])).toEqual([['Oda'], ['her']]);
    expect(typed.warnings[0].reason).toContain('no relation');
  });
});

describe('character offsets', () => {
  it('are read as pairs or as objects', () => {
    const { documents, warnings } = readText(tools.CHARACTER_OFFSETS, 'b.jsonl');
    expect(documents.map((document) => chainTexts(document))).toEqual([
      [['Oda', 'her']],
      [['Oda', 'her'], ['her mill']],
    ]);
    expect(warnings).toEqual([]);
  });

  it('may count UTF-16 units', () => {
    const record = {
      text: '🙂 Oda sold her mill.',
      clusters: [
        [
          [3, 6],
          [12, 15],
        ],
      ],
      language: 'nb',
    };
    const document = readOne(json(record));
    expect([chainTexts(document), document.language]).toEqual([[['Oda', 'her']], 'nb']);
  });

  it.each([
    [
      [
        [0, 3],
        [9, 99],
      ],
      'not a stretch of the text',
    ],
    [[[0, 3, 'Mara']], 'should hold "Mara"'],
    [
      [
        [1, 2],
        [5, 6],
      ],
      'inside words',
    ],
  ])('are refused when they are %j', (cluster, reason) => {
    expect(reasonOf({ text: 'Oda sold her mill.', clusters: [cluster] })).toContain(reason);
  });
});

it.each([
  ['Prodigy', { text: 'Oda', _input_hash: 1, spans: [] }],
  ['spaCy', { text: 'Oda', ents: [], tokens: [{ id: 0, start: 0, end: 3 }] }],
  ['doccano', { text: 'Oda', label: [[0, 3, 'PER']] }],
  ['JSON CAS', { _context: {}, _views: {} }],
  ['BookNLP', { characters: [{ agent: [], patient: [] }] }],
  ['should be a list', { sentences: ['Oda left.'] }],
])('other JSON is refused in plain words: %s', (name, record) => {
  expect(reasonOf(record)).toContain(name);
});

it.skipIf(!hasShared)('the shared cases give their chains', () => {
  const textOf = (name: string) => readFileSync(sharedPath('more-inputs', name), 'utf8');
  const cases = textOf('expected.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const ours = cases.filter(({ file }) => /\.(jsonl?|sacr)$/.test(file));
  expect(ours.length).toBeGreaterThan(3);
  for (const { file, chains } of ours)
    expect(chainTexts(readOne(textOf(file), file))).toEqual(chains);
});
