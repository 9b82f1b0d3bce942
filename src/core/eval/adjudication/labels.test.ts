import { expect, it } from 'vitest';
import { annotator } from '../../../testing/annotators.ts';
import { readOne } from '../../../testing/formats.ts';
import { layerFromChains, type Layer } from '../../doc/layer.ts';
import { EMPTY_SCHEME } from '../../doc/scheme.ts';
import { adjudicate, countOpen, decisionsFollowing, disputeOf } from './adjudicate.ts';
import { withPresentNames } from './labels.ts';
import { decisionFor, withValues, type Decision } from './question.ts';

const document = readOne('one two three four five six seven eight nine ten');

function coded(name: string, attributes: Record<string, string>, end = 1): Layer {
  const layer = layerFromChains(name, 'annotator', [[{ start: 0, end }]]);
  return { ...layer, mentions: [{ ...layer.mentions[0], attributes }] };
}

const result = (layers: Layer[], decisions: Decision[] = []) =>
  adjudicate(disputeOf(document, layers), 'new', decisions);
const following = (layers: Layer[], side: string) =>
  result(layers, decisionsFollowing(disputeOf(document, layers), [], side));

it('asks about a contested value, and keeps the agreed and the unopposed', () => {
  const layers = [
    coded('A', { status: 'new', animate: 'yes', role: '=1+1' }),
    coded('B', { status: 'given', animate: 'yes' }),
    coded('C', {}),
  ];
  const { layer, questions } = result(layers);
  expect(questions.map(({ field }) => field)).toEqual(['status']);
  expect(layer.mentions[0].attributes).toEqual({ animate: 'yes', role: '=1+1' });
  expect(following(layers, 'B').layer.mentions[0].attributes).toEqual({
    status: 'given',
    animate: 'yes',
    role: '=1+1',
  });
  expect(countOpen(following(layers, 'C'))).toBe(1);
});

it('keeps the values of one whose edges were not chosen, but not her minimal span', () => {
  const layers = [coded('A', { status: 'new', minspan: '3' }, 3), coded('B', {}, 2)];
  expect(following(layers, 'B').layer.mentions).toEqual([
    {
      id: 0,
      entity: 0,
      spans: [{ start: 0, end: 2 }],
      attributes: { status: 'new' },
      by: 'Adjudicator',
    },
  ]);
});

it('takes a value that nobody gave, and asks again once the chosen annotator changes hers', () => {
  const layers = [coded('A', { status: 'new' }), coded('B', { status: 'given' })];
  const question = withValues(result(layers).questions[0], ['given', 'accessible']);
  expect(question.choices.map(({ value }) => value)).toEqual(['new', 'given', 'accessible', '']);
  const [forA, , own, none] = question.choices.map((choice) => [decisionFor(question, choice)]);
  expect(result(layers, own).layer.mentions[0].attributes).toEqual({ status: 'accessible' });
  expect([
    countOpen(result(layers, none)),
    result(layers, none).layer.mentions[0].attributes,
  ]).toEqual([0, undefined]);
  const swapped = [coded('A', { status: 'given' }), coded('B', { status: 'new' })];
  expect(countOpen(result(swapped, forA))).toBe(1);
});

it('holds a decision through a renaming of its field and its value', () => {
  const before = [coded('A', { status: 'new' }), coded('B', { status: 'given' })];
  const [decision] = decisionsFollowing(disputeOf(document, before), [], 'B');
  const values = [{ value: 'new' }, { value: 'old', formerly: ['given'] }];
  const field = {
    name: 'in fs',
    formerly: ['status'],
    on: 'mention',
    kind: 'choice',
    values,
  } as const;
  const after = [coded('A', { 'in fs': 'new' }), coded('B', { 'in fs': 'old' })];
  const { layer } = result(after, [
    withPresentNames(decision, { ...EMPTY_SCHEME, fields: [field] }),
  ]);
  expect(layer.mentions[0].attributes).toEqual({ 'in fs': 'old' });
});

it('asks once about an entity’s field, and offers both of two notes', () => {
  const layers = ['A', 'B'].map((side) => ({
    ...annotator(side, [0, 1, 2]),
    entities: [{ id: 0, attributes: { note: side } }],
  }));
  const [question, ...others] = result(layers).questions;
  expect([question.kind, others]).toEqual(['entity-field', []]);
  const { entities } = result(layers, [decisionFor(question, question.choices[2])]).layer;
  expect(entities).toEqual([{ id: 0, attributes: { note: 'A\nB' } }]);
});

it('asks who speaks, and takes the addressees of those who were right', () => {
  const speech = { span: { start: 4, end: 8 }, kind: 'quotation' as const };
  const layers = ['A', 'B'].map((side, speaker) => ({
    ...annotator(side, [0], [1]),
    quotations: [{ ...speech, speaker, addressees: [1 - speaker] }],
  }));
  expect(result(layers).questions).toMatchObject([{ id: 'speaker 4-7', spans: [speech.span] }]);
  expect(result(layers).layer.quotations).toEqual([{ ...speech, addressees: [] }]);
  for (const { name, quotations } of layers) {
    expect(following(layers, name)).toMatchObject({
      layer: { quotations },
      omitted: { quotations: 0 },
    });
  }
});
