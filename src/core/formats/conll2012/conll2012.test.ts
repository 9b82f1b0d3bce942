import { describe, expect, it } from 'vitest';
import { chainTexts, problemOf, readOne, tabbed } from '../../../testing/formats.ts';
import { readText } from '../read.ts';
import { writeDocuments } from '../write.ts';

const FULL = tabbed(`#begin document (bc/mill); part 000
bc/mill 0 0 Oda NNP (TOP(S(NP*) - - - Finn (PERSON) (ARG0*) (4)
bc/mill 0 1 shut VBD (VP* shut 01 2 Finn * (V*) -
bc/mill 0 2 her PRP$ (NP* - - - Finn * (ARG1* (7|(4)
bc/mill 0 3 mill NN *)))) - - - Finn * *) 7)

#end document
#begin document (bc/mill); part 001
bc/mill 1 0 # SYM * - - - - * (0)

#end document
`);

describe('CoNLL-2012', () => {
  it('reads parts, tags, trees and speakers', () => {
    const { documents } = readText(FULL, 'mill');
    const [{ sentences, givenSyntax }] = documents;
    expect(documents.map(({ id }) => id)).toEqual(['bc/mill', 'bc/mill_1']);
    expect(chainTexts(documents[0])).toEqual([['Oda', 'her'], ['her mill']]);
    expect(givenSyntax).toEqual({ xpos: ['NNP', 'VBD', 'PRP$', 'NN'] });
    expect(sentences[0].speaker).toBe('Finn');
    expect(sentences[0].tree?.children[0].children).toMatchObject([
      { label: 'NP', start: 0, end: 1, children: [{ label: 'NNP', children: [] }] },
      { label: 'VP', start: 1, end: 4 },
    ]);
  });

  it('writes every column back', () => {
    const items = readText(FULL, 'mill').documents.map((document) => ({ document }));
    expect(writeDocuments(items, 'conll2012')).toEqual({ text: FULL, losses: [] });
  });

  it("reads GUM's three columns, and guesses no sentence break inside a mention", () => {
    const rows =
      '0 Go (event-1-Go%21\n1 ! _\n2 Now event-1-Go%21)\n3 . _\n4 It (event-1-Go%21)\n5 ended _\n';
    const document = readOne(tabbed(`# begin document \n${rows}# end document\n`), 'a/play.conll');
    expect(document).toMatchObject({ id: 'play', sentencesGuessed: true });
    expect(document.sentences.map(({ end }) => end)).toEqual([4, 6]);
    expect(document.layers[0].entities).toEqual([
      { id: 0, label: '1', type: 'event', name: 'Go!' },
    ]);
  });

  it('reads an empty last column, and a file with no header', () => {
    const document = readOne(tabbed('a 0 0 Oda _ _ (0)\na 0 1 left _ _ \n'));
    expect(chainTexts(document)).toEqual([['Oda']]);
  });

  it('warns of a missing end', () => {
    const { warnings } = readText(FULL.replace(/#end document\n$/, ''), 'mill');
    expect(warnings).toMatchObject([{ line: 8, reason: expect.stringContaining('cut short') }]);
  });

  it.each([
    ['\t7)', '\t-', 4, 'never closes'],
    ['(7|', '', 5, 'never opened'],
    ['\t7)', '\t7', 4, 'never closes'],
    ['\t7)', '\t8', 5, 'last column'],
    ['*))))', '*)))', 2, 'tree opens'],
    ['(VP*', '(VP', 3, 'parse column'],
    ['bc/mill\t0\t1\t', '', 3, 'word number'],
  ])('names the line when %j becomes %j', (good, bad, line, reason) => {
    const problem = problemOf(() => readOne(FULL.replace(good, bad)));
    expect(problem).toMatchObject({ line, reason: expect.stringContaining(reason) });
  });
});

describe('a letter after the number of an entity', () => {
  const chainsFor = (cells: string) => {
    const words = ['red', 'and', 'blue', 'cells', 'they'];
    const rows = cells.split(' ').map((cell, at) => `d\t0\t${at}\t${words[at]}\t${cell}\n`);
    return chainTexts(readOne(`#begin document (d)\n${rows.join('')}#end document\n`));
  };

  it('marks the parts of a discontinuous mention, as in CRAFT', () => {
    expect(chainsFor('(3a) - (4 (3a)|4) (3)')).toEqual([['red … cells', 'they'], ['blue cells']]);
  });

  it('is part of the label if some such mention would have one part', () => {
    expect(chainsFor('(3a) - (3b) - (3a)')).toEqual([['red', 'they'], ['blue']]);
  });
});
