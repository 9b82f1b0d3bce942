import { memo, type ReactElement } from 'react';
import { isAnchor, type Arc } from './arc-geometry.ts';
import { labelsOf } from './arc-labels.ts';
import { arrowPoints, routePath } from './arc-path.ts';
import type { LayerIndex } from './layer-index.ts';
import type { Markup } from './markup.ts';
import styles from './reader.module.css';

interface ArcOverlayProps {
  readonly arcs: readonly Arc[];
  readonly markup: Markup;
  readonly index: LayerIndex;
}

type Emphasis = 'strong' | 'plain' | 'faint';

export function ArcOverlay({ arcs, markup, index }: ArcOverlayProps): ReactElement {
  const { selected, entities, display } = markup;
  return (
    <svg className={styles.overlay} aria-hidden>
      {arcs.map((arc) => {
        const { from, to, direction } = arc.link;
        const entity = index.mentions.get(arc.label ? to : from)?.entity;
        if (entity === undefined) return null;
        let emphasis: Emphasis = 'plain';
        if (selected?.id === from || selected?.id === to) emphasis = 'strong';
        else if (display.arcs === 'all' && selected && selected.entity !== entity)
          emphasis = 'faint';
        return (
          <ArcView
            key={`${from} ${to} ${direction}`}
            arc={arc}
            colour={direction === 'cataphoric' ? 'var(--cataphor)' : entities.get(entity)?.colour}
            emphasis={emphasis}
          />
        );
      })}
      {labelsOf(arcs).map(({ label, x, y }) => (
        <text key={`${label} ${x} ${y}`} className={styles.arcLabel} x={x} y={y}>
          {label}
        </text>
      ))}
    </svg>
  );
}

interface ArcViewProps {
  readonly arc: Arc;
  readonly colour?: string;
  readonly emphasis: Emphasis;
}

const ArcView = memo(function ArcView({ arc, colour, emphasis }: ArcViewProps): ReactElement {
  const { link, points } = arc;
  const hasArrow = isAnchor(arc.to);
  return (
    <g className={styles.arc} style={{ color: colour }} data-emphasis={emphasis}>
      <path
        d={routePath(points, hasArrow)}
        data-link={arc.label ? 'association' : link.direction}
        data-from={link.from}
        data-to={link.to}
      />
      {hasArrow && <polygon points={arrowPoints(points)} />}
    </g>
  );
});
