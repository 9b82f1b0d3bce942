import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useId, useMemo, useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { Document } from '../../core/model/document.ts';
import type { EntityId, Layer, MentionId } from '../../core/model/layer.ts';
import { Toggle } from '../kit/toggle.tsx';
import styles from './entity-list.module.css';
import { EntityRow } from './entity-row.tsx';
import { entityStyles } from './entity-styles.ts';
import { indexLayer } from './layer-index.ts';

interface EntityListProps {
  readonly document: Document;
  readonly layer: Layer;
  /** A mention, whose entity is the selected one. */
  readonly selected?: MentionId;
  readonly onSelect: (mention: MentionId) => void;
  readonly showSingletons: boolean;
  readonly onShowSingletons: (show: boolean) => void;
}

const ROW_HEIGHT = 46;

/** The entities, largest first. Choosing the selected one again moves along its chain. */
export function EntityList({
  document,
  layer,
  selected,
  onSelect,
  showSingletons,
  onShowSingletons,
}: EntityListProps): ReactElement {
  const { mentions, chains } = indexLayer(layer);
  const entities = entityStyles(document, layer);
  const ranked = useMemo(() => [...entities], [entities]);
  const chainCount = useMemo(() => ranked.filter(([, { size }]) => size > 1).length, [ranked]);
  const singletons = ranked.length - chainCount;
  const count = showSingletons ? ranked.length : chainCount;
  const mention = selected === undefined ? undefined : mentions.get(selected);
  const selectedRank = (mention && entities.get(mention.entity)?.index) ?? 0;
  const selectedRow = selectedRank <= count ? selectedRank - 1 : -1;

  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the React Compiler is not in use
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  useEffect(() => {
    if (selectedRow >= 0) virtualizer.scrollToIndex(selectedRow);
  }, [selectedRow, virtualizer]);

  const choose = (entity: EntityId): void => {
    const chain = chains.get(entity) ?? [];
    const next = mention?.entity === entity ? chain.indexOf(mention) + 1 : 0;
    onSelect(chain[next % chain.length].id);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const rows: Partial<Record<string, number>> = {
      ArrowDown: selectedRow + 1,
      ArrowUp: selectedRow - 1,
      Home: 0,
      End: count - 1,
      Enter: Math.max(0, selectedRow),
    };
    const row = rows[event.key];
    if (row === undefined) return;
    event.preventDefault();
    if (row >= 0 && row < count) choose(ranked[row][0]);
  };

  const id = useId();
  const items = virtualizer.getVirtualItems();
  const isRendered = items.some(({ index }) => index === selectedRow);
  return (
    <div className={styles.list}>
      {count === 0 && <p className={styles.none}>Nothing here is mentioned twice.</p>}
      <div
        ref={scroller}
        className={styles.scroller}
        hidden={count === 0}
        role="listbox"
        aria-label="Entities"
        aria-activedescendant={isRendered ? `${id}-${selectedRow}` : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div className={styles.rows} style={{ height: virtualizer.getTotalSize() }}>
          {items.map(({ index, start }) => {
            const [entity, style] = ranked[index];
            return (
              <div
                key={index}
                ref={virtualizer.measureElement}
                id={`${id}-${index}`}
                className={styles.option}
                style={{ top: start }}
                data-index={index}
                role="option"
                aria-label={`${style.name}, ${counted(style.size, 'mention')}`}
                aria-selected={index === selectedRow}
                aria-posinset={index + 1}
                aria-setsize={count}
                onClick={() => choose(entity)}
              >
                <EntityRow
                  entity={style}
                  chain={chains.get(entity) ?? []}
                  length={document.tokens.length}
                  current={index === selectedRow ? mention : undefined}
                />
              </div>
            );
          })}
        </div>
      </div>
      {singletons > 0 && (
        <div className={styles.foot}>
          <Toggle
            label={`Show ${counted(singletons, 'singleton')}`}
            checked={showSingletons}
            onChange={onShowSingletons}
          />
        </div>
      )}
    </div>
  );
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
