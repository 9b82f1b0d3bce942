// The Library's page: ways to bring texts in, and then a shelf for each kind of thing that is kept.
import { FileUp, RotateCcw } from 'lucide-react';
import type { ComponentType, ReactElement } from 'react';
import { groupBy } from '../../core/util/lists.ts';
import { counted, fileSize } from '../../core/util/words.ts';
import { useJob } from '../../jobs/use-job.ts';
import { removeDocuments } from '../../project/documents.ts';
import { useHeaders, type EntryHeader } from '../../project/library.ts';
import { listSamples, sampleKey } from '../../project/samples.ts';
import { useStorageStatus } from '../../project/store/status.ts';
import common from '../../ui/common/common.module.css';
import { FailureNotice } from '../../ui/common/failure-notice.tsx';
import { GLOSSARY } from '../../ui/common/glossary.ts';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { useEntries } from '../../ui/common/use-entries.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Term } from '../../ui/kit/term.tsx';
import { manualPlace } from '../manual/index.ts';
import { Backup } from './backup.tsx';
import { importOfferedFiles, listOfferedFiles } from './corpora/offered.ts';
import { LatestMove } from './corpora/organise.tsx';
import { Credits } from './credits.tsx';
import { CorpusShelf, OwnDocuments } from './document-table.tsx';
import { FilePicker } from './files/file-picker.tsx';
import { PasteBox } from './files/paste-box.tsx';
import styles from './library.module.css';
import { isEdited } from './listing.ts';
import { ModelList } from './model-list.tsx';
import { Item, Layers, Shelf } from './parts.tsx';
import { LatestRemoval, Trash } from './trash.tsx';

/** The parts that come from the Lab, which the app passes in so that the Library need not import it. */
interface LibraryViewProps {
  readonly Experiments: ComponentType;
  readonly onTrain: () => void;
}

export function LibraryView({ Experiments, onTrain }: LibraryViewProps): ReactElement {
  const restoring = useStorageStatus((status) => !status.isOpen);
  return (
    <div className={common.scroller}>
      <title>Library · Postcedent</title>
      <div className={styles.page}>
        <div className={common.stack}>
          <h1>Library</h1>
          <div className={styles.intake}>
            <PasteBox />
            <div className={styles.dropZone}>
              <FileUp size={24} strokeWidth={1.25} aria-hidden />
              <strong>Drop files, folders or zips anywhere</strong>
              <p className={common.note}>
                Texts as Word, PDF, EPUB or plain text; annotation from CoNLL, INCEpTION, brat and{' '}
                <PlaceLink {...manualPlace('formats')}>many more</PlaceLink>; or a backup, a model
                or a package.
              </p>
              <div className={common.row}>
                <FilePicker />
                <FilePicker folder />
              </div>
            </div>
          </div>
          <p className={common.note}>
            Nothing leaves this browser. Documents, edits, models and experiments are saved in it as
            you work.{restoring && <strong role="status"> Reading your library…</strong>}
          </p>
        </div>
        <CorpusShelf />
        <OfferedFiles />
        <OwnDocuments />
        <Samples />
        <ModelList onTrain={onTrain} />
        <Experiments />
        <Backup />
        <Trash />
        <Credits />
        <LatestMove />
        <LatestRemoval />
      </div>
    </div>
  );
}

function OfferedFiles(): ReactElement | null {
  const { value: files = [] } = useJob(listOfferedFiles);
  if (files.length === 0) return null;
  const byRoot = groupBy(files, ({ name }) => name.replace(/\/.*/s, '/'));
  const openAll = byRoot.size > 1 && (
    <Button onClick={() => void importOfferedFiles(files)}>
      Open all {counted(files.length, 'file')}
    </Button>
  );
  return (
    <Shelf title="Files from the command line" aside={openAll}>
      <ul className={common.list}>
        {[...byRoot].map(([name, members]) => {
          const size = fileSize(members.reduce((total, file) => total + file.size, 0));
          const note = members.length > 1 ? `${counted(members.length, 'file')}, ${size}` : size;
          return (
            <Item key={name} title={name} note={note}>
              <Button aria-label={`Open ${name}`} onClick={() => void importOfferedFiles(members)}>
                Open
              </Button>
            </Item>
          );
        })}
      </ul>
    </Shelf>
  );
}

function Samples(): ReactElement {
  const { value: samples = [], error, retry } = useJob(listSamples);
  const own = useHeaders().filter(({ origin, isOwn }) => origin === 'sample' && isOwn);
  const { entries } = useEntries(own.map(({ id }) => id));
  const edited = entries.filter(isEdited);
  const used = entries.filter((entry) => !isEdited(entry));
  const label = (
    <span className={common.note}>
      Rich in cataphora, and <Term gloss={GLOSSARY.modelLabelled}>model-labelled</Term>
    </span>
  );
  const note = <span className={common.note}>Resetting moves your version to the trash.</span>;
  return (
    <>
      <Shelf title="Samples" aside={label}>
        {error && <FailureNotice message={error} onRetry={retry} />}
        <ul className={styles.cards}>
          {samples.map((sample) => (
            <li key={sample.id}>
              <PlaceLink view="read" parameters={{ doc: sampleKey(sample) }}>
                <strong>{sample.title}</strong>
                <span className={common.note}>
                  {sample.genre} · {counted(sample.words, 'token')}
                </span>
              </PlaceLink>
            </li>
          ))}
        </ul>
        {used.length > 0 && (
          <details>
            <summary className={common.note}>
              {counted(used.length, 'sample')} with your codes, comparisons or other work
            </summary>
            <OwnSamples samples={used} />
          </details>
        )}
      </Shelf>
      {edited.length > 0 && (
        <Shelf title="Edited samples" aside={note}>
          <OwnSamples samples={edited} />
        </Shelf>
      )}
    </>
  );
}

function OwnSamples({ samples }: { samples: readonly EntryHeader[] }): ReactElement {
  return (
    <ul className={common.list}>
      {samples.map((sample) => (
        <Item key={sample.id} title={sample.title} note={<Layers headers={[sample]} />}>
          <Button
            icon={RotateCcw}
            aria-label={`Reset ${sample.title}`}
            onClick={() => removeDocuments([sample], sample.title)}
          >
            Reset
          </Button>
        </Item>
      ))}
    </ul>
  );
}
