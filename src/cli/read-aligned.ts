import {
  describeAlignmentProblem,
  summariseProblems,
  type AlignmentProblem,
} from '../core/analysis/align/problems.ts';
import { alignToKeys, type AlignedToKeys } from '../core/analysis/judge.ts';
import { inform, warn } from './messages.ts';
import { readPaths } from './read-paths.ts';

/** With this many warnings, their totals follow them. */
const MANY_WARNINGS = 10;

/** A key, and a response over the key's tokens. Throws if a document has another text. */
export function readAligned(keyPath: string, responsePath: string): AlignedToKeys {
  return alignToKeys(readPaths([keyPath]), readPaths([responsePath]));
}

export function warnOfProblems(problems: readonly AlignmentProblem[]): void {
  const particular = problems.filter(({ document }) => document !== '');
  for (const problem of particular) warn(warningOf(problem));
  if (particular.length >= MANY_WARNINGS) {
    for (const line of summariseProblems(particular)) inform(`note: ${line}`);
  }
  // What concerns the whole response comes last, where it is seen.
  for (const problem of problems) if (problem.document === '') warn(warningOf(problem));
}

function warningOf(problem: AlignmentProblem): string {
  const isUnpaired = problem.kind === 'no-response' || problem.kind === 'no-key';
  if (!isUnpaired) return describeAlignmentProblem(problem);
  return problem.reason.replace(/^it/, () => `"${problem.document}"`);
}
