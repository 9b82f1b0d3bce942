// Runs the encoder's graph in Node: natively where ONNX Runtime has a binary, else as WebAssembly.
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import type { InferenceSession } from 'onnxruntime-web';
import type { EncoderGraph } from '../core/lang/en/encoder/encoder.ts';
import { runtimeFile } from './package-files.ts';

/** The two packages have one interface. */
type Runtime = typeof import('onnxruntime-web');

const require = createRequire(import.meta.url);

/** One window of text is too little work to gain from more than eight threads. */
const THREADS = Math.min(availableParallelism(), 8);

export async function startGraph(graph: Uint8Array): Promise<EncoderGraph> {
  const runtime = nativeRuntime() ?? (await wasmRuntime());
  // By default the runtime counts all the machine's cores, even those that this process may not
  // use. It also keeps a memory plan for each window length, which is wasted because nearly every
  // window differs.
  const options = { intraOpNumThreads: THREADS, enableMemPattern: false };
  return graphOf(await runtime.InferenceSession.create(graph, options), runtime);
}

function graphOf(session: InferenceSession, { Tensor }: Runtime): EncoderGraph {
  return async (pieces) => {
    // The runtime never gives the event loop a turn, and a novel takes minutes.
    await setImmediate();
    return (await session.run({ pieces: new Tensor('int32', pieces) })).vectors
      .data as Float32Array;
  };
}

/**
 * package.json holds it at 1.17.0, the last version with no install script. Later ones fetch
 * CUDA from another host, and from 1.29 send telemetry that a library cannot always turn off.
 */
function nativeRuntime(): Runtime | undefined {
  // Its binding keeps one state for the whole process, so it is not safe in a second thread.
  if (!isMainThread) return undefined;
  try {
    return require('onnxruntime-node');
  } catch {
    // The package is optional, and may have no binary that this system can load.
    return undefined;
  }
}

async function wasmRuntime(): Promise<Runtime> {
  const runtime = await import('onnxruntime-web');
  const [mjs, wasm] = [runtimeFile('mjs'), runtimeFile('wasm')].map((file) => pathToFileURL(file));
  runtime.env.wasm.wasmPaths = { mjs, wasm };
  runtime.env.wasm.numThreads = THREADS;
  return runtime;
}
