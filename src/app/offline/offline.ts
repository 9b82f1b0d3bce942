import { create } from 'zustand';
import { draftOf, SHIPPED_MODELS } from '../../core/resolve/systems.ts';
import { useResolution } from '../../features/read/index.ts';
import { saveNow } from '../../project/store/persistence.ts';
import type { OfflineAnswer, OfflineRequest } from '../service-worker/messages.ts';

interface OfflineState {
  /** Absent until storing starts. */
  readonly status?: 'saving' | OfflineAnswer;
  /** Present while the browser offers to install the app. */
  readonly install?: () => void;
}

export const useOffline = create<OfflineState>(() => ({}));

/**
 * The wait before another try, since a host that is being updated may serve a mix of two versions.
 */
const RETRY_MILLISECONDS = 600_000;

let retry: number | undefined;
let registration: ServiceWorkerRegistration | undefined;

/** Stores the app for use offline, and watches for updates. It never reloads the page. */
export async function keepOffline(): Promise<void> {
  window.addEventListener('beforeinstallprompt', offerInstallation);
  await readerAtRest();
  navigator.serviceWorker.addEventListener('controllerchange', () => void refresh());
  window.addEventListener('online', () => void storeOrUpdate());
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void storeOrUpdate();
  });
  await storeOrUpdate();
}

export async function storeOrUpdate(): Promise<void> {
  if (!registration?.active) useOffline.setState({ status: 'saving' });
  try {
    registration = await navigator.serviceWorker.register('service-worker.js');
    registration.onupdatefound = followInstallation;
    followInstallation();
    await refresh();
    // Offline, or with the host away, there is simply no update.
    if (registration.active) await registration.update().catch(() => undefined);
  } catch {
    useOffline.setState({ status: 'failed' });
  }
}

/** Reloads this tab alone. The others keep their version until they are asked to. */
export async function acceptUpdate(): Promise<void> {
  await saveNow();
  if (registration?.waiting) await ask(registration.waiting, 'accept');
  location.reload();
}

function followInstallation(): void {
  const worker = registration?.installing;
  if (!worker) return;
  worker.onstatechange = () => {
    clearTimeout(retry);
    if (worker.state === 'redundant') retry = window.setTimeout(storeOrUpdate, RETRY_MILLISECONDS);
    void refresh();
  };
}

async function refresh(): Promise<void> {
  const { active, waiting, installing } = registration ?? {};
  if (active && waiting) return useOffline.setState({ status: await ask(waiting, 'isAccepted') });
  if (!active)
    return useOffline.setState({ status: (installing ?? waiting) ? 'saving' : 'failed' });
  if (active.state !== 'activated') return void (active.onstatechange = () => void refresh());
  const answer = await ask(active, 'check');
  if (answer === 'ready') await storeModelInUse();
  // A page that is newer than the stored copy waits for its own to be stored.
  const status = answer === 'outdated' && registration?.installing ? 'saving' : answer;
  if (!registration?.waiting) useOffline.setState({ status });
}

function ask(worker: ServiceWorker, type: OfflineRequest['type']): Promise<OfflineAnswer> {
  const script = document.querySelector<HTMLScriptElement>('script[type=module]')!.src;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type, script } satisfies OfflineRequest, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<OfflineAnswer>) => resolve(data);
  });
}

/**
 * Stores the reader's model, which on a first visit was fetched before the service worker started.
 */
async function storeModelInUse(): Promise<void> {
  const model = useResolution.getState().result?.request.model;
  if (!SHIPPED_MODELS.some(({ name }) => name === model)) return;
  // A worker stores the transformer's own files, and only if it needs them.
  await fetch(`models/${draftOf(model!) ?? (model as string)}.model`)
    .then((response) => response.blob())
    .catch(() => undefined);
}

/**
 * Waits until the reader is idle, so that storing the app does not compete with it on a slow
 * network.
 */
function readerAtRest(): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      const { status } = useResolution.getState();
      if (status === 'scoring' || status === 'decoding') return;
      stop();
      resolve();
    };
    const stop = useResolution.subscribe(look);
    look();
  });
}

function offerInstallation(event: Event): void {
  // Otherwise a tablet's browser would put a banner over the work.
  event.preventDefault();
  const install = (): void => {
    void (event as Event & { prompt(): Promise<unknown> }).prompt();
    useOffline.setState({ install: undefined });
  };
  useOffline.setState({ install });
}
