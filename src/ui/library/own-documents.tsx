import type { ReactElement } from 'react';
import { corpusIdOf, LOOSE_CORPUS } from '../../state/corpora.ts';
import { useLibrary } from '../../state/library.ts';
import { restorePastes } from '../../state/pasting.ts';
import common from '../common/common.module.css';
import { FailureNotice } from '../common/failure-notice.tsx';
import { useAnswer } from '../common/use-answer.ts';
import { describeSize, DocumentTable } from './document-table.tsx';
import { Shelf } from './shelf.tsx';

/** Pasted texts, and files that came in no corpus. */
export function OwnDocuments(): ReactElement | null {
  const restored = useAnswer(restorePastes);
  const entries = useLibrary((library) => library.entries).filter(
    (entry) => corpusIdOf(entry) === LOOSE_CORPUS,
  );
  if (restored.error) return <FailureNotice message={restored.error} onRetry={restored.retry} />;
  if (entries.length === 0) return null;
  const size = <span className={common.note}>{describeSize(entries)}</span>;
  return (
    <Shelf title="Your documents" aside={size}>
      <DocumentTable entries={entries} />
    </Shelf>
  );
}
