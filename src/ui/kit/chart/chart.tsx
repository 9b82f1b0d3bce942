import * as Plot from '@observablehq/plot';
import { least } from 'd3';
import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { useKeysWithin } from '../../keymap.ts';
import styles from './chart.module.css';
import {
  colourOf,
  FONT_SIZE,
  render,
  symbolOf,
  type Drawing,
  type Layout,
  type Target,
} from './drawing.ts';
import { useWidth } from './use-width.ts';

/** Below this, a chart is scaled down instead of laid out again. */
const NARROWEST = 280;

const UNMEASURED: Drawing = { plot: { width: 1, height: 0 }, targets: [] };

interface ChartProps {
  readonly name: string;
  readonly layout: Layout;
  /** Makes buttons of the marks that have an id. */
  readonly onChoose?: (id: string) => void;
  /** The id of the mark that is open. */
  readonly chosen?: string;
}

/** Draws a layout at the width it is given, and spells out the mark being pointed at. */
export function Chart({ name, layout, onChoose, chosen }: ChartProps): ReactElement {
  const [width, ref] = useWidth();
  const [pointed, setPointed] = useState<number>();
  const drawing = useMemo(
    () => (width > 0 ? layout(Math.max(NARROWEST, width)) : UNMEASURED),
    [layout, width],
  );
  const { plot, legend = [], targets, firstTarget = 0 } = drawing;
  const target = pointed === undefined ? undefined : targets.at(pointed);
  const picture = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (width > 0) picture.current!.replaceChildren(render(plot));
  }, [plot, width]);

  return (
    <div ref={ref} className={styles.chart}>
      {legend.length > 0 && <Legend names={legend} />}
      <div className={styles.picture}>
        <svg
          viewBox={`0 0 ${plot.width} ${plot.height}`}
          fontSize={FONT_SIZE}
          role={targets.length > 0 ? 'group' : 'img'}
          aria-label={name}
        >
          <g ref={picture} aria-hidden />
          {targets.length > 0 && (
            <Marks
              targets={targets}
              first={firstTarget}
              chosen={chosen}
              onPoint={setPointed}
              onChoose={onChoose}
            />
          )}
        </svg>
        {target && <Readout target={target} width={plot.width} height={plot.height} />}
      </div>
    </div>
  );
}

function Legend({ names }: { names: readonly string[] }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const domain = [...names.keys()];
    const legend = Plot.legend({
      symbol: { domain, range: domain.map(symbolOf) },
      color: { type: 'categorical', domain, range: domain.map(colourOf) },
      fill: 'color',
      tickFormat: (series: number) => names[series],
      style: { font: 'inherit', minHeight: '0', margin: '0' },
    });
    holder.current!.replaceChildren(legend);
  }, [names]);
  return <div ref={holder} className={styles.legend} aria-hidden />;
}

interface ReadoutProps {
  readonly target: Target;
  readonly width: number;
  readonly height: number;
}

function Readout({ target: { box, label }, width, height }: ReadoutProps): ReactElement {
  // Shifting the label by the same share of its own width keeps it inside the chart at either edge.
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

interface MarksProps {
  readonly targets: readonly Target[];
  readonly first: number;
  readonly chosen?: string;
  readonly onPoint: (index: number | undefined) => void;
  readonly onChoose?: (id: string) => void;
}

/** The place of the mark above or below this one; without rows, of the one before or after. */
function nextInColumn(targets: readonly Target[], from: number, step: 1 | -1): number {
  const { row, box } = targets[from];
  if (row === undefined) return from + step;
  const next = least(
    [...targets.keys()].filter((at) => step * (targets[at].row! - row) > 0),
    (a, b) => {
      const [one, other] = [targets[a], targets[b]];
      return (
        step * (one.row! - other.row!) ||
        Math.abs(one.box.x - box.x) - Math.abs(other.box.x - box.x)
      );
    },
  );
  return next ?? from;
}

/** The marks of a chart are one stop for Tab; arrows move among them, and Enter chooses. */
const Marks = memo(({ targets, first, chosen, onPoint, onChoose }: MarksProps): ReactElement => {
  const [visited, setVisited] = useState<number>();
  const last = targets.length - 1;
  const current = Math.min(visited ?? first, last);
  const group = useRef<SVGGElement>(null);
  const goTo = (index: number) => () =>
    (group.current!.children[index] as SVGElement | undefined)?.focus();
  const { id } = targets[current];
  const open = onChoose && id !== undefined ? () => onChoose(id) : undefined;
  const [back, on] = [goTo(current - 1), goTo(current + 1)];
  const goDown = (step: 1 | -1) => () => goTo(nextInColumn(targets, current, step))();
  const onKeyDown = useKeysWithin([
    {
      description: 'In a chart: previous or next mark',
      keys: { ArrowLeft: back, ArrowRight: on, ArrowUp: goDown(-1), ArrowDown: goDown(1) },
      repeats: true,
    },
    { description: 'In a chart: first or last mark', keys: { Home: goTo(0), End: goTo(last) } },
    { description: 'In a chart: open the mark', keys: { Enter: open, Space: open } },
    { description: 'In a chart: hide the label', keys: { Escape: () => onPoint(undefined) } },
  ]);

  return (
    <g ref={group} onKeyDown={onKeyDown}>
      {targets.map((target, index) => (
        <Mark
          key={index}
          target={target}
          index={index}
          isCurrent={index === current}
          isChosen={chosen !== undefined && target.id === chosen}
          onVisit={setVisited}
          onPoint={onPoint}
          onChoose={onChoose}
        />
      ))}
    </g>
  );
});

interface MarkProps extends Pick<MarksProps, 'onPoint' | 'onChoose'> {
  readonly target: Target;
  readonly index: number;
  readonly isCurrent: boolean;
  readonly isChosen: boolean;
  readonly onVisit: (index: number) => void;
}

/** Memoised, since a chart may have thousands of marks and a key press changes only two. */
const Mark = memo((props: MarkProps): ReactElement => {
  const { target, index, isCurrent, isChosen, onVisit, onPoint, onChoose } = props;
  const { id, label, box, path } = target;
  const choose = onChoose && id !== undefined ? () => onChoose(id) : undefined;
  const Outline = path ? 'path' : 'rect';
  return (
    <Outline
      {...(path ? { d: path } : { ...box, rx: 4 })}
      className={styles.target}
      role={choose ? 'button' : 'img'}
      aria-label={label}
      aria-current={isChosen || undefined}
      tabIndex={isCurrent ? 0 : -1}
      onClick={choose}
      onPointerEnter={() => onPoint(index)}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onPoint(undefined)}
      onBlur={() => onPoint(undefined)}
      onFocus={() => {
        onVisit(index);
        onPoint(index);
      }}
    />
  );
});
