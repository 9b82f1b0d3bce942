import { useMemo, useState, type ReactElement } from 'react';
import type { MetricScores } from '../../../core/eval/metrics/score.ts';
import { scoresFor } from '../../../core/classroom/working/grouping.ts';
import type { WorkedMetric } from '../../../core/classroom/working/working.ts';
import { Notice } from '../../../ui/kit/notice.tsx';
import { Playground, type PlaygroundState } from './playground.tsx';
import { trySetting } from './try-setting.ts';

export interface MetricsPlaygroundProps {
  /** The key, in brackets. */
  readonly text: string;
  /** The same words with the response's brackets. Without it, the response starts as the key. */
  readonly response?: string;
  /** The metrics to show, in order. The working opens at the first. */
  readonly metrics?: readonly WorkedMetric[];
  /** `false` hides the ready-made responses, where they would give an answer away. */
  readonly presets?: boolean;
  /** Called whenever the user changes the response. */
  readonly onChange?: (scores: MetricScores) => void;
}

/** The playground for embedding: it leaves the address alone. */
export function MetricsPlayground(props: MetricsPlaygroundProps): ReactElement {
  return <OneText key={`${props.text}\n${props.response}`} {...props} />;
}

function OneText({ text, response, onChange, ...options }: MetricsPlaygroundProps): ReactElement {
  const { setting, problem } = useMemo(
    () => trySetting(() => ({ key: text, response })),
    [text, response],
  );
  const [changes, setChanges] = useState<Partial<PlaygroundState>>({});
  if (!setting) return <Notice tone="error">{problem}</Notice>;
  return (
    <Playground
      {...options}
      setting={setting}
      state={{ response: setting.response, ...changes }}
      onChange={(next) => {
        setChanges((earlier) => ({ ...earlier, ...next }));
        if (next.response) onChange?.(scoresFor({ key: setting.key, response: next.response }));
      }}
    />
  );
}
