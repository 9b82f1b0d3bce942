/**
 * A file of the build. Its revision is its SHA-256. The page states its own revision instead, since
 * some hosts add to every page, and a page of this build is good whatever they add.
 */
export interface SiteFile {
  readonly url: string;
  readonly revision: string;
}

/**
 * Files stored only when first used: they are large, and neither the lessons nor the default reader
 * need them.
 */
const STORED_ON_USE = /\/models\/(fiction-fast|ontonotes-fast|samples\.vectors)\.model$/;
const LANES = 4;
const ANY_REVISION = { ignoreSearch: true, ignoreVary: true };

/**
 * One build's files, in a cache of their own. Nothing but the files listed is ever stored.
 * Earlier builds' caches stay until `dropOtherBuilds`, for the tabs that still run them.
 */
export class SiteStore {
  /** From a file's address to the key that it is stored under. */
  readonly #keys = new Map<string, string>();
  /** Several copies of the app may share one host. */
  readonly #prefix: string;
  readonly #name: Promise<string>;
  /**
   * The key of a marker, kept in the cache of a build that the user has accepted until a worker is
   * next activated.
   */
  readonly #acceptance: string;

  constructor(scope: string, files: readonly SiteFile[]) {
    for (const { url, revision } of files) {
      const { href } = new URL(url, scope);
      this.#keys.set(href, `${href}?revision=${revision}`);
    }
    this.#acceptance = `${scope}accepted`;
    this.#prefix = `postcedent.site ${scope} `;
    this.#name = digestOf([...this.#keys.values()].join()).then((hash) => this.#prefix + hash);
  }

  has(url: string): boolean {
    return this.#keys.has(url);
  }

  /**
   * Stores what is missing, and rejects if the host has another version of any file. What has not
   * changed since an earlier build is not fetched again.
   */
  async fill(): Promise<void> {
    const cache = await caches.open(await this.#name);
    const stored = new Set((await cache.keys()).map(({ url }) => url));
    const missing = [...this.#keys].filter(([, key]) => !stored.has(key)).values();
    const lane = async (): Promise<void> => {
      for (const [url, key] of missing) {
        if (STORED_ON_USE.test(url) && !(await this.fromOtherBuild(url))) continue;
        const unchanged = await caches.match(key, { ignoreVary: true });
        await cache.put(key, unchanged ?? (await fetchWhole(url, key)));
      }
    };
    await Promise.all(Array.from({ length: LANES }, lane));
  }

  /**
   * Answers with one of this build's files. Storing that outlasts the answer is passed to
   * `keepAlive`.
   */
  async respond(url: string, keepAlive: (work: Promise<unknown>) => void): Promise<Response> {
    const key = this.#keys.get(url)!;
    const cacheName = await this.#name;
    const stored = await caches.match(key, { cacheName, ignoreVary: true }).catch(() => undefined);
    if (stored) return stored;
    const response = await fetch(url, { cache: 'no-cache' });
    if (STORED_ON_USE.test(url)) keepAlive(this.#keepIfWhole(url, response.clone()));
    return response;
  }

  /**
   * Fetches again a file that the app found damaged, and replaces the stored copy if the new one is
   * whole.
   */
  async renew(url: string, keepAlive: (work: Promise<unknown>) => void): Promise<Response> {
    const response = await fetch(url, { cache: 'reload' });
    keepAlive(this.#keepIfWhole(url, response.clone()));
    return response;
  }

  async #keepIfWhole(url: string, response: Response): Promise<void> {
    const key = this.#keys.get(url)!;
    const whole = await wholeCopy(url, key, response).catch(() => undefined);
    if (whole) await (await caches.open(await this.#name)).put(key, whole);
  }

  /**
   * Finds a file in another build's cache. With `asker`, only the build that has that script is
   * searched.
   */
  async fromOtherBuild(url: string, asker = url): Promise<Response | undefined> {
    for (const cacheName of (await this.#otherBuilds()).reverse()) {
      const options = { ...ANY_REVISION, cacheName };
      if (await caches.match(asker, options)) return caches.match(url, options);
    }
    return undefined;
  }

  async accept(): Promise<void> {
    await (await caches.open(await this.#name)).put(this.#acceptance, new Response());
  }

  async isAccepted(): Promise<boolean> {
    return (await caches.match(this.#acceptance, { cacheName: await this.#name })) !== undefined;
  }

  fromAcceptedBuild(url: string): Promise<Response | undefined> {
    return this.fromOtherBuild(url, this.#acceptance);
  }

  async forgetAcceptances(): Promise<void> {
    for (const name of [await this.#name, ...(await this.#otherBuilds())]) {
      await (await caches.open(name)).delete(this.#acceptance);
    }
  }

  async dropOtherBuilds(): Promise<void> {
    await Promise.all((await this.#otherBuilds()).map((name) => caches.delete(name)));
  }

  async #otherBuilds(): Promise<string[]> {
    const own = await this.#name;
    return (await caches.keys()).filter((name) => name.startsWith(this.#prefix) && name !== own);
  }
}

async function fetchWhole(url: string, key: string): Promise<Response> {
  // The second try is for a stale or damaged copy in the HTTP cache, which the host would call up to date.
  for (const cache of ['no-cache', 'reload'] as const) {
    const whole = await wholeCopy(url, key, await fetch(url, { cache }));
    if (whole) return whole;
  }
  throw new Error(`${url} did not arrive whole.`);
}

async function wholeCopy(
  url: string,
  key: string,
  response: Response,
): Promise<Response | undefined> {
  if (response.status !== 200) return undefined;
  const bytes = await response.arrayBuffer();
  const revision = new URL(key).searchParams.get('revision')!;
  const isOurs = url.endsWith('/index.html')
    ? new TextDecoder().decode(bytes).includes(revision)
    : revision === (await sha256(bytes));
  if (!isOurs) return undefined;
  // Made anew, as a browser will not open a page from a response that was redirected.
  return new Response(bytes, { headers: response.headers });
}

async function sha256(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function digestOf(text: string): Promise<string> {
  return (await sha256(new TextEncoder().encode(text))).slice(0, 16);
}
