import type { ShownProgram } from '../../core/teaching/ilp/program.ts';
import {
  solveWithout,
  type ShownSolution,
  type SwitchedOff,
} from '../../core/teaching/ilp/solution.ts';
import { workText, type WorkRequest } from '../../core/teaching/steps/score-text.ts';
import type { WorkedText } from '../../core/teaching/steps/worked-text.ts';
import type { JobContext } from '../protocol.ts';
import { resourcesFor } from './resources.ts';

export function workTextJob(request: WorkRequest, context: JobContext): Promise<WorkedText> {
  const { resources, onProgress } = resourcesFor(context);
  return workText(request, resources, onProgress);
}

export async function solveProgramJob(
  { program, off }: { program: ShownProgram; off: SwitchedOff },
  context: JobContext,
): Promise<ShownSolution> {
  return solveWithout(program, off, await resourcesFor(context).resources.solver());
}
