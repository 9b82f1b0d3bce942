import { expect, test } from 'vitest';
import { parsedDocument } from '../../testing/parsed.ts';
import { wordingOf } from './errors/wording.ts';
import { mentionFacts } from './facts.ts';
import { formOf } from './forms.ts';

const document = parsedDocument(
  '[This/DT/2/nsubj]1 beats/VBZ/0/root [that/DT/2/obj]2',
  '[This/DT/2/det boat/NN/3/nsubj]3 passed/VBD/0/root [those/DT/5/det boats/NNS/3/obj]4',
  '[Those/DT/4/nsubj who/WP/3/nsubj wait/VBP/1/acl]5 see/VBP/0/root [the/DT/6/det boat/NN/4/obj]3',
  '[She/PRP/2/nsubj]6 met/VBD/0/root [Mara/NNP/2/obj]7',
);
const [layer] = document.layers;
const EXPECTED = [
  'demonstrative-pronoun',
  'demonstrative-pronoun',
  'demonstrative-phrase',
  'demonstrative-phrase',
  'demonstrative-pronoun',
  'definite',
  'third-pronoun',
  'proper',
];

test('demonstratives are told from definite descriptions, with syntax and without', () => {
  expect(mentionFacts(document, layer).map(({ type }) => type)).toEqual(EXPECTED);
  const { likelyType } = wordingOf({ ...document, givenSyntax: undefined });
  expect(layer.mentions.map(({ spans }) => likelyType(spans))).toEqual(EXPECTED);
});

test.each([
  ['there', 'ADV', 'PronType=Dem', 'other'],
  ['that', 'PRON', 'PronType=Rel', 'other'],
  ['eso', 'PRON', 'PronType=Dem', 'demonstrative-pronoun'],
])('%s, %s with %s, is %s', (lemma, upos, feats, form) => {
  const syntax = {
    lemma: [lemma],
    upos: [upos],
    xpos: ['_'],
    feats: [feats],
    head: [-1],
    deprel: ['root'],
  };
  const word = { ...parsedDocument(`${lemma}/DT/0/root`), givenSyntax: syntax };
  expect(formOf(word, { spans: [{ start: 0, end: 1 }] })).toBe(form);
});
