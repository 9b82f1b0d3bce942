import { Download as DownloadIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useJob } from '../../jobs/use-job.ts';
import { Button } from '../kit/button.tsx';
import { Menu } from '../kit/menu.tsx';
import { Notice } from '../kit/notice.tsx';
import { saveFile } from '../kit/save-file.ts';

export interface Download {
  readonly label: string;
  readonly description: string;
  readonly ending: string;
  readonly type: string;
  readonly write: () => BlobPart | Promise<BlobPart>;
}

interface DownloadMenuProps {
  /** The file's name, without its extension. */
  readonly name: string;
  readonly downloads: readonly Download[];
  readonly disabled?: boolean;
}

/** An Export button with a choice of files, each written when it is chosen. */
export function DownloadMenu({ name, downloads, disabled }: DownloadMenuProps): ReactElement {
  const { error, start, reset } = useJob();
  const save = ({ ending, type, write }: Download): void =>
    start('Writing', async () => saveFile(name + ending, new Blob([await write()], { type })));

  return (
    <>
      <Menu
        trigger={
          <Button icon={DownloadIcon} disabled={disabled}>
            Export
          </Button>
        }
        items={downloads.map((each) => ({ ...each, onSelect: () => save(each) }))}
      />
      {error && (
        <Notice tone="error" onDismiss={reset}>
          {error}
        </Notice>
      )}
    </>
  );
}
