import type { ReactElement } from 'react';
import { EmptyState } from '../kit/empty-state.tsx';

export function ErrorsView(): ReactElement {
  return <EmptyState title="Errors">The kinds of mistake that a system makes.</EmptyState>;
}
