// How a job looks while it runs, and after it has failed or been cancelled.

import type { ReactElement } from 'react';
import type { Progress } from '../../core/util/progress.ts';
import type { Job } from '../../jobs/use-job.ts';
import { ProgressBar } from '../kit/bars.tsx';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import common from './common.module.css';
import { FailureNotice } from './failure-notice.tsx';
import styles from './job-status.module.css';

interface JobStatusProps {
  readonly job: Job;
  readonly label: string;
  readonly whenCancelled: string;
}

export function JobStatus({ job, label, whenCancelled }: JobStatusProps): ReactElement | null {
  if (job.status === 'failed') return <FailureNotice message={job.error} onRetry={job.retry} />;
  if (job.status === 'cancelled') {
    return (
      <Notice>
        <div className={common.spread}>
          {whenCancelled}
          <Button onClick={job.retry}>Start again</Button>
        </div>
      </Notice>
    );
  }
  if (!job.pending) return null;
  return (
    <div className={styles.waiting} data-waiting>
      <JobProgress label={label} progress={job.progress} onCancel={job.cancel} />
    </div>
  );
}

interface JobProgressProps {
  readonly label: string;
  /** Until there is any progress, the label is shown as the stage. */
  readonly progress?: Progress;
  readonly onCancel: () => void;
}

/** The bar alone, for a view that has its own words for the other outcomes. */
export function JobProgress({ label, progress, onCancel }: JobProgressProps): ReactElement {
  const { stage = label, fraction = 0 } = progress ?? {};
  return (
    <div className={common.task}>
      <div className={common.taskBody}>
        <span className={common.stage}>{stage}…</span>
        <ProgressBar label={label} value={fraction > 0 && fraction < 1 ? fraction : undefined} />
      </div>
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}
