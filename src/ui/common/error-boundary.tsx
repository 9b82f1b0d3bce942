import { Component, type ReactNode } from 'react';
import { describeFailure } from '../../jobs/failure.ts';
import { useRoute } from '../route.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import styles from './common.module.css';
import { forgetFailedLoads } from './lazy-part.tsx';

/** Keeps a fault within one part of the page, so that the rest and the user's documents survive. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};
  #stopFollowing: (() => void) | undefined;

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: describeFailure(error) };
  }

  override componentDidMount(): void {
    // The error is cleared on navigation, since it may concern only one document or setting.
    this.#stopFollowing = useRoute.subscribe(this.#retry);
  }

  override componentWillUnmount(): void {
    this.#stopFollowing?.();
  }

  override componentDidCatch(): void {
    forgetFailedLoads();
  }

  readonly #retry = (): void => {
    if (this.state.message !== undefined) this.setState({ message: undefined });
  };

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    return (
      <Notice tone="error" title="This part of the page could not be shown">
        <div className={styles.stack}>
          <span>{this.state.message}</span>
          <span>Your documents are still open, and a reload keeps all that was saved.</span>
          <div className={styles.row}>
            <Button onClick={this.#retry}>Try again</Button>
            <Button onClick={() => location.reload()}>Reload the page</Button>
          </div>
        </div>
      </Notice>
    );
  }
}
