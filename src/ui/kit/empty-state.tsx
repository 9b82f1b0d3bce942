import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  readonly title: string;
  readonly icon?: LucideIcon;
  /** Buttons that lead out of the empty view. */
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

export function EmptyState({
  title,
  icon: Icon,
  actions,
  children,
}: EmptyStateProps): ReactElement {
  return (
    <div className={styles.empty}>
      {Icon && <Icon size={28} strokeWidth={1.25} aria-hidden />}
      <h2 className={styles.title}>{title}</h2>
      {children && <div>{children}</div>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
