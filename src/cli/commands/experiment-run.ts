// Runs the experiment that the command names, and prints its table.
import { existsSync } from 'node:fs';
import {
  experimentOf,
  rowOf,
  type Design,
  type Experiment,
} from '../../core/experiment/experiment.ts';
import { reportOf, type Report, type ReportRow } from '../../core/experiment/export.ts';
import { readExperiment } from '../../core/experiment/file.ts';
import { findPreset, findSweep, PRESETS, SWEEPS } from '../../core/experiment/presets.ts';
import { publishedFor, publishedMeasure } from '../../core/experiment/published.ts';
import { MEASURE_LABELS, type Measure } from '../../core/experiment/result.ts';
import { ERROR_REDUCTION, reducedMetrics } from '../../core/experiment/results-table.ts';
import { runExperiment } from '../../core/experiment/run.ts';
import { TaskRunner } from '../../core/experiment/task-runner.ts';
import { decodeText } from '../../core/formats/decode.ts';
import { wholeBytes } from '../../core/formats/source-file.ts';
import { difference, range } from '../../core/report/estimates.ts';
import { cellText, column, figure, type Column } from '../../core/report/table.ts';
import { toText } from '../../core/report/text.ts';
import { findSystem, SYSTEMS } from '../../core/resolve/systems.ts';
import { UserError } from '../../core/util/input-error.ts';
import { counted, percent } from '../../core/util/words.ts';
import { readSourceFile, STANDARD } from '../files.ts';
import { clearProgress, showProgress, warn } from '../messages.ts';
import { readKeys, type InputFlags } from '../read-paths.ts';
import { nodeResources } from '../resources.ts';

export interface ExperimentFlags extends InputFlags {
  readonly train: string;
  readonly test?: string;
  readonly seed: number;
  readonly json?: boolean;
}

/** A flag that was typed overrides the recipe; a flag's default does not. */
export async function experimentCommand(
  name: string,
  flags: ExperimentFlags,
  wasTyped: (flag: keyof ExperimentFlags) => boolean,
): Promise<void> {
  const found = findExperiment(name);
  const experiment = {
    ...found,
    seed: wasTyped('seed') ? flags.seed : found.seed,
    input: {
      mentions: wasTyped('mentions') ? flags.mentions : found.input.mentions,
      syntax: wasTyped('syntax') ? flags.syntax : found.input.syntax,
    },
  };
  if (experiment.data.kind === 'given' && !flags.test) {
    throw new UserError('Say which documents to test on, with --test <path>.');
  }
  const data = {
    train: await readKeys([flags.train], flags),
    test: flags.test ? await readKeys([flags.test], flags) : [],
  };

  let warned = new Set<string>();
  const result = await runExperiment(experiment, data, new TaskRunner(nodeResources()), {
    onProgress: showProgress(),
    onResult: ({ warnings }) => {
      warnings.filter((warning) => !warned.has(warning)).forEach(warn);
      warned = new Set(warnings);
    },
  });
  clearProgress();
  const report = reportOf(result);
  if (result.rows.length > 0) {
    console.log(flags.json ? JSON.stringify(report, null, 2) : describeReport(report));
  }
  const failures = result.failures.map(({ label, message }) => `${label} failed. ${message}`);
  if (failures.length > 0) throw new UserError(failures.join('\nerror: '));
}

function findExperiment(name: string): Experiment {
  const design = findDesign(name);
  if (design) return experimentOf(design);
  if (name === STANDARD || existsSync(name) || /[./\\]/.test(name)) {
    const bytes = wholeBytes(readSourceFile(name));
    return readExperiment(name, decodeText(name, bytes).text);
  }
  const namesOf = (list: readonly { name: string }[]): string =>
    list.map((each) => each.name).join(', ');
  throw new UserError(
    `There is no experiment or file called "${name}". Give a recipe file, a preset ` +
      `(${namesOf(PRESETS)}), a system, or SWEEP:SYSTEM with a sweep (${namesOf(SWEEPS)}).`,
  );
}

function findDesign(name: string): Design | undefined {
  const system = SYSTEMS.find((recipe) => recipe.name === name);
  if (system) return { name, title: name, rows: [rowOf(system)], plot: { kind: 'systems' } };
  const [, sweep = '', varied = ''] = /^(.*?):(.*)$/.exec(name) ?? [];
  return findPreset(name) ?? findSweep(sweep)?.build(findSystem(varied));
}

function describeReport({ experiment, rows }: Report): string {
  const published = publishedFor(experiment);
  const baseline = rows.find(({ id }) => id === experiment.baseline);
  const notes = [
    'F̄ is the mean F1 of MUC, B³ and CEAF-m; CoNLL, of MUC, B³ and CEAF-e.',
    baseline && `Δ is F̄ less that of ${baseline.label}; each p is two-tailed and paired.`,
    rows.some((row) => row.errorReduction) && `“red.” is ${ERROR_REDUCTION}, in percent.`,
    published &&
      `${published.corpus} ${publishedNames(published.headline)} from ${published.source}, on another corpus.`,
    ...rows.flatMap(describeTuning),
  ];
  const columns = columnsFor(experiment).filter((each) => rows.some((row) => cellText(each, row)));
  const paragraphs = [
    [experiment.title, describeSettings(experiment)],
    [toText({ rows, columns })],
    notes,
  ];
  return paragraphs.map((lines) => lines.filter(Boolean).join('\n')).join('\n\n');
}

function publishedNames(measures: readonly Measure[]): string {
  const names = measures.map((measure) => MEASURE_LABELS[measure]);
  return `${names.join(' and ')} ${names.length > 1 ? 'are' : 'is'}`;
}

function columnsFor(experiment: Experiment): Column<ReportRow>[] {
  const { corpus, headline = [] } = publishedFor(experiment) ?? {};
  const metrics = [
    ['muc', 'MUC'],
    ['bcub', 'B³'],
  ] as const;
  return [
    column('System', ({ label }) => label),
    ...metrics.flatMap(([metric, name]): Column<ReportRow>[] => [
      figure(`${name} R`, ({ scores }) => percentCell(scores[metric].recall)),
      figure('P', ({ scores }) => percentCell(scores[metric].precision)),
      figure('F1', ({ scores }) => percentCell(scores[metric].f1)),
    ]),
    figure('CEAF-m', ({ scores }) => percentCell(scores.ceafm.f1)),
    figure('CoNLL', ({ scores }) => percentCell(scores.conll)),
    figure('F̄', ({ scores }) => percentCell(scores.fbar)),
    figure('95%', ({ intervals: { fbar } }) => range(fbar)),
    figure('Δ', (row) => signedPercent(row.againstBaseline?.fbar.difference)),
    figure('p (t)', (row) => pValue(row.againstBaseline?.fbar.tTest?.p)),
    figure('p (boot)', (row) => pValue(row.againstBaseline?.fbar.bootstrap?.p)),
    ...reducedMetrics(experiment).map((metric): Column<ReportRow> =>
      figure(`${MEASURE_LABELS[metric]} red.`, (row) =>
        signedPercent(row.errorReduction?.[metric]),
      ),
    ),
    ...headline.map((measure): Column<ReportRow> =>
      figure(`${corpus} ${MEASURE_LABELS[measure]}`, ({ published }) =>
        percentCell(publishedMeasure(published, measure)),
      ),
    ),
  ];
}

function describeSettings({ data, documents, input, scoring, seed }: Experiment): string {
  const tested = documents?.test.length ?? 0;
  return [
    data.kind === 'folds'
      ? `${data.folds} folds of ${counted(tested, 'document')}`
      : `Trained on ${counted(documents?.train.length ?? 0, 'document')}, tested on ${tested}`,
    `${input.mentions} mentions, ${input.syntax} syntax`,
    `${scoring.match} match, ${scoring.singletons === 'keep' ? 'with' : 'without'} singletons`,
    `seed ${seed}`,
  ].join('; ');
}

export function describeTuning({ label, tuned }: Pick<ReportRow, 'label' | 'tuned'>): string[] {
  if (tuned.length === 0) return [];
  const [{ parameter, applied }] = tuned;
  const setting = parameter === 'c' ? 'C' : 'gate threshold';
  const values = tuned.map(({ chosen }) => chosen).join(', ');
  const verb = applied ? 'chose' : 'would choose';
  return [`${label}: held-out training documents ${verb} ${setting} ${values}.`];
}

function percentCell(share?: number): string {
  return share === undefined ? '' : percent(share);
}

export function signedPercent(share?: number): string {
  return share === undefined ? '' : difference(share);
}

export function pValue(p?: number): string {
  if (p === undefined) return '';
  return p < 0.001 ? '<0.001' : p.toFixed(3);
}
