// What a job is given, and what the page and a worker say to each other.

import type { Progress, ProgressListener } from '../core/util/progress.ts';
import type { Chunk } from './transport.ts';

/** How long-running work learns that it is cancelled, and reports its progress. */
export interface JobControl {
  readonly signal: AbortSignal;
  readonly onProgress: ProgressListener;
}

/**
 * A job is a function that runs in a worker: an export of a `*.job.ts` file whose name ends in `Job`.
 * It takes one input and this context. Its input and output must survive structured cloning.
 */
export interface JobContext extends JobControl {
  /** The address of the folder that the site is served from. */
  readonly site: string;
  /**
   * Await this between steps, so that the worker can answer other calls. It throws if the job has
   * been cancelled, and costs almost nothing if the last pause was a moment ago.
   */
  readonly pause: () => Promise<void>;
  /** A pause for work in the background: it lasts until the worker's other calls have ended. */
  readonly giveWay: () => Promise<void>;
}

export interface JobName {
  /** The file's name, without its folder and `.job.ts`. */
  readonly file: string;
  readonly name: string;
}

export interface WorkerApi {
  /** The input's chunks come before this call, and the output's before its answer. */
  run(call: number, job: JobName, site: string): Promise<void>;
  cancel(call: number): void;
}

/**
 * These messages share comlink's channel, so that they stay in order with its calls and answers.
 */
export interface Message {
  readonly call: number;
  readonly chunk?: Chunk;
  readonly progress?: Progress;
  /** The name of a lock that the worker holds for as long as it lives. */
  readonly lifeLock?: string;
}
