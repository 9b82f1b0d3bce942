// Trains the SVM that scores candidates: its vocabulary, its working set and its rounds.
import type { NounLexicon } from '../../lang/en/lexicon/nouns.ts';
import { NONE } from '../../lang/en/mentions/profile.ts';
import { IntList } from '../../ml/sparse-rows.ts';
import { trainRankingSvm, trainSvm, type SvmOptions } from '../../ml/svm.ts';
import { chainNeighbours, type Example } from '../../resolve/example.ts';
import type { Training } from '../../resolve/resolver.ts';
import { Candidates, latestOf, NULL_CLUSTER, type Cluster } from './candidates.ts';
import { Encoder } from './encoder.ts';
import { FLAT_WIDTH } from './features/flat-space.ts';
import { InstanceFeatures } from './features/instances.ts';
import { vocabularyOf } from './model.ts';
import type { RankingDesign, Selector, SelectorSpec } from './recipe.ts';

/** One mention's training instances. */
interface Problem {
  readonly mention: number;
  /** A classifier's positive instance, or what a ranker must rank high. */
  readonly right?: Cluster;
  /** In document order, with the null cluster last. */
  readonly wrong: readonly Cluster[];
}

const ROUNDS = 4;
const ADDED_A_ROUND = 3;
const PASSES_A_ROUND = 30;
const NAMED_PATHS = 50;
const ROUNDING_ERROR = 1e-9;

/**
 * GUM has millions of instances, and most lie beyond the margin, where they change nothing. So the
 * SVM starts from each mention's nearest wrong candidates, and each later round adds those that it
 * then scores highest.
 */
export function trainSelector(
  spec: SelectorSpec,
  examples: readonly Example[],
  nouns: NounLexicon,
  { seed, onIteration }: Omit<Training, 'resources'>,
): Selector {
  const preparedExamples = examples.map(({ text, entity }) => ({
    features: new InstanceFeatures(text, nouns),
    entity,
  }));
  const paths = spec.paths ? frequentPaths(preparedExamples, spec) : [];
  const fragments = spec.trees ? allFragments(preparedExamples) : [];
  const pathIds = paths.map(({ id }) => id);
  const encoder = new Encoder(spec, vocabularyOf(pathIds, fragments));
  const width = FLAT_WIDTH + paths.length + fragments.length;
  const set = new WorkingSet();
  const gatherers = preparedExamples.map((prepared) => new Gatherer(prepared, spec, encoder, set));

  let weights: Float32Array | undefined;
  let step = 0;
  for (let round = 0; round < ROUNDS; round++) {
    for (const gatherer of gatherers) gatherer.gather(weights);
    weights = set.train(width, spec.choice !== 'closest-first', {
      cost: spec.cost,
      seed,
      maxIterations: PASSES_A_ROUND,
      onIteration: (pass, loss) =>
        onIteration?.(step++, loss, (round + pass / PASSES_A_ROUND) / ROUNDS),
    });
  }
  return withoutZeros(spec, weights!, paths, fragments);
}

/** Moves one text's instances into the working set, each at most once. */
class Gatherer {
  private readonly prepared: TrainingExample;
  private readonly spec: SelectorSpec;
  private readonly encoder: Encoder;
  private readonly set: WorkingSet;
  private readonly rightRows: Int32Array;
  /** By mention, the latest members of the wrong candidates that are in the set. */
  private readonly taken: number[][];

  constructor(prepared: TrainingExample, spec: SelectorSpec, encoder: Encoder, set: WorkingSet) {
    this.prepared = prepared;
    this.spec = spec;
    this.encoder = encoder;
    this.set = set;
    this.rightRows = new Int32Array(prepared.entity.length).fill(NONE);
    this.taken = Array.from(prepared.entity, () => []);
  }

  gather(weights?: Float32Array): void {
    const { encoder, set, rightRows } = this;
    const { features, entity } = this.prepared;
    for (const problem of problemsOf(entity, this.spec)) {
      const { mention, right, wrong } = problem;
      if (right && rightRows[mention] === NONE) {
        encoder.encode(features, mention, right);
        rightRows[mention] = set.addRight(encoder);
      }
      for (const cluster of weights
        ? this.hardest(problem, weights)
        : wrong.slice(-ADDED_A_ROUND)) {
        encoder.encode(features, mention, cluster);
        set.addWrong(encoder, rightRows[mention]);
        this.taken[mention].push(keyOf(cluster));
      }
    }
  }

  /** The highest scored of the wrong candidates that are within the margin and not yet taken. */
  private hardest({ mention, right, wrong }: Problem, weights: Float32Array): Cluster[] {
    const scoreOf = (cluster: Cluster): number =>
      this.encoder.score(this.prepared.features, mention, cluster, weights);
    const rival = right && this.spec.choice !== 'closest-first' ? scoreOf(right) : 0;
    const violating: { cluster: Cluster; score: number }[] = [];
    for (const cluster of wrong) {
      if (this.taken[mention].includes(keyOf(cluster))) continue;
      const score = scoreOf(cluster);
      if (score > rival - 1) violating.push({ cluster, score });
    }
    violating.sort((a, b) => b.score - a.score);
    return violating.slice(0, ADDED_A_ROUND).map(({ cluster }) => cluster);
  }
}

function keyOf(cluster: Cluster): number {
  return cluster === NULL_CLUSTER ? NONE : latestOf(cluster);
}

/** A path or fragment that is in no support vector has no weight, and need not be stored. */
function withoutZeros(
  spec: SelectorSpec,
  weights: Float32Array,
  paths: readonly KnownPath[],
  fragments: readonly string[],
): Selector {
  const weighted = <Item>(items: readonly Item[], first: number): [Item, number][] =>
    items
      .map((item, at): [Item, number] => [item, weights[first + at]])
      .filter(([, weight]) => Math.abs(weight) > ROUNDING_ERROR);
  const keptPaths = weighted(paths, FLAT_WIDTH).sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  const keptFragments = weighted(fragments, FLAT_WIDTH + paths.length);
  return {
    spec,
    weights: Float32Array.from([
      ...weights.subarray(0, FLAT_WIDTH),
      ...[...keptPaths, ...keptFragments].map(([, weight]) => weight),
    ]),
    pathIds: Int32Array.from(keptPaths, ([{ id }]) => id),
    pathNames: keptPaths.slice(0, NAMED_PATHS).map(([{ describe }]) => describe()),
    fragments: keptFragments.map(([key]) => key),
  };
}

/** A training text: what is seen of its mentions, and their entities. */
export interface TrainingExample {
  readonly features: InstanceFeatures;
  readonly entity: Int32Array;
}

const MIN_PATH_COUNT = 7;

interface KnownPath {
  readonly id: number;
  readonly describe: () => string;
}

/** The paths that lead from a mention to a member of one of its candidates often enough. */
export function frequentPaths(
  preparedExamples: readonly TrainingExample[],
  design: RankingDesign,
): KnownPath[] {
  const counts = new Map<number, number>();
  const frequent: KnownPath[] = [];
  for (const { features, entity } of preparedExamples) {
    const { paths } = features;
    for (const { mention, right = [], wrong } of problemsOf(entity, design)) {
      for (const cluster of [right, ...wrong]) {
        for (const member of cluster) {
          const id = paths.pathId(mention, member);
          const count = (counts.get(id) ?? 0) + 1;
          if (count <= MIN_PATH_COUNT) counts.set(id, count);
          if (count !== MIN_PATH_COUNT) continue;
          frequent.push({ id, describe: () => paths.describe(mention, member) });
        }
      }
    }
  }
  return frequent;
}

/** Every fragment of every mention's tree, so that the linear kernel over them is the tree kernel. */
export function allFragments(preparedExamples: readonly TrainingExample[]): string[] {
  const keys = new Set<string>();
  for (const { features, entity } of preparedExamples) {
    for (const mention of entity.keys()) {
      for (const { key } of features.fragments(mention)) keys.add(key);
    }
  }
  return [...keys];
}

/** The instances that the SVM has been given so far. */
class WorkingSet {
  private readonly offsets = new IntList();
  private readonly columns = new IntList();
  private readonly labels = new IntList();
  private readonly better = new IntList();
  private readonly worse = new IntList();
  /** The few entries that are not 1. */
  private readonly valuedPlaces = new IntList();
  private readonly values: number[] = [];

  constructor() {
    this.offsets.push(0);
  }

  /** Adds the instance last encoded, and gives its row. */
  addRight(encoder: Encoder): number {
    return this.add(encoder, 1);
  }

  /**
   * Adds the instance last encoded as a wrong one. It should rank below row `right`, unless that is
   * `NONE`.
   */
  addWrong(encoder: Encoder, right: number): void {
    const row = this.add(encoder, -1);
    if (right === NONE) return;
    this.better.push(right);
    this.worse.push(row);
  }

  train(width: number, ranks: boolean, options: SvmOptions): Float32Array {
    const values = new Float32Array(this.columns.length).fill(1);
    this.values.forEach((value, at) => (values[this.valuedPlaces.at(at)] = value));
    const rows = { offsets: this.offsets.view(), columns: this.columns.view(), values, width };
    const preferences = { better: this.better.view(), worse: this.worse.view() };
    return Float32Array.from(
      ranks
        ? trainRankingSvm(rows, preferences, options)
        : trainSvm(rows, Int8Array.from(this.labels.view()), options),
    );
  }

  private add(encoder: Encoder, label: number): number {
    for (let at = 0; at < encoder.columns.length; at++) {
      if (encoder.valueAt(at) !== 1) {
        this.valuedPlaces.push(this.columns.length);
        this.values.push(encoder.valueAt(at));
      }
      this.columns.push(encoder.columns.at(at));
    }
    this.offsets.push(this.columns.length);
    this.labels.push(label);
    return this.labels.length - 1;
  }
}

/** The training instances of a text, made as in Rahman and Ng's slides. */
export function* problemsOf(
  entity: Int32Array,
  { unit, choice }: RankingDesign,
): Generator<Problem> {
  const { previous } = chainNeighbours(entity);
  const candidates = new Candidates(unit, entity.length);
  for (let mention = 0; mention < entity.length; mention++) {
    const antecedent = previous[mention];
    const right = candidates.clusters.findLast((cluster) => latestOf(cluster) === antecedent);
    const wrong = candidates.clusters.filter(([member]) => entity[member] !== entity[mention]);
    candidates.read(mention, antecedent);

    if (choice === 'closest-first') {
      // Soon et al. stop at the closest antecedent, as their decoder does.
      const met = unit === 'mention' ? wrong.filter(([other]) => other > antecedent) : wrong;
      if (right || met.length > 0) yield { mention, right, wrong: met };
    } else if (choice === 'joint' && right) {
      yield { mention, right, wrong: [...wrong, NULL_CLUSTER] };
    } else if (wrong.length > 0 && (right || choice === 'joint')) {
      yield { mention, right: right ?? NULL_CLUSTER, wrong };
    }
  }
}
