// Loads our CoNLL-U with udapi, through which the official CorefUD scorer reads its files.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findPythonWith } from '../../scripts/programs.mjs';
import { textOf } from '../core/doc/document.ts';
import { positionsOf } from '../core/doc/span.ts';
import { edited } from '../testing/edits.ts';
import { workspace } from '../testing/run-cli.ts';
import { CHAIN_FILE, RELATION_FILE } from '../testing/webanno.ts';
import { read, readFiles, resolve, write, writeAsync, type Document } from './index.ts';

const python = findPythonWith('udapi');

const LIST_MENTIONS = `
import json, logging, sys, udapi
# It warns of every word that has no parent.
logging.disable(logging.WARNING)
def mentions(text):
    document = udapi.Document()
    document.from_conllu_string(text)
    return [" ".join(w.form for w in m.words) + " / " + m.head.form for m in document.coref_mentions]
print(json.dumps([mentions(text) for text in json.load(sys.stdin)]))`;

const PILOT = '[The old pilot]_1 waved. [The pilot]_1 smiled at [a small boy]_2.';

function mentionsOf({ tokens, layers }: Document): string[] {
  return layers[0].mentions.map(({ spans, head = spans[0].start }) => {
    const words = positionsOf(spans).map((at) => tokens[at].form);
    return `${words.join(' ')} / ${tokens[head].form}`;
  });
}

function discontinuous(): Document[] {
  const { path } = workspace({
    'a.txt': 'Ines and, later, Tom came. They sat down.',
    'a.ann': 'T1\tMention 0 8;17 20\tInes and Tom\nT2\tMention 27 31\tThey\n*\tCoreference T1 T2\n',
  });
  return readFiles(path('a.ann'));
}

test('a text with no trees gets its heads from the parser, and no trees', async () => {
  const { text, notes } = await writeAsync(read(PILOT), 'conllu');
  const [back] = read(text);
  expect(mentionsOf(back)).toEqual([
    'The old pilot / pilot',
    'The pilot / pilot',
    'a small boy / boy',
  ]);
  expect(back.givenSyntax).toBeUndefined();
  expect(notes).toEqual([expect.stringContaining('the parser’s')]);
});

test('without a parse, the first word is stated as the head, with a note', async () => {
  const russian = read('[Старый лоцман]_1 помахал. [Он]_1 улыбнулся.');
  for (const { text, notes } of [
    write(read(PILOT), 'conllu'),
    await writeAsync(russian, 'conllu'),
  ]) {
    for (const { head, spans } of read(text)[0].layers[0].mentions)
      expect(head).toBe(spans[0].start);
    expect(notes).toEqual([expect.stringContaining('first word')]);
  }
});

test('CoNLL-U with no heads comes back as it was, and gets them once it is edited', async () => {
  const headless = write(read(PILOT), 'conllu').text.replaceAll(/(\(e\d)--1/g, '$1');
  const [document] = read(headless);
  expect(document.layers[0].mentions[0].head).toBeUndefined();
  expect(await writeAsync(document, 'conllu')).toEqual({ text: headless, losses: [] });
  const changed = edited(document, {
    kind: 'addMention',
    spans: [{ start: 3, end: 4 }],
    entity: 'new',
  });
  const [back] = read((await writeAsync(changed, 'conllu')).text);
  expect(
    back.layers[0].mentions.map(({ head }) => textOf(back, [{ start: head!, end: head! + 1 }])),
  ).toEqual(['pilot', 'waved', 'pilot', 'boy']);
});

test.skipIf(!python)('udapi finds the mentions and heads that we find', async () => {
  const sample = read(readFileSync('public/samples/anselm-okoro.conllu'))[0];
  const spans = [
    { start: 0, end: 2 },
    { start: 3, end: 4 },
  ];
  const treed = read(
    '# newdoc id = a\n# global.Entity = GRP-etype\n1\tInes\t_\t_\t_\t_\t0\troot\t_\tEntity=(1-person)\n' +
      [2, 3, 4].map((id) => `${id}\tw${id}\t_\t_\t_\t_\t1\tdep\t_\t_\n`).join(''),
  )[0];
  const sources = [
    read(PILOT),
    discontinuous(),
    read(CHAIN_FILE),
    read(RELATION_FILE),
    read(write(sample, 'conll2012').text),
    read(write(sample, 'jsonl').text),
    [edited(treed, { kind: 'addMention', spans, entity: 'new' })],
    [await resolve('Before she left, Mara paid the old ferryman.', { fast: true })],
    [...read(PILOT, { name: 'b' }), ...discontinuous()],
  ];
  const texts = sources.map((documents) => write(documents, 'conllu').text);
  for (const documents of sources) texts.push((await writeAsync(documents, 'conllu')).text);

  const output = execFileSync(python!, ['-c', LIST_MENTIONS], { input: JSON.stringify(texts) });
  const theirs: string[][] = JSON.parse(String(output));
  expect(theirs.map((mentions) => mentions.toSorted())).toEqual(
    texts.map((text) => read(text).flatMap(mentionsOf).toSorted()),
  );
  expect(theirs[1]).toEqual(['Ines and Tom / Ines', 'They / They']);
});
