import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainTexts, readOne, tabbed } from '../../../testing/formats.ts';
import { readText } from '../../formats/read.ts';
import { textOf, type Document } from '../../doc/document.ts';
import { alignCorpus } from './align-corpus.ts';
import { alignLayer } from './align-layer.ts';

/** Sentences are parted by `|`, and words by spaces. */
function record(words: string, clusters: number[][][], id = 'd') {
  const sentences = words.split(' | ').map((sentence) => sentence.split(' '));
  return readOne(JSON.stringify({ doc_key: id, sentences, clusters }), 'out.jsonl');
}

function aligned(from: Document, onto: Document) {
  const { layer, problems } = alignLayer(from, from.layers[0], onto);
  const found = problems.map(({ kind, words }) => `${kind}: ${words}`);
  return { chains: chainTexts(onto, layer), found, layer, problems };
}

test('case, escapes, Unicode forms and other tokens make no difference', () => {
  const key = readOne('[Zoë]_1 (“[the well-known pilot]_1”) can’t fly 🛩 [it]_2.');
  const words = "zoe\u0308 -LRB- `` the well - known pilot '' -RRB- can't fly 🛩 it .";
  expect(
    aligned(
      record(words, [
        [
          [0, 0],
          [3, 7],
        ],
        [[13, 13]],
      ]),
      key,
    ),
  ).toMatchObject({
    chains: [['Zoë', 'the well-known pilot'], ['it']],
    found: [],
  });
});

test('a dropped sentence is named, and lends no word to the next', () => {
  const key = record('Ann came . | The cat left . | The dog barked .', []);
  expect(aligned(record('Ann came . | The dog barked .', [[[3, 4]]]), key)).toMatchObject({
    chains: [['The dog']],
    found: ['missing-text: The cat left.'],
  });
});

test('rounding and leaving out are reported', () => {
  const key = record('The anti-Ines camp met again today .', [[[1, 1]]]);
  const response = record('The anti- Ines camp met again today . | Bo left', [
    [
      [1, 1],
      [2, 2],
      [8, 8],
    ],
  ]);
  const { found, problems } = aligned(response, key);
  expect(found).toEqual([
    'extra-text: Bo left',
    'rounded: anti-',
    'unplaced: Ines',
    'left-out: Bo',
  ]);
  expect(problems[1]).toMatchObject({ becameCorrect: true, file: 'out.jsonl', document: 'd' });
});

test('multiword tokens, zeros and discontinuous mentions are carried over', () => {
  const conllu = (...rows: string[]) =>
    readOne(tabbed(`# global.Entity = eid\n${rows.join('\n')}\n\n`));
  const key = conllu(
    '0.1 _ _ _ _ _ _ _ 1:nsubj _',
    '1 Vino _ _ _ _ 0 root _ _',
    '2-3 del _ _ _ _ _ _ _ _',
    '2 de _ _ _ _ 4 case _ _',
    '3 el _ _ _ _ 4 det _ _',
    '4 mar _ _ _ _ 1 obl _ _',
    '5 ayer _ _ _ _ 1 obl _ _',
    '6 azul _ _ _ _ 4 amod _ _',
  );
  const response = conllu(
    '1 Vino _ _ _ _ 0 root _ _',
    '1.1 _ _ _ _ _ _ _ 1:nsubj Entity=(e1)',
    '2 del _ _ _ _ 3 case _ _',
    '3 mar _ _ _ _ 1 obl _ Entity=(e2[1/2])',
    '4 ayer _ _ _ _ 1 obl _ _',
    '5 azul _ _ _ _ 3 amod _ Entity=(e2[2/2])',
  );
  const { layer, found } = aligned(response, key);
  expect(found).toEqual([]);
  expect(layer.mentions.map(({ spans }) => spans.map(({ start }) => start))).toEqual([[0], [4, 6]]);
});

test('parts pair with a whole document, either way', () => {
  const whole = record('Ann came . | Then she left .', [
    [
      [0, 0],
      [4, 4],
    ],
  ]);
  const parts = [
    record('Ann came .', [[[0, 0]]], 'd_0'),
    record('Then she left .', [[[1, 1]]], 'd_1'),
  ];
  const chains = (keys: Document[], responses: Document[]) =>
    alignCorpus(keys, responses).pairs.map(({ key, layer }) => chainTexts(key, layer));
  expect(chains([whole], parts)).toEqual([[['Ann'], ['she']]]);
  expect(chains(parts, [whole])).toEqual([[['Ann']], [['she']]]);
});

test('exclusive ends, a copy of the key and another text are noticed', () => {
  const words = 'Ann said the dog is hers , and it has her ball .';
  const starts = [0, 3, 5, 8, 10];
  const key = record(words, [starts.map((at) => [at, at])]);
  const problems = (response: Document) => alignCorpus([key], [response]).problems;
  expect(problems(record(words, [starts.map((at) => [at, at + 1])]))).toMatchObject([
    { kind: 'off-by-one', words: 'Ann said', reason: expect.stringContaining('exclusive') },
  ]);
  expect(problems(key)).toMatchObject([{ kind: 'equals-key' }]);
  expect(problems(record('Nothing like that', []))).toMatchObject([{ kind: 'other-text' }]);
});

test.for([
  [
    {
      text: '🛩 Ann lost her hat.',
      clusters: [
        [
          [2, 5],
          [11, 14],
        ],
      ],
      clusters_strings: [['Ann', 'her']],
    },
  ],
  [
    {
      tokens: ['🛩', 'Ann', 'lost', 'her', 'hat', '.'],
      clusters_token_offsets: [
        [
          [1, 1],
          [3, 3],
        ],
      ],
    },
  ],
  [
    {
      document: ['🛩', 'Ann', 'lost', 'her', 'hat', '.'],
      clusters: [
        [
          [1, 1],
          [3, 3],
        ],
      ],
    },
  ],
  [
    {
      b_0: [
        [
          [2, 3],
          [5, 5],
        ],
      ],
    },
    { b_0: [0, 0, 1, 1, 2, 3, 4, 5] },
  ],
])('reads and pairs a neural output: %j', (lines) => {
  const keys = [record('Bo ran .', [], 'a'), record('🛩 Ann lost her hat .', [], 'b')];
  const text = lines.map((line) => JSON.stringify(line)).join('\n');
  const { pairs, preview } = alignCorpus(keys, readText(text, 'preds.jsonl').documents);
  expect(pairs.map(({ key, layer }) => chainTexts(key, layer))).toEqual([[['Ann', 'her']]]);
  expect(preview[1]).toMatchObject({ document: 'b', words: 'her', after: 'hat.' });
});

test('under random retokenising and dropped sentences, a mention keeps its words or is named', () => {
  const word = fc.stringMatching(/^[a-e]{1,6}$/);
  const sentence = fc.record({
    words: fc.array(word, { minLength: 3, maxLength: 9 }),
    joined: fc.boolean(),
    dropped: fc.nat(5).map((draw) => draw === 3),
  });
  const property = fc.property(fc.array(sentence, { minLength: 4, maxLength: 12 }), (sentences) => {
    const key = record(sentences.map(({ words }) => `${words.join(' ')} .`).join(' | '), []);
    const kept = sentences
      .filter(({ dropped }, at) => at === 0 || !dropped)
      .map(({ words: [a, b, ...rest], joined }) =>
        [...(joined ? [a + b] : [a[0], a.slice(1), b]), ...rest, '.'].filter(Boolean),
      );
    const all = kept.flat();
    const response = record(
      kept.map((words) => words.join(' ')).join(' | '),
      all.map((_, at) => [[at, at]]),
    );
    const { layer, problems } = aligned(response, key);
    if (problems.some(({ kind }) => kind === 'other-text'))
      throw new Error('taken for another text');
    const intact = layer.mentions.filter(
      ({ id, spans }) => textOf(key, spans).replaceAll(' ', '') === all[id],
    );
    const named = problems.filter(({ kind }) =>
      ['rounded', 'left-out', 'unplaced', 'changed-text'].includes(kind),
    );
    if (named.length === 0) expect(intact).toHaveLength(all.length);
    expect(intact.length + named.length * 4).toBeGreaterThanOrEqual(all.length);
  });
  fc.assert(property, { seed: 6, numRuns: 150 });
});

test('a mention inside the key’s text that cannot be placed is a misfit', () => {
  const misfits = (keys: Document[], response: Document) =>
    alignCorpus(keys, [response]).pairs.flatMap(({ layer }) =>
      layer.mentions.flatMap(({ misfit }) => misfit?.words ?? []),
    );
  const key = record('Ann came home late . | Then sang a long song .', []);
  const added = record('Ann came home late . | Then she sang a long song .', [
    [
      [0, 0],
      [6, 6],
    ],
  ]);
  expect(misfits([key], added)).toEqual(['she']);
  const parts = [record('Ann came .', [], 'd_0'), record('Then she left .', [], 'd_1')];
  expect(misfits(parts, record('Ann came . | Then she left .', [[[1, 4]]]))).toEqual([
    expect.stringMatching(/^came.+she$/s),
  ]);
});

test('a response that renamed all its documents is paired by text', () => {
  const opening = 'The ferry to the island left the harbour long before dawn and';
  const keys = [record('Ann came .', [], 'a'), record(`${opening} sank .`, [], 'b')];
  const pairsOf = (...responses: Document[]) =>
    alignCorpus(keys, responses).pairs.map(({ key, response }) => `${key.id} ${response.id}`);
  const [same, changed] = [record('Ann came.', [], 'nw/1'), record(`${opening} sunk`, [], 'nw/2')];
  expect(pairsOf(changed, same)).toEqual(['a nw/1', 'b nw/2']);
  expect(pairsOf(changed)).toEqual([]);
  expect(pairsOf(same, keys[1])).toEqual(['b b']);
});
