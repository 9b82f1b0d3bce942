import { useMemo, useState, type ReactElement } from 'react';
import styles from './chart.module.css';
import { FONT_SIZE, type Layout, type Target } from './drawing.ts';
import { Marks } from './marks.tsx';
import { attributesOf, SCREEN } from './palette.ts';
import { useWidth } from './use-width.ts';

/** Below this, a chart is scaled down instead of laid out again. */
const NARROWEST = 280;

interface ChartProps {
  readonly name: string;
  readonly layout: Layout;
  /** Makes buttons of the marks that have an id. */
  readonly onChoose?: (id: string) => void;
}

/** Draws a layout at the width it is given, and spells out the mark being pointed at. */
export function Chart({ name, layout, onChoose }: ChartProps): ReactElement {
  const [width, ref] = useWidth();
  const [pointed, setPointed] = useState<number>();
  const drawing = useMemo(() => layout(Math.max(NARROWEST, width)), [layout, width]);
  const { shapes, targets } = drawing;
  const target = pointed === undefined ? undefined : targets.at(pointed);

  return (
    <div ref={ref} className={styles.chart}>
      <svg
        viewBox={`0 0 ${drawing.width} ${drawing.height}`}
        fontSize={FONT_SIZE}
        role={targets.length > 0 ? 'group' : 'img'}
        aria-label={name}
      >
        <g aria-hidden>
          {shapes.map((shape, index) => (
            <shape.tag key={index} {...attributesOf(shape, SCREEN)}>
              {shape.text}
            </shape.tag>
          ))}
        </g>
        <Marks targets={targets} onPoint={setPointed} onChoose={onChoose} />
      </svg>
      {target && <Readout target={target} width={drawing.width} height={drawing.height} />}
    </div>
  );
}

interface ReadoutProps {
  readonly target: Target;
  readonly width: number;
  readonly height: number;
}

function Readout({ target: { box, label }, width, height }: ReadoutProps): ReactElement {
  // Sliding by its own share of the way keeps it within the chart at either edge.
  const across = (100 * (box.x + box.width / 2)) / width;
  const style = {
    left: `${across}%`,
    top: `${(100 * box.y) / height}%`,
    translate: `${-across}% calc(-100% - 2px)`,
  };
  return (
    <div className={styles.readout} style={style} aria-hidden>
      {label}
    </div>
  );
}
