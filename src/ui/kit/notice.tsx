import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import { IconButton } from './icon-button.tsx';
import styles from './notice.module.css';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

interface NoticeProps {
  readonly tone?: keyof typeof ICONS;
  readonly title?: string;
  readonly onDismiss?: () => void;
  readonly children?: ReactNode;
}

export function Notice({ tone = 'info', title, onDismiss, children }: NoticeProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div
      className={classNames(styles.notice, styles[tone])}
      role={tone === 'error' ? 'alert' : 'status'}
    >
      <Icon className={styles.icon} size={16} aria-hidden />
      <div className={styles.body}>
        {title && <strong className={styles.title}>{title}</strong>}
        {children}
      </div>
      {onDismiss && (
        <IconButton className={styles.dismiss} icon={X} label="Dismiss" onClick={onDismiss} />
      )}
    </div>
  );
}
