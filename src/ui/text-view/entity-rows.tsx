// A list of entities, of which only the rows in view are rendered.
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useEffect,
  useId,
  useMemo,
  useRef,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { chaptersOf, type Chapter } from '../../core/doc/chapters.ts';
import type { Document } from '../../core/doc/document.ts';
import type { EntityId, Layer, Mention, MentionId } from '../../core/doc/layer.ts';
import { counted } from '../../core/util/words.ts';
import { ChapterMarks } from './chapter-marks.tsx';
import list from './entity-list.module.css';
import styles from './entity-list.module.css';
import { entityStyles, entityTypes, type EntityStyle } from './entity-styles.ts';
import { indexLayer } from './layer-index.ts';
import { shadedTicks, type Shade } from './ticks.ts';

interface EntityRowProps {
  readonly entity: EntityStyle;
  readonly type?: string;
  readonly chain: readonly Mention[];
  /** The text's length in tokens. */
  readonly length: number;
  readonly chapters: readonly Chapter[];
  readonly current?: Mention;
}

const BINS = 100;

export interface EntityRowsProps {
  readonly document: Document;
  readonly layer: Layer;
  readonly entities: readonly EntityId[];
  readonly selected: Mention | undefined;
  readonly onSelect: (mention: MentionId) => void;
  /** The list opens at its top, wherever the selected entity is in it. */
  readonly opensAtTop?: boolean;
  readonly rowProps?: (entity: EntityId) => ComponentProps<'div'>;
}

const ROW_HEIGHT = 46;

/** An entity's first mention. Choosing the selected entity again moves along its chain. */
export function mentionToSelect(layer: Layer, entity: EntityId, selected?: Mention): MentionId {
  const chain = indexLayer(layer).chains.get(entity) ?? [];
  const next = selected?.entity === entity ? chain.indexOf(selected) + 1 : 0;
  return chain[next % chain.length].id;
}

export function EntityRows({
  document,
  layer,
  entities,
  selected,
  onSelect,
  opensAtTop,
  rowProps,
}: EntityRowsProps): ReactElement {
  const styles = entityStyles(document, layer);
  const types = layer.origin === 'run' ? entityTypes(layer) : undefined;
  const { chains } = indexLayer(layer);
  const selectedRow = selected ? entities.indexOf(selected.entity) : -1;

  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the React Compiler is not in use
  const virtualizer = useVirtualizer({
    count: entities.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
  });
  const followedRow = useRef(opensAtTop ? selectedRow : -1);
  useEffect(() => {
    if (selectedRow >= 0 && selectedRow !== followedRow.current)
      virtualizer.scrollToIndex(selectedRow);
    followedRow.current = selectedRow;
  }, [selectedRow, virtualizer]);

  const choose = (entity: EntityId): void => onSelect(mentionToSelect(layer, entity, selected));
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
    if (row < 0 || row >= entities.length) return;
    // The row is scrolled to even if it is selected already, since it may be out of sight.
    if (row === selectedRow) virtualizer.scrollToIndex(row);
    choose(entities[row]);
  };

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
              role="option"
              aria-label={`${style.name}, ${counted(style.size, 'mention')}`}
              aria-description={types?.get(entity)}
              aria-selected={index === selectedRow}
              aria-posinset={index + 1}
              aria-setsize={entities.length}
              onClick={() => choose(entity)}
              {...rowProps?.(entity)}
            >
              <EntityRow
                entity={style}
                type={types?.get(entity)}
                chain={chains.get(entity) ?? []}
                length={document.tokens.length}
                chapters={chaptersOf(document)}
                current={index === selectedRow ? selected : undefined}
              />
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** An entity's name and size, over a timeline of where the text mentions it. */
function EntityRow({
  entity,
  type,
  chain,
  length,
  chapters,
  current,
}: EntityRowProps): ReactElement {
  const ticks = useMemo(() => ticksOf(chain, length), [chain, length]);
  return (
    <div className={styles.row} style={{ color: entity.colour }}>
      <span className={styles.index}>{entity.index}</span>
      <bdi className={styles.name} title={entity.name}>
        {entity.name}
      </bdi>
      <span className={styles.type}>{type}</span>
      <span className={styles.size}>{entity.size.toLocaleString('en')}</span>
      <svg
        className={styles.timeline}
        viewBox={`0 0 ${BINS} 6`}
        preserveAspectRatio="none"
        aria-hidden
      >
        <ChapterMarks chapters={chapters} />
        <path className={styles.axis} d={`M0,3H${BINS}`} />
        {ticks.map(({ opacity, path }) => (
          <path key={opacity} className={styles.ticks} d={path} opacity={opacity} />
        ))}
        {current && <path className={styles.current} d={ticksOf([current], length)[0].path} />}
      </svg>
    </div>
  );
}

function ticksOf(mentions: readonly Mention[], length: number): Shade[] {
  const positions = mentions.map(({ spans }) => spans[0].start);
  return shadedTicks(positions, length, BINS, (x) => `M${x},0v6`);
}
