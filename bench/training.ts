// Our L-BFGS beside liblinear on GUM train: npm run bench:training [-- SYSTEM...]
import { readGum } from '../scripts/training/corpora.ts';
import { nodeResources } from '../src/cli/resources.ts';
import { LogisticObjective, trainMaxent, type MaxentOptions } from '../src/core/ml/maxent.ts';
import { seededRandom } from '../src/core/ml/random.ts';
import {
  InstanceCollector,
  IntList,
  type BinaryRows,
  type Instances,
} from '../src/core/ml/sparse-rows.ts';
import { findSystem } from '../src/core/resolve/systems.ts';
import { prepareExamples } from '../src/core/resolve/train.ts';
import { conjoin } from '../src/core/resolvers/pairwise/features/conjoin.ts';
import { MAX_PAIR_FEATURES } from '../src/core/resolvers/pairwise/features/pair-space.ts';
import { familiesOf, pairMatrix } from '../src/core/resolvers/pairwise/pair-model.ts';
import { mainSpec, type PairwiseRecipe } from '../src/core/resolvers/pairwise/recipe.ts';
import { featuresOfRow, liblinearLines, runLiblinear } from '../src/testing/liblinear.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { GOLD_INPUT } from './evaluate.ts';
import { recordTableIf } from './results.ts';

/** A tolerance so loose that liblinear reads its file, takes no step and writes its model. */
const NO_TRAINING = ['-e', '1e9'];
const LONG_RUN = { tolerance: 1e-6, maxIterations: 600 };
const REPEATS = 4;
const SHORT_SECONDS = 5;

interface LabelledRows extends BinaryRows {
  readonly labels: readonly boolean[];
}

/** One row for each training pair, in no helpful order, so that merging them is timed too. */
function unmerged(instances: Instances): LabelledRows {
  const random = seededRandom(1);
  const pairs = [...instances.positives].flatMap((positives, row) =>
    Array.from({ length: positives + instances.negatives[row] }, (_, copy) => ({
      row,
      isPositive: copy < positives,
      place: random(),
    })),
  );
  pairs.sort((a, b) => a.place - b.place);
  const columns = new IntList();
  const offsets = new Int32Array(pairs.length + 1);
  pairs.forEach(({ row }, at) => {
    for (const feature of featuresOfRow(instances, row)) columns.push(feature);
    offsets[at + 1] = columns.length;
  });
  const labels = pairs.map(({ isPositive }) => isPositive);
  return { offsets, columns: columns.toArray(), width: instances.width, labels };
}

function merge({ offsets, columns, width, labels }: LabelledRows): Instances {
  const collector = new InstanceCollector();
  const features = new Int32Array(MAX_PAIR_FEATURES);
  labels.forEach((isPositive, row) => {
    const count = offsets[row + 1] - offsets[row];
    for (let at = 0; at < count; at++) features[at] = columns[offsets[row] + at];
    collector.add(features, count, isPositive);
  });
  return collector.finish(width);
}

/** In CPU time, as for liblinear, so that other programs do not sway the result. */
function timed<Result>(work: () => Result): { result: Result; seconds: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}

/** Short runs are noisy, so each side's is repeated and the fastest kept. */
function fastest<Run extends { seconds: number }>(run: () => Run): Run {
  const runs = [run()];
  while (runs.length < REPEATS && runs[0].seconds < SHORT_SECONDS) runs.push(run());
  return runs.sort((a, b) => a.seconds - b.seconds)[0];
}

function valueAt(weights: Float64Array, instances: Instances, variance: number): number {
  const objective = new LogisticObjective(instances, variance, weights);
  return objective.evaluate(new Float64Array(objective.dimension));
}

const documents = readGum(sharedPath('corpora'), 'train');
const { examples } = await prepareExamples(documents, nodeResources(), {
  input: GOLD_INPUT,
  seed: 1,
});

const races: string[][] = [];
const stops: string[][] = [];
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : ['base', 'spec-features']) {
  const spec = mainSpec(findSystem(name) as PairwiseRecipe, 'other');
  const { variance } = spec;
  const plain = pairMatrix({ ...spec, conjoined: false }, examples);
  const rows = unmerged(plain.instances);
  const built = fastest(() =>
    timed(() => {
      const merged = merge(rows);
      return spec.conjoined ? conjoin(merged, familiesOf(plain.features)).rows : merged;
    }),
  );
  const instances = built.result;
  const train = (stop: Partial<MaxentOptions>): { value: number; seconds: number } => {
    const { result, seconds } = timed(() => trainMaxent(instances, { variance, ...stop }));
    return { value: valueAt(result, instances, variance), seconds: built.seconds + seconds };
  };

  const lines = liblinearLines(instances);
  const flags = ['-s', '0', '-c', `${variance}`];
  const reading = fastest(() => runLiblinear(lines, [...flags, ...NO_TRAINING])).seconds;
  const theirs = fastest(() => runLiblinear(lines, flags));
  const target = valueAt(theirs.weights, instances, variance);
  const ours = fastest(() => train({ target, tolerance: 0 }));
  if (ours.value > target) throw new Error(`${name} did not reach liblinear's objective value`);
  const training = theirs.seconds - reading;
  races.push([
    name,
    `${lines.length} × ${theirs.weights.length}`,
    target.toFixed(1),
    ...[reading, training, ours.seconds, ours.seconds / training].map((x) => x.toFixed(2)),
  ]);

  const usual = train({});
  const longRun = train(LONG_RUN).value;
  const excess = `${(100 * (usual.value / longRun - 1)).toFixed(2)}%`;
  stops.push([name, usual.seconds.toFixed(2), usual.value.toFixed(1), longRun.toFixed(1), excess]);
}

const record = recordTableIf(named.length === 0);
console.log('CPU seconds to the objective value at which liblinear stops by default\n');
record(
  'liblinear',
  ['System', 'Matrix', 'Objective', 'Reading, left out', 'liblinear', 'Ours', 'Ratio'],
  races,
);
console.log('Where our training stops by default\n');
record('stopping', ['System', 'Seconds', 'Objective', 'After a long run', 'Excess'], stops);
