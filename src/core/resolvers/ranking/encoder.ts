import { IntList } from '../../ml/sparse-rows.ts';
import { remembered } from '../../util/values.ts';
import { NULL_CLUSTER, type Cluster } from './candidates.ts';
import type { InstanceFeatures } from './features/instances.ts';
import { vocabularyOf, type Vocabulary } from './model.ts';
import type { Selector, SelectorSpec } from './recipe.ts';

/** Writes one instance at a time as a sparse row. */
export class Encoder {
  /** The columns of the instance that was last encoded. */
  readonly columns = new IntList();
  /** The values of its first columns, which are tree fragments. Every other value is 1. */
  private readonly values: number[] = [];
  private readonly spec: SelectorSpec;
  readonly vocabulary: Vocabulary;

  constructor(spec: SelectorSpec, vocabulary: Vocabulary) {
    this.spec = spec;
    this.vocabulary = vocabulary;
  }

  encode(features: InstanceFeatures, mention: number, cluster: Cluster): void {
    const { columns, spec } = this;
    const isNull = cluster === NULL_CLUSTER;
    columns.length = 0;
    if (this.values.length > 0) this.values.length = 0;
    if (isNull && spec.trees) this.addFragments(features, mention);
    // A ranker's candidates omit the mention's own features, which all share and which would cancel
    // out.
    if (isNull || spec.choice === 'closest-first') {
      for (const column of features.own(mention)) columns.push(column);
    }
    features.addFlat(mention, cluster, columns);
    if (spec.paths) features.addPaths(mention, cluster, this.vocabulary.paths, columns);
  }

  valueAt(place: number): number {
    return place < this.values.length ? this.values[place] : 1;
  }

  score(
    features: InstanceFeatures,
    mention: number,
    cluster: Cluster,
    weights: Float32Array,
  ): number {
    this.encode(features, mention, cluster);
    const { columns } = this;
    let sum = 0;
    for (let at = 0; at < columns.length; at++) sum += weights[columns.at(at)] * this.valueAt(at);
    return sum;
  }

  private addFragments(features: InstanceFeatures, mention: number): void {
    for (const { key, value } of features.fragments(mention)) {
      const column = this.vocabulary.fragments.get(key);
      if (column === undefined) continue;
      this.columns.push(column);
      this.values.push(value);
    }
  }
}

export const encoderOf = remembered(
  ({ spec, pathIds, fragments }: Selector) => new Encoder(spec, vocabularyOf(pathIds, fragments)),
);
