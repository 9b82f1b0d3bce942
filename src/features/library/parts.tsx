// What the Library's shelves are made of.
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { groupBy } from '../../core/util/lists.ts';
import type { EntryHeader } from '../../project/library.ts';
import type { Id } from '../../project/store/record.ts';
import common from '../../ui/common/common.module.css';
import { LayerMenu } from '../../ui/common/layer-menu.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { adjustPlace, useParameter } from '../../ui/route.ts';
import styles from './library.module.css';

interface ShelfProps {
  readonly title: string;
  /** Stands at the end of the heading's line. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

export function Shelf({ title, aside, children }: ShelfProps): ReactElement {
  const section = useRef<HTMLElement>(null);
  const isWanted = useParameter('shelf') === title;
  useEffect(() => {
    if (!isWanted) return;
    section.current?.scrollIntoView();
    adjustPlace({ shelf: undefined });
  }, [isWanted]);
  return (
    <section ref={section} className={common.stack} aria-label={title}>
      <div className={common.spread}>
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** A row of a shelf's list. Its children are its buttons. */
export function Item(props: { title: string; note: ReactNode; children: ReactNode }): ReactElement {
  return (
    <li className={styles.model}>
      <div>
        <strong dir="auto">{props.title}</strong>
        <div className={common.note}>{props.note}</div>
      </div>
      {props.children}
    </li>
  );
}

/** The layers of these documents, each with its menu. Those of one name are acted on together. */
export function Layers({ headers }: { headers: readonly EntryHeader[] }): ReactElement {
  const byName = groupBy(
    headers.flatMap(({ layers }) => layers),
    ({ name }) => name,
  );
  return (
    <span className={styles.layers}>
      {[...byName].map(([name, layers]) => {
        const mains = layers.filter(({ isMain }) => isMain).length;
        const notes = [
          layers[0].role === 'prediction' && 'prediction',
          layers.length < headers.length && `in ${layers.length}`,
          mains > 0 && (mains < layers.length ? `main in ${mains}` : 'main'),
        ];
        return (
          <span key={layers[0].id} data-main={mains > 0 || undefined}>
            <bdi>{name}</bdi> <small>{notes.filter(Boolean).join(', ')}</small>
            <LayerMenu layers={layers} />
          </span>
        );
      })}
    </span>
  );
}

interface ConfirmationProps {
  readonly title: string;
  readonly action: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Confirmation(props: ConfirmationProps): ReactElement {
  function confirm(): void {
    props.onClose();
    props.onConfirm();
  }
  const actions = (
    <>
      <Button onClick={props.onClose}>Keep it</Button>
      <Button variant="danger" onClick={confirm}>
        {props.action}
      </Button>
    </>
  );
  return (
    <Dialog open onOpenChange={props.onClose} title={props.title} actions={actions}>
      {props.children}
    </Dialog>
  );
}

interface Ticks {
  isTicked(header: EntryHeader): boolean;
  /** One box for all of these documents. */
  checkbox(headers: readonly EntryHeader[], label?: string): ReactElement;
}

/** A selection of documents. It goes by id, so a text that takes a removed one's name is not in it. */
export function useTicks(): Ticks {
  const [ticked, setTicked] = useState<ReadonlySet<Id>>(new Set());
  const isTicked = ({ id }: EntryHeader): boolean => ticked.has(id);
  function tick(headers: readonly EntryHeader[], isOn: boolean): void {
    const next = new Set(ticked);
    for (const { id } of headers) next[isOn ? 'add' : 'delete'](id);
    setTicked(next);
  }
  const checkbox: Ticks['checkbox'] = (headers, label) => (
    <input
      type="checkbox"
      aria-label={label}
      checked={headers.length > 0 && headers.every(isTicked)}
      onChange={({ target }) => tick(headers, target.checked)}
    />
  );
  return { isTicked, checkbox };
}
