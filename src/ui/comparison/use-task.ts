import { useEffect, useRef, useState } from 'react';
import type { Progress } from '../../core/model/progress.ts';
import type { Work } from '../../state/comparison-models.ts';
import { describeFailure } from '../../state/failure.ts';

export interface Task {
  /** Present while it runs. */
  readonly progress?: Progress;
  readonly error?: string;
  start(stage: string, run: (work: Work) => Promise<void>): void;
  cancel(): void;
}

/** One piece of long work at a time. Starting another, or unmounting, cancels it. */
export function useTask(): Task {
  const [state, setState] = useState<Pick<Task, 'progress' | 'error'>>({});
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const cancel = (): void => {
    running.current?.abort();
    setState({});
  };
  const start: Task['start'] = (stage, run) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const tell = (next: typeof state): void => {
      if (!signal.aborted) setState(next);
    };
    tell({ progress: { stage, fraction: 0 } });
    run({ signal, onProgress: (progress) => tell({ progress }) }).then(
      () => tell({}),
      (error: unknown) => tell({ error: describeFailure(error) }),
    );
  };
  return { ...state, start, cancel };
}
