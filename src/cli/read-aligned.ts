import { alignCorpus, type CorpusAlignment } from '../core/analysis/align/align-corpus.ts';
import {
  describeAlignmentProblem,
  summariseProblems,
  type AlignmentProblem,
} from '../core/analysis/align/problems.ts';
import type { Document } from '../core/model/document.ts';
import { UserError } from '../core/model/input-error.ts';
import { inform, warn } from './messages.ts';
import { readPaths } from './read-paths.ts';

export interface AlignedFiles extends CorpusAlignment {
  readonly keys: readonly Document[];
}

/** With this many warnings, their totals follow them. */
const MANY_WARNINGS = 10;

/** A key, and a response over the key's tokens. Throws if a document has another text. */
export function readAligned(keyPath: string, responsePath: string): AlignedFiles {
  const keys = readPaths([keyPath]);
  const responses = readPaths([responsePath]);
  if (keys.every((key) => key.layers.length === 0)) {
    throw new UserError('The key has no coreference annotation to score against.');
  }
  const alignment = alignCorpus(keys, responses);
  const otherTexts = alignment.problems.filter(({ kind }) => kind === 'other-text');
  if (otherTexts.length > 0) {
    throw new UserError(otherTexts.map(describeAlignmentProblem).join('\n'));
  }
  return { keys, ...alignment };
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
