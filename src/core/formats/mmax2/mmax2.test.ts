import { readdirSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { chainTexts } from '../../../testing/formats.ts';
import { MMAX_PROJECT, mmaxLevel, mmaxWords } from '../../../testing/other-tools.ts';
import { hasShared, sharedPath } from '../../../testing/shared.ts';
import { checkCoding } from '../../scheme/check.ts';
import { MAX_MENTION_DEPTH } from '../../util/limits.ts';
import { NOT_REFERRING } from '../build-layer.ts';
import { readFiles } from '../corpus/read-files.ts';
import { baseName } from '../input.ts';

const CHAINS = [['Oda', 'she'], ['a mill … that leaks'], ['It'], ['the roof']];
const COREF = 'mill/Markables/mill_coref_level.xml';

function open(files: Record<string, string | undefined>, rename = (name: string) => name) {
  return readFiles(
    Object.entries(files).flatMap(([name, text]) =>
      text === undefined ? [] : { name: rename(name), bytes: strToU8(text) },
    ),
  );
}

function bare(words: string, levels: Record<string, string[]>) {
  const named = Object.entries(levels).map(([name, rows]) => [
    `a_${name}_level.xml`,
    mmaxLevel(...rows),
  ]);
  const [outcome] = open({ 'a_words.xml': mmaxWords(words), ...Object.fromEntries(named) });
  return { ...outcome, document: outcome.documents[0] };
}

it('keeps the tags and lemmas of words, and names their other attributes', () => {
  const words =
    '<word id="word_1" POS="NE" lemma="Oda" who="A">Oda</word><word id="word_2">left</word>';
  const [{ documents, warnings }] = open({
    'a_words.xml': `<words>${words}</words>`,
    'a_coref_level.xml': '<markables><markable id="markable_1" span="word_1"/></markables>',
  });
  expect(documents[0].givenSyntax).toEqual({ lemma: ['Oda', '_'], xpos: ['NE', '_'] });
  expect(warnings).toEqual([
    { file: 'a_words.xml', reason: 'attributes of its words were not read: "who"' },
  ]);
});

describe('a project with sets', () => {
  it('gives its chains, sentences, marks and scheme', () => {
    const [{ documents, warnings, place }, ...others] = open(MMAX_PROJECT);
    const [document] = documents;
    const [layer] = document.layers;
    expect(chainTexts(document)).toEqual(CHAINS);
    expect([document.id, place.corpus, warnings]).toEqual(['mill', 'mill', []]);
    expect(others.map(({ passedOver }) => passedOver)).toEqual(['styles and settings of MMAX2']);
    expect(document.sentences).toMatchObject([{ end: 7 }, { start: 7, speaker: 'Bo' }]);
    expect(layer.mentions).toMatchObject([
      { attributes: { mmax_head: 'Oda' } },
      {},
      { attributes: NOT_REFERRING },
      { bridges: [{ entity: 1 }] },
      { attributes: { type: 'anaphoric', form: 'pper' } },
    ]);
    const scheme = document.source!.scheme!;
    expect(scheme.fields).toMatchObject([
      { name: 'type', kind: 'choice', guideline: 'Which kind?' },
      { name: 'form', scope: { when: { field: 'type', values: ['anaphoric'] } } },
      { name: 'mmax_head', kind: 'text' },
    ]);
    expect(checkCoding([{ document, layer }] as never, scheme)).toEqual([]);
  });

  it('reads alike from a zip, from files without folders, and without its settings', () => {
    const entries = Object.entries(MMAX_PROJECT).map(([name, text]) => [name, strToU8(text)]);
    const unset = { ...MMAX_PROJECT, 'mill/common_paths.xml': undefined };
    for (const outcomes of [
      readFiles([{ name: 'a.zip', bytes: zipSync(Object.fromEntries(entries)) }]),
      open(MMAX_PROJECT, baseName),
      open(unset),
      open({ ...unset, 'mill/mill.mmax': undefined }),
    ]) {
      const documents = outcomes.flatMap((outcome) => outcome.documents);
      expect(documents.map((document) => chainTexts(document))).toEqual([CHAINS]);
      expect(documents[0].source?.scheme?.fields).toHaveLength(3);
      expect(outcomes.flatMap(({ error }) => error ?? [])).toEqual([]);
    }
  });

  it('never lends one annotator the markables of another', () => {
    const second = ['mill.mmax', 'common_paths.xml'].map((name) => [
      `bo/${name}`,
      MMAX_PROJECT[`mill/${name}`],
    ]);
    const outcomes = open({ ...MMAX_PROJECT, ...Object.fromEntries(second) });
    expect(outcomes.flatMap(({ documents }) => documents)).toHaveLength(1);
    expect(outcomes.find(({ error }) => error)?.error).toMatchObject({
      file: 'bo/mill.mmax',
      reason: expect.stringContaining('not found: mill_coref_level.xml'),
    });
  });

  it.each([
    ['mill/mill.mmax', 'its words are in mill_words.xml'],
    ['mill/Basedata/mill_words.xml', 'needs its .mmax file and its markables'],
    [COREF, 'needs its .mmax file and its words'],
  ])('says what else %s needs', (name, reason) => {
    expect(open({ [name]: MMAX_PROJECT[name] })[0].error?.reason).toContain(reason);
  });

  it.each([
    [mmaxLevel('1', '2..99').replaceAll('\n', '\r\n'), 4, '"word_99", which is not in'],
    [mmaxLevel('3..2'), 3, 'ends before it starts'],
    [mmaxLevel('1').slice(0, -5), 4, 'is damaged'],
    ['<!DOCTYPE a [<!ENTITY b SYSTEM "b.xml">]>\n<markables>&b;</markables>', 2, 'is damaged'],
    [mmaxLevel(...Array(MAX_MENTION_DEPTH + 1).fill('1..2')), 203, 'nested'],
  ])('refuses bad markables with their file and line: %#', (text, line, reason) => {
    const [{ error }] = open({ ...MMAX_PROJECT, [COREF]: text });
    expect(error).toMatchObject({ file: COREF, line, reason: expect.stringContaining(reason) });
  });
});

describe('pointers', () => {
  it('make chains, links, cataphors and split antecedents', () => {
    const { document, warnings } = bare('her Oda Bo they she', {
      coref: [
        '1 antecedent="markable_2" type="cataphoric"',
        '2 antecedent="empty"',
        '3 antecedent="markable_77"',
        '4 antecedent="markable_2;markable_3"',
        '5 antecedent="markable_1"',
      ],
      pos: ['1 tag="PRP"'],
    });
    const [layer] = document.layers;
    expect(chainTexts(document)).toEqual([['her', 'Oda', 'she'], ['Bo'], ['they']]);
    expect(layer.links).toEqual([
      { from: 0, to: 1 },
      { from: 4, to: 0 },
    ]);
    expect(layer.mentions[0].cataphor).toBe(true);
    expect(layer.entities[2].splitAntecedents).toEqual([0, 1]);
    expect(warnings.map(({ reason }) => reason).join()).toMatch(/markable_77.*not read: "pos"/);
  });

  it('do not join two sets, nor the ends of a bridging link', () => {
    const sets = bare('Oda Bo', {
      coref: ['1 coref_set="set_1"', '2 coref_set="set_2" antecedent="markable_1"'],
    });
    const bridged = bare('mill roof', { np: ['1', '2 ref="markable_1" type="bridge"'] });
    for (const { document } of [sets, bridged]) {
      expect(document.layers[0].mentions[1]).toMatchObject({ entity: 1, bridges: [{ entity: 0 }] });
    }
  });
});

it('gives each independent level of chains a layer', () => {
  const rows = ['1 coref_class="set_1"', '2 coref_class="set_1"'];
  const { document } = bare('Oda she', { ana: rows, bo: rows.slice(1) });
  expect(document.layers.map(({ name, mentions }) => [name, mentions.length])).toEqual([
    ['ana', 2],
    ['bo', 1],
  ]);
});

it.skipIf(!hasShared)('gives the counts that a search of real markables does', () => {
  const root = sharedPath('other-formats', 'mmax2');
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(xml|mmax)$/.test(name))
    .map((name) => ({ name, bytes: readFileSync(`${root}/${name}`) }));
  const outcomes = readFiles(files);
  expect(outcomes.flatMap(({ warnings, error }) => error ?? warnings)).toEqual([]);
  expect(outcomes).toHaveLength(2);
  for (const { id, layers, sentences } of outcomes.flatMap(({ documents }) => documents)) {
    const count = (levels: string, pattern: RegExp): number =>
      files
        .filter(({ name }) => new RegExp(`${id}_(${levels})_level`).test(name))
        .flatMap(({ bytes }) => bytes.toString().match(pattern) ?? []).length;
    const markables = count('primmark|groups', /<markable /g);
    expect(layers[0].mentions).toHaveLength(markables);
    // Each pointer joins two chains.
    expect(layers[0].entities).toHaveLength(
      markables - count('primmark', /antecedent="(?!empty)/g),
    );
    expect(sentences).toHaveLength(count('sentence', /<markable /g));
  }
});
