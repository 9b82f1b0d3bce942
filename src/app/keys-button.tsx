/** The list of keys, made from the bindings of whatever is on the page. */

import { Keyboard } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import common from '../ui/common/common.module.css';
import { shownBindings, useKeys, type Binding } from '../ui/keymap.ts';
import { IconButton } from '../ui/kit/button.tsx';
import { DataTable } from '../ui/kit/data-table.tsx';
import { Dialog } from '../ui/kit/dialog.tsx';
import { readerKeys } from '../ui/text-view/navigation.ts';
import styles from './shell.module.css';

export const CONTROL_KEYCAP = /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl';

const KEYCAPS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Control: CONTROL_KEYCAP,
  Delete: 'Del',
  Escape: 'Esc',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
};
const MOST_ROWS_WHEN_NARROW = 14;

export function KeysButton(): ReactElement {
  const [listed, setListed] = useState<readonly Binding[]>();
  const help: Binding = { description: 'Show this list', keys: { '?': show } };
  useKeys([help]);
  function show(): void {
    setListed([...shownBindings().filter(({ keys }) => !('?' in keys)), help]);
  }

  const isLong = listed !== undefined && listed.length > MOST_ROWS_WHEN_NARROW;
  const hasArrows = listed?.some(({ keys }) => 'ArrowDown' in keys || 'ArrowRight' in keys);
  return (
    <>
      <IconButton icon={Keyboard} label="Keys" onClick={show} />
      <Dialog
        open={listed !== undefined}
        onOpenChange={() => setListed(undefined)}
        wide={isLong}
        title="Keys"
        description="The keys of this view. Tab to a text or a list, or click in it, to use its keys."
      >
        <KeyTable bindings={listed ?? []} />
        {!hasArrows && <KeyTable caption="In the reader" bindings={readerKeys({})} />}
      </Dialog>
    </>
  );
}

function KeyTable(props: { caption?: string; bindings: readonly Binding[] }): ReactElement {
  return (
    <DataTable
      className={styles.keyTable}
      caption={props.caption && <span className={common.caption}>{props.caption}</span>}
      rows={props.bindings}
      columns={[
        {
          heading: '',
          cell: ({ keys }) => (
            <span className={common.row}>
              {keycapsOf(Object.keys(keys)).map((keycap) => (
                <kbd key={keycap}>{keycap}</kbd>
              ))}
            </span>
          ),
        },
        { heading: '', value: ({ description }) => description },
      ]}
    />
  );
}

function keycapsOf(keys: readonly string[]): string[] {
  return keys.flatMap((name) => {
    if (keys.includes('9') && /^[1-9]$/.test(name)) return name === '1' ? '1 to 9' : [];
    const parts = name.split(/\b\+/);
    return parts.map((part) => KEYCAPS[part] ?? part).join(' + ');
  });
}
