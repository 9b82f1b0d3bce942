// A classifier that learns a field's values from the examples coded so far, and how far to trust it.
import { logOdds, trainNamedClassifier, type NamedClassifier } from '../ml/named-classifier.ts';
import { seededRandom, shuffle } from '../ml/random.ts';
import { sigmoid } from '../ml/vectors.ts';
import { groupBy, sum } from '../util/lists.ts';

export interface ValueExample {
  readonly features: readonly string[];
  readonly value: string;
}

export interface Guess {
  readonly value: string;
  /** The classifier's probability of that value. */
  readonly certainty: number;
}

/** One maximum-entropy classifier for each value, against all the others. */
export type ValueClassifier = ReadonlyMap<string, NamedClassifier>;

export interface Trial {
  readonly examples: number;
  /** The share of examples that it got right while they were held out. */
  readonly accuracy: number;
  /** The commonest value, and the share of examples that have it. */
  readonly majority: string;
  readonly baseline: number;
  /** It beats the baseline by more than chance would. */
  readonly isBetter: boolean;
}

export const LEAST_EXAMPLES = 30;
/** More examples than this add little, and the answer is needed between two key presses. */
export const MOST_EXAMPLES = 2000;
const MOST_VALUES = 24;
const FOLDS = 5;
const VARIANCE = 2;
/** The critical value of a one-sided test at 5%. */
const CRITICAL_Z = 1.645;

export function trainValues(all: readonly ValueExample[]): ValueClassifier {
  const examples = sampleOf(all, MOST_EXAMPLES);
  return new Map(
    commonestValues(examples)
      .slice(0, MOST_VALUES)
      .map((wanted) => [
        wanted,
        trainNamedClassifier(
          examples.map(({ features, value }) => ({ features, isPositive: value === wanted })),
          { variance: VARIANCE, minCount: 2 },
        ),
      ]),
  );
}

export function guessValue(classifier: ValueClassifier, features: readonly string[]): Guess {
  let [value, best, total] = ['', 0, 0];
  for (const [each, weights] of classifier) {
    const probability = sigmoid(logOdds(weights, features));
    total += probability;
    if (probability > best) [value, best] = [each, probability];
  }
  // The divisor is at least 1, so that the best of several unlikely values does not come out as
  // certain.
  return { value, certainty: best / Math.max(1, total) };
}

/**
 * Guesses each example with a classifier that has not seen it. It gives nothing if there are too
 * few examples.
 */
export function crossValidate(
  examples: readonly ValueExample[],
): { trial: Trial; heldOut: Guess[] } | undefined {
  if (examples.length < LEAST_EXAMPLES) return undefined;
  const folds = shuffle(
    examples.map((_, at) => at % FOLDS),
    seededRandom(1),
  );
  const classifiers = Array.from({ length: FOLDS }, (_, fold) =>
    trainValues(examples.filter((_example, at) => folds[at] !== fold)),
  );
  const heldOut = examples.map(({ features }, at) => guessValue(classifiers[folds[at]], features));

  const [majority] = commonestValues(examples);
  const outcomes = examples.map(({ value }, at) => [
    Number(heldOut[at].value === value),
    Number(majority === value),
  ]);
  const [right, common] = [0, 1].map((side) => sum(outcomes, (outcome) => outcome[side]));
  // McNemar's test: only the examples that one of the two gets right tell them apart.
  const telling = sum(outcomes, ([ours, theirs]) => Number(ours !== theirs));
  const trial = {
    examples: examples.length,
    accuracy: right / examples.length,
    majority,
    baseline: common / examples.length,
    isBetter: right - common > CRITICAL_Z * Math.sqrt(telling),
  };
  return { trial, heldOut };
}

export function sampleOf<Item>(items: readonly Item[], most: number): readonly Item[] {
  return items.length > most ? shuffle([...items], seededRandom(1)).slice(0, most) : items;
}

function commonestValues(examples: readonly ValueExample[]): string[] {
  return [...groupBy(examples, ({ value }) => value)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([value]) => value);
}
