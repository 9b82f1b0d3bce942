// A row for each document and a column for each annotator, with the way on to Agreement.
import { Plus, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { column, figure } from '../../core/report/table.ts';
import type { Coded } from '../../core/team/progress.ts';
import { groupBy } from '../../core/util/lists.ts';
import { useJob } from '../../jobs/use-job.ts';
import type { Corpus } from '../../project/corpora.ts';
import { chosenLayer } from '../../project/layers.ts';
import type { LayerHeader, LibraryEntry } from '../../project/library.ts';
import { useScheme } from '../../project/schemes.ts';
import type { Row } from '../../project/store/record.ts';
import common from '../../ui/common/common.module.css';
import { FailureNotice } from '../../ui/common/failure-notice.tsx';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { DataTable, type DataColumn } from '../../ui/kit/data-table.tsx';
import { Notice } from '../../ui/kit/notice.tsx';
import type { Parameters } from '../../ui/place.ts';
import { navigate } from '../../ui/route.ts';
import { alphaText, GLOSSES, parametersOfSides } from '../evaluate/index.ts';
import { assign, withdraw } from './assigning.ts';
import { ResultsDialog } from './results-dialog.tsx';
import styles from './team.module.css';
import type { Assignment } from './team.records.ts';
import { CodedShare, useProgress } from './use-progress.tsx';

interface ProgressTableProps {
  readonly corpus: Corpus;
  readonly names: readonly string[];
  readonly assignments: readonly Row<Assignment>[];
}

export function ProgressTable({ corpus, names, assignments }: ProgressTableProps): ReactElement {
  const scheme = useScheme(corpus.documents);
  const returned = assignments.flatMap(({ value }) => value.returned?.layer ?? []);
  const { value: progress, error, retry } = useProgress(corpus.documents, returned, scheme);
  const giving = useJob();
  const [isFinishing, setFinishing] = useState(false);
  const byDocument = groupBy(assignments, ({ value }) => value.document);
  const layersOf = (entry: LibraryEntry): LayerHeader[] =>
    names.flatMap((name) => returnedLayer(entry, assignmentOf(entry, name)) ?? []);
  const assignmentOf = (entry: LibraryEntry, name: string): Row<Assignment> | undefined =>
    byDocument.get(entry.id)?.find(({ value }) => value.annotator === name);
  const doubled = corpus.documents.filter((entry) => layersOf(entry).length > 1);
  const fields = scheme.fields
    .map(({ name }) => name)
    .filter((name) => doubled.some(({ id }) => progress?.get(id)?.fields.has(name)));

  // A comparison takes the documents that its first side has, so that is whoever has the most.
  function comparing(entries: readonly LibraryEntry[], tab: string): Parameters {
    const sides = [...groupBy(entries.flatMap(layersOf), ({ name }) => name)];
    const [key, ...responses] = sides
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([name]) => name);
    return { ...parametersOfSides({ corpus: corpus.key, key, responses }), tab };
  }

  const columns: DataColumn<LibraryEntry>[] = [
    {
      ...column('Document', ({ title }) => title),
      cell: ({ key, title }) => (
        <PlaceLink view="read" parameters={{ doc: key }}>
          {title}
        </PlaceLink>
      ),
    },
    { ...figure('Tokens', ({ tokens }) => tokens), optional: true },
    ...names.map((name) => ({
      heading: name,
      id: 'annotator',
      cell: (entry: LibraryEntry) => {
        const assignment = assignmentOf(entry, name);
        const coded = progress?.get(entry.id)?.layers[assignment?.value.returned?.layer ?? ''];
        if (assignment) return <Standing entry={entry} assignment={assignment} coded={coded} />;
        const give = (): void => giving.start('Assigning', async () => assign(entry, name));
        return <IconButton icon={Plus} label={`Give ${entry.title} to ${name}`} onClick={give} />;
      },
    })),
  ];
  const agreement: DataColumn<LibraryEntry>[] = [
    {
      heading: 'chains',
      group: 'Agreement (α)',
      gloss: GLOSSES.alpha,
      numeric: true,
      cell: (entry) =>
        doubled.includes(entry) && (
          <PlaceLink
            view="agreement"
            parameters={{ ...comparing([entry], 'agreement'), doc: entry.key }}
          >
            {alphaText(progress?.get(entry.id)?.alpha)}
          </PlaceLink>
        ),
    },
    ...fields.map((name) => ({
      heading: name,
      group: 'Agreement (α)',
      numeric: true,
      cell: (entry: LibraryEntry) =>
        doubled.includes(entry) && alphaText(progress?.get(entry.id)?.fields.get(name)),
    })),
  ];

  const open = (tab: string) => (): void => navigate('agreement', comparing(doubled, tab));
  return (
    <section className={common.stack} aria-label="Progress">
      <div className={common.spread}>
        <h2>Progress</h2>
        <div className={common.row}>
          {doubled.length === 0 && (
            <span className={common.note}>Agreement needs two returns of one document.</span>
          )}
          <Button disabled={doubled.length === 0} onClick={open('agreement')}>
            Agreement
          </Button>
          <Button disabled={doubled.length === 0} onClick={open('adjudicate')}>
            Adjudicate
          </Button>
          <Button disabled={returned.length === 0} onClick={() => setFinishing(true)}>
            Use the results
          </Button>
        </div>
      </div>
      {isFinishing && (
        <ResultsDialog entries={corpus.documents} onClose={() => setFinishing(false)} />
      )}
      {error && <FailureNotice message={error} onRetry={retry} />}
      {giving.error && (
        <Notice tone="error" onDismiss={giving.reset}>
          {giving.error}
        </Notice>
      )}
      <DataTable
        className={styles.table}
        frameLabel="Progress by document"
        sticky
        rows={corpus.documents}
        columns={doubled.length > 0 ? [...columns, ...agreement] : columns}
        keyOf={({ id }) => id}
        paging={{ first: 100, label: () => 'Show more' }}
      />
    </section>
  );
}

function returnedLayer(entry: LibraryEntry, assignment?: Row<Assignment>): LayerHeader | undefined {
  const returned = assignment?.value.returned;
  return returned && chosenLayer(entry, returned.layer);
}

function Standing(props: {
  entry: LibraryEntry;
  assignment: Row<Assignment>;
  coded?: Coded;
}): ReactElement {
  const { entry, assignment, coded } = props;
  const { annotator, returned } = assignment.value;
  const layer = returnedLayer(entry, assignment);
  if (!layer) {
    return (
      <span className={styles.standing}>
        <span className={common.badge}>Assigned</span>
        <IconButton
          icon={X}
          label={`Take ${entry.title} from ${annotator}`}
          onClick={() => withdraw(assignment)}
        />
      </span>
    );
  }
  return (
    <span className={styles.standing}>
      <PlaceLink
        className={styles.returned}
        data-done={returned?.done || undefined}
        view="read"
        parameters={{ doc: entry.key, layer: layer.name, show: 'gold' }}
      >
        {returned?.done ? 'Done' : 'Returned'}
      </PlaceLink>
      <CodedShare coded={coded} />
    </span>
  );
}
