// The contract between a resolver and everything that uses one. `resolvers/index.ts` lists the
// methods that fulfil it, and `resolve.ts` is the pipeline that turns their scores into a run.
import type { z } from 'zod';
import type { Document } from '../doc/document.ts';
import type { BareText } from '../doc/resolver-input.ts';
import type { DecodeSettings, Run } from '../doc/run.ts';
import type { Span } from '../doc/span.ts';
import type { Syntax } from '../doc/syntax.ts';
import type { DetectorModel } from '../lang/en/detector/model.ts';
import type { Encoder } from '../lang/en/encoder/encoder.ts';
import type { Lexicon } from '../lang/en/lexicon/lexicon.ts';
import type { NounLexicon } from '../lang/en/lexicon/nouns.ts';
import type { BareMention, ProfiledPassage } from '../lang/en/mentions/profile.ts';
import type { SyntaxModel } from '../lang/en/parse.ts';
import type { MaxentOptions } from '../ml/maxent.ts';
import { progressWithin, type ProgressListener } from '../util/progress.ts';
import type { CataphorModel } from './cataphor-model.ts';
import type { Decisions } from './decisions.ts';
import type { Example } from './example.ts';
import type { IlpSolver } from './ilp/program.ts';
import type { MentionRule } from './mention-rule.ts';
import type { PartSpec, Parts } from './parts.ts';
import type { Contest, LinkExplanation } from './reasons.ts';
import type { Decoder, Recipe, ShippedModel } from './recipe.ts';
import type { RecipeBase, Zod } from './recipe-schema.ts';
import type { CataphorScores, LinkScores, Option } from './scores.ts';

/**
 * A model that is ready to score texts. It gives probabilities and decides nothing: thresholds,
 * decoding and the layer are the pipeline's, so they are the same in every view.
 */
export interface Resolver {
  readonly info: ResolverInfo;
  score(input: ScoreInput, job?: Job): Promise<Scored>;
}

export interface ResolverInfo extends Pick<
  ResolverModel,
  'recipe' | 'mentionRule' | 'fingerprints'
> {
  /** The model's name. */
  readonly id: string;
  /** Changes whenever the same text could get other scores. */
  readonly contentHash: string;
  /** The language that the model knows: see `languageOfModel`. */
  readonly language?: string;
  readonly trainable: boolean;
  readonly thresholds: DecodeSettings;
}

/** All that a resolver may see. It holds no layer, so no key can leak in. */
export interface ScoreInput {
  readonly text: BareText;
  /** Absent if there is none yet. A resolver that needs a parse then makes one. */
  readonly syntax?: Syntax;
  /** In document order. If they are absent, the resolver finds its own. */
  readonly mentions?: readonly BareMention[];
  /**
   * A person's decisions. Their mentions are scored too, in place of any that they overrule: see
   * `withDecided`.
   */
  readonly decisions?: Decisions;
  /** What `profileInput` would make of this input, from a caller that has it already. */
  readonly profiled?: ProfiledPassage;
  /**
   * The keys of the windows that the transformer should use. The fast model handles the rest of the
   * text.
   */
  readonly asFarAsRead?: ReadonlySet<string>;
}

/** A resolver's scores for one text. Mentions are identified by their index in `mentions`. */
export interface Scored {
  /** In document order. */
  readonly mentions: readonly BareMention[];
  readonly scores: LinkScores;
  /** The parse that it used, if it used one. */
  readonly syntax?: Syntax;
  readonly warnings?: readonly string[];
  /** Each mention's type of entity, from a resolver that predicts them. */
  readonly types?: readonly (string | undefined)[];
  /** See `Run.readSoFar`. */
  readonly readSoFar?: readonly Span[];
  /** The scores as another recipe with the same `Traits.scoring` sees them, if they differ. */
  forRecipe?(recipe: Recipe): Scored;
  /** The cataphor probabilities of the mentions that the pipeline kept, or by default of all. */
  cataphors?(kept?: readonly number[]): CataphorScores;
  /** Why a candidate is ahead of its rival, or behind. */
  explainLink?(contest: Contest): LinkExplanation;
  /** Why `from` has no score for any of `targets`, nearest first. `quote` gives a mention's words. */
  whyNotCandidate?(
    from: number,
    targets: readonly number[],
    quote: (mention: number) => string,
  ): Exclusion;
  /** The phrases that it would take for mentions from this probability up. */
  phrasesFrom?(probability: number): Promise<readonly BareMention[]>;
}

export type Exclusion =
  | {
      readonly to: number;
      readonly cause: 'direction' | 'gate' | 'window' | 'clash';
      readonly text: string;
    }
  /** The mention was a candidate, but its probability was too small to be stored. */
  | { readonly to: number; readonly cause: 'faint' };

export function looksOnlyBack(to: number, words: string): Exclusion {
  const text = `${words} comes later, and this system weighs only earlier mentions.`;
  return { to, cause: 'direction', text };
}

/** `reach` is a sentence that says how far the candidates go. */
export function outOfReach(from: number, to: number, words: string, reach: string): Exclusion {
  return {
    to,
    cause: 'window',
    text: `${words} is ${Math.abs(from - to)} mentions away. ${reach}`,
  };
}

/** How a caller watches and stops slow work. */
export interface Job {
  readonly signal?: AbortSignal;
  readonly onProgress?: ProgressListener;
  /**
   * Lets the thread handle other messages, such as a cancel. It throws once the job is cancelled.
   */
  readonly pause?: () => Promise<void>;
}

/** The job of a step that fills the range `from` to `to` of its progress. */
export function jobWithin(job: Job, from: number, to: number): Job {
  return { ...job, onProgress: progressWithin(job.onProgress, from, to) };
}

/** Await it between steps. It throws if the job has been cancelled. */
export async function checkpoint(job: Job): Promise<void> {
  await job.pause?.();
  job.signal?.throwIfAborted();
}

export async function nextStep(job: Job, stage: string, fraction: number): Promise<void> {
  await checkpoint(job);
  job.onProgress?.({ stage, fraction });
}

/**
 * A kind of resolver: one folder of `resolvers/`, and one row of its table. The page loads every
 * `Method`, so each imports its scoring and training code only when that is called.
 */
export interface Method<Own extends Recipe = Recipe> {
  /** The `method` of its recipes. */
  readonly name: Own['method'];
  /** Extends `base` to the schema that checks its recipes when they come from a file. */
  schema(z: Zod, base: RecipeBase): z.ZodObject<z.ZodRawShape, z.core.$strict>;
  readonly systems: readonly Own[];
  readonly shipped: readonly ShippedModel[];
  traits(recipe: Own): Traits;
  /** What must be trained for a system, each once. */
  parts(recipe: Own): PartPlan[];
  score(
    model: ResolverModel<Own>,
    input: ScoreInput,
    resources: Resources,
    job: Job,
  ): Promise<Scored>;
  /** Tunes a trained model to annotated documents. */
  adapt?(
    model: ResolverModel<Own>,
    documents: readonly Document[],
    resources: Resources,
    adapting: Adapting,
  ): Promise<Pick<ResolverModel<Own>, 'recipe' | 'parts'>>;
  /** Throws if this version cannot run the model, which came from `file`. */
  check?(model: ResolverModel<Own>, file: string): Promise<void>;
  /** Replaces the decoder's usual explanation of a mention's link. */
  explainDecision?(recipe: Own, run: Run, mention: number, best?: Option): string;
}

/** What views and the Lab need to know of a system, so that none has to know its method. */
export interface Traits {
  readonly decoder: Decoder | { readonly kind: 'ranking' };
  /**
   * What a candidate is. Clusters and entities are what its own earlier choices made: a cluster is
   * scored as a whole, and an entity by the sum over its mentions.
   */
  readonly unit: 'mention' | 'cluster' | 'entity';
  /** Where its probabilities come from. Margins are uncalibrated, and a rule gives only ones. */
  readonly probabilities: 'learned' | 'margins' | 'rule';
  /** What a ranker weighs its best candidate against. */
  readonly novelty?: 'new entity' | 'null cluster' | 'anaphoricity';
  /** Later mentions are candidates too. */
  readonly forward?: boolean;
  /** The classifier that decides whether a mention may link forward. */
  readonly gate?: 'permit' | 'cataphor';
  /**
   * The recipe without the settings that only decoding reads. Recipes that are equal in this share
   * their scores.
   */
  readonly scoring?: object;
  /** For a system that the Lab cannot train: the shipped model whose weights it runs on. */
  readonly pretrained?: string;
  /** The settings that the Lab can sweep or tune. */
  readonly dials?: Partial<Record<'variance' | 'lambda' | 'c', Dial>>;
  /** The system without each of its groups of features, by the group's name. */
  readonly ablations?: Readonly<Record<string, Recipe>>;
  /** The Lab's composer can edit it. */
  readonly composable?: boolean;
  /**
   * For a slow system that needs the encoder: the fast shipped model of the same scheme, whose
   * result is shown meanwhile.
   */
  readonly draft?: string;
  /** The shipped files that it runs on, besides those that all systems share. */
  readonly files?: readonly string[];
}

interface Dial {
  /** Absent if the recipe does not use this setting until it is set. */
  readonly value?: number;
  set(value: number): Recipe;
}

/** A trained system, as plain data. */
export interface ResolverModel<Own extends Recipe = Recipe> {
  readonly name: string;
  readonly recipe: Own;
  readonly parts: Parts;
  /**
   * The language of its training documents, without a region. Older files have none, so use
   * `languageOfModel`.
   */
  readonly language?: string;
  /** Absent when the model relies on the shipped detector. */
  readonly detector?: DetectorModel;
  /** Absent when the detector's own decisions stand. */
  readonly mentionRule?: MentionRule;
  /** The ids of the training documents. */
  readonly trainedOn: readonly string[];
  /** Hashes of the training documents' texts, to recognise them under any name. */
  readonly fingerprints: readonly number[];
  /** The ids of those that a user adapted it to. Absent unless it was adapted. */
  readonly adaptedTo?: readonly string[];
}

/** One separately trained piece of a system. Systems with an equal spec share the piece. */
export interface PartPlan {
  readonly spec: PartSpec;
  /** Completes a phrase such as "Training the pair model". */
  readonly title: string;
  /** The time to train it, for each mention, in the units of the Lab's scheduler. */
  readonly cost: number;
  train(examples: readonly Example[], training: Training): Promise<TrainedPart>;
}

export interface Training {
  readonly resources: Resources;
  readonly seed: number;
  readonly onIteration?: MaxentOptions['onIteration'];
}

export interface Adapting extends Job {
  readonly seed: number;
  /** What its progress and its loss curve are called. */
  readonly stage: string;
  /** The annotation marks entities that are mentioned once. */
  readonly hasSingletons: boolean;
}

export interface TrainedPart {
  readonly part: object;
  /** Present for a linear model, whose weights have names. */
  readonly linear?: { readonly weights: Float32Array; nameOf(at: number): string };
}

/** What resolving may need besides a model. Each is loaded on first use, and once. */
export interface Resources {
  nouns(): Promise<NounLexicon>;
  lexicon(): Promise<Lexicon>;
  parser(): Promise<SyntaxModel>;
  encoder(): Promise<Encoder>;
  /** For models that have no detector of their own. */
  detector(): Promise<DetectorModel>;
  /** For models that have no cataphor classifier of their own. */
  cataphors(): Promise<CataphorModel>;
  model(name: string): Promise<ResolverModel>;
  /** Loads any other shipped file, and remembers what `read` makes of it. */
  file<Value>(name: string, read: (file: string, bytes: Uint8Array) => Value): Promise<Value>;
  solver(): Promise<IlpSolver>;
}
