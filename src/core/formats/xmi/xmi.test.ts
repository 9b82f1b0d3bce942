import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { chainKeys, chainTexts, problemOf, readOne } from '../../../testing/formats.ts';
import { hasShared, sharedPath } from '../../../testing/shared.ts';
import {
  ANNOTATOR_XMI,
  at,
  CHAIN_XMI,
  FERRY,
  PROJECT,
  projectZip,
  RELATION_XMI,
  SEGMENTS,
  xmiOf,
} from '../../../testing/xmi.ts';
import { NOT_REFERRING } from '../build-layer.ts';
import { readFiles } from '../corpus/read-files.ts';
import { readFile, readText } from '../read.ts';
import { writeDocuments } from '../write.ts';

const warningsOf = (xmi: string): string[] =>
  readText(xmi, 'a').warnings.map(({ reason }) => reason);
const refusalOf = (bytes: Uint8Array, name = 'a.xmi'): string | undefined =>
  problemOf(() => readFile({ name, bytes }))?.reason;

describe('INCEpTION', () => {
  it('reads chains at UTF-16 offsets, and an expletive as not referring', () => {
    const document = readOne(CHAIN_XMI);
    expect(chainTexts(document)).toEqual([['Ines', 'she'], ['Tom', 'him'], ['It']]);
    expect(document.sentences).toHaveLength(3);
    const [{ entities, mentions }] = document.layers;
    expect(entities[0].type).toBe('person');
    expect(mentions.map(({ attributes }) => attributes)).toEqual([
      undefined,
      undefined,
      NOT_REFERRING,
      undefined,
      undefined,
    ]);
    expect(warningsOf(CHAIN_XMI)).toEqual([]);
  });

  it('reads spans with relations, and names the layers that it leaves', () => {
    const document = readOne(RELATION_XMI);
    expect(chainTexts(document)).toEqual([['Ines', 'she'], ['Tom'], ['It']]);
    expect(document.layers[0].mentions[0].attributes).toEqual({ number: 'sg' });
    expect(document.layers[0].mentions[2].attributes).toMatchObject(NOT_REFERRING);
    expect(warningsOf(RELATION_XMI)).toEqual(['these layers were not kept: NamedEntity (1)']);
  });

  it('keeps offsets past a control character, and splits a word that a mention cuts', () => {
    const rows = [...SEGMENTS, `custom:Mention 2 ${at('rain')}`];
    const document = readOne(xmiOf(rows, FERRY.replace(' ', '&#1;')));
    expect(document.text).toBe(FERRY);
    expect(chainTexts(document)).toEqual([['rain']]);
  });

  it.each([
    [CHAIN_XMI.replace('next="3"', 'next="99"'), 'next refers to 99'],
    [xmiOf(['custom:Mention 2 sofa="1" begin="3" end="900"']), 'offsets 3 to 900'],
    [CHAIN_XMI.slice(0, -30), 'UIMA XMI is damaged'],
    [
      xmiOf([], '&b;').replace('?>', '?><!DOCTYPE x [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>'),
      'UIMA XMI is damaged',
    ],
  ])('refuses a faulty file with its line (%#)', (xmi, reason) => {
    const line = expect.any(Number);
    expect(problemOf(() => readOne(xmi))).toMatchObject({
      line,
      reason: expect.stringContaining(reason),
    });
  });

  it.each(['\xAC\xED\0\x05sr', 'UIMA\0\0\0\x01', 'AMIU\x04\0\0\0'])(
    'names a binary CAS (%#)',
    (opening) => {
      expect(refusalOf(Buffer.from(opening, 'latin1'), 'a.bin')).toContain('binary UIMA CAS');
    },
  );
});

describe('CorefAnnotator', () => {
  it('reads version 2, with groups, flags and gaps', () => {
    const document = readOne(ANNOTATOR_XMI);
    const [{ entities, mentions }] = document.layers;
    expect(entities.map(({ name }) => name)).toEqual([
      'Ines',
      'Tom',
      'the payment',
      'Ines and Tom',
    ]);
    expect(entities[0].attributes).toEqual({ 'Main character': 'yes' });
    expect(entities[3].splitAntecedents).toEqual([0, 1]);
    expect(mentions.map(({ spans }) => spans.length)).toEqual([1, 1, 2, 1]);
    expect(mentions[3].attributes).toEqual({ Ambiguous: 'yes' });
  });

  it.each(['v0', 'v1'])('reads %s, whose mentions are annotations', (version) => {
    const rows = [
      'Entity 2 Label="the payment"><Flags>Generic</Flags>',
      `Mention 3 ${at('paid')} Entity="2" Discontinuous="4"`,
      `DetachedMentionPart 4 ${at('off')} Mention="3"`,
      `Mention 5 ${at('It')} Entity="2" Flags="6"`,
    ];
    const flags = 'cas:StringArray 6><elements>Expletive</elements>';
    const [{ entities, mentions }] = readOne(
      xmiOf([...rows.map((row) => `${version}:${row}`), flags]),
    ).layers;
    expect(mentions.map(({ spans, entity }) => [spans.length, entity])).toEqual([
      [1, 0],
      [2, 1],
    ]);
    expect(mentions[0].attributes).toMatchObject(NOT_REFERRING);
    expect(entities[1].attributes).toEqual({ Generic: 'yes' });
  });
});

describe('a project', () => {
  it('has a document for each text, and a layer for each person', () => {
    const outcomes = readFiles([{ name: 'Ferry.zip', bytes: projectZip(PROJECT) }]);
    expect(outcomes.flatMap(({ error }) => error ?? [])).toEqual([]);
    const filled = outcomes.filter(({ documents }) => documents.length > 0);
    expect(new Set(filled.map(({ place }) => place.corpus))).toEqual(new Set(['Ferry']));
    const layers = filled.flatMap(({ documents }) =>
      documents.map((each) => [
        each.id,
        each.layers.map(({ name, mentions }) => `${name} ${mentions.length}`),
      ]),
    );
    expect(Object.fromEntries(layers)).toEqual({
      ferry: ['curation 5', 'anna 5', 'ben 4'],
      quay: ['anna 5'],
      tide: [],
    });
  });

  it('puts layers with different tokens on one text', () => {
    const works = {
      'a.txt/anna': CHAIN_XMI,
      'a.txt/ben': xmiOf([...SEGMENTS, `custom:Mention 2 ${at('In')}`]),
    };
    const [document] = readFiles([{ name: 'p.zip', bytes: projectZip(works) }]).flatMap(
      ({ documents }) => documents,
    );
    expect(document.layers.map((layer) => chainTexts(document, layer)[0])).toEqual([
      ['Ines', 'she'],
      ['In'],
    ]);
  });

  it('says how to export one that has only serialised CASes', () => {
    const outcomes = readFiles([{ name: 'p.zip', bytes: projectZip(PROJECT, false) }]);
    const advice = expect.stringMatching(/Java-serialised.*UIMA CAS XMI/);
    expect(outcomes.flatMap(({ error }) => error?.reason ?? [])).toEqual([advice, advice]);
  });
});

describe('gzip', () => {
  const packed = gzipSync('[Ines]_1 said [she]_1 would.');

  it('opens as what is inside, alone, joined or in a zip', () => {
    const outcomes = readFiles([
      { name: 'a.txt.gz', bytes: packed },
      { name: 'b.gz', bytes: Buffer.concat([packed, gzipSync(' [She]_1 did.')]) },
      {
        name: 'z.zip',
        bytes: zipSync({ 'c.xmi.gz': gzipSync(CHAIN_XMI), 'd.gz': packed.subarray(0, 20) }),
      },
    ]);
    const read = outcomes.map(({ documents: [document], error }) =>
      error ? error.file : `${document.id} ${document.layers[0].mentions.length}`,
    );
    expect(read).toEqual(['a 2', 'b 3', 'c 5', 'z.zip/d.gz']);
  });

  it('refuses damage, a size past the limit, and what is packed twice', () => {
    expect(refusalOf(packed.with(-8, packed.at(-8)! ^ 1))).toContain('damaged');
    expect(refusalOf(packed.with(-1, 0x20))).toContain('limit of 256 MB');
    expect(refusalOf(gzipSync(packed))).toContain('twice');
    expect(refusalOf(gzipSync(strToU8(`${'\0'.repeat(257)}ustar`)))).toContain('tar archive');
  });
});

it('writes what reads back the same, and says what it loses', () => {
  const document = readOne(readFileSync('public/samples/anselm-okoro.conllu', 'utf8'));
  const back = readOne(writeDocuments([{ document }], 'xmi').text);
  expect(back.text).toBe(document.text);
  expect(chainKeys(back.layers[0])).toEqual(chainKeys(document.layers[0]));
  expect(back.givenSyntax?.head).toEqual(document.givenSyntax?.head);
  expect(writeDocuments([{ document: readOne(ANNOTATOR_XMI) }], 'xmi').losses).toEqual(
    expect.arrayContaining([
      'UIMA XMI cannot hold split antecedents',
      'UIMA XMI cannot hold the names of entities',
    ]),
  );
});

describe.skipIf(!hasShared)('real files', () => {
  it.each(['Zriny_Act3.xmi.gz', 'testMultiTokenChain.xmi', 'testStackedChain.xmi'])(
    '%s has the mentions and entities that a search of its text finds',
    (name) => {
      const bytes = readFileSync(sharedPath('other-formats', 'xmi', name));
      const xml = String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes);
      const entities = new Set(xml.match(/ (Entity|first)="\d+"/g)).size;
      const mentions = xml.match(/<\w+:(Mention|SimpleLink) /g)!.length;
      const [layer] = readFile({ name, bytes }).documents[0].layers;
      expect([layer.mentions.length, layer.entities.length]).toEqual([mentions, entities]);
    },
  );
});
