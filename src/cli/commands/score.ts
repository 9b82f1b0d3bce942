import { Option, type Command } from 'commander';
import { describeUnscored } from '../../core/eval/align/problems.ts';
import { conditionsOf } from '../../core/eval/conditions.ts';
import { tallyAligned } from '../../core/eval/judge.ts';
import {
  DEFAULT_SCORE_OPTIONS,
  MATCHES,
  SINGLETON_POLICIES,
  ZERO_ALIGNMENTS,
  type ScoreOptions,
} from '../../core/eval/metrics/options.ts';
import {
  METRIC_LABELS,
  scoreNotes,
  scoresOf,
  type MetricName,
  type MetricScores,
  type Score,
} from '../../core/eval/metrics/score.ts';
import { column, figure } from '../../core/report/table.ts';
import { toText } from '../../core/report/text.ts';
import { counted } from '../../core/util/words.ts';
import type { ReadFlags } from '../flags.ts';
import { inform } from '../messages.ts';
import { readAligned, RESPONSE_HELP, warnOfProblems } from '../read-aligned.ts';

interface ScoreFlags extends ScoreOptions, ReadFlags {
  readonly json?: boolean;
}

const WIDTHS = { name: 11, figure: 11 };

export function addScore(program: Command): void {
  program
    .command('score')
    .description('score a response against a key')
    .argument('<key>', 'the correct annotation')
    .argument('[response]', RESPONSE_HELP)
    .addOption(
      new Option('--match <kind>', 'when two mentions count as the same')
        .choices(MATCHES)
        .default(DEFAULT_SCORE_OPTIONS.match),
    )
    .addOption(
      new Option('--singletons <policy>', 'whether entities of one mention count')
        .choices(SINGLETON_POLICIES)
        .default(DEFAULT_SCORE_OPTIONS.singletons),
    )
    .addOption(
      new Option('--zeros <alignment>', 'pair zero mentions by dependency, or by position')
        .choices(ZERO_ALIGNMENTS)
        .default(DEFAULT_SCORE_OPTIONS.zeros),
    )
    .option('--json', 'print JSON, with scores from 0 to 1')
    .action(score);
}

async function score(key: string, response: string | undefined, flags: ScoreFlags): Promise<void> {
  const aligned = await readAligned(key, response, flags);
  const { tallies, problems } = tallyAligned(aligned, flags);
  warnOfProblems(problems);
  const scores = scoresOf(tallies);
  // These go to standard output, so that they stay with the figures when those are saved to a file.
  const cautions = [...aligned.leftOut, ...describeUnscored(problems, aligned.pairs)];
  const caution = cautions.join(' ') || undefined;
  const { run, sentences } = conditionsOf(
    aligned,
    flags,
    () => scoresOf(tallyAligned(aligned, { ...flags, singletons: 'drop' }).tallies).conll,
  );
  if (flags.json) {
    console.log(JSON.stringify({ ...scores, run, caution }, null, 2));
    for (const sentence of sentences) inform(`note: ${sentence}`);
  } else {
    const singletons = flags.singletons === 'keep' ? 'with singletons' : 'without singletons';
    console.log(`${counted(tallies.length, 'document')}, ${flags.match} match, ${singletons}\n`);
    console.log(scoreTable(scores));
    const remarks = [...sentences, caution ?? []].flat();
    if (remarks.length > 0) console.log(`\n${remarks.join('\n')}`);
  }
  for (const note of scoreNotes(tallies)) inform(`note: ${note}`);
}

function scoreTable(scores: MetricScores): string {
  const percent = (share?: number): string => (share === undefined ? '' : (100 * share).toFixed(2));
  const rows: (Partial<Score> & { label?: string; remark?: string })[] = [
    ...Object.entries(METRIC_LABELS).map(([name, label]) => ({
      label,
      ...scores[name as MetricName],
    })),
    {},
    { label: 'CoNLL F1', f1: scores.conll, remark: 'mean of MUC, B³ and CEAF-e' },
    { label: 'F-bar', f1: scores.fbar, remark: 'mean of MUC, B³ and CEAF-m' },
  ];
  return toText<(typeof rows)[number]>(
    {
      rows,
      columns: [
        column('', ({ label }) => label),
        figure('Recall', ({ recall }) => percent(recall)),
        figure('Precision', ({ precision }) => percent(precision)),
        figure('F1', ({ f1 }) => percent(f1)),
        column('', ({ remark }) => remark),
      ],
    },
    WIDTHS,
  );
}
