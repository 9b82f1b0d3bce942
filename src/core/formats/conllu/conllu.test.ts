import { describe, expect, it } from 'vitest';
import { chainKeys, chainTexts, problemOf, readOne, tabbed } from '../../../testing/formats.ts';
import type { Document } from '../../doc/document.ts';
import { layerFromChains, type Layer } from '../../doc/layer.ts';
import type { Run } from '../../doc/run.ts';
import { readText } from '../read.ts';
import { writeDocuments } from '../write.ts';

const RICH = tabbed(`# newdoc id = mill
# global.Entity = eid-etype-head-other
# meta::title = The mill = a ruin
# reviewed
# speaker = Oda
# addressee = Finn
# text = Oda vio la puerta del molino ayer, rota.
1 Oda Oda PROPN _ _ 2 nsubj _ Entity=(e1-person-1-identity:Oda_Lind%2DBerg)
2 vio ver VERB _ _ 0 root _ _
3 la el DET _ _ 4 det _ Bridge=e3<e2:part|Entity=(e2[1/2]-object-3
4 puerta puerta NOUN _ _ 2 obj _ Entity=e2[1/2])|Gloss=door
5-6 del _ _ _ _ _ _ _ _
5 de de ADP _ _ 7 case _ _
6 el el DET _ _ 7 det _ Entity=(e3-place-2-infstat:new
7 molino molino NOUN _ _ 4 nmod _ Entity=e3)
8 ayer ayer ADV _ _ 2 advmod _ SpaceAfter=No
9 , , PUNCT _ _ 10 punct _ _
10 rota roto ADJ _ _ 4 amod _ Entity=(e2[2/2]-object-3)|SpaceAfter=No
11 . . PUNCT _ _ 2 punct _ _

# newpar
# text = Cayeron
0.1 ellos él PRON _ _ _ _ 1:nsubj Entity=(e4--1-link:cata)|SplitAnte=e2<e4,e3<e4
1 Cayeron caer VERB _ _ 0 root 0:root _

`);

const write = (document: Document, layer?: Layer) =>
  writeDocuments([{ document, layer }], 'conllu').text;
const row = (id: number | string, form: string, misc = '_', head: number | string = '_') =>
  `${id}\t${form}\t_\t_\t_\t_\t${head}\t_\t_\t${misc}\n`;

describe('reading CoNLL-U', () => {
  const document = readOne(RICH);
  const [layer] = document.layers;

  it('rebuilds the text, with paragraphs and a slice for each part of a multiword token', () => {
    expect(document.text).toBe('Oda vio la puerta del molino ayer, rota.\n\nCayeron');
    const slices = document.tokens.map(({ start, end }) => document.text.slice(start, end));
    expect(slices.slice(4, 6)).toEqual(['de', 'l']);
    expect(document.metadata).toEqual({ title: 'The mill = a ruin' });
    expect(document.sentences[0]).toMatchObject({ speaker: 'Oda', addressee: 'Finn' });
  });

  it('reads gaps, zeros, heads, bridges and split antecedents', () => {
    expect(chainTexts(document)).toEqual([['Oda'], ['la puerta … rota'], ['l molino'], ['∅']]);
    expect(layer.mentions[1]).toMatchObject({
      head: 9,
      bridges: [{ entity: 2, relation: 'part' }],
    });
    expect(layer.mentions[2].attributes).toEqual({ infstat: 'new' });
    expect(layer.mentions[3].cataphor).toBe(true);
    expect(layer.entities[0]).toEqual({
      id: 0,
      label: 'e1',
      type: 'person',
      name: 'Oda Lind-Berg',
    });
    expect(layer.entities[3].splitAntecedents).toEqual([1, 2]);
    expect(document.givenSyntax?.head?.[11]).toBe(12);
  });

  it('follows the declaration, also into later documents', () => {
    const text = `# newdoc id = a\n# global.Entity = etype-GRP-link\n${row(1, 'It', 'Entity=(event-1-cata)')}\n# newdoc id = b\n${row(1, 'Oda', 'Entity=(person-1-sgl)')}\n`;
    const { documents } = readText(text, 'two');
    expect(documents.map(({ layers }) => layers[0].entities[0].type)).toEqual(['event', 'person']);
    expect(documents[0].layers[0].mentions[0].head).toBeUndefined();
    expect(
      writeDocuments(
        documents.map((each) => ({ document: each })),
        'conllu',
      ).text,
    ).toBe(text);
    expect(write(documents[1])).toContain('# global.Entity = etype-GRP-link');
  });

  it('does not take a column of zeros for a parse', () => {
    expect(readOne(row(1, 'Go', '_', 0) + row(2, 'on', '_', 0)).givenSyntax).toBeUndefined();
  });

  it('reads spaces for tabs, and sentences with no blank line between them', () => {
    const loose = readOne(RICH.replaceAll('\t', '   ').replaceAll('\n\n', '\n'));
    expect(loose.layers).toEqual(document.layers);
    expect(loose.text).toBe(document.text);
  });

  it.each([
    ['Entity=e3)', '_', 14, 'never closes'],
    ['Entity=(e3-place-2-infstat:new', '_', 15, 'never opened'],
    ['Entity=(e2[2/2]-object-3)|', '', 10, '1 of 2 parts'],
    ['Entity=e3)', 'Entity=e3', 15, 'brackets'],
    ['\tver\t', '\t', 9, 'has 9'],
    ['8\tayer', '9\tayer', 16, 'expected word 8'],
    ['2\tadvmod', '40\tadvmod', 16, 'not a word'],
    ['0\troot\t_', '1\troot\t_', 8, 'cycle'],
    ['= eid-', '= id-', 2, 'neither'],
  ])('names the line when %j becomes %j', (good, bad, line, reason) => {
    const problem = problemOf(() => readOne(RICH.replace(good, bad).replaceAll('\n', '\r\n')));
    expect(problem).toMatchObject({ line, reason: expect.stringContaining(reason) });
  });
});

describe('writing CoNLL-U', () => {
  const document = readOne(RICH);
  const [layer] = document.layers;

  it.each([
    ['clean', RICH],
    ['from Windows', `\uFEFF${RICH.replaceAll('\n', '\r\n')}`],
    ['with no last line break', RICH.trimEnd()],
    ['with extra blank lines', `\n${RICH.replaceAll('\n\n', '\n\n\n')}# the end\n`],
    ['with no header', `${row(1, 'Go', 'Entity=(e1)', 0)}\n`],
  ])('gives back an unedited file that is %s', (_, text) => {
    expect(write(readOne(text))).toBe(text);
  });

  it('spells a layer afresh to the same bytes', () => {
    expect(write(document, { ...layer, origin: 'run' })).toBe(RICH);
  });

  it('drops the links to a deleted entity and keeps all else', () => {
    const edited = {
      ...layer,
      mentions: layer.mentions.filter(({ entity }) => entity !== 2),
      entities: layer.entities.filter(({ id }) => id !== 2),
    };
    const expected = RICH.replace('Bridge=e3<e2:part|', '')
      .replace(',e3<e4', '')
      .replace(/Entity=\(?e3.*/g, '_');
    expect(write(document, edited)).toBe(expected);
  });

  it('writes a changed id, title and speaker', () => {
    const sentences = document.sentences.map((sentence) => ({ ...sentence, speaker: 'Finn' }));
    const back = readOne(write({ ...document, id: 'ruin', metadata: { genre: 'x' }, sentences }));
    expect([back.id, back.metadata]).toEqual(['ruin', { genre: 'x' }]);
    expect(back.sentences.map(({ speaker }) => speaker)).toEqual(['Finn', 'Finn']);
  });

  it('keeps entity ids apart when files are joined', () => {
    const items = ['a', 'b'].map((name) => ({
      document: readOne(RICH.replace('mill', name), name),
    }));
    const [first, second] = readText(writeDocuments(items, 'conllu').text, 'both').documents;
    expect(second.layers[0].entities.map(({ label }) => label)).toEqual(['e5', 'e6', 'e7', 'e8']);
    expect(chainKeys(second.layers[0])).toEqual(chainKeys(first.layers[0]));
  });

  it("writes a run's syntax and heads for an unparsed text", () => {
    const blank = ['_', '_', '_'];
    const predictedSyntax = {
      lemma: blank,
      xpos: blank,
      feats: blank,
      upos: ['DET', 'NOUN', 'VERB'],
      head: [1, 2, -1],
      deprel: ['det', 'nsubj', 'root'],
    };
    const run = {
      layer: layerFromChains('run', 'run', [[{ start: 0, end: 2 }]]),
      predictedSyntax,
      model: 'mine',
      input: { mentions: 'gold', syntax: 'predicted' },
    };
    const item = { document: readOne('The mill\nfell', 'mill.txt'), run: run as unknown as Run };
    expect(writeDocuments([item], 'conllu').text).toBe(
      tabbed(`# newdoc id = mill
# global.Entity = eid-etype-head-other
# newpar
# sent_id = mill-1
# text = The mill fell
# postcedent_run = {"model":"mine","mentions":"gold","syntax":"predicted"}
1 The _ DET _ _ 2 det _ Entity=(e1--2
2 mill _ NOUN _ _ 3 nsubj _ Entity=e1)|SpacesAfter=\\n
3 fell _ VERB _ _ 0 root _ _

`),
    );
  });

  it('says what a poorer format loses', () => {
    expect(writeDocuments([{ document }], 'conllu').losses).toEqual([]);
    const { text, losses } = writeDocuments([{ document }], 'conll2012');
    for (const lost of [
      'zero mentions',
      'bridging links',
      'split antecedents',
      'dependency trees',
    ]) {
      expect(losses).toContain(`CoNLL-2012 cannot hold ${lost}`);
    }
    expect(readOne(text).layers[0].mentions).toHaveLength(3);
  });
});
