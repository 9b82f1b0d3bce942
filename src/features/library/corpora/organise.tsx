// Making a corpus, renaming one, and moving documents.
import { FolderInput, FolderPlus, Pencil, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { column } from '../../../core/report/table.ts';
import { counted } from '../../../core/util/words.ts';
import { corpusKeyOf, SAMPLE_CORPUS, useCorpusList } from '../../../project/corpora.ts';
import { GATHERING, makeCorpus, moveDocuments, renameCorpus } from '../../../project/gathering.ts';
import { useHeaders, type EntryHeader } from '../../../project/library.ts';
import { undo, useHistory } from '../../../project/store/history.ts';
import common from '../../../ui/common/common.module.css';
import { FormDialog } from '../../../ui/common/form-dialog.tsx';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { Select } from '../../../ui/kit/controls.tsx';
import { DataTable } from '../../../ui/kit/data-table.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import styles from '../library.module.css';
import { search } from '../listing.ts';
import { useTicks } from '../parts.tsx';

const [NEW, LOOSE] = ['new corpus', 'no corpus'];
const PAGING = { first: 100, label: () => 'Show more' };

export function NewCorpus(): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const headers = useHeaders().filter((header) => corpusKeyOf(header) !== SAMPLE_CORPUS);
  if (headers.length === 0) return null;
  return (
    <>
      <Button icon={FolderPlus} onClick={() => setOpen(true)}>
        New corpus
      </Button>
      {isOpen && <NewCorpusForm headers={headers} onClose={() => setOpen(false)} />}
    </>
  );
}

interface Chosen {
  readonly headers: readonly EntryHeader[];
  readonly onClose: () => void;
}

function NewCorpusForm({ headers, onClose }: Chosen): ReactElement {
  const [name, setName] = useState('');
  const [query, setQuery] = useState('');
  const { isTicked, checkbox } = useTicks();
  const loose = headers.filter(({ corpus }) => !corpus);
  const found = search([...loose, ...headers.filter(({ corpus }) => corpus)], query);
  const chosen = headers.filter(isTicked);
  const tick = {
    heading: '',
    head: (
      <label className={common.row}>{checkbox(found, 'Select all that are listed')} Document</label>
    ),
    cell: (header: EntryHeader) => (
      <label className={common.row}>
        {checkbox([header])} <bdi>{header.title}</bdi>
      </label>
    ),
  };
  return (
    <FormDialog
      title="New corpus"
      description="The documents that you tick move into it, with their layers and codes."
      action={`Gather ${counted(chosen.length, 'document')}`}
      onSubmit={() => makeCorpus(name, chosen)}
      onClose={onClose}
    >
      <NameInput name={name} onChange={setName} />
      {headers.length > 10 && (
        <input
          className={common.input}
          type="search"
          aria-label="Filter the documents"
          placeholder="Filter"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      <DataTable
        className={styles.choices}
        rows={found}
        columns={[
          tick,
          column<EntryHeader>('Now in', ({ corpus }) => corpus?.title ?? 'Your documents'),
        ]}
        keyOf={({ id }) => id}
        paging={PAGING}
      />
    </FormDialog>
  );
}

export function RenameCorpus(props: { corpus: NonNullable<EntryHeader['corpus']> }): ReactElement {
  const { id, title } = props.corpus;
  const [name, setName] = useState<string>();
  return (
    <>
      <IconButton icon={Pencil} label={`Rename ${title}`} onClick={() => setName(title)} />
      {name !== undefined && (
        <FormDialog
          title={`Rename “${title}”`}
          description="Links to it and to its documents go on working."
          action="Rename"
          onSubmit={() => renameCorpus(id, name)}
          onClose={() => setName(undefined)}
        >
          <NameInput name={name} onChange={setName} />
        </FormDialog>
      )}
    </>
  );
}

export function MoveDocuments({ headers }: Pick<Chosen, 'headers'>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={FolderInput} onClick={() => setOpen(true)}>
        Move {headers.length} selected
      </Button>
      {isOpen && <MoveForm headers={headers} onClose={() => setOpen(false)} />}
    </>
  );
}

function MoveForm({ headers, onClose }: Chosen): ReactElement {
  const from = headers[0].corpus;
  const corpora = useCorpusList()
    .flatMap((listing) => listing.headers[0]?.corpus ?? [])
    .filter(({ id }) => id !== from?.id);
  const [target, setTarget] = useState(NEW);
  const [name, setName] = useState('');
  const options = [
    { value: NEW, label: 'A new corpus' },
    ...corpora.map(({ id, title }) => ({ value: id, label: title })),
    ...(from ? [{ value: LOOSE, label: 'Your documents, in no corpus' }] : []),
  ];
  function move(): void {
    const corpus = corpora.find(({ id }) => id === target);
    if (corpus || target === LOOSE) moveDocuments(headers, corpus);
    else makeCorpus(name, headers);
  }
  return (
    <FormDialog
      title={`Move ${counted(headers.length, 'document')}`}
      description="Their layers, codes and assignments go with them. If their new corpus has a scheme, they come under it."
      action="Move"
      onSubmit={move}
      onClose={onClose}
    >
      <div className={common.field}>
        <span className={common.caption}>To</span>
        <Select label="Move to" value={target} options={options} onChange={setTarget} />
      </div>
      {target === NEW && <NameInput name={name} onChange={setName} />}
    </FormDialog>
  );
}

/** Offers to take back the latest of these changes. */
export function LatestMove(): ReactElement | null {
  const { undoLabel } = useHistory(GATHERING);
  const [dismissed, setDismissed] = useState(undoLabel);
  if (!undoLabel || undoLabel === dismissed) return null;
  return (
    <div className={styles.removal}>
      <Notice onDismiss={() => setDismissed(undoLabel)}>
        <div className={common.spread}>
          <span>{undoLabel}.</span>
          <Button icon={Undo2} onClick={() => undo(GATHERING)}>
            Undo
          </Button>
        </div>
      </Notice>
    </div>
  );
}

function NameInput(props: { name: string; onChange: (name: string) => void }): ReactElement {
  return (
    <label className={common.field}>
      <span className={common.caption}>Name of the corpus</span>
      <input
        className={common.input}
        dir="auto"
        maxLength={80}
        value={props.name}
        onChange={({ target }) => props.onChange(target.value)}
      />
    </label>
  );
}
