// The tasks into which an experiment is cut, and what carries them out.
import type { Document } from '../doc/document.ts';
import type { ResolverInput } from '../doc/resolver-input.ts';
import type { CandidateTable, FeatureWeight } from '../doc/run.ts';
import { tallyDocument, type ScoreOptions, type Tally } from '../eval/metrics/score.ts';
import type { DetectorModel } from '../lang/en/detector/model.ts';
import { profileMentions } from '../lang/en/mentions/profile.ts';
import { CATAPHOR_PART } from '../resolve/classifier-parts.ts';
import { labelExample, requireKey, type Example } from '../resolve/example.ts';
import { usesGivenSyntax } from '../resolve/model-language.ts';
import { partKey, type PartSpec } from '../resolve/parts.ts';
import {
  prepareMentions,
  preparePassage,
  resourcesIn,
  type InputOptions,
} from '../resolve/prepare.ts';
import type { Recipe } from '../resolve/recipe.ts';
import { decode, forModel, scoreDocument } from '../resolve/resolve.ts';
import type { ResolverModel } from '../resolve/resolver.ts';
import type { Resources } from '../resolve/resources.ts';
import { layerOfLinks } from '../resolve/run-layer.ts';
import { partsOf, traitsOf } from '../resolve/systems.ts';
import { trainOwnDetector, trainPart } from '../resolve/train.ts';
import type { ProgressListener } from '../util/progress.ts';
import { remembered } from '../util/values.ts';
import {
  binBestCandidates,
  countLinks,
  heaviestWeights,
  type BinTotals,
  type LinkCounts,
} from './breakdowns.ts';

/** Plain data. Its output depends on nothing else, so any worker may run it at any time. */
export type Task = PretrainedTask | ParseTask | DetectorTask | LabelTask | TrainTask | EvaluateTask;

export interface TaskOutputs {
  pretrained: Pick<ResolverModel, 'mentionRule' | 'trainedOn' | 'fingerprints'>;
  parse: readonly Chunked<Document>[];
  detector: DetectorModel;
  label: readonly Chunked<Example>[];
  train: { readonly part: object; readonly heaviest: readonly FeatureWeight[] };
  /** One for each recipe. */
  evaluate: readonly (readonly DocumentOutcome[] | Failure)[];
}

export interface Executor {
  /** How many tasks it runs at once. */
  readonly size: number;
  run(task: Task, onProgress: ProgressListener): Promise<unknown>;
}

/** Such tasks had best all go to one worker, which loads the encoder once and reads each text once. */
export function needsEncoder(task: Task): boolean {
  return task.kind === 'evaluate' && traitsOf(task.recipes[0]).draft !== undefined;
}

/** Asks a shipped model what it was trained on, and how it finds mentions. */
interface PretrainedTask {
  readonly kind: 'pretrained';
  readonly model: string;
}

/** Gives each document the syntax that the experiment asks for. */
interface ParseTask {
  readonly kind: 'parse';
  readonly version: string;
  readonly documents: readonly { readonly slot: number; readonly document: Document }[];
  readonly syntax: InputOptions['syntax'];
}

interface DetectorTask {
  readonly kind: 'detector';
  readonly documents: readonly Chunked<Document>[];
  readonly syntax: InputOptions['syntax'];
  readonly seed: number;
}

/** Finds each document's mentions, and lays the answers beside them. */
interface LabelTask {
  readonly kind: 'label';
  readonly version: string;
  readonly documents: readonly Chunked<Document>[];
  readonly input: InputOptions;
  readonly detector?: DetectorModel;
}

interface TrainTask {
  readonly kind: 'train';
  /** Any system that has the part. */
  readonly recipe: Recipe;
  readonly spec: PartSpec;
  readonly examples: readonly Chunked<Example>[];
  readonly seed: number;
}

/** Scores each document once, and decodes it by each recipe. */
interface EvaluateTask {
  readonly kind: 'evaluate';
  readonly recipes: readonly Recipe[];
  readonly trained: Pick<ResolverModel, 'parts' | 'language' | 'detector' | 'mentionRule'>;
  readonly input: InputOptions;
  readonly documents: readonly Chunked<Document>[];
  readonly examples: readonly Chunked<Example>[];
  readonly scoring: ScoreOptions;
}

export interface DocumentOutcome {
  readonly tally: Tally;
  readonly links: LinkCounts;
  readonly bins: BinTotals;
  readonly timedOut: boolean;
}

/** An error as plain data, since cloning one loses its name. */
type Failure = Pick<Error, 'name' | 'message'>;

/**
 * One document's value, as JSON. A blob is cloned by reference, so the page can hand a corpus to
 * any worker without copying it, or even holding it in its own heap.
 */
export interface Chunked<Value> {
  /** Names the document. */
  readonly slot: number;
  /** Names the step that made it. */
  readonly version: string;
  readonly blob: Blob;
  /** Never set: it only carries the type. */
  readonly value?: Value;
}

type Label = Pick<Chunked<unknown>, 'slot' | 'version'>;

/** Runs tasks in this thread: it is the command line's executor, and the inside of each worker. */
export class TaskRunner implements Executor {
  readonly size = 1;
  readonly #resources: Resources;
  readonly #examples = new ExampleStore();

  constructor(resources: Resources) {
    this.#resources = resources;
  }

  run(task: Task, onProgress: ProgressListener): Promise<TaskOutputs[Task['kind']]> {
    switch (task.kind) {
      case 'pretrained':
        return this.#describe(task);
      case 'parse':
        return this.#parse(task);
      case 'detector':
        return this.#trainDetector(task, onProgress);
      case 'label':
        return this.#label(task);
      case 'train':
        return this.#train(task, onProgress);
      case 'evaluate':
        return this.#evaluate(task, onProgress);
    }
  }

  async #describe({ model }: PretrainedTask): Promise<TaskOutputs['pretrained']> {
    const { mentionRule, trainedOn, fingerprints } = await this.#resources.model(model);
    return { mentionRule, trainedOn, fingerprints };
  }

  async #parse({ documents, syntax, version }: ParseTask): Promise<TaskOutputs['parse']> {
    const parcels: Chunked<Document>[] = [];
    for (const { slot, document } of documents) {
      const predictedSyntax = usesGivenSyntax(document, syntax)
        ? undefined
        : (await preparePassage(document, syntax, this.#resources)).syntax;
      parcels.push(packDocument({ slot, version }, { ...document, predictedSyntax }));
    }
    return parcels;
  }

  async #trainDetector(
    { documents, syntax, seed }: DetectorTask,
    onProgress: ProgressListener,
  ): Promise<TaskOutputs['detector']> {
    const opened: Document[] = [];
    const passages: ResolverInput[] = [];
    for (const parcel of documents) {
      const document = await unpackDocument(parcel);
      opened.push(document);
      passages.push(await preparePassage(document, syntax, this.#resources));
    }
    return trainOwnDetector(opened, passages, this.#resources, { seed, onProgress });
  }

  async #label({ documents, input, detector, version }: LabelTask): Promise<TaskOutputs['label']> {
    const resources = this.#resources;
    const parcels: Chunked<Example>[] = [];
    for (const parcel of documents) {
      const document = await unpackDocument(parcel);
      const passage = await preparePassage(document, input.syntax, resources);
      const text = await prepareMentions(document, passage, input.mentions, resources, detector);
      parcels.push(packExample({ slot: parcel.slot, version }, labelExample(document, text)));
    }
    return parcels;
  }

  async #train(
    { recipe, spec, examples, seed }: TrainTask,
    onProgress: ProgressListener,
  ): Promise<TaskOutputs['train']> {
    const opened: Example[] = [];
    for (const parcel of examples) opened.push(await this.#examples.open(parcel));
    const plan = [...partsOf(recipe), CATAPHOR_PART].find(
      (each) => partKey(each.spec) === partKey(spec),
    )!;
    const trained = await trainPart(plan, opened, this.#resources, { seed, onProgress });
    return { part: trained.part, heaviest: heaviestWeights(trained) };
  }

  async #evaluate(
    { recipes, trained, input, documents, examples, scoring }: EvaluateTask,
    onProgress: ProgressListener,
  ): Promise<TaskOutputs['evaluate']> {
    const resources = this.#resources;
    const models = recipes.map((recipe): ResolverModel => ({
      ...trained,
      name: `${recipe.name} (Lab)`,
      recipe,
      trainedOn: [],
      fingerprints: [],
    }));
    const outcomes = recipes.map((): DocumentOutcome[] => []);
    const failures = new Map<number, Failure>();
    for (const [index, parcel] of documents.entries()) {
      onProgress({ stage: 'Testing', fraction: index / documents.length });
      const document = await unpackDocument(parcel);
      const key = { document, layer: requireKey(document) };
      const prepared = await this.#examples.open(examples[index]);
      const profiled = prepared.text;
      const first = await scoreDocument(document, models[0], resources, { ...input, profiled });
      const { mentions } = first.considered;
      // A resolver may have found mentions of its own.
      const example =
        mentions === profiled.mentions
          ? prepared
          : labelExample(
              document,
              profileMentions(
                profiled.passage,
                mentions,
                await resourcesIn(trained, resources).nouns(),
              ),
            );
      const binsOf = remembered((table: CandidateTable) =>
        binBestCandidates(table, example.entity),
      );

      for (const [at, model] of models.entries()) {
        if (failures.has(at)) continue;
        try {
          const scored = at === 0 ? first : await forModel(first, model, resources);
          const { run, links } = await decode(scored, resources);
          outcomes[at].push({
            tally: tallyDocument(key, { document, layer: run.layer }, scoring),
            links: countLinks(example, layerOfLinks(model.name, mentions, links), links),
            bins: binsOf(scored.considered.scores.links),
            timedOut: run.solver?.optimal === false,
          });
        } catch (error) {
          const { name, message } = error instanceof Error ? error : new Error(String(error));
          failures.set(at, { name, message });
        }
      }
    }
    return outcomes.map((outcome, at) => failures.get(at) ?? outcome);
  }
}

function packDocument(label: Label, document: Document): Chunked<Document> {
  return { ...label, blob: new Blob([JSON.stringify(document)]) };
}

async function unpackDocument({ blob }: Chunked<Document>): Promise<Document> {
  return JSON.parse(await blob.text());
}

function packExample(label: Label, example: Example): Chunked<Example> {
  const entityTypes = [...example.entityTypes].filter(([, type]) => type !== undefined);
  const plain = { ...example, entity: [...example.entity], entityTypes };
  return { ...label, blob: new Blob([JSON.stringify(plain)]) };
}

/** A worker's unpacked examples: one version of each document, however many folds there are. */
class ExampleStore {
  readonly #slots = new Map<number, { version: string; example: Promise<Example> }>();

  open({ slot, version, blob }: Chunked<Example>): Promise<Example> {
    const held = this.#slots.get(slot);
    if (held?.version === version) return held.example;
    const example = unpackExample(blob);
    this.#slots.set(slot, { version, example });
    return example;
  }
}

async function unpackExample(blob: Blob): Promise<Example> {
  const plain = JSON.parse(await blob.text());
  const entity = Int32Array.from(plain.entity);
  return { ...plain, entity, entityTypes: new Map(plain.entityTypes) };
}
