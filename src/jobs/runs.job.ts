// The worker's half of the run service. The inference worker keeps the scores of the latest texts,
// so that changing a threshold or explaining a link is quick.
import type { Document } from '../core/doc/document.ts';
import type { BareText } from '../core/doc/resolver-input.ts';
import type { DecodeSettings, Run } from '../core/doc/run.ts';
import type { Syntax } from '../core/doc/syntax.ts';
import type { WindowVectors } from '../core/lang/en/encoder/encoder.ts';
import type { TextWindow } from '../core/lang/en/encoder/windows.ts';
import { preparePassage } from '../core/resolve/prepare.ts';
import type { Contest, LinkExplanation } from '../core/resolve/reasons.ts';
import {
  decodeDocument,
  explainLink,
  scoreDocument,
  type DocumentInput,
  type ScoredDocument,
} from '../core/resolve/resolve.ts';
import type { Resources } from '../core/resolve/resources.ts';
import {
  readSampleVectors,
  SAMPLE_VECTORS_FILE,
  type TextVectors,
} from '../core/resolve/sample-files.ts';
import type { JobContext } from './job.ts';
import { modelOf, resourcesFor, type ModelRef } from './resources.ts';

export interface RunRequest {
  /** Its only layer, if it has one, gives the mentions. */
  readonly document: Document;
  readonly model: ModelRef;
  readonly input: DocumentInput;
  /**
   * The transformer's vectors. They are sent each time, since the worker may be new or may have
   * dropped them.
   */
  readonly vectors?: TextVectors;
  /** The key under which the worker should keep the scores. Without one, it keeps none. */
  readonly holdAs?: string;
}

export interface HeldScores {
  readonly document: Document;
  readonly scored: ScoredDocument;
}

/** Scores are dropped, least recently used first, once they cover more tokens than this. */
const HELD_TOKENS = 20_000;
const held = new Map<string, HeldScores>();

/**
 * The scores kept under this key, for a job that `withScores` calls. Undefined if this worker does
 * not have them.
 */
export function heldScores(key: string): HeldScores | undefined {
  const scores = held.get(key);
  if (held.delete(key)) held.set(key, scores!);
  return scores;
}

/** The run at the model's own thresholds. */
export async function resolveJob(
  { document, model, input, vectors, holdAs }: RunRequest,
  context: JobContext,
): Promise<Run> {
  const { resources, onProgress } = resourcesFor(context);
  if (holdAs) makeRoom(document, vectors !== undefined);
  await rememberVectors(vectors, resources);
  const loaded = await modelOf(model, resources);
  const job = { ...context, onProgress };
  const scored = await scoreDocument(document, loaded, resources, input, job);
  if (holdAs) held.set(holdAs, { document, scored });
  return decodeDocument(scored, resources);
}

export async function rememberVectors(
  vectors: TextVectors | undefined,
  resources: Resources,
): Promise<void> {
  if (vectors) (await resources.encoder()).remember(vectors);
}

let ofSamples: TextVectors | undefined;

/**
 * Cuts a text into windows. It also returns any vectors that it has without reading and that the
 * page has not `stored`.
 */
export async function windowsJob(
  { text, isSample, stored }: { text: BareText; isSample: boolean; stored: ReadonlySet<string> },
  context: JobContext,
): Promise<{ windows: readonly TextWindow[]; known: TextVectors }> {
  const { resources } = resourcesFor(context);
  const encoder = await resources.encoder();
  const windows = encoder.windowsOf(text);
  const lacking = windows.map(({ key }) => key).filter((key) => !stored.has(key));
  if (isSample && lacking.length > 0)
    ofSamples ??= await resources.file(SAMPLE_VECTORS_FILE, readSampleVectors);
  const known = new Map<string, WindowVectors>();
  for (const key of lacking) {
    const vectors = ofSamples?.get(key) ?? encoder.known(key);
    if (vectors) known.set(key, vectors);
  }
  return { windows, known };
}

export async function readWindowJob(
  window: TextWindow,
  context: JobContext,
): Promise<WindowVectors> {
  return (await resourcesFor(context).resources.encoder()).read(window);
}

/**
 * Decodes kept scores with other thresholds. The result omits the parse, which is large and which
 * the caller has.
 */
export async function decodeJob(
  { key, settings }: { key: string; settings?: Partial<DecodeSettings> },
  context: JobContext,
): Promise<Run | undefined> {
  const scored = heldScores(key)?.scored;
  const run = scored && (await decodeDocument(scored, resourcesFor(context).resources, settings));
  return run && { ...run, predictedSyntax: undefined };
}

export function explainJob(asked: { key: string; contest: Contest }): LinkExplanation | undefined {
  const scored = heldScores(asked.key)?.scored;
  return scored && explainLink(scored, asked.contest);
}

export async function parseJob(document: Document, context: JobContext): Promise<Syntax> {
  const { resources, onProgress } = resourcesFor(context);
  const job = { ...context, onProgress };
  return (await preparePassage(document, 'predicted', resources, job)).syntax;
}

/**
 * Drops old scores to make room. The text's latest are spared, since a draft is still shown while
 * the next is scored.
 */
function makeRoom({ id, tokens }: Document, followsDraft: boolean): void {
  let total = tokens.length;
  for (const [age, [key, { document }]] of [...held].toReversed().entries()) {
    total += document.tokens.length;
    const isSpared = followsDraft && age === 0 && document.id === id;
    if (total > HELD_TOKENS && !isSpared) held.delete(key);
  }
}
