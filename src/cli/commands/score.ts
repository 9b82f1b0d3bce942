import { Option, type Command } from 'commander';
import { fileOf } from '../../core/analysis/align/problems.ts';
import {
  DEFAULT_SCORE_OPTIONS,
  MATCHES,
  SINGLETON_POLICIES,
  ZERO_ALIGNMENTS,
  type ScoreOptions,
} from '../../core/metrics/options.ts';
import {
  METRIC_LABELS,
  scoreNotes,
  scoresOf,
  type MetricName,
  type Scores,
} from '../../core/metrics/score.ts';
import { firstDifference } from '../../core/metrics/shared-words.ts';
import { tallyCorpus } from '../../core/metrics/tally-corpus.ts';
import type { Tally } from '../../core/metrics/tally.ts';
import type { Document } from '../../core/model/document.ts';
import { countOf, inform } from '../messages.ts';
import { readAligned, warnOfProblems, type AlignedFiles } from '../read-aligned.ts';

interface ScoreFlags extends ScoreOptions {
  readonly json?: boolean;
}

const COLUMN_WIDTH = 11;

export function addScore(program: Command): void {
  program
    .command('score')
    .description('score a response against a key')
    .argument('<key>', 'the correct annotation')
    .argument('<response>', 'the annotation to judge')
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

function score(key: string, response: string, flags: ScoreFlags): void {
  const tallies = tallyAligned(readAligned(key, response), flags);
  const scores = scoresOf(tallies);
  if (flags.json) {
    console.log(JSON.stringify(scores, null, 2));
  } else {
    const singletons = flags.singletons === 'keep' ? 'with singletons' : 'without singletons';
    console.log(`${countOf(tallies.length, 'document')}, ${flags.match} match, ${singletons}\n`);
    console.log(scoreTable(scores));
  }
  for (const note of scoreNotes(tallies)) inform(`note: ${note}`);
}

/** A response with the key's words keeps its own empty nodes and trees, as the official scorers have it. */
function tallyAligned(
  { keys, pairs, problems }: AlignedFiles,
  flags: ScoreFlags,
): readonly Tally[] {
  const sameWords = new Set<string>();
  const scored = pairs.map(({ key, response, layer, isWhole }): [Document, Document] => {
    if (!isWhole || firstDifference(key, response)) return [key, { ...key, layers: [layer] }];
    sameWords.add(`${fileOf(response)}\n${response.id}`);
    return [key, response];
  });
  warnOfProblems(
    problems.filter(
      ({ kind, file, document }) => kind !== 'left-out' || !sameWords.has(`${file}\n${document}`),
    ),
  );
  const pairing = { pairs: scored, unpairedLeft: [], unpairedRight: [] };
  return tallyCorpus(keys, [], flags, pairing).tallies;
}

function scoreTable(scores: Scores): string {
  const percent = (value: number): string => (100 * value).toFixed(2);
  const row = (label: string, ...cells: string[]): string =>
    label.padEnd(COLUMN_WIDTH) + cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join('');
  const metrics = Object.entries(METRIC_LABELS).map(([name, label]) => {
    const { recall, precision, f1 } = scores[name as MetricName];
    return row(label, percent(recall), percent(precision), percent(f1));
  });
  return [
    row('', 'Recall', 'Precision', 'F1'),
    ...metrics,
    '',
    `${row('CoNLL F1', '', '', percent(scores.conll))}  mean of MUC, B³ and CEAF-e`,
    `${row('F-bar', '', '', percent(scores.fbar))}  mean of MUC, B³ and CEAF-m`,
  ].join('\n');
}
