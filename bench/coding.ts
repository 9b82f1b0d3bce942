// How well the coding mode's classifier suggests GUM's `infstat`: npm run bench:coding
import { readGum } from '../scripts/training/corpora.ts';
import type { Document } from '../src/core/doc/document.ts';
import { seededRandom, shuffle } from '../src/core/ml/random.ts';
import { requireKey } from '../src/core/resolve/example.ts';
import { inferScheme } from '../src/core/scheme/infer.ts';
import { examplesIn } from '../src/core/scheme/suggest-features.ts';
import { crossValidate, guessValue, trainValues } from '../src/core/scheme/suggest.ts';
import { sum } from '../src/core/util/lists.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { recordTable } from './results.ts';
import { percent, timed } from './table.ts';

const SIZES = [50, 200, 1000];
const DRAWS = 10;
const SURE = 0.9;

const [train, dev] = (['train', 'dev'] as const).map((split) =>
  readGum(sharedPath('corpora'), split),
);
const field = inferScheme(dev.map(requireKey)).fields.find(({ name }) => name === 'infstat')!;
// GUM's other fields would give much away, and a coder seldom has them yet.
const examplesOf = (document: Document): ReturnType<typeof examplesIn> =>
  examplesIn(document, requireKey(document), field, []);
const tests = dev.flatMap(examplesOf);

/** A coder works through documents from their beginnings, so each draw does too. */
function trialOf(size: number, seed: number): number[] {
  const examples: typeof tests = [];
  for (const document of shuffle([...train], seededRandom(seed))) {
    if (examples.length < size) examples.push(...examplesOf(document));
  }
  examples.length = size;
  const { result, seconds } = timed(() => ({
    trial: crossValidate(examples)!.trial,
    classifier: trainValues(examples),
  }));
  const outcomes = tests.map(({ features, value }) => {
    const guess = guessValue(result.classifier, features);
    return { isRight: guess.value === value, isSure: guess.certainty >= SURE };
  });
  const sure = outcomes.filter(({ isSure }) => isSure);
  return [
    sum(tests, ({ value }) => Number(value === result.trial.majority)) / tests.length,
    sum(outcomes, ({ isRight }) => Number(isRight)) / tests.length,
    result.trial.accuracy,
    sure.length,
    sum(sure, ({ isRight }) => Number(isRight)),
    Number(result.trial.isBetter),
    seconds,
  ];
}

console.log(`Means of ${DRAWS} draws from train, on the ${tests.length} mentions of dev\n`);
recordTable(
  'coding',
  [
    'Examples',
    'Baseline',
    'Accuracy',
    'Own estimate',
    'Sure',
    'Right if sure',
    'Offered',
    'Seconds',
  ],
  SIZES.map((size) => {
    const trials = Array.from({ length: DRAWS }, (_, seed) => trialOf(size, seed + 1));
    const [baseline, accuracy, estimate, sure, right, offered, seconds] = trials[0].map(
      (_, column) => sum(trials, (trial) => trial[column]) / DRAWS,
    );
    const shares = [baseline, accuracy, estimate, sure / tests.length, right / sure];
    return [
      String(size),
      ...shares.map(percent),
      `${Math.round(offered * DRAWS)} of ${DRAWS}`,
      seconds.toFixed(2),
    ];
  }),
);
