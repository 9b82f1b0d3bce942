import { contrastSystems, type Contrast } from '../../core/analysis/two-systems/two-systems.ts';
import type { Comparison } from '../../core/analysis/comparison.ts';
import type { JobContext } from '../protocol.ts';

export function twoSystemsJob(
  request: { readonly comparison: Comparison; readonly sides: readonly [number, number] },
  { onProgress }: JobContext,
): Contrast | undefined {
  return contrastSystems(request.comparison, request.sides, onProgress);
}
