import { expect, test } from 'vitest';
import { readFiles } from '../../../core/formats/corpus/read-files.ts';
import { readText } from '../../../core/formats/read.ts';
import { writeDocuments } from '../../../core/formats/write.ts';
import { annotator } from '../../../testing/annotators.ts';
import { CHAIN_XMI, PROJECT, projectZip } from '../../../testing/xmi.ts';
import { groupFiles, groupsOfFile } from './grouping.ts';

/** A file holds the texts that its path names, or both. */
function sidesOf(...paths: string[]) {
  const outcomes = paths.map((file) => {
    const named = ['ferry', 'pear'].filter((text) => file.includes(text));
    const texts = named.length > 0 ? named : ['ferry', 'pear'];
    const documents = texts.flatMap((text) => readText(`The ${text} fell.`, text).documents);
    return { file, place: {}, documents, warnings: [] };
  });
  return groupFiles(outcomes).map(({ name, files }) => `${name} ${files.length}`);
}

test.each([
  [
    ['a.conll', 'b.conll'],
    ['a 1', 'b 1'],
  ],
  [['out_ferry.conll', 'out_pear.conll'], ['out 2']],
  [['sys.zip/dev/ferry.conll', 'sys.zip/test/pear.conll'], ['sys 2']],
  [
    ['anna/ferry.tsv', 'ben/pear.tsv'],
    ['anna 1', 'ben 1'],
  ],
  [
    ['all/anna/ferry.tsv', 'all/anna/pear.tsv', 'all/ben/ferry.tsv'],
    ['anna 2', 'ben 1'],
  ],
  [
    ['ferry.anna.tsv', 'ferry.ben.tsv', 'pear.anna.tsv', 'pear.ben.tsv'],
    ['anna 2', 'ben 2'],
  ],
  [
    ['runs/seed-1.jsonl', 'runs/seed-2.jsonl'],
    ['seed-1 1', 'seed-2 1'],
  ],
])('%j are the sides %j', (paths, sides) => {
  expect(sidesOf(...paths)).toEqual(sides);
});

test('layer files join the side that is named inside them', () => {
  const outcomes = [
    ['1', 'ferry', 'A'],
    ['2', 'pear', 'B'],
    ['3', 'pear', 'A'],
  ].map(([file, text, name]) => {
    const [document] = readText(`The ${text} fell.`, text).documents;
    const written = writeDocuments([{ document, layer: annotator(name, [1]) }], 'layer');
    return { file, place: {}, ...readText(written.text, file) };
  });
  expect(groupFiles(outcomes).map(({ name, files }) => `${name} ${files.length}`)).toEqual([
    'A 2',
    'B 1',
  ]);
});

test('each person of an INCEpTION project is a side, the curator first', () => {
  const bytes = projectZip({
    'a.txt/ben': CHAIN_XMI.replace('Ines', 'Oona'),
    ...PROJECT,
    'quay.txt/anna': CHAIN_XMI.replace('Tom', 'Tim'),
  });
  const sides = groupFiles(readFiles([{ name: 'p.zip', bytes }]));
  expect(sides.map(({ name, files }) => `${name} ${files.length}`)).toEqual([
    'curation 1',
    'ben 2',
    'anna 2',
  ]);
});

test.each([
  ['bad.jsonl', ['a.jsonl'], ['a']],
  ['bad.jsonl', ['a.jsonl', 'b.jsonl'], []],
  ['b/bad.jsonl', ['a/out.jsonl', 'b/out.jsonl'], ['b']],
  ['c/bad.jsonl', ['a/out.jsonl', 'b/out.jsonl'], []],
])('the unreadable %s, given with %j, is laid to %j', (bad, good, names) => {
  const { documents } = readText('The ferry sank.', 'ferry');
  const groups = groupFiles(good.map((file) => ({ file, place: {}, documents, warnings: [] })));
  const unread = { file: bad, place: {}, documents: [], warnings: [] };
  expect(groupsOfFile(unread, groups).map(({ name }) => name)).toEqual(names);
});
