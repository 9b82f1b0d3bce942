/** Long work as a generator, which yields wherever it can be paused. */
export type Work<Result> = Generator<void, Result>;

interface Port {
  addEventListener(type: 'message', listener: () => void): void;
  postMessage(message: unknown, transfer: []): void;
  start(): void;
  close(): void;
}

/** Node and browsers both have this, but core is compiled with the types of neither. */
declare const MessageChannel: new () => { port1: Port; port2: Port };

const TURN_MILLISECONDS = 10;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Does the work in short tasks, between which a page can draw and answer. */
export async function inTimeSlices<Result>(work: Work<Result>): Promise<Result> {
  for (let since = Date.now(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (Math.abs(Date.now() - since) < TURN_MILLISECONDS) continue;
    await nextTask();
    since = Date.now();
  }
}

/** Awaits `between` after each step. If that throws, the work stops there. */
export async function paced<Result>(
  work: Work<Result>,
  between: () => Promise<void>,
): Promise<Result> {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    await between();
  }
}

/**
 * Waits for the next task by a message, since a timer would wait a second or more in a hidden tab.
 */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((wake) => {
    port1.addEventListener('message', () => {
      port1.close();
      wake();
    });
    port1.start();
    port2.postMessage(undefined, []);
  });
}

const SLICE_ITEMS = 2000;

/** A list in slices, each of which takes a few milliseconds to work through or to copy. */
export function* slicesOf<Item>(list: readonly Item[]): Generator<Item[]> {
  for (let at = 0; at < list.length; at += SLICE_ITEMS) yield list.slice(at, at + SLICE_ITEMS);
}

export function needsSlicing(list: readonly unknown[]): boolean {
  return list.length > SLICE_ITEMS;
}
