import { useMemo, useState } from 'react';
import type { Columns } from '../../core/search/columns.ts';
import type { Hit } from '../../core/search/find.ts';
import { patternProblem } from '../../core/search/patterns.ts';
import { queryOf, type Query } from '../../core/search/query.ts';
import { chapterOf } from '../../core/search/units.ts';
import { serialOf } from '../../core/util/values.ts';
import { jobsIn, JobWorker } from '../../jobs/pool.ts';
import { useJob, type Job, type JobFunction } from '../../jobs/use-job.ts';
import { useRoute } from '../../ui/route.ts';
import type { IndexedEntry } from './indexing.ts';

/** A cancelled query may run this long before its worker is ended, which would lose the worker's index. */
const PATIENCE_MS = 400;

/** Holds a copy of the index. Only ending a worker can stop a regular expression. */
const searchWorker = new JobWorker(PATIENCE_MS);
const { holdIndexJob, searchJob } = jobsIn<typeof import('./search.job.ts')>(
  'search',
  searchWorker,
);

/** The sending of the index, which goes on when its query is dropped: the next one needs it too. */
let sending: Promise<void> | undefined;

export interface Found {
  readonly documents: readonly IndexedEntry[];
  readonly query: Query;
  readonly hits: readonly Hit[];
}

export interface Searching {
  readonly query: Query;
  readonly problem?: string;
  readonly work: Job<Found>;
  /** The last answer stays in view while the next is awaited. */
  readonly found?: Found;
}

/** If so, the old hits can stay in view. A parse that arrives must not remove the table and its focus. */
function haveSameMentions(a?: readonly IndexedEntry[], b?: readonly IndexedEntry[]): boolean {
  if (!a || !b) return false;
  return a.length === b.length && a.every(({ layer }, at) => layer === b[at].layer);
}

export function useHits(documents: readonly IndexedEntry[] | undefined): Searching {
  const queryText = useRoute(({ parameters }) => JSON.stringify(queryOf(parameters)));
  const query = useMemo((): Query => JSON.parse(queryText), [queryText]);
  const problem =
    patternProblem(query.mention) ?? patternProblem(query.target) ?? patternProblem(query.named);
  const task = useMemo((): JobFunction<Found> | undefined => {
    if (!documents || problem) return undefined;
    const index = documents.map(({ columns }) => columns);
    return async ({ signal }) => {
      const hits = await search(index, query, signal);
      return { documents, query, hits: hits.filter((hit) => chapterOf(documents, hit)) };
    };
  }, [documents, query, problem]);
  const work = useJob(task);

  const [last, setLast] = useState<Found>();
  const isAwaited = work.status === 'running' && haveSameMentions(last?.documents, documents);
  const found = isAwaited ? last : work.value;
  if (found !== last) setLast(found);
  return { query, problem, work, found };
}

async function search(
  index: readonly Columns[],
  query: Query,
  signal: AbortSignal,
): Promise<Hit[]> {
  const parts = new Map(index.map((columns) => [serialOf(columns), columns]));
  const request = { ids: index.map(serialOf), query };
  for (;;) {
    await sending;
    const answer = await searchJob(request, { signal });
    if ('mentions' in answer) {
      const { documents, mentions } = answer;
      return Array.from(mentions, (mention, at) => ({ document: documents[at], mention }));
    }
    const missing = new Map(answer.missing.map((id) => [id, parts.get(id)!]));
    sending ??= holdIndexJob(missing).finally(() => (sending = undefined));
  }
}
