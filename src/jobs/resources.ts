// The models and the solver that a worker loads once, and that all its jobs share.
import type { Progress } from '../core/util/progress.ts';
import type { ResolverModel } from '../core/resolve/model.ts';
import { createResources, type Resources } from '../core/resolve/resources.ts';
import { download } from './download.ts';
import { isAbort } from './failure.ts';
import type { JobContext } from './job.ts';
import { TRANSFORMER_MEGABYTES } from './transformer-files.ts';
import { RUNTIME_FILE, TRANSFORMER_FILES, transformerFile } from './transformer-store.ts';

/** A job that follows a cancelled one within this time takes over its download. */
const HANDOVER_MS = 2000;

let site: string;
/** The jobs that are waiting for a file, and so are told of its download's progress. */
const waiting = new Set<JobContext & { hear(stage: string): void }>();
/** Stops the transformer's download once no job wants it. */
let wanted = new AbortController();
/** How many bytes of each of the transformer's files have arrived. */
const arrived = new Map<string, number>();

const shared = createResources({
  loadFile,
  loadSolver,
  async loadGraph(bytes) {
    const { startGraph } = await import('./onnx-runtime.ts');
    return startGraph(bytes, (url) => loadTransformerFile(RUNTIME_FILE, url));
  },
  reloadFile: (name) => loadFile(name, 'reload'),
});

/**
 * The resources for one job, and a progress listener whose bar does not fall back while a file
 * downloads.
 */
export function resourcesFor(context: JobContext): {
  resources: Resources;
  onProgress: (progress: Progress) => void;
} {
  site = context.site;
  let fraction = 0;
  const onProgress = (progress: Progress): void => {
    fraction = progress.fraction;
    context.onProgress(progress);
  };
  const watched =
    (load: (...names: never[]) => Promise<unknown>) =>
    async (...names: never[]): Promise<unknown> => {
      const job = { ...context, hear: (stage: string) => context.onProgress({ stage, fraction }) };
      waiting.add(job);
      context.signal.addEventListener('abort', stopIfUnwanted);
      try {
        return await load(...names);
      } catch (error) {
        // This job may have joined a download just as another job stopped it, so it tries again.
        if (isAbort(error) && !context.signal.aborted) return await load(...names);
        throw error;
      } finally {
        waiting.delete(job);
      }
    };
  const loaders = Object.entries(shared).map(([name, load]) => [name, watched(load)]);
  const resources = Object.fromEntries(loaders) as Resources;
  // The encoder loads its graph when it first reads, so a job waits for files there too.
  const encoder = async (): ReturnType<Resources['encoder']> =>
    new Proxy(await resources.encoder(), {
      get: (target, key) =>
        key === 'read' ? watched((window) => target.read(window)) : Reflect.get(target, key),
    });
  return { resources: { ...resources, encoder }, onProgress };
}

function stopIfUnwanted(): void {
  setTimeout(() => {
    if ([...waiting].some(({ signal }) => !signal.aborted)) return;
    wanted.abort();
    wanted = new AbortController();
  }, HANDOVER_MS);
}

/** A shipped model's name, or a model of the user's. */
export type ModelRef = string | ResolverModel;

export async function modelOf(model: ModelRef, shipped: Resources): Promise<ResolverModel> {
  return typeof model === 'string' ? shipped.model(model) : model;
}

async function loadFile(name: string, cache?: 'reload'): Promise<Uint8Array> {
  const url = new URL(`models/${name}`, site);
  if (TRANSFORMER_FILES.includes(name)) return loadTransformerFile(name, url);
  const blob = await download(url, `the model file ${name}`, {
    cache,
    onBytes: (received) => {
      const megabytes = (received / 1e6).toFixed(1);
      for (const job of waiting) job.hear(`Loading ${name}, ${megabytes} MB`);
    },
  });
  return new Uint8Array(await blob.arrayBuffer());
}

async function loadTransformerFile(name: string, url: URL): Promise<Uint8Array> {
  // The download may have been stopped between two pieces.
  if ([...waiting].every(({ signal }) => signal.aborted)) AbortSignal.abort().throwIfAborted();
  const onBytes = (received: number): void => {
    arrived.set(name, received);
    const bytes = [...arrived.values()].reduce((sum, size) => sum + size);
    const megabytes = Math.min(Math.round(bytes / 1e6), TRANSFORMER_MEGABYTES);
    const stage = `Loading the transformer, ${megabytes} of ${TRANSFORMER_MEGABYTES} MB`;
    for (const job of waiting) job.hear(stage);
  };
  const bytes = await transformerFile(name, { site, url, signal: wanted.signal, onBytes });
  onBytes(bytes.length);
  return bytes;
}

async function loadSolver(): ReturnType<Parameters<typeof createResources>[0]['loadSolver']> {
  // The package's default entry would start a worker of its own; this one is synchronous.
  const [glpk, { glpkSolver }] = await Promise.all([
    import('glpk.js/node'),
    import('../core/resolve/ilp/glpk-solver.ts'),
  ]);
  return glpkSolver(await glpk.default());
}
