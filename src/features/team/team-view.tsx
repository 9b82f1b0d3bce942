// A corpus's team: the lead's page or, for a corpus that came in a package, the annotator's.
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCorpus, useCorpusList } from '../../project/corpora.ts';
import { useRecords } from '../../project/project.ts';
import common from '../../ui/common/common.module.css';
import { FailureNotice } from '../../ui/common/failure-notice.tsx';
import { JobProgress } from '../../ui/common/job-status.tsx';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { EmptyState } from '../../ui/kit/notice.tsx';
import { navigate, useParameter } from '../../ui/route.ts';
import { AnnotatorPage } from './annotator-page.tsx';
import { LeadPage } from './lead-page.tsx';
import { Reports } from './reports.tsx';
import { tasksOf } from './tasks.ts';
import styles from './team.module.css';
import { TASK } from './team.records.ts';

export function TeamView(): ReactElement {
  const { status, corpus, progress, error, retry } = useCorpus(useParameter('corpus'));
  const tasks = tasksOf(corpus?.documents ?? [], useRecords(TASK));
  const isCorpus = corpus?.documents[0]?.corpus !== undefined;
  const title =
    corpus && tasks.length === 0 ? `Team of ${corpus.title}` : (corpus?.title ?? 'Team');
  return (
    <div className={common.scroller}>
      <title>{`${title} · Postcedent`}</title>
      <div className={styles.page}>
        <div>
          <PlaceLink className={common.note} view="library">
            ← Library
          </PlaceLink>
          <h1 dir="auto">{title}</h1>
        </div>
        <Reports />
        {error && <FailureNotice message={error} onRetry={retry} />}
        {status === 'loading' && progress && (
          <JobProgress
            label="Reading documents"
            progress={progress}
            onCancel={() => navigate('library')}
          />
        )}
        {tasks.length > 0 && <AnnotatorPage key={corpus!.key} corpus={corpus!} tasks={tasks} />}
        {tasks.length === 0 && isCorpus && <LeadPage key={corpus.key} corpus={corpus} />}
        {tasks.length === 0 && !isCorpus && (status === 'missing' || corpus) && <NoCorpus />}
      </div>
    </div>
  );
}

function NoCorpus(): ReactElement {
  const corpora = useCorpusList().filter(({ headers }) => headers[0]?.corpus);
  const actions = corpora.map(({ key, title }) => (
    <Button key={key} onClick={() => navigate('team', { corpus: key })}>
      {title}
    </Button>
  ));
  return (
    <EmptyState
      icon={Users}
      title="Annotate a corpus with other people"
      actions={
        corpora.length > 0 ? (
          actions
        ) : (
          <Button onClick={() => navigate('library')}>Open the Library</Button>
        )
      }
    >
      You send each annotator a package, take their work back, and measure how far they agree. If
      you were sent a package, drop it here. Otherwise,{' '}
      {corpora.length > 0 ? 'choose a corpus.' : 'first press New corpus in the Library.'}
    </EmptyState>
  );
}
