// Adding a corpus: the buttons, the dialog of public corpora, and how a fetch is going.
import { CloudDownload, RotateCw } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { PUBLIC_CORPORA, type PublicCorpus } from '../../../core/formats/corpus/catalogue.ts';
import { counted } from '../../../core/util/words.ts';
import { useJob, useJobStatus } from '../../../jobs/use-job.ts';
import { useCorpusList } from '../../../project/corpora.ts';
import { useHeaders } from '../../../project/library.ts';
import common from '../../../ui/common/common.module.css';
import { JobProgress } from '../../../ui/common/job-status.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { FilePicker } from '../files/file-picker.tsx';
import styles from './corpora.module.css';
import {
  cancelFetch,
  corpusHost,
  deleteDownloads,
  fetchCorpus,
  fetching,
  finishFetch,
  useFetching,
} from './fetching.ts';
import { openOfferedCorpora } from './offered.ts';

const ACTIONS = { none: 'Fetch', begun: 'Resume', complete: 'Open' };

/** Every way to a real corpus. `pickers` is for views that have no file pickers of their own. */
export function AddCorpus({ pickers = true }: { pickers?: boolean }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => void openOfferedCorpora(), []);
  return (
    <div className={common.stack}>
      <div className={common.row}>
        <Button icon={CloudDownload} onClick={() => setOpen(true)}>
          Fetch a corpus
        </Button>
        {pickers && <FilePicker folder />}
        {pickers && <FilePicker />}
        <Hint />
      </div>
      {isOpen ? <FetchDialog onClose={() => setOpen(false)} /> : <FetchStatus />}
    </div>
  );
}

/** After a reload, says what is waiting in the browser's cache. */
function Hint(): ReactElement | null {
  const { downloads, corpus: current } = useFetching();
  const entries = useHeaders();
  if (current) return null;
  const waiting = PUBLIC_CORPORA.filter(
    ({ title }) => downloads[title] && !entries.some((entry) => entry.corpus?.key === title),
  ).map(({ title }) =>
    downloads[title] === 'complete' ? `${title} is ready to open.` : `${title} is partly fetched.`,
  );
  return (
    <span className={common.note}>
      {waiting.join(' ') || 'GUM, OntoGUM or LitBank, already annotated'}
    </span>
  );
}

function FetchDialog({ onClose }: { onClose: () => void }): ReactElement {
  const isBusy = useJobStatus(fetching) === 'running';
  const hasDownloads = useFetching(({ downloads }) => Object.keys(downloads).length > 0);
  const host = corpusHost().replace(/^\w+:\/\/|\/$/g, '');
  return (
    <Dialog
      open
      wide
      onOpenChange={onClose}
      title="Fetch a corpus"
      description={`The files come from their authors’ repositories, at ${host}. This browser keeps them, so you fetch them only once. You can close this window meanwhile.`}
      actions={
        <>
          {hasDownloads && (
            <Button variant="quiet" disabled={isBusy} onClick={() => void deleteDownloads()}>
              Delete the fetched files
            </Button>
          )}
          <Button onClick={onClose}>Done</Button>
        </>
      }
    >
      <ul className={common.list}>
        {PUBLIC_CORPORA.map((corpus) => (
          <Offer key={corpus.title} corpus={corpus} isBusy={isBusy} />
        ))}
      </ul>
    </Dialog>
  );
}

function Offer({ corpus, isBusy }: { corpus: PublicCorpus; isBusy: boolean }): ReactElement {
  const { title, summary, credit, licence, terms } = corpus;
  const action = useFetching(({ downloads }) => ACTIONS[downloads[title] ?? 'none']);
  const isCurrent = useFetching((state) => state.corpus === corpus);
  const open = useCorpusList().find((each) => each.title === title);
  return (
    <li className={styles.offer}>
      <div className={common.spread}>
        <h3>{title}</h3>
        <span className={common.row}>
          {open && !isCurrent && (
            <span className={common.badge} role="status">
              {counted(open.headers.length, 'document')} in the Library
            </span>
          )}
          {!isCurrent && (
            <Button
              variant={open ? 'secondary' : 'primary'}
              disabled={isBusy}
              onClick={() => void fetchCorpus(corpus)}
            >
              {action} {title}
              {open && action === ACTIONS.complete && ' again'}
            </Button>
          )}
        </span>
      </div>
      <p>{summary}</p>
      <dl className={common.note}>
        <dt>Credit</dt>
        <dd>{credit}</dd>
        <dt>Licence</dt>
        <dd>
          {licence}{' '}
          <a href={terms} target="_blank" rel="noreferrer">
            {title}’s terms
          </a>
        </dd>
        <dt>For a class</dt>
        <dd>
          Each file is a request, and the host limits each network. Download{' '}
          <ZipLink corpus={corpus} /> once, pass it round, and drop it on this page.
        </dd>
      </dl>
      {isCurrent && <FetchStatus />}
    </li>
  );
}

function ZipLink({ corpus }: { corpus: PublicCorpus }): ReactElement {
  return (
    <a href={corpus.zip} target="_blank" rel="noreferrer">
      {corpus.title}’s zip
    </a>
  );
}

function FetchStatus(): ReactElement | null {
  const { corpus, sound = [] } = useFetching();
  const { progress, error } = useJob(fetching);
  if (!corpus) return null;
  if (progress) {
    const label = `Fetching ${corpus.title}`;
    return <JobProgress label={label} progress={progress} onCancel={cancelFetch} />;
  }
  const soundCount = sound.flatMap(({ documents }) => documents).length;
  return (
    <Notice tone="error" title={`${corpus.title} is not complete`} onDismiss={cancelFetch}>
      <div className={common.stack}>
        {error}
        <span>
          You can also download <ZipLink corpus={corpus} /> and drop it on this page. It opens as
          the same corpus, with its splits.
        </span>
        <div className={common.row}>
          <Button icon={RotateCw} onClick={() => void fetchCorpus(corpus)}>
            Try again
          </Button>
          {soundCount > 0 && (
            <Button onClick={() => void finishFetch(sound)}>
              Go on with {counted(soundCount, 'document')}
            </Button>
          )}
        </div>
      </div>
    </Notice>
  );
}
