import { trainMaxent, type MaxentOptions } from './maxent.ts';
import { InstanceCollector } from './sparse-rows.ts';
import { sigmoid } from './vectors.ts';

/**
 * A maximum-entropy classifier whose features are strings, for decisions that are made once for
 * each mention.
 */
export interface NamedClassifier {
  readonly names: readonly string[];
  readonly weights: Float32Array;
}

export interface NamedExample {
  readonly features: readonly string[];
  readonly isPositive: boolean;
}

/** Features whose names share a prefix. Scoring them as a group avoids building each full name. */
export interface FeatureGroup {
  readonly prefix: string;
  readonly names: readonly string[];
}

const BIAS = 'bias';
const lookups = new WeakMap<NamedClassifier, Map<string, Map<string, number>>>();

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
  const weights = weightsAfter('', classifier);
  let score = weights.get(BIAS) ?? 0;
  for (const name of features) score += weights.get(name) ?? 0;
  return score;
}

export function namesOfGroups(groups: readonly FeatureGroup[]): string[] {
  return groups.flatMap(({ prefix, names }) => names.map((name) => prefix + name));
}

/** The `logOdds` of the `namesOfGroups`. */
export function groupedLogOdds(
  classifier: NamedClassifier,
  groups: readonly FeatureGroup[],
): number {
  let score = weightsAfter('', classifier).get(BIAS) ?? 0;
  for (const { prefix, names } of groups) {
    const weights = weightsAfter(prefix, classifier);
    for (const name of names) score += weights.get(name) ?? 0;
  }
  return score;
}

/** The weights of the names that begin with `prefix`, by the rest of each name. */
function weightsAfter(prefix: string, classifier: NamedClassifier): ReadonlyMap<string, number> {
  let known = lookups.get(classifier);
  if (!known) lookups.set(classifier, (known = new Map()));
  let lookup = known.get(prefix);
  if (!lookup) {
    lookup = new Map();
    for (const [column, name] of classifier.names.entries()) {
      if (name.startsWith(prefix))
        lookup.set(name.slice(prefix.length), classifier.weights[column]);
    }
    known.set(prefix, lookup);
  }
  return lookup;
}
