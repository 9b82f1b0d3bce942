import { Download as DownloadIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { useJob } from '../../jobs/use-job.ts';
import { Button } from '../kit/button.tsx';
import { classNames } from '../kit/class-names.ts';
import { Notice } from '../kit/notice.tsx';
import { saveFile } from '../kit/save-file.ts';
import select from '../kit/select.module.css';
import surface from '../kit/surface.module.css';
import styles from './download-menu.module.css';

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
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button icon={DownloadIcon} disabled={disabled}>
          Export
        </Button>
      </DropdownMenu.Trigger>
      {error && (
        <Notice tone="error" onDismiss={reset}>
          {error}
        </Notice>
      )}
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={classNames(surface.floating, styles.menu)}
          align="end"
          sideOffset={4}
          collisionPadding={8}
        >
          {downloads.map((each) => (
            <DropdownMenu.Item
              key={each.label}
              className={classNames(select.option, styles.item)}
              onSelect={() => save(each)}
            >
              {each.label}
              <div className={select.description}>{each.description}</div>
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
