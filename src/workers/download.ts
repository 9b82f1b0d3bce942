import { UserError } from '../core/model/input-error.ts';

/** Fetches one of the site's own files, with an error that a user can act on. */
export async function download(
  url: string | URL,
  name: string,
  { signal, onBytes }: { signal?: AbortSignal; onBytes?: (received: number) => void } = {},
): Promise<Blob> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let received = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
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
  }
}
