import { useMemo } from 'react';
import type { Scheme } from '../../core/doc/scheme.ts';
import { remembered } from '../../core/util/values.ts';
import { useLibrary, type EntryHeader, type LibraryEntry } from '../../project/library.ts';
import { useRecords } from '../../project/project.ts';
import { SCHEME } from '../../project/schemes.records.ts';
import { schemeOf, schemeOwner } from '../../project/schemes.ts';

/**
 * A document's scheme. It is inferred from all the loaded documents of its corpus, since this one
 * may have no values yet.
 */
export function useSchemeOf(entry: EntryHeader): Scheme {
  const rows = useRecords(SCHEME);
  const owner = schemeOwner(entry);
  const schemeAmong = useMemo(
    () =>
      remembered((entries: readonly LibraryEntry[]) =>
        schemeOf(
          entries.filter((other) => schemeOwner(other) === owner),
          rows,
        ),
      ),
    [owner, rows],
  );
  return useLibrary(({ entries }) => schemeAmong(entries));
}
