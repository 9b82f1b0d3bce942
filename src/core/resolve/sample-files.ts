// Results that are computed in advance for the samples, so that a class can open them without
// downloading the encoder.
import type { Run } from '../doc/run.ts';
import type { WindowVectors } from '../lang/en/encoder/encoder.ts';
import { encoderVersion } from '../lang/en/encoder/files.ts';
import { readArchive, writeArchive } from '../util/archive.ts';
import { FILE_DIGESTS } from './file-digests.ts';
import type { Contest, LinkExplanation } from './reasons.ts';

/** The encoder's vectors for a text's windows, by the windows' keys. */
export type TextVectors = ReadonlyMap<string, WindowVectors>;

export const ENCODER_VERSION: string = encoderVersion(FILE_DIGESTS);

/** In `public/models`. `scripts/build-sample-vectors.ts` writes it. */
export const SAMPLE_VECTORS_FILE = 'samples.vectors.model';

const VECTORS_FORMAT = { kind: 'samples', version: 1 };

export function writeSampleVectors(vectors: TextVectors): Uint8Array {
  return writeArchive(VECTORS_FORMAT, { encoder: ENCODER_VERSION, windows: [...vectors] });
}

/** Reads the samples' vectors. It gives none if another version of the encoder made them. */
export function readSampleVectors(file: string, bytes: Uint8Array): TextVectors {
  type Stored = { encoder: string; windows: [string, WindowVectors][] };
  const { encoder, windows } = readArchive<Stored>(VECTORS_FORMAT, file, bytes);
  return new Map(encoder === ENCODER_VERSION ? windows : []);
}

/** A run of the opening sample, which the build stores so that reading it needs no model. */
export interface StoredRun {
  /** Its `runKey`. */
  readonly key: string;
  readonly run: Run;
  /** The explanation of each mention's choice, which the inspector asks for first. */
  readonly explanations: readonly (Contest & { explanation: LinkExplanation })[];
}

export const STORED_RUN_MODELS: readonly string[] = ['general', 'general-fast'];

/** An `Exhibit` in JSON: the first paragraph of the first of those runs, for the home page. */
export const OPENING_PARAGRAPH_FILE = 'samples/opening.paragraph.json';

const RUN_FORMAT = { kind: 'run', version: 1 };

export function storedRunFile(model: string): string {
  return `samples/opening.${model}.run`;
}

export function writeStoredRun(stored: StoredRun): Uint8Array {
  return writeArchive(RUN_FORMAT, stored);
}

export function readStoredRun(file: string, bytes: Uint8Array): StoredRun {
  const { run, ...rest } = readArchive<StoredRun>(RUN_FORMAT, file, bytes);
  // JSON has turned each `undefined` in the list into `null`.
  const cataphorKinds = run.cataphorKinds.map((kind) => kind ?? undefined);
  return { ...rest, run: { ...run, cataphorKinds } };
}
