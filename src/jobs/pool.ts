// Where jobs run, and how they are called: in the pool, unless they need what a worker holds.

import { isUserError } from './failure.ts';
import type { JobControl, JobName } from './job.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { startThread, type Thread } from './thread.ts';

const spawnThread = oneAtATime(startThread);

interface Runner {
  run(job: JobName, input: unknown, control?: Partial<JobControl>): Promise<unknown>;
}

/** The reason given to a call whose worker was ended because of another call. */
const REPLACED = Symbol('replaced');

/**
 * A worker that starts at its first call and keeps what its jobs leave in it, such as models.
 * Calls go to it at once, and take turns wherever a job pauses.
 *
 * A cancelled job is asked to stop. Only if the worker then hears nothing for `patience`
 * milliseconds, as inside GLPK or a regular expression, is it ended. Its other calls start again.
 */
export class JobWorker implements Runner {
  readonly #patience: number;
  readonly #spawn: () => Thread;
  #thread: Thread | undefined;

  constructor(patience = 0, spawn = spawnThread) {
    this.#patience = patience;
    this.#spawn = spawn;
  }

  async run(job: JobName, input: unknown, control: Partial<JobControl> = {}): Promise<unknown> {
    const { signal } = control;
    signal?.throwIfAborted();
    // A worker that died while idle is replaced silently.
    if (!this.#thread || this.#thread.hasEnded()) this.#thread = this.#spawn();
    const thread = this.#thread;
    const running = thread.run(job, input, {
      signal,
      onProgress: (progress) => {
        if (!signal?.aborted) control.onProgress?.(progress);
      },
    });
    try {
      return await untilAborted(running, signal);
    } catch (error) {
      if (error === REPLACED) return this.run(job, input, control);
      if (signal?.aborted) void this.#awaitStop(thread, running);
      // A worker remembers a failed import, so it is replaced before any retry.
      else if (!isUserError(error)) thread.end(REPLACED);
      throw error;
    }
  }

  /** Ends the worker, to free its memory. */
  end(): void {
    this.#thread?.end(new DOMException('The worker was ended.', 'AbortError'));
  }

  async #awaitStop(thread: Thread, running: Promise<unknown>): Promise<void> {
    if (this.#patience === 0) return thread.end(REPLACED);
    const stopped = Promise.allSettled([running]).then(() => true);
    for (;;) {
      let isListening = false;
      void thread.ping().then(() => (isListening = true));
      const waited = new Promise((wake) => setTimeout(wake, this.#patience));
      if (await Promise.race([stopped, waited])) return;
      if (!isListening) return thread.end(REPLACED);
    }
  }
}

/** Runs calls in order of arrival, one to a worker. Cancelling a running call ends its worker. */
export class WorkerPool implements Runner {
  readonly size: number;
  readonly #workers: readonly JobWorker[];
  readonly #idle: JobWorker[];
  readonly #waiting = new Set<(worker: JobWorker) => void>();

  constructor(size: number, spawn = spawnThread) {
    this.size = size;
    this.#workers = Array.from({ length: size }, () => new JobWorker(0, spawn));
    this.#idle = [...this.#workers];
  }

  async run(job: JobName, input: unknown, control: Partial<JobControl> = {}): Promise<unknown> {
    control.signal?.throwIfAborted();
    const worker = this.#idle.pop() ?? (await this.#nextFree(control.signal));
    try {
      return await worker.run(job, input, control);
    } finally {
      const [next] = this.#waiting;
      if (this.#waiting.delete(next)) next(worker);
      else this.#idle.push(worker);
    }
  }

  end(): void {
    for (const worker of this.#workers) worker.end();
  }

  #nextFree(signal: AbortSignal | undefined): Promise<JobWorker> {
    return new Promise((start, reject) => {
      this.#waiting.add(start);
      signal?.addEventListener('abort', () => {
        if (this.#waiting.delete(start)) reject(signal.reason);
      });
    });
  }
}

function untilAborted<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', onAbort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', onAbort));
  });
}

const GIGABYTES_PER_WORKER = 2;
const MAX_WORKERS = 8;
const INFERENCE_PATIENCE_MS = 3000;

/** The pool has at least two workers, so that a long job never blocks the reading of a file. */
export function poolSize(cores = 2, gigabytes = 4): number {
  const affordable = Math.floor(gigabytes / GIGABYTES_PER_WORKER);
  return Math.max(2, Math.min(cores, affordable, MAX_WORKERS));
}

// Only Chromium says how much memory the machine has.
const machine: (Navigator & { deviceMemory?: number }) | undefined = globalThis.navigator;

export const pool = new WorkerPool(poolSize(machine?.hardwareConcurrency, machine?.deviceMemory));

/** Holds the loaded models, and the scores of the texts that were last resolved. */
export const inferenceWorker = new JobWorker(INFERENCE_PATIENCE_MS);

type Jobs<Module> = {
  readonly [Name in keyof Module as Name & `${string}Job`]: Module[Name] extends (
    input: infer Input,
    context: never,
  ) => infer Output
    ? (input: Input, control?: Partial<JobControl>) => Promise<Awaited<Output>>
    : never;
};

/**
 * The jobs of `FILE.job.ts`, as functions for the page to call. Only their types are imported:
 *
 *     const { markClassJob } = jobsIn<typeof import('./grading.job.ts')>('grading');
 *     const marks = await markClassJob(request, { signal, onProgress });
 */
export function jobsIn<Module>(file: string, runner: Runner = pool): Jobs<Module> {
  return new Proxy({} as Jobs<Module>, {
    get: (_, name: string) => (input: unknown, control?: Partial<JobControl>) =>
      runner.run({ file, name }, input, control),
  });
}
