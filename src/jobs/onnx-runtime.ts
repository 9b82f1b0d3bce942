// Runs the encoder's graph in a worker, on ONNX Runtime's WebAssembly.
// The linter does not know Vite's `?url`, whose default export is the file's address in the site.
/* oxlint-disable import/default */
import loaderUrl from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url';
import binaryUrl from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import type { EncoderGraph } from '../core/lang/en/encoder/encoder.ts';
import { runtimeFailure } from './failure.ts';

const MAX_THREADS = 4;
/** Starting needs a time limit, since a thread whose script cannot be loaded never answers. */
const START_TIMEOUT_MS = 60_000;

export async function startGraph(
  graph: Uint8Array,
  loadBinary: (url: URL) => Promise<Uint8Array>,
): Promise<EncoderGraph> {
  env.wasm.wasmBinary = await loadBinary(new URL(binaryUrl, import.meta.url));
  env.wasm.wasmPaths = { mjs: new URL(loaderUrl, import.meta.url) };
  env.wasm.initTimeout = START_TIMEOUT_MS;
  // Threads share memory, which browsers allow only to an isolated page.
  env.wasm.numThreads = crossOriginIsolated
    ? Math.min(navigator.hardwareConcurrency, MAX_THREADS)
    : 1;
  const session = await InferenceSession.create(graph).catch(fail);
  env.wasm.wasmBinary = undefined;
  return graphOf(session);
}

/** This is separate from `startGraph`, so that its closures do not keep the graph's bytes alive. */
function graphOf(session: InferenceSession): EncoderGraph {
  return async (pieces) => {
    const { vectors } = await session.run({ pieces: new Tensor('int32', pieces) }).catch(fail);
    return vectors.data as Float32Array;
  };
}

function fail(cause: unknown): never {
  throw runtimeFailure(cause);
}
