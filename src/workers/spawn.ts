import { wrap } from 'comlink';
import { UserError } from '../core/model/input-error.ts';
import type { Thread } from './pool.ts';
import type { ProgressMessage, WorkerApi } from './protocol.ts';

const WORKER_DIED =
  'The background worker stopped or could not be loaded. Check your connection, then try again.';

export function spawnThread(): Thread {
  return threadOf(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

/** A lighter worker, which knows only the reader's jobs. */
export function spawnReaderThread(): Thread {
  return threadOf(new Worker(new URL('./reader/worker.ts', import.meta.url), { type: 'module' }));
}

function threadOf(worker: Worker): Thread {
  const api = wrap<WorkerApi>(worker);
  const site = new URL('.', document.baseURI).href;
  let failure: UserError | undefined;
  let failCall: ((error: UserError) => void) | undefined;

  // Comlink alone would wait for ever on a worker that is gone.
  const onDeath = (): void => {
    failure = new UserError(WORKER_DIED);
    failCall?.(failure);
  };
  worker.addEventListener('error', onDeath);
  worker.addEventListener('messageerror', onDeath);

  return {
    run(name, input, onProgress) {
      if (failure) return Promise.reject(failure);
      worker.onmessage = ({ data }: MessageEvent<Partial<ProgressMessage>>) => {
        if (data.progress) onProgress(data.progress);
      };
      return new Promise((resolve, reject) => {
        failCall = reject;
        api.run(name, input, site).then(resolve, reject);
      });
    },
    terminate: () => worker.terminate(),
  };
}
