// The page's side of a call, for one browser worker from its start to its end.

import { wrap } from 'comlink';
import { UserError } from '../core/util/input-error.ts';
import type { ProgressListener } from '../core/util/progress.ts';
import { inTimeSlices } from '../core/util/time-slicing.ts';
import type { JobControl, JobName, Message, WorkerApi } from './job.ts';
import { Assembler, chunksOf, type Chunk } from './transport.ts';

export interface Thread {
  /** An abort is passed on to the job. The promise settles when that stops, or the worker does. */
  run(job: JobName, input: unknown, control: Partial<JobControl>): Promise<unknown>;
  /** Settles once the worker is free to read a message, or has ended. */
  ping(): Promise<unknown>;
  hasEnded(): boolean;
  /** Its running calls fail with this reason. */
  end(reason: unknown): void;
}

interface Call {
  readonly output: Assembler;
  readonly onProgress?: ProgressListener;
  fail(reason: unknown): void;
}

const NOT_LOADED =
  'The background worker stopped or could not be loaded. Check your connection, then try again.';
const VANISHED =
  'The background worker stopped, perhaps for lack of memory. Close other tabs or choose less text, then try again.';
const NO_CALL = 0;

export function startThread(): Thread {
  const worker = new Worker(new URL('../app/worker.ts', import.meta.url), { type: 'module' });
  const api = wrap<WorkerApi>(worker);
  const site = new URL('.', document.baseURI).href;
  const calls = new Map<number, Call>();
  let lastCall = NO_CALL;
  let hasEnded = false;
  let markEnded: () => void;
  const ended = new Promise<void>((resolve) => (markEnded = resolve));

  // Comlink alone would wait for ever on a worker that is gone.
  const end = (reason: unknown): void => {
    hasEnded = true;
    worker.terminate();
    markEnded();
    for (const call of calls.values()) call.fail(reason);
  };
  const onDeath = (message: string): void => end(new UserError(message));
  worker.addEventListener('error', (event) => {
    // The error is handled here, so it should not also be reported as an uncaught error of the
    // page.
    event.preventDefault();
    const cause = event.message?.replace(/^Uncaught |\.$/g, '');
    onDeath(cause ? `The background worker stopped (${cause}). Try again.` : NOT_LOADED);
  });
  worker.addEventListener('messageerror', () => onDeath(VANISHED));
  worker.addEventListener('message', ({ data }: MessageEvent<Message>) => {
    if (data.lifeLock) void navigator.locks.request(data.lifeLock, () => onDeath(VANISHED));
    if (data.chunk) calls.get(data.call)?.output.take(data.chunk);
    if (data.progress) calls.get(data.call)?.onProgress?.(data.progress);
  });

  const run: Thread['run'] = (job, input, { signal, onProgress }) => {
    const call = ++lastCall;
    const output = new Assembler();
    const cancel = (): void => void api.cancel(call);
    const post = (chunk: Chunk): void => {
      signal?.throwIfAborted();
      worker.postMessage({ call, chunk } satisfies Message, []);
    };
    signal?.addEventListener('abort', cancel);
    return new Promise((resolve, fail) => {
      calls.set(call, { output, onProgress, fail });
      inTimeSlices(chunksOf(input, post))
        .then(() => {
          signal?.throwIfAborted();
          return api.run(call, job, site);
        })
        .then(() => resolve(output.value), fail);
    }).finally(() => {
      calls.delete(call);
      signal?.removeEventListener('abort', cancel);
    });
  };
  const ping = (): Promise<unknown> => Promise.race([api.cancel(NO_CALL), ended]);
  return { run, ping, hasEnded: () => hasEnded, end };
}
