import { useMemo } from 'react';
import { stampOf } from '../../../core/experiment/data.ts';
import type { ExperimentResult } from '../../../core/experiment/result.ts';
import { groupBy } from '../../../core/model/group-by.ts';
import { useExperiment } from '../../../state/experiment.ts';
import { useLibrary } from '../../../state/library.ts';

/** The library keys of a result's test documents. A saved result finds them by id and text. */
export function useDocumentKeys({ documents }: ExperimentResult): readonly (string | undefined)[] {
  const live = useExperiment(({ result, documentKeys }) =>
    result?.documents === documents ? documentKeys : undefined,
  );
  const entries = useLibrary((library) => library.entries);
  return useMemo(() => {
    if (live) return live;
    const byId = groupBy(entries, ({ document }) => document.id);
    return documents.map(
      ({ id, fingerprint }) =>
        byId.get(id)?.find(({ document }) => stampOf(document).fingerprint === fingerprint)?.key,
    );
  }, [live, documents, entries]);
}
