import type { RunRecord } from '../core/doc/layer.ts';
import { decidedDocuments } from '../core/eval/agreement/decided-layer.ts';
import { describeAlignmentProblem } from '../core/eval/align/problems.ts';
import {
  DEFAULT_COMPARISON_SETTINGS,
  FILTERS,
  type ComparisonSettings,
} from '../core/eval/comparison.ts';
import { conditionsOf } from '../core/eval/conditions.ts';
import { analyseErrors } from '../core/eval/errors/analyse.ts';
import { errorRecords, type ErrorRecord } from '../core/eval/errors/describe.ts';
import type { ErrorAnalysis } from '../core/eval/errors/types.ts';
import {
  alignToKeys,
  compareAligned,
  tallyAligned,
  type AlignedToKeys,
} from '../core/eval/judge.ts';
import {
  MATCHES,
  SINGLETON_POLICIES,
  ZERO_ALIGNMENTS,
  type ScoreOptions,
} from '../core/eval/metrics/options.ts';
import { scoreNotes, scoresOf, type MetricScores } from '../core/eval/metrics/score.ts';
import { listOf, oneOf } from './checks.ts';
import type { Documents } from './documents.ts';

export interface ScoreReport extends MetricScores, Remarks {}

interface Remarks {
  /** Which model made the response and what it was given, if that is on record. */
  readonly run?: RunRecord;
  /**
   * Sentences on what else the figures depend on, such as where heads came from and the effect of
   * singletons.
   */
  readonly notes: readonly string[];
  /** What a reader of the figures must know, such as which documents had no response. */
  readonly warnings: readonly string[];
}

export type ErrorOptions = Partial<ComparisonSettings>;

export interface ErrorReport extends Omit<ErrorAnalysis, 'rows'>, Remarks {
  /** The response's errors, in the seven types of Kummerfeld and Klein (2013). */
  readonly errors: readonly ErrorRecord[];
  /** The same differences, as missed and wrong links. */
  readonly links: readonly ErrorRecord[];
}

/**
 * Every metric, from 0 to 1. Documents are paired by id, else by file name or text, and may be
 * tokenised differently.
 */
export function score(
  key: Documents,
  response: Documents,
  options: Partial<ScoreOptions> = {},
): ScoreReport {
  const settings = {
    match: oneOf('match', options.match, MATCHES),
    singletons: oneOf('singletons', options.singletons, SINGLETON_POLICIES),
    zeros: oneOf('zeros', options.zeros, ZERO_ALIGNMENTS),
  };
  const { aligned, warnings } = align(key, response);
  const { tallies, problems } = tallyAligned(aligned, settings);
  const { sentences: notes, ...run } = conditionsOf(
    aligned,
    settings,
    () => scoresOf(tallyAligned(aligned, { ...settings, singletons: 'drop' }).tallies).conll,
  );
  warnings.push(...problems.map(describeAlignmentProblem), ...scoreNotes(tallies));
  return { ...scoresOf(tallies), ...run, notes, warnings };
}

/** The response's mistakes, and what repairing each type of them would gain. */
export function errors(
  key: Documents,
  response: Documents,
  options: ErrorOptions = {},
): ErrorReport {
  const settings = { ...DEFAULT_COMPARISON_SETTINGS };
  settings.match = oneOf('match', options.match, MATCHES) ?? settings.match;
  for (const filter of FILTERS) {
    settings[filter] = oneOf(filter, options[filter], SINGLETON_POLICIES) ?? settings[filter];
  }
  const { aligned, warnings } = align(key, response);
  const compare = (chosen: ComparisonSettings) => ({
    documents: compareAligned(aligned, chosen),
    settings: chosen,
  });
  const comparison = compare(settings);
  const { rows, ...totals } = analyseErrors(comparison, 1);
  const { sentences: notes, ...run } = conditionsOf(
    aligned,
    settings,
    () => analyseErrors(compare({ ...settings, singletons: 'drop' }), 1).scores.conll,
  );
  warnings.push(...aligned.problems.map(describeAlignmentProblem));
  return { ...totals, ...errorRecords(comparison, rows), ...run, notes, warnings };
}

function align(
  key: Documents,
  response: Documents,
): { aligned: AlignedToKeys; warnings: string[] } {
  const warnings: string[] = [];
  const keys = decidedDocuments(listOf(key), (warning) => warnings.push(warning));
  return { aligned: alignToKeys(keys, listOf(response)), warnings };
}
