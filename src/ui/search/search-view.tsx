import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '../kit/empty-state.tsx';

export function SearchView(): ReactElement {
  return <EmptyState icon={Search} title="Search a corpus" />;
}
