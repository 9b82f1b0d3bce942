import type { ReactElement } from 'react';
import type { Scores } from '../../core/metrics/score.ts';
import type { WorkedMetric } from '../../core/teaching/working/working.ts';

export interface MetricsPlaygroundProps {
  readonly text: string;
  readonly response?: string;
  readonly metrics?: readonly WorkedMetric[];
  readonly onChange?: (scores: Scores) => void;
}

export function MetricsPlayground({ text }: MetricsPlaygroundProps): ReactElement {
  return <p>{text}</p>;
}
