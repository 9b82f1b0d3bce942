import { useState, type KeyboardEvent, type ReactElement } from 'react';
import styles from './chart.module.css';
import type { Target } from './drawing.ts';

interface MarksProps {
  readonly targets: readonly Target[];
  readonly onPoint: (index: number | undefined) => void;
  readonly onChoose?: (id: string) => void;
}

function destinationOf(key: string, from: number, last: number): number | undefined {
  if (key === 'ArrowRight' || key === 'ArrowDown') return Math.min(last, from + 1);
  if (key === 'ArrowLeft' || key === 'ArrowUp') return Math.max(0, from - 1);
  if (key === 'Home') return 0;
  return key === 'End' ? last : undefined;
}

/** The marks of a chart are one stop for Tab; arrows move among them, and Enter chooses. */
export function Marks({ targets, onPoint, onChoose }: MarksProps): ReactElement {
  const [visited, setVisited] = useState(0);
  const last = targets.length - 1;

  const marks = targets.map(({ id, label, box, path }, index) => {
    const choose = onChoose && id !== undefined ? () => onChoose(id) : undefined;
    const onKeyDown = (event: KeyboardEvent<SVGElement>): void => {
      const destination = destinationOf(event.key, index, last);
      if (destination !== undefined) {
        (event.currentTarget.parentNode!.children[destination] as SVGElement).focus();
      } else if (choose && (event.key === 'Enter' || event.key === ' ')) choose();
      else if (event.key === 'Escape') onPoint(undefined);
      else return;
      event.preventDefault();
    };
    const Outline = path ? 'path' : 'rect';
    return (
      <Outline
        key={index}
        {...(path ? { d: path } : { ...box, rx: 4 })}
        className={styles.target}
        role={choose ? 'button' : 'img'}
        aria-label={label}
        tabIndex={index === Math.min(visited, last) ? 0 : -1}
        onClick={choose}
        onKeyDown={onKeyDown}
        onPointerEnter={() => onPoint(index)}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onPoint(undefined)}
        onBlur={() => onPoint(undefined)}
        onFocus={() => {
          setVisited(index);
          onPoint(index);
        }}
      />
    );
  });
  return <g>{marks}</g>;
}
