// Finds the corpus or the document that the address names, and opens its scheme.
import { Tags } from 'lucide-react';
import { useCallback, useMemo, type ReactElement } from 'react';
import { groupBy } from '../../core/util/lists.ts';
import { counted } from '../../core/util/words.ts';
import { useJob } from '../../jobs/use-job.ts';
import { corpusKeyOf, loadEntries } from '../../project/corpora.ts';
import { useHeaders, type EntryHeader } from '../../project/library.ts';
import { useProjectOpen } from '../../project/project.ts';
import { listSamples, sampleKey } from '../../project/samples.ts';
import { schemeOwner } from '../../project/schemes.ts';
import common from '../../ui/common/common.module.css';
import { JobStatus } from '../../ui/common/job-status.tsx';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { useEntries } from '../../ui/common/use-entries.ts';
import { Button } from '../../ui/kit/button.tsx';
import { EmptyState } from '../../ui/kit/notice.tsx';
import { navigate, useParameter } from '../../ui/route.ts';
import { useOffer } from './offer.ts';
import { SchemeEditor } from './scheme-editor.tsx';
import styles from './scheme.module.css';

export function SchemeView(): ReactElement {
  const [corpus, doc] = [useParameter('corpus'), useParameter('doc')];
  const headers = useHeaders();
  // A sample has no header until it has been fetched.
  const finding = useJob(useCallback(() => loadEntries(doc ? [doc] : []), [doc]));
  const isOpen = useProjectOpen();
  const named = headers.find((header) =>
    doc ? header.key === doc : header.corpus && corpusKeyOf(header) === corpus,
  );
  const owner = named && schemeOwner(named);
  const ids = useMemo(
    () => headers.filter((header) => schemeOwner(header) === owner).map(({ id }) => id),
    [headers, owner],
  );
  const { entries, loading } = useEntries(ids);
  return (
    <div className={common.scroller}>
      <title>Scheme · Postcedent</title>
      <div className={styles.page}>
        {owner && entries.length > 0 && (
          <SchemeEditor key={owner} owner={owner} entries={entries} />
        )}
        {owner && (
          <JobStatus
            job={loading}
            label="Reading the documents"
            whenCancelled="The documents were not read."
          />
        )}
        {!owner && isOpen && !finding.pending && (
          <OwnerList headers={headers} isLost={Boolean(corpus ?? doc)} />
        )}
      </div>
    </div>
  );
}

function OwnerList({
  headers,
  isLost,
}: {
  headers: readonly EntryHeader[];
  isLost: boolean;
}): ReactElement {
  const offered = useOffer(({ scheme }) => scheme);
  const sample = useJob(listSamples).value?.[0];
  const groups = [
    ...groupBy(
      headers.filter(({ isOwn }) => isOwn),
      schemeOwner,
    ).values(),
  ];
  if (groups.length === 0) {
    return (
      <EmptyState
        icon={Tags}
        title="A scheme belongs to a corpus or a document"
        actions={
          <>
            <Button variant="primary" onClick={() => navigate('library')}>
              Open the Library
            </Button>
            {sample && (
              <Button onClick={() => navigate('scheme', { doc: sampleKey(sample) })}>
                Try it on a sample
              </Button>
            )}
          </>
        }
      >
        It lists what you code besides chains, such as givenness or animacy. Open your texts first,
        and then {offered ? 'the scheme file again' : 'choose Scheme beside them'}.
      </EmptyState>
    );
  }
  return (
    <>
      <h1>{offered ? `Which texts is “${offered.name || 'this scheme'}” for?` : 'Schemes'}</h1>
      <p className={common.note}>A scheme lists what you code besides chains, such as givenness.</p>
      {isLost && <p className={common.note}>The library has nothing at this address.</p>}
      <ul className={styles.owners}>
        {groups.map(([first, ...others]) => (
          <li key={first.id}>
            <PlaceLink
              view="scheme"
              parameters={first.corpus ? { corpus: corpusKeyOf(first) } : { doc: first.key }}
            >
              {first.corpus?.title ?? first.title}
            </PlaceLink>{' '}
            <span className={common.note}>{counted(others.length + 1, 'document')}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
