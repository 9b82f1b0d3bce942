// Trains a model of any method: prepares the examples, then trains each part that its recipe needs.
import { keyLayer, type Document } from '../doc/document.ts';
import type { ResolverInput } from '../doc/resolver-input.ts';
import { hullOf } from '../doc/span.ts';
import type { DetectorModel } from '../lang/en/detector/model.ts';
import { trainDetector } from '../lang/en/detector/train.ts';
import { isReadAsEnglish } from '../lang/en/lexicon/lexicon.ts';
import { UserError } from '../util/input-error.ts';
import { progressWithin } from '../util/progress.ts';
import { CATAPHOR_PART } from './classifier-parts.ts';
import { goldMentions, labelExample, type Example } from './example.ts';
import { mentionRuleOf } from './mention-rule.ts';
import { fingerprintOf, type ResolverModel } from './model.ts';
import { trainingLanguage } from './model-language.ts';
import { partKey } from './parts.ts';
import { prepareMentions, preparePassage, resourcesIn, type InputOptions } from './prepare.ts';
import type { Recipe } from './recipe.ts';
import { nextStep, type Job, type PartPlan, type TrainedPart } from './resolver.ts';
import type { Resources } from './resources.ts';
import { partsOf } from './systems.ts';

export interface TrainOptions extends Job {
  readonly name: string;
  readonly input: InputOptions;
  readonly seed: number;
}

/** With fewer mentions than this, the shipped detector serves better than a new one. */
export const DETECTOR_MIN_MENTIONS = 5000;

export async function trainModel(
  documents: readonly Document[],
  recipe: Recipe,
  resources: Resources,
  options: TrainOptions,
): Promise<ResolverModel> {
  const given = annotatedAmong(documents);
  const language = trainingLanguage(given, options.input.syntax);
  const annotated = given.map((document) => ({ ...document, language }));
  const { examples, detector } = await prepareExamples(annotated, resources, {
    ...options,
    onProgress: progressWithin(options.onProgress, 0, 0.3),
  });

  const parts: Record<string, object> = {};
  const training = progressWithin(options.onProgress, 0.3, 1);
  const plans = plansIn(language, recipe);
  for (const [index, plan] of plans.entries()) {
    const onProgress = progressWithin(training, index / plans.length, (index + 1) / plans.length);
    const trained = await trainPart(plan, examples, resources, { ...options, onProgress });
    parts[partKey(plan.spec)] = trained.part;
  }
  return {
    name: options.name,
    recipe,
    parts,
    language,
    detector,
    mentionRule: mentionRuleOf(
      annotated.flatMap((document) => keyLayer(document) ?? []),
      language,
    ),
    trainedOn: annotated.map(({ id }) => id),
    fingerprints: annotated.map(fingerprintOf),
  };
}

/** The shipped cataphor classifier is English, so a model of another language needs its own. */
export function plansIn(language: string, recipe: Recipe): PartPlan[] {
  const plans = partsOf(recipe);
  const isServed = language === 'en' || plans.length === 0 || plans.includes(CATAPHOR_PART);
  return isServed ? plans : [...plans, CATAPHOR_PART];
}

export function annotatedAmong(documents: readonly Document[]): Document[] {
  const annotated = documents.filter((document) => keyLayer(document)?.mentions.length);
  if (annotated.length > 0) return annotated;
  throw new UserError('None of these documents has annotated mentions to learn from.');
}

export async function trainPart(
  plan: PartPlan,
  examples: readonly Example[],
  resources: Resources,
  { seed, ...job }: Omit<TrainOptions, 'name' | 'input'>,
): Promise<TrainedPart> {
  const stage = `Training the ${plan.title}`;
  await nextStep(job, stage, 0);
  return plan.train(examples, {
    resources: resourcesIn(examples[0]?.text.passage ?? {}, resources),
    seed,
    onIteration: (iteration, value, fraction) =>
      job.onProgress?.({ stage, fraction, loss: { iteration, value } }),
  });
}

/**
 * Parses and labels annotated documents, which are read as English unless they state another
 * language. It may train a detector first.
 */
export async function prepareExamples(
  documents: readonly Document[],
  resources: Resources,
  { input, seed, ...job }: Omit<TrainOptions, 'name'>,
): Promise<{ examples: Example[]; detector?: DetectorModel }> {
  const passages: ResolverInput[] = [];
  for (const [index, document] of documents.entries()) {
    await nextStep(job, 'Preparing documents', (0.3 * index) / documents.length);
    passages.push(await preparePassage(document, input.syntax, resources));
  }

  const detector = needsOwnDetector(documents, input, documents[0]?.language)
    ? await trainOwnDetector(documents, passages, resources, {
        seed,
        onProgress: progressWithin(job.onProgress, 0.3, 1),
      })
    : undefined;

  const examples: Example[] = [];
  for (const [index, document] of documents.entries()) {
    const passage = passages[index];
    const text = await prepareMentions(document, passage, input.mentions, resources, detector);
    examples.push(labelExample(document, text));
  }
  return { examples, detector };
}

/** Whether a model trained on these documents also gets a detector trained on them. */
export function needsOwnDetector(
  documents: readonly Document[],
  input: InputOptions,
  language?: string,
): boolean {
  // Outside English there is no shipped detector, so the model always needs its own.
  if (!isReadAsEnglish({ language })) return documents.length > 0;
  if (input.mentions === 'gold') return false;
  let count = 0;
  for (const document of documents) {
    count += goldMentions(document).length;
    if (count >= DETECTOR_MIN_MENTIONS) return true;
  }
  return false;
}

/** `passages` are those of the documents, in their order. */
export async function trainOwnDetector(
  documents: readonly Document[],
  passages: readonly ResolverInput[],
  resources: Resources,
  options: Pick<TrainOptions, 'seed' | 'onProgress'>,
): Promise<DetectorModel> {
  const annotated = documents.map((document, index) => ({
    passage: passages[index],
    mentions: goldMentions(document).map(({ spans }) => hullOf(spans)),
  }));
  return trainDetector(annotated, await resourcesIn(passages[0], resources).lexicon(), options);
}
