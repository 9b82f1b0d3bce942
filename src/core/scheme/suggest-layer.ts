// Suggests a value wherever a layer lacks one, from what it and the same person's other layers hold.
import type { Field } from '../doc/scheme.ts';
import type { Coded } from './check.ts';
import { codingOf } from './coding.ts';
import { examplesIn, valueFeatures } from './suggest-features.ts';
import {
  crossValidate,
  guessValue,
  MOST_EXAMPLES,
  sampleOf,
  trainValues,
  type Guess,
  type Trial,
} from './suggest.ts';

export interface Advice {
  readonly examples: number;
  /** Absent while there are too few examples. */
  readonly trial?: Trial;
  /**
   * Guesses by the id of a mention or, for an entity's field, of an entity. It is empty unless the
   * classifier beats the baseline.
   */
  readonly guesses: ReadonlyMap<number, Guess>;
}

export function suggestValues(
  own: Coded,
  others: readonly Coded[],
  field: Field,
  fields: readonly Field[],
): Advice {
  const examples = sampleOf(
    [own, ...others].flatMap(({ document, layer }) => examplesIn(document, layer, field, fields)),
    MOST_EXAMPLES,
  );
  const trial = crossValidate(examples)?.trial;
  const guesses = new Map<number, Guess>();
  if (trial?.isBetter) {
    const classifier = trainValues(examples);
    const { subjects, valueOf, ownerOf } = codingOf(own.document, own.layer, field);
    const featuresOf = valueFeatures(own.document, own.layer, field, fields);
    for (const mention of subjects()) {
      if (valueOf(mention) === undefined)
        guesses.set(ownerOf(mention), guessValue(classifier, featuresOf(mention.id)));
    }
  }
  return { examples: examples.length, trial, guesses };
}
