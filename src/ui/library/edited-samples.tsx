import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useHeaders } from '../../state/headers.ts';
import { removeEntry } from '../../state/library.ts';
import common from '../common/common.module.css';
import { Button } from '../kit/button.tsx';
import styles from './library.module.css';
import { Shelf } from './shelf.tsx';

export function EditedSamples(): ReactElement | null {
  const edited = useHeaders().filter(({ origin, isOwn }) => origin === 'sample' && isOwn);
  if (edited.length === 0) return null;
  const note = <span className={common.note}>Resetting moves your version to the trash.</span>;
  return (
    <Shelf title="Edited samples" aside={note}>
      <ul className={common.list}>
        {edited.map(({ key, title, summary }) => (
          <li key={key} className={styles.model}>
            <div>
              <strong>{title}</strong>
              <p className={common.note}>{summary.layers.map(({ name }) => name).join(', ')}</p>
            </div>
            <Button icon={RotateCcw} aria-label={`Reset ${title}`} onClick={() => removeEntry(key)}>
              Reset
            </Button>
          </li>
        ))}
      </ul>
    </Shelf>
  );
}
