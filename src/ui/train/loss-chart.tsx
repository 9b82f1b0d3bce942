import { line, max, scaleLinear } from 'd3';
import type { ReactElement } from 'react';
import type { LossCurve } from '../../state/training.ts';
import common from '../common/common.module.css';
import { GLOSSARY } from '../common/glossary.ts';
import { Term } from '../kit/term.tsx';
import styles from './train.module.css';

const WIDTH = 420;
const HEIGHT = 220;
const MARGIN = { top: 10, right: 14, bottom: 34, left: 40 };
const COLOURS = 6;
const DASHES = [undefined, '6 3', '2 3'];
const SHORTEST_AXIS = 10;

function strokeOf(index: number): { stroke: string; strokeDasharray?: string } {
  return {
    stroke: `var(--entity-${(index % COLOURS) + 1})`,
    strokeDasharray: DASHES[index % DASHES.length],
  };
}

/** Each classifier's loss as a share of its first value, so that all fit one axis. */
export function LossChart({ curves }: { curves: readonly LossCurve[] }): ReactElement {
  const shares = curves.map(({ points }) =>
    points.map(({ iteration, value }): [number, number] => [
      iteration,
      value / (points[0].value || 1),
    ]),
  );
  const all = shares.flat();
  const lastIteration = Math.max(SHORTEST_AXIS, max(all, ([iteration]) => iteration) ?? 0);
  const x = scaleLinear([0, lastIteration], [MARGIN.left, WIDTH - MARGIN.right]).nice();
  const highest = max(all, ([, share]) => share) || 1;
  const y = scaleLinear([0, highest], [HEIGHT - MARGIN.bottom, MARGIN.top]);
  const path = line(
    ([iteration]) => x(iteration),
    ([, share]) => y(share),
  );

  return (
    <figure className={styles.chart}>
      <figcaption className={common.caption}>
        <Term gloss={GLOSSARY.loss}>Loss</Term>, as a share of the first
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Loss curve">
        {y.ticks(4).map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <line className={styles.grid} x1={MARGIN.left} x2={WIDTH - MARGIN.right} />
            <text x={MARGIN.left - 6} dy="0.32em" textAnchor="end">
              {Math.round(100 * tick)}%
            </text>
          </g>
        ))}
        {x.ticks(5).map((tick) => (
          <text key={tick} x={x(tick)} y={HEIGHT - MARGIN.bottom + 15} textAnchor="middle">
            {tick}
          </text>
        ))}
        <text x={(MARGIN.left + WIDTH) / 2} y={HEIGHT - 3} textAnchor="middle">
          iteration
        </text>
        {shares.map((points, index) => (
          <path key={index} className={styles.curve} d={path(points) ?? ''} {...strokeOf(index)} />
        ))}
      </svg>
      <ul className={styles.legend}>
        {curves.map(({ name, points }, index) => (
          <li key={index}>
            <svg width={20} height={4} aria-hidden>
              <line className={styles.curve} x2={20} y1={2} y2={2} {...strokeOf(index)} />
            </svg>
            <span>{name}</span>
            {points[points.length - 1].value.toLocaleString('en', { maximumSignificantDigits: 4 })}
          </li>
        ))}
      </ul>
    </figure>
  );
}
