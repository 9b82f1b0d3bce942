import { expose } from 'comlink';
import type { ProgressListener } from '../core/model/progress.ts';
import type { JobContext, JobName, ProgressMessage, WorkerApi } from './protocol.ts';

const PROGRESS_INTERVAL_MS = 60;

/** Passes on every new stage and loss point, and otherwise only as much as an eye can follow. */
function progressSender(): ProgressListener {
  let sentAt = -Infinity;
  let stage = '';
  return (progress) => {
    const now = performance.now();
    if (!progress.loss && progress.stage === stage && now - sentAt < PROGRESS_INTERVAL_MS) return;
    sentAt = now;
    stage = progress.stage;
    postMessage({ progress } satisfies ProgressMessage);
  };
}

/** Answers the page's calls with the jobs of this table. */
export function serve<Name extends JobName>(jobs: Record<Name, () => Promise<unknown>>): void {
  const api: WorkerApi = {
    async run(name, input, site) {
      const job = (await jobs[name as Name]()) as (input: unknown, context: JobContext) => unknown;
      return job(input, { site, onProgress: progressSender() });
    },
  };
  expose(api);
}
