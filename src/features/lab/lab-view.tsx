// The Lab: the setup beside its report, under the thesis's tables and what is amiss with the setup.
import { Suspense, useMemo, useRef, type ReactElement } from 'react';
import { listOf } from '../../core/experiment/data.ts';
import { isThesisTable, PRESETS } from '../../core/experiment/presets.ts';
import { useJob, type JobFunction } from '../../jobs/use-job.ts';
import { loadCorpus, SAMPLE_CORPUS } from '../../project/corpora.ts';
import { useHeaders } from '../../project/library.ts';
import { useRecords } from '../../project/project.ts';
import { useSamples } from '../../project/samples.ts';
import common from '../../ui/common/common.module.css';
import { ErrorBoundary } from '../../ui/common/error-boundary.tsx';
import { FailureNotice } from '../../ui/common/failure-notice.tsx';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { Notice } from '../../ui/kit/notice.tsx';
import { adjustPlace, useRoute } from '../../ui/route.ts';
import { AddCorpus } from '../library/index.ts';
import { NO_DATA, withPreset } from './address.ts';
import controls from './controls.module.css';
import styles from './lab.module.css';
import { COMPOSED_SYSTEM } from './lab.records.ts';
import { Report } from './results/report.tsx';
import { SetupPanel } from './setup/setup-panel.tsx';
import { setupOf, type Setup } from './setup/setup.ts';

const loadEntries: JobFunction<unknown> = (control) => loadCorpus(SAMPLE_CORPUS, control);

function useSetup(): Setup {
  const parameters = useRoute((route) => route.parameters);
  const [headers, samples, systems] = [useHeaders(), useSamples(), useRecords(COMPOSED_SYSTEM)];
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- `setupOf` reads these from their stores
  return useMemo(() => setupOf(parameters), [parameters, headers, samples, systems]);
}

export function LabView(): ReactElement {
  const samples = useJob(loadEntries);
  const setup = useSetup();
  const results = useRef<HTMLDivElement>(null);
  // On a narrow screen the results lie below the whole setup.
  const showResults = (): void => results.current?.scrollIntoView({ block: 'start' });
  return (
    <div className={styles.lab}>
      <title>Lab · Postcedent</title>
      <SetupPanel setup={setup} onRun={showResults} />
      <div ref={results} className={styles.scroller}>
        <div className={styles.page}>
          <TableTabs setup={setup} />
          {samples.error && <FailureNotice message={samples.error} onRetry={samples.retry} />}
          <ErrorBoundary>
            <Report setup={setup} notices={<SetupNotices setup={setup} />} />
          </ErrorBoundary>
        </div>
      </div>
    </div>
  );
}

function TableTabs({ setup }: { setup: Setup }): ReactElement {
  return (
    <nav className={styles.tabs} aria-label="The thesis’s tables">
      <span className={common.caption}>The thesis, Staubs (2009)</span>
      {PRESETS.filter(isThesisTable).map(({ name, title }) => (
        <PlaceLink
          key={name}
          view="lab"
          parameters={{ ...setup.parameters, ...withPreset(name) }}
          title={title}
          aria-current={name === setup.preset || undefined}
        >
          {title.split(':')[0]}
        </PlaceLink>
      ))}
    </nav>
  );
}

function SetupNotices({ setup }: { setup: Setup }): ReactElement {
  const { damaged, data, used, experiment } = setup;
  const { train = [], test = [] } = experiment.documents ?? {};
  const present = new Set(
    used.flatMap(({ documents }) => documents.map((each) => each.documentId)),
  );
  const named = new Set([...train, ...test].map(({ id }) => id));
  const absent = [...named].flatMap((id) => (present.has(id) ? [] : { id }));
  return (
    <>
      {damaged.length > 0 && (
        <Notice
          tone="warning"
          onDismiss={() =>
            adjustPlace(Object.fromEntries(damaged.map((name) => [name, undefined])))
          }
        >
          This link holds a recipe or a composed system that cannot be read. It may have been cut
          short.
        </Notice>
      )}
      {data.missing && data.pool && (
        <Notice tone="warning" onDismiss={() => adjustPlace({ ...NO_DATA, data: undefined })}>
          This link names data that is not open: “{data.missing.replace(/^corpus-/, '')}”. Add that
          corpus again, or choose other data.
        </Notice>
      )}
      {absent.length > 0 && used.length > 0 && (
        <Notice tone="warning">
          This recipe ran on documents that the chosen data lacks: {listOf(absent)}. Add their
          corpus to get its numbers again.
        </Notice>
      )}
      {used.some(({ corpus }) => corpus.isSample) && (
        <Notice>
          <div className={common.spread}>
            <span className={controls.sentence}>
              <b>The samples are too small for conclusions.</b> They are short and model-labelled,
              and serve to show how the Lab works.
            </span>
            <Suspense>
              <AddCorpus />
            </Suspense>
          </div>
        </Notice>
      )}
    </>
  );
}
