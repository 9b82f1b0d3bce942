import type { ReactElement } from 'react';
import { parametersOfSides, type Sides } from '../../state/comparison-address.ts';
import { makeSampleComparison } from '../../state/comparison-models.ts';
import { stepTo } from '../../state/route.ts';
import { TaskProgress } from '../common/task-progress.tsx';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import styles from './comparison.module.css';
import { useTask } from './use-task.ts';

export type Purpose = 'compare' | 'errors';

export function StartPage(_: { purpose: Purpose; sides?: Sides; reason?: string }): ReactElement {
  const task = useTask();
  const openSample = (): void =>
    task.start('Opening the samples', async (work) =>
      stepTo(parametersOfSides(await makeSampleComparison(work))),
    );
  return (
    <div className={styles.waiting}>
      <Button onClick={openSample}>Open a sample comparison</Button>
      {task.progress && (
        <TaskProgress label="Sample" progress={task.progress} onCancel={task.cancel} />
      )}
      {task.error && <Notice tone="error">{task.error}</Notice>}
    </div>
  );
}
