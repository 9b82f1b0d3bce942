// The shelves of corpora and of loose documents, and the table that each of them shows.
import { ChartColumn, ChevronDown, ChevronRight, Download, Tags, Users, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { describeSplits } from '../../core/formats/corpus/splits.ts';
import { column, figure } from '../../core/report/table.ts';
import { groupBy } from '../../core/util/lists.ts';
import { counted } from '../../core/util/words.ts';
import { corpusKeyOf, LOOSE_CORPUS } from '../../project/corpora.ts';
import { removeDocuments } from '../../project/documents.ts';
import { useHeaders, type EntryHeader } from '../../project/library.ts';
import type { Id } from '../../project/store/record.ts';
import { useStorageStatus } from '../../project/store/status.ts';
import common from '../../ui/common/common.module.css';
import { FailureNotice } from '../../ui/common/failure-notice.tsx';
import { JobProgress } from '../../ui/common/job-status.tsx';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { useEntries } from '../../ui/common/use-entries.ts';
import { ExportDialog } from '../../ui/export/index.tsx';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { DataTable, type DataColumn } from '../../ui/kit/data-table.tsx';
import type { Order } from '../../ui/kit/sort-order.ts';
import { LanguageButton } from '../../ui/language/language-button.tsx';
import { AddCorpus } from './corpora/add-corpus.tsx';
import { MoveDocuments, NewCorpus, RenameCorpus } from './corpora/organise.tsx';
import styles from './library.module.css';
import { search, statusOf } from './listing.ts';
import { EditMetadata } from './metadata/edit-metadata.tsx';
import { Layers, Shelf, useTicks } from './parts.tsx';

/** A larger corpus starts folded. */
const SMALL_CORPUS = 25;
const PAGING = { first: 250, label: () => 'Show more' };

/** The views of a whole corpus. */
const WAYS = [
  {
    view: 'statistics',
    label: 'Statistics',
    about: 'Rates of cataphora, chains and distances',
    icon: ChartColumn,
  },
  { view: 'scheme', label: 'Scheme', about: 'The fields and values that you code', icon: Tags },
  { view: 'team', label: 'Team', about: 'Share it out among annotators', icon: Users },
];

interface Listed {
  readonly entries: readonly EntryHeader[];
}

export function CorpusShelf(): ReactElement {
  const corpora = groupBy(useHeaders(), ({ corpus }) => corpus?.id);
  return (
    <Shelf title="Corpora" aside={<NewCorpus />}>
      <ul className={common.list}>
        {[...corpora].map(([id, entries]) => id && <CorpusRow key={id} entries={entries} />)}
      </ul>
      <AddCorpus pickers={false} />
    </Shelf>
  );
}

/** Pasted texts, and files that came in no corpus. */
export function OwnDocuments(): ReactElement | null {
  const entries = useHeaders().filter((entry) => corpusKeyOf(entry) === LOOSE_CORPUS);
  if (entries.length === 0) return null;
  return (
    <Shelf title="Your documents" aside={<Size entries={entries} />}>
      {entries.length > 1 && <Layers headers={entries} />}
      <DocumentTable entries={entries} />
    </Shelf>
  );
}

function CorpusRow({ entries }: Listed): ReactElement {
  const [isOpen, setOpen] = useState(entries.length <= SMALL_CORPUS);
  const { title } = entries[0].corpus!;
  const place = { corpus: corpusKeyOf(entries[0]) };
  const splits = describeSplits(entries);
  return (
    <li className={styles.corpus} aria-label={title}>
      <div className={styles.corpusHeading}>
        <Button
          variant="quiet"
          icon={isOpen ? ChevronDown : ChevronRight}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <strong>{title}</strong>
        </Button>
        <Size entries={entries} />
        {splits && <span className={common.badge}>{splits}</span>}
        {entries.length > 1 && <Layers headers={entries} />}
        <div className={common.row}>
          {WAYS.map(({ view, label, about, icon: Icon }) => (
            <PlaceLink
              key={view}
              className={styles.way}
              view={view}
              parameters={place}
              aria-label={`${label} of ${title}`}
              title={about}
            >
              <Icon size={16} strokeWidth={1.75} aria-hidden />
              {label}
            </PlaceLink>
          ))}
          <RenameCorpus corpus={entries[0].corpus!} />
          <IconButton
            icon={X}
            label={`Remove ${title}`}
            onClick={() => removeDocuments(entries, title)}
          />
        </div>
      </div>
      {isOpen && <DocumentTable entries={entries} />}
    </li>
  );
}

function Size({ entries }: Listed): ReactElement {
  const tokens = entries.reduce((total, entry) => total + entry.tokens, 0);
  const size = `${counted(entries.length, 'document')}, ${counted(tokens, 'token')}`;
  return <span className={common.note}>{size}</span>;
}

function DocumentTable({ entries }: Listed): ReactElement {
  const { unsaved, saving } = useStorageStatus();
  const [query, setQuery] = useState('');
  const [inText, setInText] = useState(false);
  const [order, setOrder] = useState<Order>();
  const [exporting, setExporting] = useState<readonly Id[]>();
  const { isTicked, checkbox } = useTicks();
  const { entries: read, loading } = useEntries(inText ? entries.map(({ id }) => id) : []);
  const found = search(
    entries,
    query,
    new Map(read.map(({ id, document }) => [id, document.text])),
  );
  const selected = entries.filter(isTicked);
  const hasSplits = entries.some(({ split }) => split);

  const bySize = { optional: true, startsDescending: true };
  const columns: DataColumn<EntryHeader>[] = [
    {
      id: 'tick',
      heading: '',
      head: (
        <>
          <span className="visually-hidden">Select</span>
          {checkbox(found, 'Select all that are listed')}
        </>
      ),
      cell: (entry) => checkbox([entry], `Select ${entry.title}`),
    },
    {
      id: 'title',
      isRowHeader: true,
      ...column('Document', ({ title }) => title),
      cell: ({ key, title }) => (
        <PlaceLink view="read" parameters={{ doc: key }}>
          {title}
        </PlaceLink>
      ),
    },
    {
      optional: true,
      ...column('From', ({ origin, file }) => (origin === 'pasted' ? 'Pasted' : file)),
      cell: ({ origin, file }) => (
        <div className={styles.from}>{origin === 'pasted' ? 'Pasted' : file}</div>
      ),
    },
    {
      id: 'status',
      startsDescending: true,
      // By the suggestions left, and then by the number of layers.
      ...column(
        'Annotation',
        (entry) => `${statusOf(entry).suggestions} ${statusOf(entry).layers.length}`,
      ),
      cell: (entry) => <Status entry={entry} />,
    },
    { id: 'tokens', ...bySize, ...figure('Tokens', ({ tokens }) => tokens) },
    {
      id: 'mentions',
      ...bySize,
      ...figure('Mentions', (entry) => statusOf(entry).mentions),
      text: (entry) =>
        statusOf(entry).layers.length > 0 ? statusOf(entry).mentions.toLocaleString('en') : 'none',
    },
    hasSplits
      ? { optional: true, ...column('Split', ({ split }) => split) }
      : {
          optional: true,
          ...column('After a reload', ({ id }) =>
            unsaved.has(id) ? 'Not kept' : saving ? 'Saving…' : 'Kept',
          ),
        },
    {
      heading: '',
      numeric: true,
      head: <span className="visually-hidden">Export or remove</span>,
      cell: (entry) => (
        <>
          <IconButton
            icon={Download}
            label={`Export ${entry.title}`}
            onClick={() => setExporting([entry.id])}
          />
          <IconButton
            icon={X}
            label={`Remove ${entry.title}`}
            onClick={() => removeDocuments([entry], entry.title)}
          />
        </>
      ),
    },
  ];

  return (
    <div className={common.stack}>
      <div className={styles.tableTools}>
        {(entries.length > 1 || query !== '') && (
          <>
            <input
              className={common.input}
              type="search"
              aria-label="Filter the documents"
              placeholder={`Name, ${hasSplits ? 'split, ' : ''}layer or annotator`}
              value={query}
              onChange={(event) => setQuery(event.target.value)}
            />
            <label className={common.row}>
              <input type="checkbox" checked={inText} onChange={() => setInText(!inText)} />
              Search the texts too
            </label>
            <span className={common.note} role="status">
              {query !== '' && `${found.length} of ${counted(entries.length, 'document')}`}
            </span>
          </>
        )}
        <EditMetadata entries={entries} />
        <LanguageButton headers={selected.length > 0 ? selected : entries}>
          Language and forms
        </LanguageButton>
        {selected.length > 0 && <MoveDocuments headers={selected} />}
        {entries.length > 1 && (
          <Button
            icon={Download}
            onClick={() =>
              setExporting((selected.length > 0 ? selected : entries).map(({ id }) => id))
            }
          >
            {selected.length > 0 ? `Export ${selected.length} selected` : 'Export all'}
          </Button>
        )}
      </div>
      {inText && loading.pending && (
        <JobProgress
          label="Reading documents"
          progress={loading.progress}
          onCancel={() => setInText(false)}
        />
      )}
      {loading.error && <FailureNotice message={loading.error} onRetry={loading.retry} />}
      {exporting && <ExportDialog documents={exporting} onClose={() => setExporting(undefined)} />}
      <DataTable
        className={styles.rows}
        sticky
        rows={found}
        columns={columns}
        keyOf={({ id }) => id}
        order={order}
        onOrder={setOrder}
        paging={PAGING}
      />
    </div>
  );
}

function Status({ entry }: { entry: EntryHeader }): ReactElement {
  const { layers, annotators, suggestions } = statusOf(entry);
  return (
    <div className={common.row}>
      {layers.length === 0 && <span className={common.note}>Not annotated</span>}
      <Layers headers={[entry]} />
      {annotators.length > 0 && <span className={common.note}> by {annotators.join(', ')}</span>}
      {suggestions > 0 && (
        <span className={common.badge}>{counted(suggestions, 'suggestion')} left</span>
      )}
    </div>
  );
}
