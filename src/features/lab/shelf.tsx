// The Library's list of experiments. A result is read only when it is unfolded or exported.
import { X } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import type { RowResult } from '../../core/experiment/result.ts';
import { column, figure } from '../../core/report/table.ts';
import { counted, dateAndTime, percent } from '../../core/util/words.ts';
import type { JobControl } from '../../jobs/job.ts';
import { useJob, useJobStatus } from '../../jobs/use-job.ts';
import { useRecords } from '../../project/project.ts';
import { transact } from '../../project/store/store.ts';
import common from '../../ui/common/common.module.css';
import { FailureNotice } from '../../ui/common/failure-notice.tsx';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { DataTable } from '../../ui/kit/data-table.tsx';
import { navigate } from '../../ui/route.ts';
import { focusOf } from './address.ts';
import { ExportMenu } from './charts/export-menu.tsx';
import { Offer } from './controls.tsx';
import { addressOf, countRows, useChanges, type Saved } from './experiments.ts';
import styles from './lab.module.css';
import { RESULT_ROW } from './lab.records.ts';
import { loadShown } from './outputs/scoring.ts';
import { experimentQueue, runAgain, useLastRun } from './run.ts';

export function Shelf({ experiments }: { experiments: readonly Saved[] }): ReactElement {
  useRecords(RESULT_ROW);
  return (
    <section className={common.stack} aria-label="Experiments">
      <h2>Experiments</h2>
      <ul className={common.list}>
        {experiments.toReversed().map((saved) => (
          <Shelved key={saved.id} saved={saved} rows={countRows(saved.id)} />
        ))}
      </ul>
    </section>
  );
}

function Shelved({ saved, rows }: { saved: Saved; rows: number }): ReactElement {
  const { name, started, finished, size, tested, parameters } = saved.value;
  const [isUnfolded, setUnfolded] = useState(false);
  const outdated = useChanges(saved.value).value;
  const isLast = useLastRun(({ id }) => id === saved.id);
  const isRunning = useJobStatus(experimentQueue) === 'running' && isLast;
  const unfinished = !finished && `Unfinished: ${rows} of ${counted(size, 'row')} finished.`;

  function remove(): void {
    if (isRunning) experimentQueue.cancel();
    transact(`remove ${name}`, (draft) => draft.trash([saved.id], name));
  }

  return (
    <li className={styles.shelved}>
      <div>
        <details onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
          <summary>
            <strong>{name}</strong>
          </summary>
          {isUnfolded && <Scores key={rows} saved={saved} />}
        </details>
        <p className={common.note}>
          {counted(rows, 'row')} on {counted(tested.length, 'test document')},{' '}
          {isRunning ? 'still running' : dateAndTime(finished ?? started)}
        </p>
      </div>
      <IconButton icon={X} label={`Remove ${name}`} onClick={remove} />
      {rows > 0 && (
        <ExportMenu
          load={() => loadShown(saved)}
          name={saved.value.file}
          focus={focusOf(parameters)}
          parameters={parameters}
        />
      )}
      <Button onClick={() => navigate('lab', addressOf(saved))}>Open in the Lab</Button>
      {!isRunning && (outdated || unfinished) && (
        <Offer
          tone="warning"
          action={outdated ? 'Run it again' : 'Resume'}
          onAct={() => void runAgain(saved)}
        >
          {unfinished} {outdated}
        </Offer>
      )}
    </li>
  );
}

function Scores({ saved }: { saved: Saved }): ReactElement {
  const { value, error, retry } = useJob(
    useCallback(({ signal }: JobControl) => loadShown(saved, signal), [saved]),
  );
  if (error) return <FailureNotice message={error} onRetry={retry} />;
  return (
    <DataTable<RowResult>
      rows={value?.rows ?? []}
      columns={[
        column('System', ({ label }) => label),
        figure('F̄', ({ scores }) => scores.fbar, percent),
        figure('CoNLL F1', ({ scores }) => scores.conll, percent),
      ]}
    />
  );
}
