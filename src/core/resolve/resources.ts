// Loads the shipped files, each on first use, from wherever the caller keeps them.
import { strFromU8 } from 'fflate';
import { readDetector } from '../lang/en/detector/model.ts';
import type { EncoderGraph } from '../lang/en/encoder/encoder.ts';
import { GRAPH_FILES, TOKENIZER_FILE } from '../lang/en/encoder/files.ts';
import { readNouns } from '../lang/en/lexicon/nouns.ts';
import { readVectors } from '../lang/en/lexicon/vectors.ts';
import { readSyntaxModel } from '../lang/en/parse.ts';
import { InputError, UserError } from '../util/input-error.ts';
import { readCataphorModel } from './cataphor-model.ts';
import type { IlpSolver } from './ilp/program.ts';
import { asShipped, readModel } from './model.ts';
import type { Resources } from './resolver.ts';
import { CLASSROOM_MODELS, SHARED_FILES, SHIPPED_MODELS } from './systems.ts';

export type { Resources };

/** The limit on the size of one piece of a file, after unzipping. */
const MAX_PIECE_BYTES = 25_000_000;

export interface ResourceLoaders {
  /** Reads one of the shipped model files. */
  readonly loadFile: (name: string) => Promise<Uint8Array>;
  /** Fetches a damaged file again, bypassing any cache. */
  readonly reloadFile?: (name: string) => Promise<Uint8Array>;
  readonly loadSolver: () => Promise<IlpSolver>;
  /** Makes `encoder.onnx` ready to run. */
  readonly loadGraph: (bytes: Uint8Array) => Promise<EncoderGraph>;
  /** Given where the platform has a faster way to unzip than web streams. */
  readonly gunzip?: (bytes: Uint8Array) => Promise<Uint8Array>;
}

export function createResources({
  loadFile,
  reloadFile,
  loadSolver,
  loadGraph,
  gunzip = gunzipByStream,
}: ResourceLoaders): Resources {
  function fromFile<Value>(
    name: string,
    read: (file: string, bytes: Uint8Array) => Value | Promise<Value>,
  ): () => Promise<Value> {
    return once(async () => {
      try {
        return await read(name, await loadFile(name));
      } catch (error) {
        if (!reloadFile || !isDamageTo(name, error)) throw error;
      }
      try {
        return await read(name, await reloadFile(name));
      } catch (error) {
        if (!isDamageTo(name, error)) throw error;
        throw new UserError(
          `The model file ${name} arrived damaged or cut short. Try again, and if that does not help, tell whoever runs this site.`,
        );
      }
    });
  }

  const nouns = fromFile(SHARED_FILES.nouns, readNouns);
  const vectors = fromFile(SHARED_FILES.vectors, readVectors);
  const unzip = (file: string, bytes: Uint8Array): Promise<Uint8Array> =>
    gunzip(bytes).catch((error: unknown) => {
      // Running out of memory does not mean that the file is damaged.
      if (error instanceof RangeError) throw error;
      throw new InputError({ file, reason: 'this file is damaged or cut short' });
    });
  /** Joins a file's pieces one at a time, so that the whole is in memory only once. */
  async function joined(pieces: readonly string[]): Promise<Uint8Array> {
    const whole = new Uint8Array(pieces.length * MAX_PIECE_BYTES);
    let length = 0;
    for (const piece of pieces) {
      const bytes = await fromFile(piece, unzip)();
      whole.set(bytes, length);
      length += bytes.length;
    }
    return whole.subarray(0, length);
  }
  const graph = once(async () => loadGraph(await joined(GRAPH_FILES)));
  const shipped = SHIPPED_MODELS.map(({ name }) => name);
  const models = new Map(
    [...shipped, ...CLASSROOM_MODELS].map((name) => [
      name,
      fromFile(`${name}.model`, (file, bytes) => asShipped(name, readModel(file, bytes))),
    ]),
  );

  return {
    nouns,
    lexicon: once(async () => {
      const loaded = await Promise.all([nouns(), vectors()]);
      return { nouns: loaded[0], vectors: loaded[1] };
    }),
    parser: fromFile(SHARED_FILES.parser, async (file, bytes) =>
      readSyntaxModel(file, bytes, await vectors()),
    ),
    encoder: once(async () => {
      const [{ Encoder }, { splitterOf }, description] = await Promise.all([
        import('../lang/en/encoder/encoder.ts'),
        import('../lang/en/encoder/splitter.ts'),
        joined([TOKENIZER_FILE]),
      ]);
      return new Encoder(splitterOf(JSON.parse(strFromU8(description))), graph);
    }),
    detector: fromFile(SHARED_FILES.detector, readDetector),
    cataphors: fromFile(SHARED_FILES.cataphors, readCataphorModel),
    file: (name, read) => fromFile(name, read)(),
    solver: once(loadSolver),
    model: async (name) => {
      const load = models.get(name);
      if (load) return load();
      const names = shipped.join(', ');
      throw new UserError(`There is no shipped model called "${name}". They are: ${names}.`);
    },
  };
}

async function gunzipByStream(bytes: Uint8Array): Promise<Uint8Array> {
  const zipped = new Response(bytes as Uint8Array<ArrayBuffer>).body!;
  const unzipped = new Response(zipped.pipeThrough(new DecompressionStream('gzip')));
  return new Uint8Array(await unzipped.arrayBuffer());
}

function isDamageTo(file: string, error: unknown): boolean {
  return (
    error instanceof InputError && error.problem.file === file && /damaged/.test(error.message)
  );
}

/** Remembers a success but not a failure, so that a broken download can be tried again. */
function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let pending: Promise<Value> | undefined;
  return () =>
    (pending ??= load().catch((error: unknown) => {
      pending = undefined;
      throw error;
    }));
}
