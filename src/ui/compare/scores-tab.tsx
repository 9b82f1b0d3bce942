import type { ReactElement } from 'react';
import type { Comparison } from '../../core/analysis/comparison.ts';

export function ScoresTab({ comparison }: { comparison: Comparison }): ReactElement {
  return <h2>{comparison.title}</h2>;
}
