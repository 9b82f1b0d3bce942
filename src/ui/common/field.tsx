import type { ReactElement, ReactNode } from 'react';
import styles from './common.module.css';

/** A caption over a control that already names itself for assistive technology. */
export function Field({
  caption,
  children,
}: {
  caption: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={styles.field}>
      <span className={styles.caption} aria-hidden>
        {caption}
      </span>
      {children}
    </div>
  );
}
