// Search and Statistics. Both have the form that chooses documents and mentions beside their page.
import { Suspense, useEffect, type ReactElement } from 'react';
import { filtersNeedingSyntax } from '../../core/search/query.ts';
import common from '../../ui/common/common.module.css';
import { JobStatus } from '../../ui/common/job-status.tsx';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { Notice } from '../../ui/kit/notice.tsx';
import { replacePlace, useParameter, useRoute } from '../../ui/route.ts';
import { EditMetadata } from '../library/index.ts';
import type { IndexedEntry } from './indexing.ts';
import { Examples, QueryForm } from './query-form.tsx';
import { Results } from './results.tsx';
import { QueryNotices, ScopeNotices } from './scope-notices.tsx';
import styles from './search.module.css';
import { Statistics } from './statistics/statistics.tsx';
import { useHits, type Searching } from './use-hits.ts';
import { useScope, type Scope } from './use-scope.ts';

export function SearchView(): ReactElement | null {
  // Version 0.1 had Statistics as a tab of Search, and its addresses must keep opening.
  const isOldAddress = useParameter('tab') === 'statistics';
  useEffect(() => {
    if (isOldAddress)
      replacePlace('statistics', { ...useRoute.getState().parameters, tab: undefined });
  }, [isOldAddress]);
  return isOldAddress ? null : <Search />;
}

function Search(): ReactElement {
  const scope = useScope();
  const documents = scope.index.value;
  const searching = useHits(documents ?? scope.draft);
  const draft = filtersNeedingSyntax(searching.query).length === 0 ? scope.draft : undefined;
  const searched = documents ?? draft;
  return (
    <div className={styles.search} data-search-status={searching.work.status}>
      <QueryForm scope={scope} query={searching.query} />
      <div className={styles.page}>
        <div className={common.spread}>
          <Heading title="Search" otherView="statistics" link="Statistics of this corpus" />
          <Examples />
        </div>
        <ScopeNotices scope={scope} />
        {draft && (
          <p className={common.note}>
            Until the samples are parsed, hits have no types or roles, and their links may change.
          </p>
        )}
        {searched && <Hits scope={scope} documents={searched} searching={searching} />}
      </div>
    </div>
  );
}

export function StatisticsView(): ReactElement {
  const scope = useScope();
  const documents = scope.index.value;
  return (
    <div className={styles.search}>
      <QueryForm scope={scope} />
      <div className={styles.page}>
        <div className={common.spread}>
          <Heading title="Statistics" otherView="search" link="Search this corpus" />
          {scope.entries && (
            <Suspense>
              <EditMetadata entries={scope.entries} />
            </Suspense>
          )}
        </div>
        <ScopeNotices scope={scope} />
        {documents && <Statistics scope={scope} documents={documents} />}
      </div>
    </div>
  );
}

/** Its link keeps the parameters, so that both views are about the same documents and mentions. */
function Heading(props: { title: string; otherView: string; link: string }): ReactElement {
  const parameters = useRoute((route) => route.parameters);
  return (
    <div className={styles.heading}>
      <title>{`${props.title} · Postcedent`}</title>
      <h1>{props.title}</h1>
      <PlaceLink className={common.note} view={props.otherView} parameters={parameters}>
        {props.link}
      </PlaceLink>
    </div>
  );
}

interface HitsProps {
  readonly scope: Scope;
  readonly searching: Searching;
  readonly documents: readonly IndexedEntry[];
}

function Hits({ scope, documents, searching }: HitsProps): ReactElement {
  const { query, problem, work, found } = searching;
  if (documents.length === 0) {
    return <Notice>There is no document to search. Choose another corpus, layer or filter.</Notice>;
  }
  return (
    <>
      <QueryNotices documents={documents} query={query} />
      {problem && (
        <Notice tone="warning">Nothing is searched until the pattern is corrected.</Notice>
      )}
      <div
        className={styles.results}
        data-stale={(found && work.status === 'running') || undefined}
      >
        <JobStatus
          job={work}
          label="Searching"
          whenCancelled="The search was cancelled. A repeat within a repeat, as in (.*)*, can take for ever."
        />
        {found && <Results scope={scope} found={found} />}
      </div>
    </>
  );
}
