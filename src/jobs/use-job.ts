// Long work as a view sees it: its progress, its outcome, and ways to cancel it and try again.

import {
  CancelledError,
  notifyManager,
  QueryClient,
  skipToken,
  useQuery,
} from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Progress } from '../core/util/progress.ts';
import { serialOf } from '../core/util/values.ts';
import { describeFailure } from './failure.ts';
import type { JobControl } from './job.ts';

export type JobFunction<Value = void> = (control: JobControl) => Promise<Value>;

export interface JobState<Value = unknown> {
  readonly status: 'idle' | 'running' | 'cancelled' | 'failed' | 'done';
  /** Only while it runs. */
  readonly progress?: Progress;
  /** A sentence for the user. */
  readonly error?: string;
  readonly value?: Value;
}

export interface Job<Value = unknown> extends JobState<Value> {
  /** Whether it is running. */
  readonly pending: boolean;
  start(stage: string, work: JobFunction<Value>): void;
  cancel(): void;
  reset(): void;
  retry(): void;
}

/**
 * Jobs are local: they need no network, are not retried, and are forgotten when no view shows them.
 */
const client = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: 'always',
      retry: false,
      staleTime: Infinity,
      gcTime: 0,
      refetchOnWindowFocus: false,
      refetchOnReconnect: false,
      structuralSharing: false,
    },
  },
});

// With the default timer, a job's state would be drawn a frame after what the job changed.
notifyManager.setScheduler(queueMicrotask);

const IDLE: JobState<never> = { status: 'idle' };

function stateKey(source: object): readonly unknown[] {
  return ['state', serialOf(source)];
}

/**
 * Work that the user starts, run a step at a time in the order asked for. A queue that is made in
 * a module outlives the views that show it, as training outlives its dialog.
 */
export class JobQueue<Value = void> {
  #state: JobState<Value> = IDLE;
  #controller = new AbortController();
  #last: Promise<unknown> = Promise.resolve();
  #again: (() => unknown) | undefined;

  get state(): JobState<Value> {
    return this.#state;
  }

  /** Queues some work. It never rejects: the outcome is in the queue's state. */
  readonly start = (stage: string, work: JobFunction<Value>): Promise<void> => {
    const { signal } = this.#controller;
    let isOver = false;
    const update = (change: Partial<JobState<Value>>): void => {
      if (!signal.aborted && !isOver) this.#publish({ ...this.#state, ...change });
    };
    const progress = { stage, fraction: 0 };
    if (this.#state.status !== 'running') this.#publish({ status: 'running', progress });
    this.#again = () => this.start(stage, work);
    const step = this.#last.then(async () => {
      try {
        signal.throwIfAborted();
        update({ progress });
        update({ value: await work({ signal, onProgress: (next) => update({ progress: next }) }) });
      } catch (error) {
        update({ error: describeFailure(error) });
      }
      const status = this.#state.error === undefined ? 'done' : 'failed';
      if (this.#last === step) update({ status, progress: undefined });
      isOver = true;
    });
    this.#last = step;
    return step;
  };

  /** Stops the running step and drops those that wait. */
  readonly cancel = (): void => {
    if (this.#state.status === 'running') this.#stop({ status: 'cancelled' });
  };

  /** Cancels, and forgets the last outcome. */
  readonly reset = (): void => this.#stop(IDLE);

  readonly retry = (): void => void this.#again?.();

  #stop(state: JobState<Value>): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#last = Promise.resolve();
    this.#publish(state);
  }

  #publish(state: JobState<Value>): void {
    this.#state = state;
    client.setQueryData(stateKey(this), state);
  }
}

/**
 * Follows long work, which comes in one of three ways.
 *
 * - A memoised function runs at once, and is cancelled when it changes or the view goes. The value
 *   is always that of the current function, never of an earlier one.
 * - With no argument, the view starts the work itself, and leaving cancels it.
 * - A `JobQueue` goes on without the view.
 */
export function useJob<Value = void>(source?: JobFunction<Value> | JobQueue<Value>): Job<Value> {
  const [own] = useState(() => new JobQueue<Value>());
  useEffect(() => own.reset, [own]);
  const queue = source instanceof JobQueue ? source : own;
  const work = typeof source === 'function' ? source : undefined;

  const key = stateKey(work ?? queue);
  const { data: state = IDLE } = useQuery<JobState<Value>>(
    { queryKey: key, queryFn: skipToken, initialData: () => queue.state },
    client,
  );
  const queryKey = ['value', work && serialOf(work)];
  const run = async ({ signal }: { signal: AbortSignal }): Promise<{ value: Value }> => {
    const onProgress = (progress?: Progress): void => {
      if (!signal.aborted) client.setQueryData(key, { status: 'running', progress });
    };
    onProgress();
    // The value is wrapped, since a job may return undefined but a query may not.
    return { value: await work!({ signal, onProgress }) };
  };
  const { data, error, isFetching, refetch } = useQuery(
    { queryKey, queryFn: work ? run : skipToken },
    client,
  );

  const { start, cancel, reset, retry } = queue;
  const controls = { start, cancel, reset, retry };
  if (!work) return { ...state, ...controls, pending: state.status === 'running' };
  const job = {
    ...controls,
    pending: false,
    cancel: () => void client.cancelQueries({ queryKey }, { revert: false }),
    retry: () => void refetch(),
  };
  if (isFetching) return { ...job, status: 'running', pending: true, progress: state.progress };
  if (error instanceof CancelledError) return { ...job, status: 'cancelled' };
  if (error) return { ...job, status: 'failed', error: describeFailure(error) };
  return { ...job, status: 'done', value: data?.value };
}

/**
 * Only a queue's status, for a view that is too large to be drawn again at every step of progress.
 */
export function useJobStatus<Value>(queue: JobQueue<Value>): JobState['status'] {
  const { data = 'idle' } = useQuery(
    {
      queryKey: stateKey(queue),
      queryFn: skipToken,
      initialData: () => queue.state,
      select: ({ status }: JobState) => status,
    },
    client,
  );
  return data;
}
