import { Component, type ReactNode } from 'react';
import { describeFailure } from '../../state/failure.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import styles from './common.module.css';

/** Keeps a fault within one part of the page, so that the rest and the user's documents survive. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: describeFailure(error) };
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    return (
      <Notice tone="error" title="This part of the page could not be shown">
        <div className={styles.stack}>
          {this.state.message} Your documents are still open, and a reload keeps all that was saved.
          <div className={styles.row}>
            <Button onClick={() => this.setState({ message: undefined })}>Try again</Button>
            <Button onClick={() => location.reload()}>Reload the page</Button>
          </div>
        </div>
      </Notice>
    );
  }
}
