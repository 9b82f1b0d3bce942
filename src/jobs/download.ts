import { UserError } from '../core/util/input-error.ts';

interface DownloadOptions {
  readonly signal?: AbortSignal;
  /**
   * `reload` ignores and replaces any copy that the browser has cached. `no-store` caches nothing.
   */
  readonly cache?: 'reload' | 'no-store';
  readonly onBytes?: (received: number) => void;
}

/**
 * A download that stalls this long fails, since every job that shares it would otherwise wait for
 * ever.
 */
const STALL_MS = 60_000;

/** Fetches one of the site's own files, with an error that a user can act on. */
export async function download(
  url: string | URL,
  name: string,
  { signal, cache, onBytes }: DownloadOptions = {},
): Promise<Blob> {
  const stalled = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => stalled.abort(new Error('nothing came for a minute')), STALL_MS);
  let watchdog = watch();
  const request = { signal: AbortSignal.any([stalled.signal, ...(signal ? [signal] : [])]), cache };
  try {
    let response = await fetch(url, request);
    // The browser may have cached an error page that once came in place of the file.
    if (!cache && isWebPage(response)) response = await fetch(url, { ...request, cache: 'reload' });
    if (isWebPage(response))
      throw new Error('a web page came instead; the network may want you to sign in');
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let received = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      chunks.push(chunk.value);
      received += chunk.value.length;
      onBytes?.(received);
    }
    return new Blob(chunks);
  } catch (error) {
    signal?.throwIfAborted();
    if (navigator.onLine === false) {
      throw new UserError(
        `You are offline, and this browser has no copy of ${name}. Connect, then try again.`,
      );
    }
    const cause = error instanceof Error ? error.message : String(error);
    throw new UserError(
      `Could not download ${name} (${cause}). Check your connection, then try again.`,
    );
  } finally {
    clearTimeout(watchdog);
  }
}

function isWebPage({ ok, headers }: Response): boolean {
  return ok && (headers.get('Content-Type') ?? '').startsWith('text/html');
}
