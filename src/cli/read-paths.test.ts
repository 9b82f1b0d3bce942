import { expect, onTestFinished, test, vi } from 'vitest';
import { MMAX_PROJECT } from '../testing/other-tools.ts';
import { workspace } from '../testing/run-cli.ts';
import { gumFiles } from '../testing/small-corpus.ts';
import { readPaths, readPlacedPaths } from './read-paths.ts';

const TEXT = gumFiles('GUM_a');
const FILES = {
  'gum/train/conllu/GUM_a.conllu': TEXT.conllu,
  'gum/train/ontogum-conll/GUM_a.conll': TEXT.ontogum,
  'gum/train/ptb/GUM_a.ptb': TEXT.ptb,
  'gum/train/webanno-tsv/GUM_a.tsv': TEXT.tsv,
};

function captureStderr() {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  return () => write.mock.calls.map(([text]) => text).join('');
}

test('a split of GUM gives each text once, and says what was chosen', () => {
  const stderr = captureStderr();
  const placed = readPlacedPaths([workspace(FILES).path('gum/train')]);
  expect(placed).toMatchObject([{ corpus: 'GUM', split: 'train' }]);
  expect(placed[0].document.sentences[0].tree).toBeDefined();
  expect(stderr()).toMatch(
    /GUM: 1 document \(1 train\), read from conllu.*OntoGUM.*poorer format/s,
  );
});

test('OntoGUM is read when its own folder is named', () => {
  const stderr = captureStderr();
  const { path } = workspace(FILES);
  const placed = readPlacedPaths([path('gum/train/conllu'), path('gum/train/ontogum-conll')]);
  expect(placed.map(({ corpus }) => corpus)).toEqual(['GUM', 'OntoGUM']);
  expect(placed[1].document.givenSyntax?.head).toBeDefined();
  expect(stderr()).toBe('');
});

test('a bad file in a corpus still fails', () => {
  const { path } = workspace({ ...FILES, 'gum/train/conllu/GUM_b.conllu': 'not a row' });
  expect(() => readPaths([path('gum/train')])).toThrow('GUM_b.conllu, line 1');
  expect(readPaths([path('gum/train/webanno-tsv')])).toHaveLength(1);
});

test('OntoGUM that was named is kept, even if its richest copy came with GUM', () => {
  captureStderr();
  const richer = TEXT.conllu.replace('Entity=(2)', '_');
  const { path } = workspace({ ...FILES, 'gum/train/ontogum-conllu/GUM_a.conllu': richer });
  const placed = readPlacedPaths([path('gum/train/ontogum-conll'), path('gum/train')]);
  expect(placed.map(({ corpus }) => corpus)).toEqual(['GUM', 'OntoGUM']);
});

test('a .mmax file stands for its words, markables and scheme', () => {
  const stderr = captureStderr();
  const { path } = workspace({ ...MMAX_PROJECT });
  const [document, ...others] = readPaths([path('mill/mill.mmax')]);
  expect(document.layers[0].mentions).toHaveLength(5);
  expect(document.source?.scheme?.fields).toHaveLength(3);
  expect([others, stderr()]).toEqual([[], '']);
});
