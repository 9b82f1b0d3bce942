import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useEffect,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import type { EntityId, Mention } from '../../../core/model/layer.ts';
import { counted } from '../../common/figures.ts';
import list from '../../reader/entity-list.module.css';
import { EntityRow } from '../../reader/entity-row.tsx';
import { entityStyles } from '../../reader/entity-styles.ts';
import { indexLayer } from '../../reader/layer-index.ts';
import type { Editing } from './editing.ts';

interface EntityRowsProps {
  readonly editing: Editing;
  readonly entities: readonly EntityId[];
  readonly selected: Mention | undefined;
  readonly onChoose: (entity: EntityId) => void;
}

const ROW_HEIGHT = 46;
const DRAGGED_TYPE = 'application/x-postcedent-entity';

/** A row dropped on another is merged into it. */
export function EntityRows({
  editing,
  entities,
  selected,
  onChoose,
}: EntityRowsProps): ReactElement {
  const { document, layer, edit } = editing;
  const styles = entityStyles(document, layer);
  const { chains } = indexLayer(layer);
  const selectedRow = selected ? entities.indexOf(selected.entity) : -1;

  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the React Compiler is not in use
  const virtualizer = useVirtualizer({
    count: entities.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  useEffect(() => {
    if (selectedRow >= 0) virtualizer.scrollToIndex(selectedRow);
  }, [selectedRow, virtualizer]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const rows: Partial<Record<string, number>> = {
      ArrowDown: selectedRow + 1,
      ArrowUp: selectedRow - 1,
      Home: 0,
      End: entities.length - 1,
      Enter: Math.max(0, selectedRow),
    };
    const row = rows[event.key];
    if (row === undefined) return;
    event.preventDefault();
    if (row >= 0 && row < entities.length) onChoose(entities[row]);
  };

  // Not read from the drag's data, which may come from another tab and another document.
  const dragged = useRef<EntityId>(undefined);
  const [target, setTarget] = useState<EntityId>();
  const endDrag = (): void => {
    dragged.current = undefined;
    setTarget(undefined);
  };
  const dragging = (entity: EntityId): ComponentProps<'div'> => ({
    draggable: true,
    onDragStart: (event) => {
      dragged.current = entity;
      event.dataTransfer.setData(DRAGGED_TYPE, String(entity));
    },
    onDragOver: (event) => {
      if (dragged.current === undefined || dragged.current === entity) return;
      event.preventDefault();
      setTarget(entity);
    },
    onDragLeave: () => setTarget(undefined),
    onDragEnd: endDrag,
    onDrop: () => {
      const source = dragged.current;
      endDrag();
      if (source !== undefined) edit({ kind: 'mergeEntities', entities: [source], into: entity });
    },
  });

  const id = useId();
  const items = virtualizer.getVirtualItems();
  const isRendered = items.some(({ index }) => index === selectedRow);
  return (
    <div
      ref={scroller}
      className={list.scroller}
      hidden={entities.length === 0}
      role="listbox"
      aria-label="Entities"
      aria-activedescendant={isRendered ? `${id}-${selectedRow}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div className={list.rows} style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const entity = entities[index];
          const style = styles.get(entity);
          if (!style) return null;
          return (
            <div
              key={index}
              ref={virtualizer.measureElement}
              id={`${id}-${index}`}
              className={list.option}
              style={{ top: start }}
              data-index={index}
              data-entity={entity}
              data-dropping={entity === target || undefined}
              role="option"
              aria-label={`${style.name}, ${counted(style.size, 'mention')}`}
              aria-selected={index === selectedRow}
              aria-posinset={index + 1}
              aria-setsize={entities.length}
              onClick={() => onChoose(entity)}
              {...dragging(entity)}
            >
              <EntityRow
                entity={style}
                chain={chains.get(entity) ?? []}
                length={document.tokens.length}
                current={index === selectedRow ? selected : undefined}
              />
            </div>
          );
        })}
      </div>
    </div>
  );
}
