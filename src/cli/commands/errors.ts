import { Option, type Command } from 'commander';
import { summariseProblems } from '../../core/eval/align/problems.ts';
import {
  DEFAULT_COMPARISON_SETTINGS,
  describeSettings,
  FILTERS,
  type Comparison,
  type ComparisonSettings,
  type FilterName,
} from '../../core/eval/comparison.ts';
import { conditionsOf } from '../../core/eval/conditions.ts';
import { analyseErrors } from '../../core/eval/errors/analyse.ts';
import { errorRecords } from '../../core/eval/errors/describe.ts';
import {
  ERROR_LABELS,
  KK_TYPES,
  LINK_TYPES,
  type ErrorAnalysis,
} from '../../core/eval/errors/types.ts';
import { compareAligned } from '../../core/eval/judge.ts';
import { MATCHES, SINGLETON_POLICIES } from '../../core/eval/metrics/options.ts';
import { METRIC_LABELS } from '../../core/eval/metrics/score.ts';
import { schemeDifferences } from '../../core/eval/schemes.ts';
import { column, figure, type Column } from '../../core/report/table.ts';
import { toText } from '../../core/report/text.ts';
import { formsOption, type ReadFlags } from '../flags.ts';
import { clearProgress, inform, showProgress } from '../messages.ts';
import { readAligned, RESPONSE_HELP, warnOfProblems } from '../read-aligned.ts';

interface ErrorsFlags extends ComparisonSettings, ReadFlags {
  readonly json?: boolean;
}

const FILTER_HELP: Record<FilterName, string> = {
  singletons: 'whether entities of one mention count',
  predication: 'whether predicates count, as "a pilot" in "she is a pilot"',
  expletives: 'whether expletives count, as "it" in "it is hard to say"',
};

const GAIN_LABELS = { ...METRIC_LABELS, conll: 'CoNLL' };
const GAINS = Object.keys(GAIN_LABELS) as (keyof typeof GAIN_LABELS)[];
const WIDTHS = { name: 18, figure: 9 };

export function addErrors(program: Command): void {
  const command = program
    .command('errors')
    .description('classify the errors of a response, and say what repairing them would gain')
    .argument('<key>', 'the correct annotation')
    .argument('[response]', RESPONSE_HELP)
    .addOption(
      new Option('--match <kind>', 'when two mentions count as the same')
        .choices(MATCHES)
        .default(DEFAULT_COMPARISON_SETTINGS.match),
    );
  for (const filter of FILTERS) {
    command.addOption(
      new Option(`--${filter} <policy>`, FILTER_HELP[filter])
        .choices(SINGLETON_POLICIES)
        .default(DEFAULT_COMPARISON_SETTINGS[filter]),
    );
  }
  command.addOption(formsOption()).option('--json', 'print JSON, with every error').action(errors);
}

async function errors(
  key: string,
  response: string | undefined,
  { json, skipBad, encoding, language, forms, ...settings }: ErrorsFlags,
): Promise<void> {
  const aligned = await readAligned(key, response, { skipBad, encoding, language, forms });
  warnOfProblems(aligned.problems);
  const compare = (chosen: ComparisonSettings): Comparison => ({
    title: key,
    sides: [key, response ?? key],
    documents: compareAligned(aligned, chosen),
    settings: chosen,
    notes: [...aligned.leftOut, ...summariseProblems(aligned.problems, aligned.pairs)],
  });
  const comparison = compare(settings);
  const analysis = analyseErrors(comparison, 1, showProgress());
  clearProgress();
  const { run, sentences } = conditionsOf(
    aligned,
    settings,
    () => analyseErrors(compare({ ...settings, singletons: 'drop' }), 1).scores.conll,
  );
  if (json) {
    const { counts, linkCounts, gains, scores, rows } = analysis;
    const summary = { counts, linkCounts, gains, scores, run, settings, notes: comparison.notes };
    console.log(JSON.stringify({ ...summary, ...errorRecords(comparison, rows) }, null, 2));
    for (const sentence of sentences) inform(`note: ${sentence}`);
  } else {
    console.log(
      `${[...describeSettings(comparison), ...sentences].join('\n')}\n\n${errorTable(analysis)}`,
    );
  }
  for (const { message, filter } of schemeDifferences(comparison)) {
    inform(`note: ${message} Try --${filter} drop.`);
  }
}

function errorTable({ counts, linkCounts, gains, scores }: ErrorAnalysis): string {
  const points = (share: number): string => (100 * share).toFixed(2);
  const signed = (share: number): string => (share < 0 ? '' : '+') + points(share);
  // The first row has no type, and gives the scores that the others would add to.
  const byType: Column<(typeof KK_TYPES)[number] | undefined>[] = [
    column('', (type) => (type ? ERROR_LABELS[type] : 'F1 as it is')),
    figure('Errors', (type) => (type ? counts[type] : ''), String),
    ...GAINS.map((name): (typeof byType)[number] => {
      const now = points(name === 'conll' ? scores.conll : scores[name].f1);
      return figure(GAIN_LABELS[name], (type) => (type ? signed(gains[type][name]) : now));
    }),
  ];
  const byLink: Column<(typeof LINK_TYPES)[number]>[] = [
    column('', (type) => ERROR_LABELS[type]),
    figure('', (type) => linkCounts[type], String),
    column('', (type) => `${type} errors`),
  ];
  return [
    toText({ rows: [undefined, ...KK_TYPES], columns: byType }, WIDTHS),
    '',
    'Each row has the points of F1 that repairing that type alone would gain.',
    'The same differences, counted as links:',
    '',
    toText({ rows: LINK_TYPES, columns: byLink }, WIDTHS),
  ].join('\n');
}
