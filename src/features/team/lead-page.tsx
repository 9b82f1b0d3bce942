// The lead's page: each annotator's package, and progress and agreement by document.
import { Download, Shuffle, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { groupBy, sum } from '../../core/util/lists.ts';
import { compareNames, counted, dateAndTime } from '../../core/util/words.ts';
import { jobsIn } from '../../jobs/pool.ts';
import { useJob } from '../../jobs/use-job.ts';
import type { Corpus } from '../../project/corpora.ts';
import { chosenLayer } from '../../project/layers.ts';
import { useRecords } from '../../project/project.ts';
import type { Row } from '../../project/store/record.ts';
import common from '../../ui/common/common.module.css';
import { ProgressBar } from '../../ui/kit/bars.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { EmptyState, Notice } from '../../ui/kit/notice.tsx';
import { saveFile } from '../../ui/kit/save-file.ts';
import { HistoryButtons } from '../annotate/index.ts';
import { FilePicker } from '../library/index.ts';
import { assignmentsOf, packageFor, TEAM } from './assigning.ts';
import { ProgressTable } from './progress-table.tsx';
import { ShareDialog } from './share-dialog.tsx';
import styles from './team.module.css';
import { ASSIGNMENT, type Assignment } from './team.records.ts';

const { writeTeamFileJob } = jobsIn<typeof import('./team.job.ts')>('team');

export function LeadPage({ corpus }: { corpus: Corpus }): ReactElement {
  const assignments = assignmentsOf(corpus.documents, useRecords(ASSIGNMENT));
  const shares = groupBy(assignments, ({ value }) => value.annotator);
  const names = [...shares.keys()].sort(compareNames);
  const [isSharing, setSharing] = useState(false);
  return (
    <>
      <section className={common.stack} aria-label="Annotators">
        <div className={common.spread}>
          <h2>Annotators</h2>
          <div className={common.row}>
            <HistoryButtons scope={TEAM} />
            <FilePicker label="Open returns" />
            <Button
              variant={names.length === 0 ? 'primary' : 'secondary'}
              icon={Shuffle}
              onClick={() => setSharing(true)}
            >
              Share out
            </Button>
          </div>
        </div>
        {names.length === 0 ? (
          <EmptyState icon={Users} title="Nobody has a share yet">
            Share the documents out, and send each annotator her package: one file with her texts
            and the scheme, and nobody else’s answers. She sends back a return.
          </EmptyState>
        ) : (
          <>
            <p className={common.note}>
              Send each annotator a package, which opens in Postcedent. They send back a return,
              which you drop on this page.
            </p>
            <ul className={styles.cards}>
              {names.map((name) => (
                <Annotator key={name} corpus={corpus} name={name} share={shares.get(name)!} />
              ))}
            </ul>
          </>
        )}
      </section>
      {names.length > 0 && (
        <ProgressTable corpus={corpus} names={names} assignments={assignments} />
      )}
      {isSharing && (
        <ShareDialog headers={corpus.documents} known={names} onClose={() => setSharing(false)} />
      )}
    </>
  );
}

function Annotator(props: {
  corpus: Corpus;
  name: string;
  share: readonly Row<Assignment>[];
}): ReactElement {
  const { corpus, name, share } = props;
  const { start, pending, error, reset } = useJob();
  const byId = new Map(corpus.documents.map((entry) => [entry.id, entry]));
  const tokens = sum(share, ({ value }) => byId.get(value.document)!.tokens);
  const returns = share.flatMap(({ value: { document, returned } }) =>
    returned && chosenLayer(byId.get(document)!, returned.layer) ? returned : [],
  );
  const done = returns.filter((each) => each.done).length;
  const save = (): void =>
    start('Writing', async (control) => {
      const blob = await writeTeamFileJob(await packageFor(corpus.documents, name), control);
      saveFile(`${corpus.title} (${name}).package`, blob);
    });
  return (
    <li aria-label={name}>
      <div className={common.spread}>
        <h3 dir="auto">{name}</h3>
        <Button
          icon={Download}
          aria-label={`Package for ${name}`}
          disabled={pending}
          onClick={save}
        >
          Package
        </Button>
      </div>
      <span className={common.note}>
        {counted(share.length, 'document')}, {counted(tokens, 'token')}
      </span>
      <ProgressBar label={`Documents that ${name} has done`} value={done / share.length} />
      <span className={common.note}>
        {returns.length === 0
          ? 'Nothing returned yet'
          : `${returns.length} returned, ${done} done · ${dateAndTime(Math.max(...returns.map(({ made }) => made)))}`}
      </span>
      {error && (
        <Notice tone="error" onDismiss={reset}>
          {error}
        </Notice>
      )}
    </li>
  );
}
