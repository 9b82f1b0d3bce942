import type { Page } from '@playwright/test';

/** In milliseconds. */
export interface Cost {
  /** The main thread's CPU time over all its tasks. */
  readonly cpu: number;
  /** The longest task by CPU time, which other work on the machine hardly changes. */
  readonly longestCpu: number;
  readonly longestWall: number;
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds, as are the durations. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

/** Does some work, and counts what it costs the page under that name. */
export type Timer = (name: string, work: () => Promise<unknown>) => Promise<void>;

const TASK = 'ThreadControllerImpl::RunTask';
const CATEGORIES = ['toplevel', 'blink.user_timing'];

/** Traces the page through `session`, and gives the cost of each piece of work that it timed. */
export async function traceCosts(
  page: Page,
  session: (time: Timer) => Promise<void>,
): Promise<Map<string, Cost[]>> {
  const browser = page.context().browser()!;
  const names: string[] = [];
  const mark = (name: string): Promise<unknown> => page.evaluate(`performance.mark('${name}'), 0`);
  await browser.startTracing(page, { categories: CATEGORIES });
  await session(async (name, work) => {
    const number = names.push(name) - 1;
    await mark(`from ${number}`);
    await work();
    await mark(`to ${number}`);
  });
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const costs = new Map<string, Cost[]>();
  for (const [number, name] of names.entries()) {
    costs.set(name, [...(costs.get(name) ?? []), costBetweenMarks(events, number)]);
  }
  return costs;
}

function costBetweenMarks(events: readonly TraceEvent[], number: number): Cost {
  const from = events.find(({ name }) => name === `from ${number}`);
  const to = events.find(({ name }) => name === `to ${number}`);
  if (!from || !to) throw new Error('The trace is incomplete.');
  const tasks = events.filter(
    ({ name, pid, tid, ts }) =>
      name === TASK && pid === from.pid && tid === from.tid && from.ts < ts && ts < to.ts,
  );
  return tasks.reduce<Cost>(
    (cost, { dur = 0, tdur = 0 }) => ({
      cpu: cost.cpu + tdur / 1000,
      longestCpu: Math.max(cost.longestCpu, tdur / 1000),
      longestWall: Math.max(cost.longestWall, dur / 1000),
    }),
    { cpu: 0, longestCpu: 0, longestWall: 0 },
  );
}
