// Draws the arcs that have been laid out, with their labels.
import { memo, type ReactElement } from 'react';
import { isAnchor, type Arc, type Point } from './arc-geometry.ts';
import { scalePoints } from './arc-layout.ts';
import { arrowPoints, routePath } from './arc-path.ts';
import type { LayerIndex } from './layer-index.ts';
import type { Markup } from './markup.ts';
import styles from './reader.module.css';

interface ArcLabel extends Point {
  readonly label: string;
}

/** A generous estimate of a letter's size, in pixels. */
const LETTER = { width: 6, height: 12 };

interface ArcOverlayProps {
  readonly arcs: readonly Arc[];
  readonly markup: Markup;
  readonly index: LayerIndex;
}

type Emphasis = 'strong' | 'plain' | 'faint';

export function ArcOverlay({ arcs, markup, index }: ArcOverlayProps): ReactElement {
  const { selected, entities, display, scale = 1 } = markup;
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
            scale={scale}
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
  readonly scale: number;
}

const ArcView = memo(function ArcView({
  arc,
  colour,
  emphasis,
  scale,
}: ArcViewProps): ReactElement {
  const { link } = arc;
  const points = scalePoints(arc.points, 1 / scale);
  const hasArrow = isAnchor(arc.to);
  return (
    <g
      className={styles.arc}
      style={{ color: colour }}
      transform={scale === 1 ? undefined : `scale(${scale})`}
      data-emphasis={emphasis}
    >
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

/**
 * Places each label on its arc's horizontal stretch. Two equal labels that would collide share one
 * place.
 */
function labelsOf(arcs: readonly Arc[]): ArcLabel[] {
  const placed: ArcLabel[] = [];
  for (const { label, points, to } of arcs) {
    if (!label) continue;
    const [inner, outer] = isAnchor(to) ? points.toReversed().slice(1, 3) : points.slice(1, 3);
    const half = (label.length * LETTER.width) / 2;
    const collides = (other: ArcLabel, x: number): boolean =>
      Math.abs(other.y - inner.y) < LETTER.height &&
      Math.abs(other.x - x) < half + (other.label.length * LETTER.width) / 2;
    let x = Math.max(half, (inner.x + outer.x) / 2);
    if (placed.some((other) => other.label === label && collides(other, x))) continue;
    for (const other of placed.toSorted((a, b) => a.x - b.x))
      if (collides(other, x))
        x = other.x + half + (other.label.length * LETTER.width) / 2 + LETTER.width;
    placed.push({ label, x, y: inner.y });
  }
  return placed;
}
