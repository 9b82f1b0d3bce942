import { describe, expect, it } from 'vitest';
import { exampleOf, mentionTexts, parsedDocument } from '../../../../testing/parsed.ts';
import { gateFeatures } from '../gates.ts';
import { conjunctionColumn, conjunctsOf } from './conjoin.ts';
import { commonTags, PairFeatures } from './pair-features.ts';
import { describePairFeature } from './pair-space.ts';

const example = exampleOf(
  parsedDocument(
    // The thesis's opening example, shortened.
    '"/"/3/punct [I/PRP/3/nsubj]1 want/VBP/8/ccomp [[her/PRP$/5/nmod:poss]2 report/NN/3/obj]3 "/"/3/punct [John/NNP/8/nsubj]1 said/VBD/0/root',
    '[The/DT/3/det Red/NNP/3/compound Cross/NNP/0/root]4 ,/,/6/punct [a/DT/6/det charity/NN/3/appos]4',
    '[RC/NNP/2/nsubj]4 read/VBD/0/root [the/DT/4/det report/NN/2/obj]3',
    '[Mrs./NNP/3/nsubj Cross/NNP/1/flat]2 left/VBD/0/root',
  ),
);
const words = mentionTexts(example);

function featuresOf(from: string, to: string) {
  const tags = commonTags([example.text.mentions]);
  const features = new PairFeatures(example.text.mentions, tags);
  const count = features.extract(words.indexOf(from), words.indexOf(to));
  return Array.from(features.ids.subarray(0, count), (id) => describePairFeature(id, tags));
}

describe('the features of a pair', () => {
  it('are exactly these for the thesis’s cataphor', () => {
    expect(featuresOf('I', 'John')).toEqual([
      'bias',
      'mention is: speech pronoun',
      'mention is quoted',
      'candidate is: proper noun',
      'tag before candidate: "',
      'tag after candidate: VBD',
      'tags around candidate: " _ VBD',
      'its gender is unknown, and the candidate’s is male',
      'its number is singular, and the candidate’s is singular',
      'its person is 1, and the candidate’s is 3',
      'sentences apart: 0',
      'mentions apart: 3',
    ]);
  });

  it.each([
    ['the report', 'her report', 'head word match'],
    ['the report', 'her report', 'candidate precedes'],
    ['the report', 'her report', 'sentences apart: 2'],
    ['her report', 'her', 'one begins with the other'],
    ['Mrs. Cross', 'her', 'candidate is inside another mention'],
    ['Mrs. Cross', 'her', 'candidate is: possessive pronoun'],
    ['Mrs. Cross', 'her', 'its gender is female, and the candidate’s is female'],
    ['a charity', 'The Red Cross', 'apposition'],
    ['a charity', 'The Red Cross', 'mention is: indefinite phrase'],
    ['RC', 'The Red Cross', 'acronym'],
    ['RC', 'The Red Cross', 'candidate is first in its sentence'],
  ])('%s to %s has "%s"', (from, to, feature) => {
    expect(featuresOf(from, to)).toContain(feature);
  });

  it('can be recovered from their conjunction', () => {
    for (const a of [0, 1, 7, 1200, 4399]) {
      expect(conjunctsOf(conjunctionColumn(4400, a))).toEqual([a, 4400]);
      expect(conjunctsOf(conjunctionColumn(0, a))).toEqual([0, a]);
    }
  });
});

describe('the features of a gate', () => {
  it('compare a mention with each side', () => {
    const features = gateFeatures(example.text, ['previous', 'following']);
    expect(features[words.indexOf('her report')]).toEqual([
      'common noun',
      'possessive phrase',
      'length from 2',
      'head match with following',
      'embedded with following',
    ]);
    expect(features[words.indexOf('a charity')]).toContain('appositive with previous');
  });
});
