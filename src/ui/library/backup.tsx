import { ArchiveRestore } from 'lucide-react';
import { useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import { describeFailure } from '../../state/failure.ts';
import { restoreBackup, type RestoreReport } from '../../state/keeping/backup.ts';
import { useStorageStatus } from '../../state/keeping/status.ts';
import { BackupButton } from '../common/backup-button.tsx';
import common from '../common/common.module.css';
import { counted } from '../common/figures.ts';
import { SaveState } from '../common/save-state.tsx';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import { Shelf } from './shelf.tsx';

export function Backup(): ReactElement {
  const persistent = useStorageStatus((status) => status.persistent);
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ busy?: true; report?: RestoreReport; error?: string }>(
    {},
  );

  async function restore({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    target.value = '';
    if (!file) return;
    setOutcome({ busy: true });
    try {
      setOutcome({ report: await restoreBackup(file) });
    } catch (failure) {
      setOutcome({ error: describeFailure(failure) });
    }
  }

  return (
    <Shelf title="Backup" aside={<SaveState />}>
      <p className={common.note}>
        {persistent
          ? 'This browser has agreed to keep your library, but clearing site data erases it.'
          : 'A browser may clear its storage when space is short, and Safari after a week without a visit.'}{' '}
        A backup is one zip of all your documents, models and experiments.
      </p>
      <div className={common.row}>
        <BackupButton />
        <Button
          icon={ArchiveRestore}
          disabled={outcome.busy}
          onClick={() => input.current?.click()}
        >
          {outcome.busy ? 'Restoring…' : 'Restore a backup'}
        </Button>
        <input
          ref={input}
          type="file"
          accept=".zip"
          hidden
          onChange={(event) => void restore(event)}
        />
      </div>
      {outcome.error && <Notice tone="error">{outcome.error}</Notice>}
      {outcome.report && <Notice tone="success">{describeReport(outcome.report)}</Notice>}
    </Shelf>
  );
}

function describeReport({ added, unchanged, copies }: RestoreReport): string {
  const sentences = [`Restored ${counted(added, 'item')}.`];
  if (unchanged > 0)
    sentences.push(`${counted(unchanged, 'item was', 'items were')} here already.`);
  if (copies.length > 0) {
    const names = copies.map((name) => `“${name}”`).join(', ');
    sentences.push(`Where the library had different work, both are kept: see ${names}.`);
  }
  return sentences.join(' ');
}
