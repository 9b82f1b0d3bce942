import { describe, expect, it } from 'vitest';
import { placeFiles } from './places.ts';
import { readSplitList } from './splits.ts';

const placed = (paths: string[], lists = new Map()) =>
  placeFiles(paths, lists).map(({ corpus, split }) => [corpus, split].filter(Boolean).join(' '));

describe('placeFiles', () => {
  it.each<[string, Record<string, string>]>([
    ['files opened singly', { 'a.conllu': '', 'test.txt': '', 'night-train.conllu': '' }],
    ['a plain folder', { 'class/news/a.conll': 'class', 'class/tales/night-train.txt': 'class' }],
    ['a zip', { 'mine.zip/Training/a': 'mine train', 'mine.zip/valid/conll/b': 'mine dev' }],
    ['a split folder alone', { 'dev/conllu/GUM_bio_x.conllu': 'GUM dev', 'test/a': 'Corpus test' }],
    ['a deep release', { 'onto/v4/data/development/data/english/bc/a.conll': 'onto dev' }],
    ['a lone treebank file', { 'en_ewt-ud-train.conllu': 'en_ewt-ud train' }],
    ['shards', { 'big/train-01.jsonl': 'big train', 'big/dev-00.jsonl': 'big dev' }],
    [
      'two languages in one folder',
      {
        'data/train.english.jsonlines': 'english train',
        'data/dev.english.jsonlines': 'english dev',
        'data/train.arabic.jsonlines': 'arabic train',
        'data/dev.arabic.jsonlines': 'arabic dev',
      },
    ],
    [
      'a folder of corpora',
      {
        'corpora/gum/train/conllu/GUM_a.conllu': 'GUM train',
        'corpora/gum/dev/ontogum-conll/GUM_b.conll': 'OntoGUM dev',
        'corpora/litbank/dev/conll/1_c_brat.conll': 'LitBank dev',
        'corpora/ewt/en_ewt-ud-dev.conllu': 'ewt dev',
        'corpora/books/d.txt': 'books',
      },
    ],
  ])('places %s', (_, expected) => {
    expect(placed(Object.keys(expected))).toEqual(Object.values(expected));
  });

  it('follows splits.md, and knows no split for what it lists elsewhere', () => {
    const list = readSplitList(
      '# Splits\r\n\r\n## dev\r\n  * A\r\n## test2\r\n  * B\r\n## train\r\n- C',
    );
    const paths = ['dep/A.conllu', 'dep/B.conllu', 'coref/ontogum/conll/C.conll', 'splits.md'];
    expect(
      placed(
        paths.map((path) => `gum-master/${path}`),
        new Map([['gum-master', list]]),
      ),
    ).toEqual(['GUM dev', 'GUM', 'OntoGUM train', 'GUM']);
  });
});
