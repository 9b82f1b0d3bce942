import type { ReactElement } from 'react';
import styles from './bars.module.css';
import { classNames } from './class-names.ts';

interface ProgressBarProps {
  /** From 0 to 1; leave it out while the amount of work is unknown. */
  readonly value?: number;
  /** Names the bar for assistive technology; it is not drawn. */
  readonly label: string;
}

export function ProgressBar({ value, label }: ProgressBarProps): ReactElement {
  const percent = value === undefined ? undefined : Math.round(value * 100);
  return (
    <span className={styles.track} role="progressbar" aria-label={label} aria-valuenow={percent}>
      <span
        className={classNames(styles.fill, percent === undefined && styles.unknown)}
        style={{ width: `${percent ?? 30}%` }}
      />
    </span>
  );
}
