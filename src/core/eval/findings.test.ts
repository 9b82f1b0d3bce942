import { expect, test } from 'vitest';
import { readOne } from '../../testing/formats.ts';
import { agreementOf } from './agreement/agreement.ts';
import { DEFAULT_COMPARISON_SETTINGS as settings } from './comparison.ts';
import { analyseErrors } from './errors/analyse.ts';
import { describeAgreement, describeErrors, describeScores } from './findings.ts';

const KEY = '[Mara]_1 met [Jo]_2 in [town]_3 and [she]_1 paid [her]_2 and [she]_1 left.';
const NO_SINGLETON = KEY.replace('[town]_3', 'town');
const NO_JO = KEY.replace('[Jo]_2', 'Jo').replace('[her]_2', 'her');

const documentsOf = (...texts: string[]) => [
  { key: 'a', document: readOne(KEY), layers: texts.map((text) => readOne(text).layers[0]) },
];
const errorsOf = (text: string) =>
  analyseErrors({ documents: documentsOf(KEY, text), settings }, 1);

test('scores are told for one response and for several', () => {
  const [same, worse] = [KEY, NO_JO].map((text) => errorsOf(text).scores);
  expect(describeScores([{ name: 'a', scores: worse }])).toMatch(
    /^a scores \d\d\.\d out of 100.* 66\.7% of the key’s mentions, and 100\.0% of its own/,
  );
  expect(
    describeScores([
      { name: 'a', scores: worse },
      { name: 'b', scores: same },
    ]),
  ).toMatch(/in CoNLL F1 and b scores 100\.0\.$/);
});

test('the costliest error is named, and a loss with no errors is explained', () => {
  expect(describeErrors('a', errorsOf(NO_JO))).toMatch(/“missing entity”: repairing 1 case would/);
  expect(describeErrors('a', errorsOf(KEY))).toBe('a scores 100.0 in CoNLL F1, with no errors.');
  expect(describeErrors('a', errorsOf(NO_SINGLETON))).toContain('which ignore singletons');
});

test('agreement tells marking from linking', () => {
  const told = (...texts: string[]) =>
    describeAgreement(agreementOf(documentsOf(...texts)).corpus, ['A', 'B', 'C']);
  expect(told(KEY, KEY)).toMatch(/^A and B agree .* α = 1\.000.*marked the same mentions\.$/);
  expect(told(KEY, NO_JO)).toContain('Of 6 mentions, they both marked 4, and on those α = 1.000.');
  expect(told(KEY, NO_JO, NO_SINGLETON)).toContain('they all marked 3');
});
