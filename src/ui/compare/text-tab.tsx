import type { ReactElement } from 'react';
import type { Comparison } from '../../core/analysis/comparison.ts';

export function TextTab({ comparison }: { comparison: Comparison }): ReactElement {
  return <h2>{comparison.title}</h2>;
}
