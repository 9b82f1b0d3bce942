// The mention-pair model: sampling its pairs, training it, and scoring with it.
import { isPronoun } from '../../lang/en/mentions/form.ts';
import { NONE, type MentionProfile } from '../../lang/en/mentions/profile.ts';
import { trainMaxent, type MaxentOptions } from '../../ml/maxent.ts';
import { dropEmptyColumns, InstanceCollector, type Instances } from '../../ml/sparse-rows.ts';
import { sigmoid } from '../../ml/vectors.ts';
import { chainNeighbours, type Example } from '../../resolve/example.ts';
import type { Fact, Theme } from '../../resolve/reasons.ts';
import { remembered } from '../../util/values.ts';
import { WHOLE_DOCUMENT_MENTIONS } from './candidates.ts';
import {
  conjoin,
  conjunctionWidth,
  conjunctsOf,
  scoreConjunctions,
  writeConjunctions,
} from './features/conjoin.ts';
import { commonTags, PairFeatures } from './features/pair-features.ts';
import {
  describePairFeature,
  themeOfFeature,
  GROUP_FAMILIES,
  groupOfFeature,
  MAX_PAIR_FEATURES,
  PAIR_FEATURE_COUNT,
} from './features/pair-space.ts';
import type { PairModel, PairModelSpec, Sampler } from './recipe.ts';

type PairVisitor = (from: number, to: number, isPositive: boolean) => void;

const FORWARD_SENTENCES = 3;

export interface PairMatrix extends Omit<PairModel, 'weights'> {
  readonly instances: Instances;
}

export function pairMatrix(spec: PairModelSpec, examples: readonly Example[]): PairMatrix {
  const tags = commonTags(examples.map(({ text }) => text.mentions));
  const isUsed = Uint8Array.from({ length: PAIR_FEATURE_COUNT }, (_, feature) => {
    const group = groupOfFeature(feature);
    return Number(!group || spec.groups.includes(group));
  });
  const isResolved = ({ type }: MentionProfile): boolean => !spec.type || type === spec.type;
  const collector = new InstanceCollector();
  const row = new Int32Array(MAX_PAIR_FEATURES);
  let mentionCount = 0;

  for (const example of examples) {
    const { mentions } = example.text;
    const features = new PairFeatures(mentions, tags);
    mentionCount += mentions.filter(isResolved).length;
    samplePairs(spec.sampler, example, (from, to, isPositive) => {
      if (!isResolved(mentions[from])) return;
      const count = features.extract(from, to);
      let kept = 0;
      for (let at = 0; at < count; at++)
        if (isUsed[features.ids[at]]) row[kept++] = features.ids[at];
      collector.add(row, kept, isPositive);
    });
  }

  const base = dropEmptyColumns(collector.finish(PAIR_FEATURE_COUNT));
  const full = spec.conjoined
    ? conjoin(base.rows, familiesOf(base.original))
    : { rows: base.rows, original: base.original.map((_, column) => column) };
  return {
    tags,
    conjoined: spec.conjoined,
    features: base.original,
    columns: full.original,
    mentionCount,
    instances: full.rows,
  };
}

/** For each family of groups, the indices of its members among `features`. */
export function familiesOf(features: Int32Array): number[][] {
  const groups = Array.from(features, groupOfFeature);
  return GROUP_FAMILIES.map((family) =>
    groups.flatMap((group, index) => (group && family.includes(group) ? [index] : [])),
  );
}

export function trainPairModel(
  spec: PairModelSpec,
  examples: readonly Example[],
  onIteration?: MaxentOptions['onIteration'],
): PairModel {
  const { instances, ...model } = pairMatrix(spec, examples);
  const weights = trainMaxent(instances, { variance: spec.variance, onIteration });
  return { ...model, weights: Float32Array.from(weights) };
}

export function describeColumn(model: PairModel, column: number): string {
  const parts = model.conjoined ? [...new Set(conjunctsOf(column))] : [column];
  return parts.map((part) => describePairFeature(model.features[part], model.tags)).join(' & ');
}

interface Lookup {
  readonly indexOfFeature: Int32Array;
  readonly weightOfColumn: Float32Array;
}

const lookupOf = remembered((model: PairModel): Lookup => {
  const indexOfFeature = new Int32Array(PAIR_FEATURE_COUNT).fill(-1);
  model.features.forEach((feature, index) => (indexOfFeature[feature] = index));
  const { length } = model.features;
  const weightOfColumn = new Float32Array(model.conjoined ? conjunctionWidth(length) : length);
  model.columns.forEach((column, at) => (weightOfColumn[column] = model.weights[at]));
  return { indexOfFeature, weightOfColumn };
});

/** One pair model applied to one document. */
export class PairScorer {
  private readonly model: PairModel;
  private readonly lookup: Lookup;
  private readonly features: PairFeatures;
  private readonly row = new Int32Array(MAX_PAIR_FEATURES);

  constructor(model: PairModel, features: PairFeatures) {
    this.model = model;
    this.lookup = lookupOf(model);
    this.features = features;
  }

  probability(from: number, to: number): number {
    const { row } = this;
    const { weightOfColumn } = this.lookup;
    const count = this.fillRow(from, to);
    // A model that met no pair in training has no ground for any link.
    if (count === 0) return 0;
    if (this.model.conjoined) return sigmoid(scoreConjunctions(row, count, weightOfColumn));
    let score = 0;
    for (let at = 0; at < count; at++) score += weightOfColumn[row[at]];
    return sigmoid(score);
  }

  factsOf(from: number, to: number): Fact[] {
    const { features, tags } = this.model;
    return [...this.row.subarray(0, this.fillRow(from, to))].flatMap((index) => {
      const theme = themeOfFeature(features[index]);
      return theme ? { name: describePairFeature(features[index], tags), theme } : [];
    });
  }

  /** The weights that sum to the pair's score. Two themes share that of their conjunction. */
  weightsOf(from: number, to: number): { theme: Theme; weight: number }[] {
    let columns = this.row.slice(0, this.fillRow(from, to));
    if (this.model.conjoined) {
      const all = new Int32Array(conjunctionWidth(columns.length));
      columns = all.slice(0, writeConjunctions(columns, all, 0));
    }
    return [...columns].flatMap((column) => {
      const parts = this.model.conjoined ? conjunctsOf(column) : [column];
      const found = parts.flatMap((part) => themeOfFeature(this.model.features[part]) ?? []);
      const themes: Theme[] = found.length > 0 ? found : ['kind'];
      const weight = this.lookup.weightOfColumn[column] / themes.length;
      return themes.map((theme) => ({ theme, weight }));
    });
  }

  private fillRow(from: number, to: number): number {
    const { row, features } = this;
    const { indexOfFeature } = this.lookup;
    const extracted = features.extract(from, to);
    let count = 0;
    for (let at = 0; at < extracted; at++) {
      const index = indexOfFeature[features.ids[at]];
      if (index >= 0) row[count++] = index;
    }
    return count;
  }
}

/** Visits a document's training pairs, in which `from` is the mention to resolve. */
export function samplePairs(sampler: Sampler, example: Example, visit: PairVisitor): void {
  const { mentions } = example.text;
  const { entity } = example;
  const { previous, next } = chainNeighbours(entity);

  mentions.forEach((mention, from) => {
    const antecedent = chooseAntecedent(example, previous, from);
    if (antecedent !== NONE) {
      visit(from, antecedent, true);
      // This bound keeps the time linear in a novel. It has no effect on a text so short that every
      // mention is a candidate.
      const furthest = Math.max(antecedent + 1, from - WHOLE_DOCUMENT_MENTIONS);
      for (let to = furthest; to < from; to++) {
        if (entity[to] !== entity[from]) visit(from, to, false);
      }
    }

    if (sampler === 'backward' || next[from] === NONE) return;
    for (let to = from + 1; to < next[from]; to++) {
      if (mentions[to].sentence - mention.sentence > FORWARD_SENTENCES) break;
      visit(from, to, false);
    }
    visit(from, next[from], true);
  });
}

/** Ng and Cardie's choice: the closest, but for a non-pronoun the closest non-pronoun if any. */
function chooseAntecedent({ text }: Example, previous: Int32Array, from: number): number {
  if (isPronoun(text.mentions[from].type)) return previous[from];
  for (let earlier = previous[from]; earlier !== NONE; earlier = previous[earlier]) {
    if (!isPronoun(text.mentions[earlier].type)) return earlier;
  }
  return previous[from];
}
