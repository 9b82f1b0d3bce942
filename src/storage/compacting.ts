import type { Database } from './database.ts';
import type { Compact } from './records.ts';
import { write } from './writing.ts';

/** What the worker needs to find the document in the store. */
export interface CompactRequest extends Pick<Compact, 'id' | 'revision'> {
  readonly database: string;
}

/** Handing a longer document to the store would hold up the page. */
const MOST_TOKENS_IN_PAGE = 10_000;

/** Folds a document's log into its body. Nothing is lost if it fails: the log stays. */
export async function compact(database: Database, step: Compact): Promise<void> {
  const { id, revision, document } = step;
  if (document.tokens.length <= MOST_TOKENS_IN_PAGE) {
    await write(database, step);
    return;
  }
  const worker = new Worker(new URL('./compacting-worker.ts', import.meta.url), { type: 'module' });
  await new Promise((finish) => {
    worker.addEventListener('message', finish);
    worker.addEventListener('error', finish);
    worker.postMessage({ database: database.name, id, revision } satisfies CompactRequest, []);
  });
  worker.terminate();
}
