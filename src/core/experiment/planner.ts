// Turns rows into steps, and shares each step between all the rows that need it.
import type { Document } from '../doc/document.ts';
import { languageName } from '../lang/language.ts';
import { requireKey, type Example } from '../resolve/example.ts';
import { mentionRuleOf, type MentionRule } from '../resolve/mention-rule.ts';
import { trainingLanguage } from '../resolve/model-language.ts';
import { partKey, type Parts } from '../resolve/parts.ts';
import type { Recipe } from '../resolve/recipe.ts';
import type { PartPlan } from '../resolve/resolver.ts';
import { partsOf, traitsOf } from '../resolve/systems.ts';
import { needsOwnDetector, plansIn } from '../resolve/train.ts';
import { UserError } from '../util/input-error.ts';
import { batchesOf, essentialsOf, mentionsIn } from './batches.ts';
import { listOf, stampOf } from './data.ts';
import type { Settings } from './experiment.ts';
import type { OutputOf, Step } from './scheduler.ts';
import type { Chunked, DocumentOutcome } from './task-runner.ts';

/** What an experiment's cache holds for one set of documents. */
export interface Shelf {
  /** By step key. */
  readonly values: Map<string, unknown>;
  /** What step keys call each document. */
  readonly numbers: ReadonlyMap<Document, number>;
}

/** A value that can be read once some steps are done. */
export interface Planned<Value> {
  readonly needs: readonly Step[];
  readonly read: (outputOf: OutputOf) => Value;
}

/** What a system is trained and tested on. The detector, if any, is that of the whole fold. */
export interface Trial {
  readonly train: readonly Document[];
  readonly test: readonly Document[];
  readonly detector?: Step<'detector'>;
}

/** Writes the steps of an experiment, handing out the same step whenever the work is the same. */
export class Planner {
  /** The language of the documents, and so of each model. */
  readonly language: string;
  readonly #settings: Settings;
  readonly #numbers: Shelf['numbers'];
  readonly #batches = new Map<Document, readonly Document[]>();
  readonly #steps = new Map<string, Step>();
  readonly #rules = new Map<string, MentionRule | undefined>();
  readonly #tests = new Map<string, SharedTest>();

  constructor(settings: Settings, numbers: Shelf['numbers']) {
    this.#settings = settings;
    this.#numbers = numbers;
    this.language = trainingLanguage([...numbers.keys()], settings.input.syntax);
    for (const batch of batchesOf([...numbers.keys()])) {
      for (const document of batch) this.#batches.set(document, batch);
    }
  }

  /** None if the mentions are given, or the shipped detector serves. */
  detector(train: readonly Document[]): Step<'detector'> | undefined {
    const { input, seed } = this.#settings;
    if (!needsOwnDetector(train, input, this.language)) return undefined;
    const { syntax } = input;
    const parsed = this.#parsed(train);
    return this.#once(['detector', syntax, seed, this.#nameOf(train)], () => ({
      kind: 'detector',
      stage: 'Training the mention detector',
      cost: 40 * mentionsIn(train),
      needs: parsed.needs,
      task: (outputOf) => ({ kind: 'detector', documents: parsed.read(outputOf), syntax, seed }),
    }));
  }

  /** None for a system that the experiment trains itself. */
  pretrained(recipe: Recipe): Step<'pretrained'> | undefined {
    const model = traitsOf(recipe).pretrained;
    if (model === undefined) return undefined;
    if (this.language !== 'en') {
      throw new UserError(
        `This system comes trained on English, and these documents are in ${languageName(this.language)}.`,
      );
    }
    return this.#once(['pretrained', model], () => ({
      kind: 'pretrained',
      stage: `Loading ${model}`,
      cost: 0,
      needs: [],
      task: () => ({ kind: 'pretrained', model }),
    }));
  }

  part(recipe: Recipe, { spec, title, cost }: PartPlan, { train, detector }: Trial): Step<'train'> {
    if (train.length === 0) throw new UserError('No training document has annotated mentions.');
    const { input, seed } = this.#settings;
    const source = [input.mentions, input.syntax, detector?.key, this.#nameOf(train)];
    return this.#once(['train', partKey(spec), seed, ...source], () => {
      const examples = this.#examples(train, detector);
      return {
        kind: 'train',
        stage: `Training the ${title}`,
        cost: cost * mentionsIn(train),
        needs: examples.needs,
        task: (outputOf) => ({
          kind: 'train',
          recipe,
          spec,
          examples: examples.read(outputOf),
          seed,
        }),
      };
    });
  }

  parts(recipe: Recipe, trial: Trial): Planned<Parts> {
    const steps = plansIn(this.language, recipe).map(
      (plan) => [partKey(plan.spec), this.part(recipe, plan, trial)] as const,
    );
    return {
      needs: steps.map(([, step]) => step),
      read: (outputOf) =>
        Object.fromEntries(steps.map(([key, step]) => [key, outputOf(step).part])),
    };
  }

  /** The rule that `trainModel` gives a model of these documents. */
  mentionRule({ train }: Trial): MentionRule | undefined {
    const name = this.#nameOf(train);
    if (!this.#rules.has(name))
      this.#rules.set(name, mentionRuleOf(train.map(requireKey), this.language));
    return this.#rules.get(name);
  }

  /** `tuned` stands in for the recipe once it is known, and must have the same parts. */
  outcomes(recipe: Recipe, trial: Trial, tuned?: Planned<Recipe>): Planned<DocumentOutcome[]> {
    const data = [this.#nameOf(trial.train), this.#nameOf(trial.test), trial.detector?.key];
    const key = [scoringKey(recipe), ...data].join('|');
    const isAlone = tuned !== undefined || isSlowToDecode(recipe);
    const test = (!isAlone && this.#tests.get(key)) || this.#test(recipe, trial, tuned?.needs);
    if (!isAlone) this.#tests.set(key, test);

    const place = test.recipes.push(tuned?.read ?? (() => recipe)) - 1;
    const read = (outputOf: OutputOf): DocumentOutcome[] =>
      test.steps.flatMap((step) => {
        const outcomes = outputOf(step)[place];
        if ('message' in outcomes) throw Object.assign(new Error(), outcomes);
        return outcomes;
      });
    return { needs: test.steps, read };
  }

  #test(recipe: Recipe, trial: Trial, alsoNeeds: readonly Step[] = []): SharedTest {
    const recipes: SharedTest['recipes'] = [];
    const parts = this.parts(recipe, trial);
    const pretrained = this.pretrained(recipe);
    const mentionRuleFor = (outputOf: OutputOf): MentionRule | undefined => {
      if (!pretrained) return this.mentionRule(trial);
      refuseSeen(trial.test, outputOf(pretrained).fingerprints);
      return outputOf(pretrained).mentionRule;
    };
    const steps = batchesOf(trial.test).map((batch): Step<'evaluate'> => {
      const parsed = this.#parsed(batch);
      const examples = this.#examples(batch, trial.detector);
      return {
        kind: 'evaluate',
        stage: `Testing ${recipe.name}`,
        cost: (pretrained || isSlowToDecode(recipe) ? 100 : 2) * mentionsIn(batch),
        needs: [
          ...parts.needs,
          ...parsed.needs,
          ...examples.needs,
          ...alsoNeeds,
          ...(trial.detector ? [trial.detector] : []),
          ...(pretrained ? [pretrained] : []),
        ],
        task: (outputOf) => ({
          kind: 'evaluate',
          recipes: recipes.map((read) => read(outputOf)),
          trained: {
            parts: parts.read(outputOf),
            language: this.language,
            detector: trial.detector && outputOf(trial.detector),
            mentionRule: mentionRuleFor(outputOf),
          },
          input: this.#settings.input,
          documents: parsed.read(outputOf),
          examples: examples.read(outputOf),
          scoring: this.#settings.scoring,
        }),
      };
    });
    return { recipes, steps };
  }

  #parsed(documents: readonly Document[]): Planned<Chunked<Document>[]> {
    const { syntax } = this.#settings.input;
    return this.#gather(documents, (batch) =>
      this.#once(['parse', syntax, this.#nameOf(batch)], (version) => ({
        kind: 'parse',
        stage: 'Preparing documents',
        cost: (syntax === 'predicted' ? 10 : 0.3) * mentionsIn(batch),
        needs: [],
        task: () => ({
          kind: 'parse',
          version,
          syntax,
          documents: batch.map((each) => ({
            slot: this.#numbers.get(each)!,
            document: { ...essentialsOf(each), language: this.language },
          })),
        }),
      })),
    );
  }

  #examples(
    documents: readonly Document[],
    detector: Trial['detector'],
  ): Planned<Chunked<Example>[]> {
    const { input } = this.#settings;
    const source = [input.mentions, input.syntax, detector?.key];
    return this.#gather(documents, (batch) =>
      this.#once(['label', ...source, this.#nameOf(batch)], (version) => {
        const parsed = this.#parsed(batch);
        return {
          kind: 'label',
          stage: 'Finding mentions',
          cost: (input.mentions === 'predicted' ? 5 : 0.5) * mentionsIn(batch),
          needs: detector ? [...parsed.needs, detector] : parsed.needs,
          task: (outputOf) => ({
            kind: 'label',
            version,
            input,
            documents: parsed.read(outputOf),
            detector: detector && outputOf(detector),
          }),
        };
      }),
    );
  }

  /** Steps work on whole batches. This picks the results for these documents out of them. */
  #gather<Kind extends 'parse' | 'label', Value>(
    documents: readonly Document[],
    stepOf: (batch: readonly Document[]) => Step<Kind>,
  ): Planned<Chunked<Value>[]> {
    const batches = documents.map((document) => this.#batches.get(document)!);
    const steps = new Map([...new Set(batches)].map((batch) => [batch, stepOf(batch)]));
    return {
      needs: [...steps.values()],
      read: (outputOf) =>
        batches.map(
          (batch, at) =>
            outputOf(steps.get(batch)!)[batch.indexOf(documents[at])] as Chunked<Value>,
        ),
    };
  }

  #once<Kind extends Step['kind']>(
    names: readonly unknown[],
    make: (key: string) => Step<Kind>,
  ): Step<Kind> {
    const key = names.join('|');
    if (!this.#steps.has(key)) this.#steps.set(key, { ...make(key), key });
    return this.#steps.get(key) as Step<Kind>;
  }

  #nameOf(documents: readonly Document[]): string {
    return documents.map((document) => this.#numbers.get(document)).join();
  }
}

/** The recipes that decode one set of scores. Rows join the list while they are planned. */
interface SharedTest {
  readonly recipes: ((outputOf: OutputOf) => Recipe)[];
  readonly steps: readonly Step<'evaluate'>[];
}

/** Equal only for recipes with the same scores. A ranker's depend even on its threshold. */
function scoringKey(recipe: Recipe): string {
  const scoring = { ...(traitsOf(recipe).scoring ?? recipe), name: '', summary: '' };
  return JSON.stringify([scoring, partsOf(recipe).map(({ spec }) => partKey(spec))]);
}

/**
 * A row with a slow decoder is tested apart, so that it holds up no other. The transformer's rows
 * are not, since scoring the documents again would be slower still.
 */
function isSlowToDecode(recipe: Recipe): boolean {
  const { decoder, draft } = traitsOf(recipe);
  return decoder.kind === 'ilp' && decoder.transitivity && draft === undefined;
}

/** No split or fold can hold a document out from a model that came trained on it. */
function refuseSeen(tested: readonly Document[], fingerprints: readonly number[]): void {
  const learnt = new Set(fingerprints);
  const seen = tested.filter((document) => learnt.has(stampOf(document).fingerprint));
  if (seen.length === 0) return;
  throw new UserError(
    `This system comes trained on ${listOf(seen)}, so its scores there would not be held out. ` +
      'Test and tune it on other documents, such as a dev set.',
  );
}
