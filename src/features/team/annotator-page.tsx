// What an annotator has been given, and her return.
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { column, figure } from '../../core/report/table.ts';
import { groupBy } from '../../core/util/lists.ts';
import { counted } from '../../core/util/words.ts';
import { jobsIn } from '../../jobs/pool.ts';
import { useJob } from '../../jobs/use-job.ts';
import type { Corpus } from '../../project/corpora.ts';
import { chosenLayer } from '../../project/layers.ts';
import type { LibraryEntry } from '../../project/library.ts';
import { useScheme } from '../../project/schemes.ts';
import type { Row } from '../../project/store/record.ts';
import common from '../../ui/common/common.module.css';
import { FailureNotice } from '../../ui/common/failure-notice.tsx';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { classNames } from '../../ui/kit/class-names.ts';
import { DataTable, type DataColumn } from '../../ui/kit/data-table.tsx';
import { Notice } from '../../ui/kit/notice.tsx';
import { saveFile } from '../../ui/kit/save-file.ts';
import { setAnnotator } from '../annotate/index.ts';
import { FilePicker } from '../library/index.ts';
import { isUnreturned, markDone, noteReturned, returnOf } from './tasks.ts';
import styles from './team.module.css';
import type { Task } from './team.records.ts';
import { CodedShare, useProgress } from './use-progress.tsx';

const { writeTeamFileJob } = jobsIn<typeof import('./team.job.ts')>('team');

interface Line extends Row<Task> {
  readonly entry: LibraryEntry;
}

export function AnnotatorPage(props: {
  corpus: Corpus;
  tasks: readonly Row<Task>[];
}): ReactElement {
  const { corpus, tasks } = props;
  const scheme = useScheme(corpus.documents);
  const progress = useProgress(
    corpus.documents,
    tasks.map(({ value }) => value.layer),
    scheme,
  );
  const saving = useJob();
  const lines = corpus.documents.flatMap((entry) =>
    tasks
      .filter(({ value }) => value.document === entry.id)
      .map((task): Line => ({ ...task, entry })),
  );
  const done = lines.filter(({ value }) => value.done).length;
  const unreturned = lines.filter(({ entry, value }) => isUnreturned(entry, value)).length;

  const save = (): void =>
    saving.start('Writing', async () => {
      // Documents of two packages may have been gathered into one corpus.
      for (const own of groupBy(tasks, ({ value }) => value.annotator).values()) {
        const file = await returnOf(own);
        saveFile(`${corpus.title}.return`, await writeTeamFileJob(file));
        noteReturned(own, file);
      }
    });

  const columns: DataColumn<Line>[] = [
    { ...column('Document', ({ entry }) => entry.title), cell: (line) => <Start {...line} /> },
    { ...figure('Tokens', ({ entry }) => entry.tokens), optional: true },
    {
      heading: 'Progress',
      cell: ({ entry, value }) => (
        <CodedShare coded={progress.value?.get(entry.id)?.layers[value.layer]} />
      ),
    },
    {
      heading: 'Done',
      cell: ({ id, entry, value }) => (
        <input
          type="checkbox"
          aria-label={`${entry.title} is done`}
          checked={value.done}
          onChange={({ target }) => markDone(id, target.checked)}
        />
      ),
    },
    {
      optional: true,
      ...column('In your last return', ({ entry, value }) => {
        if (!value.returned) return 'No';
        return isUnreturned(entry, value) ? 'Changed since' : 'Yes';
      }),
    },
  ];

  return (
    <section className={common.stack} aria-label="Your share">
      <div className={common.spread}>
        <h2>
          {done} of {counted(lines.length, 'document')} done
        </h2>
        <div className={common.row}>
          <FilePicker label="Open a newer package" />
          <Button variant="primary" icon={Download} disabled={saving.pending} onClick={save}>
            Download your return
          </Button>
        </div>
      </div>
      <p className={common.note}>
        Open a document to annotate it as <bdi>{tasks[0].value.annotator}</bdi>, and come back to
        tick it. Send a return whenever you like: each holds all your work so far.
        {unreturned > 0 && (
          <strong> Not yet returned: your work on {counted(unreturned, 'document')}.</strong>
        )}
      </p>
      {saving.error && (
        <Notice tone="error" onDismiss={saving.reset}>
          {saving.error}
        </Notice>
      )}
      {progress.error && <FailureNotice message={progress.error} onRetry={progress.retry} />}
      <DataTable
        className={classNames(styles.table, styles.tasks)}
        title="Your documents"
        rows={lines}
        columns={columns}
        keyOf={({ id }) => id}
      />
    </section>
  );
}

function Start({ entry, value }: Line): ReactElement {
  const layer = chosenLayer(entry, value.layer);
  const others = entry.layers.filter(({ id, decided }) => decided && id !== value.layer);
  return (
    <>
      <PlaceLink
        view="read"
        parameters={{ doc: entry.key, edit: layer?.name }}
        // Somebody else may have signed in this browser since the package was opened.
        onClickCapture={() => setAnnotator(value.annotator)}
      >
        {entry.title}
      </PlaceLink>
      {!layer && (
        <div className={styles.caution}>Your layer was removed. Open the package again.</div>
      )}
      {layer && others.length > 0 && (
        <div className={styles.caution}>
          Only “{layer.name}” is returned, and not your work in “{others[0].name}”.
        </div>
      )}
    </>
  );
}
