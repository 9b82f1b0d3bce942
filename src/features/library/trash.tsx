// What has been removed: putting it back, and erasing it for good.
import { Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { dateAndTime } from '../../core/util/words.ts';
import { useJob } from '../../jobs/use-job.ts';
import type { Id } from '../../project/store/record.ts';
import { allRows } from '../../project/store/store.ts';
import { deleteForGood, describeRemoval, putBack, useTrash } from '../../project/trash.ts';
import common from '../../ui/common/common.module.css';
import { Button } from '../../ui/kit/button.tsx';
import { Notice } from '../../ui/kit/notice.tsx';
import styles from './library.module.css';
import { Confirmation, Item, Shelf } from './parts.tsx';

/** Says what has just gone to the trash, whichever shelf it left. */
export function LatestRemoval(): ReactElement | null {
  const [since, setSince] = useState(Date.now);
  const latest = useTrash().at(0);
  if (!latest || latest.time <= since) return null;
  const { id, title, contents, time } = latest;
  return (
    <div className={styles.removal}>
      <Notice onDismiss={() => setSince(time)}>
        <div className={common.spread}>
          <span>
            “<bdi>{title}</bdi>” went to the trash: {contents}.
          </span>
          <Button icon={Undo2} onClick={() => putBack(id)}>
            Put back
          </Button>
        </div>
      </Notice>
    </div>
  );
}

export function Trash(): ReactElement | null {
  const removals = useTrash();
  // Only the removals that the user confirms are erased, since another tab may add more meanwhile.
  const [doomed, setDoomed] = useState<readonly Id[]>();
  const { start, error } = useJob();
  if (removals.length === 0) return null;

  const emptying = (
    <Button icon={Trash2} onClick={() => setDoomed(removals.map(({ id }) => id))}>
      Empty the trash
    </Button>
  );
  return (
    <Shelf title="Trash" aside={emptying}>
      {error && <Notice tone="error">{error}</Notice>}
      <ul className={common.list}>
        {removals.map(({ id, title, contents, time }) => (
          <Item key={id} title={title} note={`${contents}, removed ${dateAndTime(time)}`}>
            <Button icon={Undo2} aria-label={`Put back ${title}`} onClick={() => putBack(id)}>
              Put back
            </Button>
          </Item>
        ))}
      </ul>
      {doomed && (
        <Confirmation
          title="Empty the trash?"
          action="Delete for good"
          onConfirm={() => start('Emptying the trash', () => deleteForGood(doomed))}
          onClose={() => setDoomed(undefined)}
        >
          This erases {describeErasure(doomed)}. It cannot be undone.
        </Confirmation>
      )}
    </Shelf>
  );
}

function describeErasure(removals: readonly Id[]): string {
  const rows = [...allRows().values()].filter(({ removal }) =>
    removals.includes(removal?.id ?? ''),
  );
  return describeRemoval(rows.map(({ id }) => id));
}
