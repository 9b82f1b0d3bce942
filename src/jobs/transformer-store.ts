// The transformer's large files: each is checked against its digest, and kept as soon as it is whole.
// Workers do this themselves, since a page in another site's frame may have no service worker.
import { ENCODER_FILES } from '../core/lang/en/encoder/files.ts';
import { FILE_DIGESTS, RUNTIME_DIGEST } from '../core/resolve/file-digests.ts';
import { draftOf, SHIPPED_MODELS } from '../core/resolve/systems.ts';
import { UserError } from '../core/util/input-error.ts';
import { download } from './download.ts';

export const RUNTIME_FILE = 'runtime.wasm';

/** The files that every scheme needs. Each scheme also has a file of heads. */
export const SHARED_TRANSFORMER_FILES: readonly string[] = [...ENCODER_FILES, RUNTIME_FILE];

export const TRANSFORMER_FILES: readonly string[] = [
  ...SHARED_TRANSFORMER_FILES,
  ...SHIPPED_MODELS.flatMap(({ name }) => (draftOf(name) ? `${name}.model` : [])),
];

const DAMAGED =
  'The transformer arrived damaged, or this site has been updated. Reload the page and try again. If that does not help, tell whoever runs this site.';

interface Source {
  readonly site: string;
  readonly url: URL;
  readonly signal: AbortSignal;
  readonly onBytes: (received: number) => void;
}

/** The stored copy, or else a download. */
export async function transformerFile(name: string, source: Source): Promise<Uint8Array> {
  const store = await openStore(source.site);
  if (!store) return fetchWhole(name, source);
  const key = keyOf(name, source.site);
  const storedOrFetched = async (): Promise<Uint8Array> => {
    const stored = await bytesIn(store, key).catch(() => undefined);
    if (stored && (await isWhole(name, stored))) return stored;
    const bytes = await fetchWhole(name, source, 'no-store');
    // If the disk is full, the transformer still runs, and is fetched again next time.
    await dropOtherVersions(store, source.site)
      .then(() => store.put(key, new Response(bytes)))
      .catch(() => undefined);
    return bytes;
  };
  // Other workers and tabs wait for this download instead of making their own.
  return navigator.locks.request(key, { signal: source.signal }, storedOrFetched);
}

export async function areStored(names: readonly string[], site: string): Promise<boolean> {
  const requests = await (await openStore(site))?.keys().catch(() => undefined);
  return names.every((name) => requests?.some(({ url }) => url === keyOf(name, site)));
}

/** Opens the cache. There is none over plain HTTP, or where storage is blocked. */
async function openStore(site: string): Promise<Cache | undefined> {
  try {
    return await caches.open(`postcedent.transformer ${site}`);
  } catch {
    return undefined;
  }
}

async function bytesIn(store: Cache, key: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const response = await store.match(key);
  return response && new Uint8Array(await response.arrayBuffer());
}

async function dropOtherVersions(store: Cache, site: string): Promise<void> {
  const current = new Set(TRANSFORMER_FILES.map((name) => keyOf(name, site)));
  for (const { url } of await store.keys()) if (!current.has(url)) await store.delete(url);
}

async function fetchWhole(
  name: string,
  { url, signal, onBytes }: Source,
  firstTry?: 'no-store',
): Promise<Uint8Array<ArrayBuffer>> {
  for (const cache of [firstTry, 'reload'] as const) {
    const blob = await download(url, 'the transformer', { cache, signal, onBytes });
    const bytes = new Uint8Array(await blob.arrayBuffer());
    if (await isWhole(name, bytes)) return bytes;
  }
  throw new UserError(DAMAGED);
}

async function isWhole(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<boolean> {
  // Browsers offer no hashing over plain HTTP. Damage is then found by gzip's own checksum.
  if (!crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  const digits = Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return digits.startsWith(digestOf(name));
}

function keyOf(name: string, site: string): string {
  return `${site}models/${name}?digest=${digestOf(name)}`;
}

function digestOf(name: string): string {
  return name === RUNTIME_FILE ? RUNTIME_DIGEST : FILE_DIGESTS[name];
}
