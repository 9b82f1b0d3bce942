// Some documents with their texts, for a view that has only their ids.
import { useCallback, useMemo } from 'react';
import type { JobControl } from '../../jobs/job.ts';
import { useJob, type Job } from '../../jobs/use-job.ts';
import { loadEntries } from '../../project/corpora.ts';
import { findEntry, useLibrary, type LibraryEntry } from '../../project/library.ts';
import type { Id } from '../../project/store/record.ts';

/** Reads them from the store, and then follows every change to them. None are given until all are read. */
export function useEntries(ids: readonly Id[]): { entries: readonly LibraryEntry[]; loading: Job } {
  // The ids are compared as text, since callers make a new list on every render.
  const wanted = JSON.stringify(ids);
  const load = useCallback(
    (control: JobControl) => loadEntries(JSON.parse(wanted) as Id[], control),
    [wanted],
  );
  const loading = useJob<unknown>(load);
  const library = useLibrary();
  const isRead = loading.status === 'done';
  const entries = useMemo(
    () =>
      (JSON.parse(isRead ? wanted : '[]') as Id[]).flatMap((id) => findEntry(id, library) ?? []),
    [isRead, wanted, library],
  );
  return { entries, loading };
}
