import type { ShownProgram } from '../core/teaching/ilp/program.ts';
import type { ShownSolution, SwitchedOff } from '../core/teaching/ilp/solution.ts';
import type { WorkRequest } from '../core/teaching/steps/score-text.ts';
import type { WorkedText } from '../core/teaching/steps/worked-text.ts';
import type { CallOptions } from '../workers/pool.ts';
import { assistWorker } from '../workers/pools.ts';

export function requestWorkedText(request: WorkRequest, options: CallOptions): Promise<WorkedText> {
  return assistWorker.call('workText', request, options);
}

/** It takes no signal: a solve is brief, and aborting would cost the worker its models. */
export function requestSolution(program: ShownProgram, off: SwitchedOff): Promise<ShownSolution> {
  return assistWorker.call('solveProgram', { program, off });
}
