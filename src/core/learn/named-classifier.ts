import { InstanceCollector } from './instances.ts';
import { trainMaxent, type MaxentOptions } from './maxent.ts';
import { sigmoid } from './vectors.ts';

/** A maximum-entropy classifier over features that are strings: for one decision a mention. */
export interface NamedClassifier {
  readonly names: readonly string[];
  readonly weights: Float32Array;
}

export interface NamedExample {
  readonly features: readonly string[];
  readonly isPositive: boolean;
}

const BIAS = 'bias';
const lookups = new WeakMap<NamedClassifier, Map<string, number>>();

export function trainNamedClassifier(
  examples: readonly NamedExample[],
  options: MaxentOptions & { readonly minCount?: number },
): NamedClassifier {
  const counts = new Map<string, number>();
  for (const { features } of examples) {
    for (const name of features) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const frequent = [...counts].filter(([, count]) => count >= (options.minCount ?? 1));
  const names = [BIAS, ...frequent.map(([name]) => name)];
  const columns = new Map(names.map((name, column) => [name, column]));

  const collector = new InstanceCollector();
  for (const { features, isPositive } of examples) {
    const row = [BIAS, ...features].flatMap((name) => columns.get(name) ?? []);
    collector.add(row, row.length, isPositive);
  }
  const weights = trainMaxent(collector.finish(names.length), options);
  return { names, weights: Float32Array.from(weights) };
}

export function classify(classifier: NamedClassifier, features: readonly string[]): number {
  return sigmoid(logOdds(classifier, features));
}

export function logOdds(classifier: NamedClassifier, features: readonly string[]): number {
  const weights = weightsByName(classifier);
  let score = weights.get(BIAS) ?? 0;
  for (const name of features) score += weights.get(name) ?? 0;
  return score;
}

export function weightsByName(classifier: NamedClassifier): ReadonlyMap<string, number> {
  let lookup = lookups.get(classifier);
  if (!lookup) {
    lookup = new Map(classifier.names.map((name, column) => [name, classifier.weights[column]]));
    lookups.set(classifier, lookup);
  }
  return lookup;
}
