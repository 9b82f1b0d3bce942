// Work on a whole comparison, such as scoring it. What it gives is kept for as long as the comparison
// is, so another tab, or coming back from the reader, does not wait for it again.
import { useCallback, type ReactNode } from 'react';
import type { Comparison } from '../../core/eval/comparison.ts';
import { remembered } from '../../core/util/values.ts';
import type { JobControl } from '../../jobs/job.ts';
import { jobsIn } from '../../jobs/pool.ts';
import { useJob } from '../../jobs/use-job.ts';
import { FailureNotice } from '../../ui/common/failure-notice.tsx';
import { JobProgress } from '../../ui/common/job-status.tsx';
import { Button } from '../../ui/kit/button.tsx';
import type { Request } from './analysis.job.ts';
import styles from './setup/setup.module.css';

interface Analysis<Options, Value> {
  /** Shown above its progress bar. */
  readonly label: string;
  /** On the button that starts it again after a cancel. */
  readonly action: string;
  run(request: Request<Options>, control: JobControl): Promise<Value>;
}

const jobs = jobsIn<typeof import('./analysis.job.ts')>('analysis');

export const SCORES = { label: 'Scoring', action: 'Score again', run: jobs.scoresJob };
export const ERRORS = {
  label: 'Finding the errors',
  action: 'Find the errors',
  run: jobs.errorsJob,
};
export const TWO_SYSTEMS = {
  label: 'Comparing the errors',
  action: 'Compare the two',
  run: jobs.twoSystemsJob,
};
export const AGREEMENT = {
  label: 'Measuring agreement',
  action: 'Measure agreement',
  run: jobs.agreementJob,
};

const finished = remembered((_comparison: Comparison) => new Map<string, unknown>());

/** Until there is a value, `waiting` shows how it is going. The options are small JSON. */
export function useAnalysis<Options, Value>(
  analysis: Analysis<Options, Value>,
  comparison: Comparison,
  options: Options,
): { value?: Value; waiting?: ReactNode } {
  const { label, action } = analysis;
  const key = JSON.stringify([label, options]);
  const work = useCallback(
    async (control: JobControl) => {
      if (finished(comparison).has(key)) return;
      const documents = comparison.documents.map((each) => ({
        ...each,
        document: { ...each.document, layers: [] },
      }));
      const request = { documents, settings: comparison.settings, options: JSON.parse(key)[1] };
      finished(comparison).set(key, await analysis.run(request, control));
    },
    [analysis, comparison, key],
  );
  const { status, progress, error, cancel, retry } = useJob(work);
  const value = finished(comparison).get(key) as Value | undefined;
  if (value !== undefined) return { value };
  const waiting = (
    <div className={styles.waiting}>
      {error && <FailureNotice message={error} onRetry={retry} />}
      {status === 'cancelled' && <Button onClick={retry}>{action}</Button>}
      {status === 'running' && <JobProgress label={label} progress={progress} onCancel={cancel} />}
    </div>
  );
  return { waiting };
}
