// The tables of docs/results/thesis.md, on GUM train → dev: npm run bench:tables
// With --gates, it compares the permit gate with the cataphor gate.
// With --decoders, it runs the thesis's decoders over the transformer, on the first N documents if N follows.
// With --ranking, it runs the systems of Rahman and Ng (2011), for docs/results/ranking.md.
// With --cost, it compares the time of Table 6 with that of each of its rows alone.
import { readGum } from '../scripts/training/corpora.ts';
import { describeTuning, pValue, signedPercent } from '../src/cli/commands/experiment-run.ts';
import { nodeResources } from '../src/cli/resources.ts';
import { compareRows } from '../src/core/eval/metrics/significance.ts';
import { experimentOf, rowOf, type Design } from '../src/core/experiment/experiment.ts';
import { reportOf } from '../src/core/experiment/export.ts';
import { findPreset, findSweep, PRESETS, TUNINGS } from '../src/core/experiment/presets.ts';
import type { ExperimentResult, RowResult } from '../src/core/experiment/result.ts';
import { ExperimentCache, runExperiment } from '../src/core/experiment/run.ts';
import { TaskRunner } from '../src/core/experiment/task-runner.ts';
import { findSystem } from '../src/core/resolve/systems.ts';
import { baseline } from '../src/core/resolvers/baseline/method.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { recordTable, recordTableIf } from './results.ts';
import { percent } from './table.ts';

const SEED = 1;
const MOST_ROWS_WORTH = 4;

const BEYOND: Design = {
  name: 'beyond',
  title: 'Beyond the tables',
  rows: [
    ...['base', 'ilp-anaphoricity', 'ilp-elaborated', ...baseline.systems.map(({ name }) => name)]
      .map(findSystem)
      .map(rowOf),
    {
      id: 'tuned',
      label: 'interp-base, C tuned',
      recipe: findSystem('interp-base'),
      tune: TUNINGS.c,
    },
  ],
  baseline: 'base',
  plot: { kind: 'systems' },
};

/** The thesis's comparisons of two rows of which neither is its table's first. By label. */
const CONTRASTS = [
  ['spec-features', 'spec-models'],
  ['cata-feat', 'cata-base'],
  ['cata-bias', 'cata-feat'],
  ['cata-class', 'cata-feat'],
  ['cata-class-bias', 'cata-class'],
  ['cata-class-spec', 'cata-class'],
  ['cata-class-spec-bias', 'spec-models'],
  ['cata-class at 0.9', 'cata-class'],
  ['ilp-class', 'cata-class'],
  ['ilp-class', 'ilp-cata'],
  ['ilp-class-resolveall', 'ilp-base'],
  ['ilp-anaphoricity', 'ilp-base'],
  ['head-match', 'spec-models'],
];

const GATE_CONTRASTS = [
  ['cata-class, cataphor gate', 'cata-class'],
  ['cata-class-spec, cataphor gate', 'spec-models'],
  ['ilp-class, cataphor gate', 'ilp-class'],
  ['ilp-class-resolveall, cataphor gate', 'ilp-class-resolveall'],
  ['ilp-elaborated, cataphor gate', 'ilp-elaborated'],
  ['ilp-elaborated, cataphor gate', 'ilp-anaphoricity'],
];

const DECODER_CONTRASTS = [
  ['cata', 'base'],
  ['cata-bias', 'base'],
  ['cata-class', 'base'],
  ['cata-class', 'cata'],
  ['ilp-base', 'base'],
  ['ilp-cata', 'ilp-base'],
  ['ilp-class', 'ilp-base'],
  ['ilp-class', 'cata-class'],
  ['ilp-elaborated', 'ilp-base'],
  ['ilp-transitive', 'ilp-base'],
].map((pair) => pair.map((name) => `transformer-${name}`));

const corpora = sharedPath('corpora');
const data = { train: readGum(corpora, 'train'), test: readGum(corpora, 'dev') };
const resources = nodeResources();

async function run(
  design: Design,
  cache = new ExperimentCache(),
  runner = new TaskRunner(resources),
  documents = data,
): Promise<{ result: ExperimentResult; seconds: number }> {
  const before = process.cpuUsage();
  const result = await runExperiment(experimentOf(design, { seed: SEED }), documents, runner, {
    cache,
  });
  const { user, system } = process.cpuUsage(before);
  if (result.failures.length > 0) throw new Error(JSON.stringify(result.failures));
  return { result, seconds: (user + system) / 1e6 };
}

function printResult(name: string, result: ExperimentResult, record = recordTable): void {
  const { rows } = reportOf(result);
  const header = [
    'System',
    'MUC R',
    'P',
    'F1',
    'B³ R',
    'P',
    'F1',
    'CEAF-m',
    'CoNLL',
    'F̄',
    'Δ',
    'p',
  ];
  const hasPublished = rows.some(({ published }) => published);
  const cells = rows.map(({ label, scores, againstBaseline, published }) => [
    label,
    ...[scores.muc, scores.bcub]
      .flatMap(({ recall, precision, f1 }) => [recall, precision, f1])
      .concat(scores.ceafm.f1, scores.conll, scores.fbar)
      .map(percent),
    signedPercent(againstBaseline?.fbar.difference),
    pValue(againstBaseline?.fbar.tTest?.p),
    ...(published?.fbar ? [percent(published.fbar)] : []),
  ]);
  record(name, hasPublished ? [...header, 'ACE F̄'] : header, cells);
  for (const line of [...rows.flatMap(describeTuning), ...result.warnings])
    console.log(`${line}\n`);
}

function printContrasts(
  name: string,
  rows: readonly RowResult[],
  contrasts: readonly string[][],
  record = recordTable,
): void {
  const byLabel = new Map(rows.map((row) => [row.label, row]));
  const cells = contrasts.map(([first, second]) => {
    const compared = compareRows(byLabel.get(first)!, byLabel.get(second)!, 'fbar', SEED);
    const { low, high, p } = compared.bootstrap!;
    const interval = `${signedPercent(low)} to ${signedPercent(high)}`;
    const tests = [pValue(compared.tTest?.p), pValue(p)];
    return [first, second, signedPercent(compared.difference), interval, ...tests];
  });
  record(
    `${name}, compared`,
    ['System', 'Against', 'Δ', '95% interval', 'p', 'p, bootstrap'],
    cells,
  );
}

function printVariances(sweeps: readonly ExperimentResult[]): void {
  const [general, ...others] = sweeps;
  const header = others.flatMap(({ rows }) => [`${rows[0].system} F̄`, 'Δ', 'p', 'ECE']);
  const cells = general.rows.map((base, at) => [
    String(base.x),
    percent(base.scores.fbar),
    ...others.flatMap(({ rows }) => {
      const { scores, calibration } = rows[at];
      const { difference, tTest } = compareRows(rows[at], base, 'fbar', SEED);
      const ece = percent(calibration!.ece);
      return [percent(scores.fbar), signedPercent(difference), pValue(tTest?.p), ece];
    }),
  ]);
  recordTable('variance', ['Variance', 'base F̄', ...header], cells);
}

async function printTables(): Promise<void> {
  const cache = new ExperimentCache();
  const runner = new TaskRunner(resources);
  const rows: RowResult[] = [];
  for (const design of [...PRESETS.filter(({ name }) => name.startsWith('table')), BEYOND]) {
    const { result, seconds } = await run(design, cache, runner);
    console.log(`## ${design.title} (${seconds.toFixed(0)} s of CPU, reusing earlier models)\n`);
    printResult(design.name, result);
    rows.push(...result.rows);
  }
  console.log('## Other comparisons\n');
  printContrasts('tables', rows, CONTRASTS);

  const sweeps: ExperimentResult[] = [];
  for (const name of ['base', 'spec-models', 'spec-features']) {
    sweeps.push((await run(findSweep('variance')!.build(findSystem(name)), cache, runner)).result);
  }
  console.log('## The variance of the prior\n');
  printVariances(sweeps);
}

async function printGates(): Promise<void> {
  const { result } = await run(findPreset('gates')!);
  printResult('gates', result);
  printContrasts('gates', result.rows, GATE_CONTRASTS);
}

async function printDecoders(): Promise<void> {
  const count = Number(process.argv[process.argv.indexOf('--decoders') + 1]) || undefined;
  const documents = { train: [], test: data.test.slice(0, count) };
  const { result } = await run(findPreset('decoders')!, undefined, undefined, documents);
  const record = recordTableIf(count === undefined);
  printResult('decoders', result, record);
  printContrasts('decoders', result.rows, DECODER_CONTRASTS, record);
}

async function printRanking(): Promise<void> {
  const { result } = await run(findPreset('ranking')!);
  const header = ['System', 'MUC', 'B³', 'CEAF-m', 'CoNLL', 'F̄', 'p'];
  recordTable(
    'ranking',
    [...header, 'Error reduction, B³ / CEAF-m', 'Slides (Switchboard), B³ / CEAF'],
    reportOf(result).rows.map(({ label, scores, againstBaseline, errorReduction, published }) => [
      label,
      ...[scores.muc.f1, scores.bcub.f1, scores.ceafm.f1, scores.conll, scores.fbar].map(percent),
      pValue(againstBaseline?.fbar.bootstrap?.p),
      Object.values(errorReduction ?? {})
        .map(signedPercent)
        .join(' / '),
      [published?.bcub, published?.ceafm]
        .flatMap((one) => (one?.f1 ? percent(one.f1) : []))
        .join(' / '),
    ]),
  );
}

/** Every run starts cold, from documents already read. */
async function printCost(): Promise<void> {
  const table = findPreset('table6')!;
  await resources.nouns();
  const alone: [string, number][] = [];
  for (const row of table.rows) {
    alone.push([row.label, (await run({ ...table, rows: [row] })).seconds]);
  }
  const { seconds } = await run(table);
  const timings = [...alone, ['All of Table 6', seconds] as const];
  recordTable(
    'cost of table6',
    ['Run', 'CPU seconds'],
    timings.map(([label, time]) => [label, time.toFixed(1)]),
  );
  const ratio = seconds / Math.max(...alone.map(([, time]) => time));
  console.log(
    `The table costs ${ratio.toFixed(2)} × its slowest row; the limit is ${MOST_ROWS_WORTH}.`,
  );
  if (ratio >= MOST_ROWS_WORTH) process.exitCode = 1;
}

if (process.argv.includes('--cost')) await printCost();
else if (process.argv.includes('--gates')) await printGates();
else if (process.argv.includes('--decoders')) await printDecoders();
else if (process.argv.includes('--ranking')) await printRanking();
else await printTables();
