import { afterEach, describe, expect, it, vi } from 'vitest';
import { UserError } from '../core/util/input-error.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { JobWorker, poolSize, WorkerPool } from './pool.ts';
import type { Thread } from './thread.ts';

const JOB = { file: 'read', name: 'readTextJob' };
const PATIENCE = 100;
const settle = () => new Promise((resolve) => setTimeout(resolve));

interface FakeJob {
  readonly signal?: AbortSignal;
  resolve(value: unknown): void;
  reject(error: unknown): void;
  report(): void;
}

function fakeThreads() {
  const threads: { hasEnded: boolean; isDeaf: boolean }[] = [];
  const jobs: FakeJob[] = [];
  const spawn = (): Thread => {
    const thread = { hasEnded: false, isDeaf: false };
    const own: FakeJob[] = [];
    threads.push(thread);
    return {
      hasEnded: () => thread.hasEnded,
      ping: () => (thread.isDeaf ? new Promise(() => undefined) : Promise.resolve()),
      end(reason) {
        thread.hasEnded = true;
        for (const job of own) job.reject(reason);
      },
      run: (_job, _input, { signal, onProgress }) =>
        new Promise((resolve, reject) => {
          const report = () => onProgress?.({ stage: 'A', fraction: 0.5 });
          own.push({ signal, resolve, reject, report });
          jobs.push(own.at(-1)!);
        }),
    };
  };
  return { spawn, threads, jobs };
}

function fakePool(size: number) {
  const fakes = fakeThreads();
  return { ...fakes, pool: new WorkerPool(size, fakes.spawn) };
}

describe('WorkerPool', () => {
  it('loads one worker at a time, and never one that was ended while it waited', async () => {
    const { spawn, threads, jobs } = fakeThreads();
    const loads: (() => void)[] = [];
    const ping = () => new Promise<void>((loaded) => loads.push(loaded));
    const inTurn = oneAtATime(() => ({ ...spawn(), ping }));
    const pool = new WorkerPool(3, inTurn);
    const abort = new AbortController();
    const controls = [{}, { signal: abort.signal }, {}];
    const calls = Promise.allSettled(controls.map((control) => pool.run(JOB, '', control)));
    abort.abort('cancelled');
    await settle();
    expect(threads).toHaveLength(1);
    loads[0]();
    await settle();
    expect(threads).toHaveLength(2);
    for (const job of jobs) job.resolve('read');
    expect(await calls).toMatchObject([
      { value: 'read' },
      { reason: 'cancelled' },
      { value: 'read' },
    ]);
  });

  it('replaces a worker that died while idle', async () => {
    const { pool, threads, jobs } = fakePool(1);
    for (const index of [0, 1]) {
      const call = pool.run(JOB, '');
      await settle();
      jobs[index].resolve('read');
      expect(await call).toBe('read');
      threads[index].hasEnded = true;
    }
  });

  it('queues calls beyond its size and reuses workers', async () => {
    const { pool, threads, jobs } = fakePool(2);
    const calls = [1, 2, 3].map(() => pool.run(JOB, ''));
    await settle();
    expect(jobs).toHaveLength(2);
    jobs[1].resolve('second');
    await settle();
    jobs[0].resolve('first');
    jobs[2].resolve('third');
    expect(await Promise.all(calls)).toEqual(['first', 'second', 'third']);
    expect(threads).toHaveLength(2);
  });

  it('ends a cancelled worker, silences it and starts a new one', async () => {
    const { pool, threads, jobs } = fakePool(1);
    const controller = new AbortController();
    const onProgress = vi.fn();
    const call = pool.run(JOB, '', { signal: controller.signal, onProgress });
    await settle();
    jobs[0].report();
    controller.abort();
    jobs[0].report();
    await expect(call).rejects.toMatchObject({ name: 'AbortError' });
    expect(onProgress).toHaveBeenCalledOnce();
    expect(threads[0].hasEnded).toBe(true);
    void pool.run(JOB, '');
    await settle();
    expect(threads).toHaveLength(2);
  });

  it('cancels a waiting call without disturbing the running one', async () => {
    const { pool, threads, jobs } = fakePool(1);
    const controller = new AbortController();
    const running = pool.run(JOB, '');
    const waiting = pool.run(JOB, '', { signal: controller.signal });
    controller.abort();
    await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
    jobs[0].resolve('done');
    expect(await running).toBe('done');
    await settle();
    expect(jobs).toHaveLength(1);
    expect(threads[0].hasEnded).toBe(false);
  });

  it('replaces a worker whose job failed, since it would remember a failed import', async () => {
    const { pool, threads, jobs } = fakePool(1);
    const failing = pool.run(JOB, '');
    const next = pool.run(JOB, '');
    await settle();
    jobs[0].reject(new TypeError('Failed to fetch dynamically imported module'));
    await expect(failing).rejects.toThrow('Failed to fetch');
    await settle();
    jobs[1].resolve('done');
    expect(await next).toBe('done');
    expect(threads).toHaveLength(2);
  });
});

describe('a long-lived worker, such as that for inference', () => {
  afterEach(() => vi.useRealTimers());

  async function cancelOneOfTwo(isDeaf: boolean) {
    vi.useFakeTimers();
    const { spawn, threads, jobs } = fakeThreads();
    const worker = new JobWorker(PATIENCE, spawn);
    const controller = new AbortController();
    const cancelled = worker.run(JOB, '', { signal: controller.signal });
    const other = worker.run(JOB, '');
    threads[0].isDeaf = isDeaf;
    controller.abort();
    await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
    await vi.advanceTimersByTimeAsync(5 * PATIENCE);
    return { threads, jobs, other };
  }

  it('is kept when a job is cancelled, and answers another call meanwhile', async () => {
    const { threads, jobs, other } = await cancelOneOfTwo(false);
    expect(jobs[0].signal?.aborted).toBe(true);
    jobs[1].resolve('answer');
    expect(await other).toBe('answer');
    expect(threads).toEqual([{ hasEnded: false, isDeaf: false }]);
  });

  it('is ended if a cancelled job cannot stop, and its other calls start again', async () => {
    const { threads, jobs, other } = await cancelOneOfTwo(true);
    expect(threads.map(({ hasEnded }) => hasEnded)).toEqual([true, false]);
    jobs[2].resolve('answer');
    expect(await other).toBe('answer');
  });

  it('is kept when a job refuses its input', async () => {
    const { spawn, threads, jobs } = fakeThreads();
    const call = new JobWorker(PATIENCE, spawn).run(JOB, '');
    jobs[0].reject(new UserError('No such model.'));
    await expect(call).rejects.toThrow('No such model.');
    expect(threads[0].hasEnded).toBe(false);
  });
});

it('sizes a pool by cores and by memory', () => {
  expect([poolSize(1, 1), poolSize(16, 8), poolSize(6, 32), poolSize(64, 64)]).toEqual([
    2, 4, 6, 8,
  ]);
});
