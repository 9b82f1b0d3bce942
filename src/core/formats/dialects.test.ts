import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as files from '../../testing/conll-dialects.ts';
import { chainKeys, chainTexts, problemOf, readOne, tabbed } from '../../testing/formats.ts';
import { hasShared, sharedPath } from '../../testing/shared.ts';
import type { Document } from '../doc/document.ts';
import { layerFromChains } from '../doc/layer.ts';
import { readFile, readText } from './read.ts';
import { writeDocuments, type FormatName } from './write.ts';

const written = (document: Document, format: FormatName): string =>
  writeDocuments([{ document }], format).text;
const reasons = (text: string): string[] =>
  readText(text, 'a').warnings.map(({ reason }) => reason);
const conll = (rows: string): string => `#begin document (d)\n${tabbed(rows)}\n#end document\n`;

describe('Universal Anaphora', () => {
  const document = readOne(files.UNIVERSAL_ANAPHORA);
  const [{ mentions, entities }, deixis] = document.layers;

  it('reads chains, gaps, zeros, sets, bridges and minimal spans', () => {
    expect(chainKeys(document.layers[0])).toHaveLength(5);
    expect(mentions).toMatchObject([
      { head: 0, attributes: { minspan: '1,2', Genericity: 'no' } },
      { entity: 1 },
      { attributes: { SemType: 'expletive', referring: 'no' } },
      { head: 8, spans: [{ end: 9 }, { start: 10 }], bridges: [{ entity: 0, relation: 'poss' }] },
      { entity: 4 },
      { entity: 0, spans: [{ start: 11 }] },
    ]);
    expect(entities).toMatchObject([{ type: 'person' }, {}, {}, {}, { splitAntecedents: [0, 1] }]);
    expect(document.tokens[11].empty).toBe(true);
    expect(chainTexts(document, deixis)).toEqual([['Oda Lie met Finn', 'then']]);
    expect(reasons(files.UNIVERSAL_ANAPHORA)).toEqual([]);
  });

  it('needs no declaration', () => {
    expect(readOne(files.UNIVERSAL_ANAPHORA.replace(/.*\n/, '')).layers).toEqual(document.layers);
  });

  it.each([3, 1])('reads the head %i where words are numbered through', (head) => {
    const text = `# global.columns = ID FORM HEAD DEPREL\n1 a 0 root\n2 b 1 x\n\n3 c 0 root\n4 d ${head} x\n`;
    expect(readOne(text).givenSyntax?.head).toEqual([-1, 0, -1, 2]);
  });

  it.each([
    ['Lie    _ _ _ _ _ _ _ _  )', 'Lie    _ _ _ _ _ _ _ _  _', 3, 'never closes'],
    ['MarkableID=b|ElementOf=3)', 'MarkableID=b))', 6, 'never opened'],
    ['MarkableID=g', 'MarkableID=b', 15, 'another entity'],
    ['|MarkableID=g', '', 15, 'should look like'],
  ])('names the line when %j becomes %j', (good, bad, line, reason) => {
    const problem = problemOf(() => readOne(files.UNIVERSAL_ANAPHORA.replace(good, bad)));
    expect(problem).toMatchObject({ line, reason: expect.stringContaining(reason) });
  });
});

describe('other coreference in CoNLL-U', () => {
  it('reads Stanza’s, whose heads are no parse', () => {
    const document = readOne(files.STANZA);
    expect(chainTexts(document)).toEqual([['Oda and her dog', 'they'], ['her']]);
    expect(document.givenSyntax).toBeUndefined();
  });

  it('reads CorefUD 0.x', () => {
    const [{ mentions, entities }] = readOne(files.EARLY_COREFUD).layers;
    expect(entities).toMatchObject([{ splitAntecedents: [1, 2] }, { type: 'person' }, {}, {}]);
    expect(mentions.slice(2)).toMatchObject([
      { attributes: { gender: 'm' } },
      { head: 4, spans: [{ end: 5 }, { start: 7 }], bridges: [{ entity: 1, relation: 'Part' }] },
      { entity: 1 },
    ]);
  });

  it('reads a column of brackets, and keeps the other columns', () => {
    const document = readOne(files.CONLLU_PLUS);
    expect(chainTexts(document)).toEqual([['Oda Lie', 'she'], ['Oda']]);
    expect(written(document, 'conllu')).toContain('NER=B-PER');
  });

  it.each(['Coref=(1)', '(1)', '_ (1)'])('reads %s at the end of a row', (end) => {
    const rows = `1 Oda _ _ _ _ _ _ _ ${end}\n2 she _ _ _ _ _ _ _ ${end}\n`;
    expect(chainTexts(readOne(`# sent_id = 1\n${tabbed(rows)}`))).toEqual([['Oda', 'she']]);
  });

  it('warns of any that it cannot read', () => {
    const text = tabbed('# newdoc\n1 Oda _ _ _ _ 0 root _ CorefTarget=4\n');
    expect(reasons(text)).toEqual([expect.stringContaining('CorefTarget')]);
  });

  it.each([files.UNIVERSAL_ANAPHORA, files.STANZA, files.EARLY_COREFUD, files.CONLLU_PLUS])(
    'writes dialect %# as CorefUD',
    (file) => {
      const document = readOne(file);
      const text = written(document, 'conllu');
      const gist = ({ layers: [layer] }: Document) => [
        chainKeys(layer),
        layer.mentions.map(({ attributes, bridges }) => [attributes, bridges]),
      ];
      expect(gist(readOne(text))).toEqual(gist(document));
      expect(text).not.toMatch(/global\.columns|coref_chains|ClusterId|EntityID|COREF/);
    },
  );
});

describe('the layouts of CoNLL', () => {
  it.each([
    'Oda 0 0 _ (0)\nsaid 0 1 _ _\nshe 0 2 _ (0)',
    'Oda 0 0 NNP (0)\nsaid 0 1 VBD _\nshe 0 2 PRP (0)',
    'd Oda (0)\nd said -\nd she (0)',
    '0 0 _ Oda (0)\n0 1 _ said -\n0 2 _ she (0)',
    'Oda (0)\nsaid -\nshe (0)',
  ])('finds the words in %j, with or without a header', (rows) => {
    for (const text of [conll(rows), tabbed(rows), rows]) {
      expect(chainTexts(readOne(text))).toEqual([['Oda', 'she']]);
    }
  });

  it('finds words in capitals before a blank column', () => {
    const rows = 'ODA 0 0 _ (0)\n, 0 1 _ _\n1990 0 2 _ _';
    expect(readOne(conll(rows)).text).toBe('ODA, 1990');
  });

  it('reads ranges, bare numbers, `_` between brackets, and universal trees', () => {
    const document = readOne(files.WITH_RANGES);
    expect(chainTexts(document)).toEqual([['Oda'], ['à le port'], ['port']]);
    expect(document.givenSyntax?.head).toEqual([1, -1, 4, 4, 1]);
  });

  it('keeps a label that has an underscore', () => {
    expect(chainTexts(readOne(conll('0 Oda (1_2)\n1 she (1_2)')))).toEqual([['Oda', 'she']]);
  });

  it('reads SemEval-2010’s lemmas and tags, and says what it leaves', () => {
    const rest = '_ _ 0 0 S S _ _ _ _';
    const text = conll(`1 Oda oda _ n _ ${rest} (1)\n2 vino _ venir _ v ${rest} _`);
    expect(readOne(text).givenSyntax).toEqual({ lemma: ['oda', 'venir'], xpos: ['n', 'v'] });
    expect(reasons(text)).toEqual([expect.stringContaining('dependencies')]);
  });

  it.each([
    ['d 0 0 _ NNP (0)\nd 0 1 _ VBD -', 'blanked out'],
    ['d - - (0)\nd - - -\nd - - (0)', 'blanked out'],
    ['d 0 0 Oda NNP (0) -\nd 0 1 left VBD - -', 'column 6'],
  ])('warns of %j', (rows, reason) => {
    expect(reasons(conll(rows))).toEqual([expect.stringContaining(reason)]);
  });
});

describe('a WebAnno span layer with shared ids', () => {
  const document = readOne(files.SHARED_IDS);

  it('is read as chains, and comes back as it was', () => {
    expect(chainTexts(document)).toEqual([['Oda Lie', 'her'], ['it']]);
    expect(document.layers[0].mentions[1].attributes?.referring).toBe('no');
    expect(written(document, 'webanno')).toBe(files.SHARED_IDS);
  });

  it('takes other chains in the same column', () => {
    const [oda, it, her] = document.layers[0].mentions.map(({ spans }) => spans[0]);
    const layer = layerFromChains('', 'run', [[oda], [it, her]]);
    const { text } = writeDocuments([{ document, layer }], 'webanno');
    expect(chainTexts(readOne(text))).toEqual([['Oda Lie'], ['it', 'her']]);
    expect(text).not.toContain('#T_CH');
  });
});

describe('brat', () => {
  const read = (annotations: string, text: string): Document =>
    readText(annotations, 'a.ann', { companion: { name: 'a.txt', bytes: Buffer.from(text) } })
      .documents[0];

  it('reads a quote whose next line looks like an id', () => {
    const document = read('T1\tMention 0 12\tthe\nA4 paper\n', 'the\nA4 paper fell');
    expect(document.layers[0].mentions[0].spans).toEqual([{ start: 0, end: 3 }]);
  });

  it('marks what does not refer, and adds no line for that', () => {
    const annotations = 'T1\tMention 0 2\tIt\nA1\tNonReferential T1\n';
    const document = read(annotations, 'It rained.');
    expect(document.layers[0].mentions[0].attributes?.referring).toBe('no');
    expect(written(document, 'brat')).toBe(annotations);
  });
});

it.each([
  ['[玛拉]_1来了。[她]_1笑了。', '玛拉', '她'],
  ['[マラ]_iは来た。[彼女]_iも', 'マラ', '彼女'],
  ['[마라]1는 왔다. [그녀]1가', '마라', '그녀'],
  ['[มารา]_1มา [เธอ]_1ยิ้ม', 'มารา', 'เธอ'],
])('ends an index where the words of %s go on', (text, ...chain) => {
  expect(chainTexts(readOne(text))).toEqual([chain]);
});

describe.skipIf(!hasShared)('public corpora, against a count of their own marks', () => {
  const each = (folder: string, extension: string) =>
    readdirSync(sharedPath('other-formats', folder))
      .filter((name) => name.endsWith(extension))
      .map((name) => sharedPath('other-formats', folder, name));
  const fileAt = (name: string) => ({ name, bytes: readFileSync(name) });
  const found = (text: string, pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map((match) => match[1]);
  const countsOf = ({ layers: [layer] }: Document) => [
    layer.mentions.length,
    layer.entities.length,
  ];

  it('Universal Anaphora', () => {
    for (const path of each('universal-anaphora', '.key')) {
      const text = readFileSync(path, 'utf8');
      const ids = [/MarkableID=(\w+)/g, /EntityID=(\w+)/g].map(
        (id) => new Set(found(text, id)).size,
      );
      expect(readText(text, path).documents.map(countsOf)).toEqual([ids]);
    }
  });

  it('OpenBoek, with its tags and trees', () => {
    for (const path of each('openboek', '.conll')) {
      const text = readFileSync(path, 'utf8');
      const ids = found(found(text, /\t(\S+)$/gm).join(' '), /\((\d+)/g);
      const [document] = readText(text, path).documents;
      expect(countsOf(document)).toEqual([ids.length, new Set(ids).size]);
      expect(document.sentences.every(({ tree }) => tree)).toBe(true);
      expect(document.givenSyntax?.xpos).toContain('LET[]');
    }
  });

  it('NARC', () => {
    for (const path of each('narc', '.ann')) {
      const text = readFileSync(path, 'utf8');
      let chains = found(text, /^(T\d+)\t/gm).map((id) => [id]);
      const mentions = chains.length;
      for (const [, ...ends] of text.matchAll(/\tCoref Arg1:(\w+) Arg2:(\w+)/g)) {
        const joined = chains.filter((chain) => ends.some((end) => chain.includes(end)));
        chains = [...chains.filter((chain) => !joined.includes(chain)), joined.flat()];
      }
      const companion = fileAt(path.replace(/ann$/, 'txt'));
      const [document] = readFile(fileAt(path), { companion }).documents;
      expect(countsOf(document)).toEqual([mentions, chains.length]);
    }
  });
});
