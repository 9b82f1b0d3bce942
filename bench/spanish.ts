// Trains on a part of AnCora's dev file and tests on another, as an experiment of the Lab.
import { readPaths } from '../src/cli/read-paths.ts';
import { DEFAULT_SCORE_OPTIONS } from '../src/core/eval/metrics/options.ts';
import { experimentOf, rowOf } from '../src/core/experiment/experiment.ts';
import type { RowResult } from '../src/core/experiment/result.ts';
import { ExperimentCache, runExperiment } from '../src/core/experiment/run.ts';
import { TaskRunner } from '../src/core/experiment/task-runner.ts';
import type { Resources } from '../src/core/resolve/resources.ts';
import { findSystem } from '../src/core/resolve/systems.ts';
import { sharedPath } from '../src/testing/shared.ts';

/** Of every five documents in the file's order, the places that each part takes. */
const PARTS = { training: [0, 1, 2], choosing: [3], 'held out': [4] };

/** Each system's results with gold mentions, and then with predicted ones. Scored as in the CRAC shared tasks. */
export async function testOnSpanish(
  systems: readonly string[],
  tested: 'choosing' | 'held out',
  resources: Resources,
): Promise<(readonly RowResult[])[]> {
  const documents = readPaths([sharedPath('other-formats', 'ancora')]);
  const [train, test] = [PARTS.training, PARTS[tested]].map((places) =>
    documents.filter((_, at) => places.includes(at % 5)),
  );
  const rows = systems.map((name) => rowOf(findSystem(name)));
  const design = { name: 'spanish', title: 'AnCora', rows, plot: { kind: 'systems' } } as const;
  const scoring = { ...DEFAULT_SCORE_OPTIONS, match: 'head', singletons: 'drop' } as const;
  const [runner, cache] = [new TaskRunner(resources), new ExperimentCache()];
  const results = [];
  for (const mentions of ['gold', 'predicted'] as const) {
    const experiment = experimentOf(design, { input: { mentions, syntax: 'given' }, scoring });
    const result = await runExperiment(experiment, { train, test }, runner, { cache });
    const [failure] = result.failures;
    if (failure) throw new Error(`${failure.label}: ${failure.message}`);
    results.push(result.rows);
  }
  return results;
}
