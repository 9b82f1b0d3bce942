import type { Thread } from './thread.ts';

/**
 * Starts each thread only once the one before it has loaded or ended. Under a service worker,
 * WebKit fails a worker whose script another is still loading.
 */
export function oneAtATime(start: () => Thread): () => Thread {
  let previous: Promise<unknown> = Promise.resolve();
  return () => {
    let thread: Thread | undefined;
    let ending: { readonly reason: unknown } | undefined;
    const started = previous.then(() => (thread = ending ? undefined : start()));
    const ping = (): Promise<unknown> => started.then(() => thread?.ping()).catch(() => undefined);
    previous = ping();
    return {
      async run(job, input, control) {
        await started;
        if (ending) throw ending.reason;
        return thread!.run(job, input, control);
      },
      ping,
      hasEnded: () => ending !== undefined || thread?.hasEnded() === true,
      end(reason) {
        ending ??= { reason };
        thread?.end(reason);
      },
    };
  };
}
