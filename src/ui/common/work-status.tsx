import type { ReactElement } from 'react';
import common from './common.module.css';
import { FailureNotice } from './failure-notice.tsx';
import { TaskProgress } from './task-progress.tsx';
import type { Work } from './use-work.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import styles from './work-status.module.css';

interface WorkStatusProps {
  readonly work: Work<unknown>;
  readonly label: string;
  readonly whenCancelled: string;
}

export function WorkStatus({ work, label, whenCancelled }: WorkStatusProps): ReactElement | null {
  if (work.status === 'failed') return <FailureNotice message={work.error} onRetry={work.retry} />;
  if (work.status === 'cancelled') {
    return (
      <Notice>
        <div className={common.spread}>
          {whenCancelled}
          <Button onClick={work.retry}>Start again</Button>
        </div>
      </Notice>
    );
  }
  if (work.status !== 'running') return null;
  const progress = work.progress ?? { stage: label, fraction: 0 };
  return (
    <div className={styles.waiting} data-waiting>
      <TaskProgress label={label} progress={progress} onCancel={work.cancel} />
    </div>
  );
}
