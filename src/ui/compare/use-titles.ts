import { useMemo } from 'react';
import type { Comparison } from '../../core/analysis/comparison.ts';
import { useHeaders } from '../../state/headers.ts';

/** What the library calls each of the compared documents. */
export function useTitles({ documents }: Comparison): readonly string[] {
  const headers = useHeaders();
  return useMemo(() => {
    const titles = new Map(headers.map(({ key, title }) => [key, title]));
    return documents.map(({ key, document }) => titles.get(key) ?? document.id);
  }, [headers, documents]);
}
