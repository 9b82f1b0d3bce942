import { useMemo, type ReactElement } from 'react';
import type { Mention } from '../../core/model/layer.ts';
import styles from './entity-list.module.css';
import type { EntityStyle } from './entity-styles.ts';
import { occupiedBins } from './ticks.ts';

interface EntityRowProps {
  readonly entity: EntityStyle;
  readonly chain: readonly Mention[];
  /** The text's length in tokens. */
  readonly length: number;
  readonly current?: Mention;
}

const BINS = 100;

/** An entity's name and size, over a timeline of where the text mentions it. */
export function EntityRow({ entity, chain, length, current }: EntityRowProps): ReactElement {
  const ticks = useMemo(() => ticksPath(chain, length), [chain, length]);
  return (
    <div className={styles.row} style={{ color: entity.colour }}>
      <span className={styles.index}>{entity.index}</span>
      <bdi className={styles.name} title={entity.name}>
        {entity.name}
      </bdi>
      <span className={styles.size}>{entity.size.toLocaleString('en')}</span>
      <svg
        className={styles.timeline}
        viewBox={`0 0 ${BINS} 6`}
        preserveAspectRatio="none"
        aria-hidden
      >
        <path className={styles.axis} d={`M0,3H${BINS}`} />
        <path className={styles.ticks} d={ticks} />
        {current && <path className={styles.current} d={ticksPath([current], length)} />}
      </svg>
    </div>
  );
}

function ticksPath(mentions: readonly Mention[], length: number): string {
  const positions = mentions.map(({ spans }) => spans[0].start);
  return occupiedBins(positions, length, BINS)
    .map((bin) => `M${bin + 0.5},0v6`)
    .join('');
}
