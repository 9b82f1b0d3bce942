import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import styles from './common.module.css';

interface FailureNoticeProps {
  readonly message: string | undefined;
  readonly onRetry: () => void;
}

export function FailureNotice({ message, onRetry }: FailureNoticeProps): ReactElement {
  return (
    <Notice tone="error">
      <div className={styles.spread}>
        {message}
        <Button icon={RotateCw} onClick={onRetry}>
          Try again
        </Button>
      </div>
    </Notice>
  );
}
