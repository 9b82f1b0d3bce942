// A worker's side of a call. It takes calls as they come, so jobs that pause share it.

import { expose } from 'comlink';
import type { ProgressListener } from '../core/util/progress.ts';
import { atOnce, nextTask } from '../core/util/time-slicing.ts';
import type { JobContext, Message, WorkerApi } from './job.ts';
import { Assembler, chunksOf } from './transport.ts';

type JobModule = Record<string, (input: unknown, context: JobContext) => unknown>;

const PROGRESS_INTERVAL_MS = 60;
const PAUSE_INTERVAL_MS = 30;
const GIVE_WAY_MS = 100;

/** Answers the page's calls with the jobs in these modules, which are keyed by their paths. */
export function serve(modules: Record<string, () => Promise<unknown>>): void {
  const watched = holdLifeLock();
  const inputs = new Map<number, Assembler>();
  const running = new Map<number, AbortController>();

  // A call that is too large to be received would otherwise never be answered.
  addEventListener('messageerror', () => {
    throw new Error('its input was lost');
  });
  addEventListener('message', ({ data: { call, chunk } }: MessageEvent<Message>) => {
    if (!chunk) return;
    if (!inputs.has(call)) inputs.set(call, new Assembler());
    inputs.get(call)!.take(chunk);
  });

  expose({
    async run(call, { file, name }, site) {
      const input = inputs.get(call)!.value;
      inputs.delete(call);
      const { signal } = running.set(call, new AbortController()).get(call)!;
      try {
        const path = Object.keys(modules).find((known) => known.endsWith(`/${file}.job.ts`));
        if (!path) throw new Error(`there is no file ${file}.job.ts`);
        const [jobs] = await Promise.all([modules[path](), watched]);
        signal.throwIfAborted();
        const pause = pauser(signal);
        const giveWay = async (): Promise<void> => {
          await pause();
          while (running.size > 1) {
            await new Promise((wake) => setTimeout(wake, GIVE_WAY_MS));
            signal.throwIfAborted();
          }
        };
        const context = { site, signal, onProgress: progressSender(call), pause, giveWay };
        const output = await (jobs as JobModule)[name](input, context);
        signal.throwIfAborted();
        atOnce(chunksOf(output, (chunk) => post({ call, chunk })));
      } finally {
        running.delete(call);
      }
    },
    cancel(call) {
      inputs.delete(call);
      running.get(call)?.abort();
    },
  } satisfies WorkerApi);
}

function post(message: Partial<Message>): void {
  postMessage(message);
}

function pauser(signal: AbortSignal): JobContext['pause'] {
  let pausedAt = performance.now();
  return async () => {
    if (performance.now() - pausedAt >= PAUSE_INTERVAL_MS) {
      await nextTask();
      pausedAt = performance.now();
    }
    signal.throwIfAborted();
  };
}

/**
 * Sends every new stage and loss point to the page, and other progress only as often as is visible.
 */
function progressSender(call: number): ProgressListener {
  let sentAt = -Infinity;
  let stage = '';
  return (progress) => {
    const now = performance.now();
    if (!progress.loss && progress.stage === stage && now - sentAt < PROGRESS_INTERVAL_MS) return;
    sentAt = now;
    stage = progress.stage;
    post({ call, progress });
  };
}

/**
 * Holds a lock for the worker's lifetime. No event tells a page that its worker has died, but the
 * browser then releases its locks.
 */
function holdLifeLock(): Promise<unknown> {
  const lifeLock = `postcedent.worker.${Math.random()}`;
  const held = new Promise<void>((resolve, reject) => {
    const holdForEver = (): Promise<never> => {
      post({ lifeLock });
      resolve();
      return new Promise(() => undefined);
    };
    navigator.locks.request(lifeLock, holdForEver).catch(reject);
  });
  // There are no locks over plain HTTP, or where storage is blocked.
  return held.catch(() => undefined);
}
