import type { Recipe } from '../resolve/recipe.ts';
import type { CataphorKind, Layer, RunRecord } from './layer.ts';
import type { Span } from './span.ts';
import type { Syntax } from './syntax.ts';

/** Compressed sparse rows: mention `m` has the entries from `offsets[m]` to `offsets[m + 1]`. */
export interface CandidateTable {
  readonly offsets: Int32Array;
  readonly mention: Int32Array;
  readonly probability: Float32Array;
}

export type DecodeSettings = Pick<Recipe, 'threshold' | 'gateThreshold'>;

/** What a system may see of a document. */
export interface InputOptions {
  readonly mentions: 'gold' | 'predicted';
  /** `given` falls back on the parser for a document that has no dependency trees. */
  readonly syntax: 'given' | 'predicted';
}

export interface SolverReport {
  readonly objective: number;
  readonly variables: number;
  readonly constraints: number;
  /** False when time ran out, and the answer is only the best valid one found. */
  readonly optimal: boolean;
}

/** One system's result for one document. A mention's id is its index in the layer and arrays. */
export interface Run {
  readonly documentId: string;
  readonly revision: number;
  /** The model's name, and the hash that tells it from any other of that name. */
  readonly model: string;
  readonly modelHash: string;
  /** The recipe's name. */
  readonly system: string;
  readonly recipe: Recipe;
  /** What it was given: `syntax` is `given` only if the document had trees, and they were used. */
  readonly input: InputOptions;
  readonly settings: DecodeSettings;
  /** Its stated links are the decoder's choices. */
  readonly layer: Layer;
  /** The syntax that the system saw, if it was not the document's given syntax. */
  readonly predictedSyntax?: Syntax;
  /** Each mention's likeliest candidates on both sides, best first. */
  readonly candidates: CandidateTable;
  /** The probability of starting a new entity, from systems that rank that choice too. */
  readonly newEntity?: Float32Array;
  /** From systems whose candidates are clusters: each mention's choice as it was scored, or −1. */
  readonly joins?: Int32Array;
  /** The probability of being a true cataphor. */
  readonly cataphor: Float32Array;
  /** The kind of cataphor that each mention would be, if it can be one. */
  readonly cataphorKinds: readonly (CataphorKind | undefined)[];
  /** The thesis's probability that the mention may link forward, from systems with that gate. */
  readonly permit?: Float32Array;
  readonly solver?: SolverReport;
  /**
   * Present only while the transformer is still reading: the tokens that it has read, in order. The
   * rest of the run is the fast model's draft.
   */
  readonly readSoFar?: readonly Span[];
  /** What the user should know: the text is not English, the model was trained on it, and so on. */
  readonly warnings: readonly string[];
}

export function recordOfRun({ model, input }: Run): RunRecord {
  return { model, mentions: input.mentions, syntax: input.syntax };
}

/** Such as "general, with predicted mentions and given trees". */
export function describeRun({ model, mentions, syntax }: RunRecord): string {
  return `${model}, with ${mentions} mentions and ${syntax} trees`;
}

/** A feature of a linear model. */
export interface FeatureWeight {
  readonly name: string;
  readonly weight: number;
}
