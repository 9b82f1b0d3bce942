import type { Comparison } from '../../../core/analysis/comparison.ts';
import type { Contrast } from '../../../core/analysis/two-systems/two-systems.ts';

export interface ContrastProps {
  readonly comparison: Comparison;
  /** The two sides. */
  readonly baseline: number;
  readonly system: number;
  readonly contrast: Contrast;
}
