import type { ReactElement } from 'react';
import { useRecords } from '../../project/project.ts';
import type { Id } from '../../project/store/record.ts';
import { Toggle } from '../../ui/kit/controls.tsx';
import { markDone } from './tasks.ts';
import { TASK } from './team.records.ts';

/** Ticks a task off from the editor. Leaving the editor does not, since she may only be pausing. */
export function TaskTick({ layer }: { layer: Id }): ReactElement | undefined {
  const task = useRecords(TASK).find(({ value }) => value.layer === layer);
  return (
    task && (
      <Toggle
        label="Task finished"
        checked={task.value.done}
        onChange={(done) => markDone(task.id, done)}
      />
    )
  );
}
