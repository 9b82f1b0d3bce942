import type { Comparison } from '../../core/analysis/comparison.ts';
import { analyseErrors } from '../../core/analysis/errors/analyse.ts';
import type { ErrorAnalysis } from '../../core/analysis/errors/types.ts';
import type { JobContext } from '../protocol.ts';

export interface ErrorsRequest {
  readonly comparison: Comparison;
  /** An index into the comparison's sides, from 1. */
  readonly side: number;
}

export function analyseErrorsJob(
  { comparison, side }: ErrorsRequest,
  { onProgress }: JobContext,
): ErrorAnalysis {
  return analyseErrors(comparison, side, onProgress);
}
