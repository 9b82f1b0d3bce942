// Adapts a model to a user's annotation. A trial on part of the data first measures whether that
// helps.
import { firstSentences, type Document } from '../doc/document.ts';
import type { Layer } from '../doc/layer.ts';
import type { InputOptions } from '../doc/run.ts';
import { hullOf } from '../doc/span.ts';
import { decidedLayer } from '../eval/agreement/decided-layer.ts';
import { scoresOf, tallyDocument, type Tally } from '../eval/metrics/score.ts';
import { UserError } from '../util/input-error.ts';
import { sum } from '../util/lists.ts';
import type { AdaptingReport } from './adapting-report.ts';
import { requireKey } from './example.ts';
import { mentionRuleOf } from './mention-rule.ts';
import { checkModel, fingerprintOf, type ResolverModel } from './model.ts';
import { refuseToAdapt } from './model-language.ts';
import { resolveDocument } from './resolve.ts';
import { jobWithin, nextStep, type Job, type Resources } from './resolver.ts';
import { isAdaptable, methodOf, recipeOf, SHIPPED_MODELS } from './systems.ts';
import { annotatedAmong, type TrainOptions } from './train.ts';

/** The trial leaves out one part in this many. */
const HELD_OUT_SHARE = 4;
/** With fewer mentions than this, neither the trial nor its score would mean anything. */
const LEAST_MENTIONS = 40;

/** A document of which only the tokens from `from` on are scored. */
interface HeldOut {
  readonly document: Document;
  readonly from: number;
}

export interface Adapted {
  readonly model: ResolverModel;
  readonly report: AdaptingReport;
}

/**
 * Runs the trial, and returns a model that has learnt from all the documents, held-out ones too.
 */
export async function adaptModel(
  documents: readonly Document[],
  base: ResolverModel,
  resources: Resources,
  { name, input, seed, ...job }: TrainOptions,
): Promise<Adapted> {
  const { adapt } = methodOf(base.recipe);
  if (!adapt) {
    const names = SHIPPED_MODELS.flatMap((each) =>
      isAdaptable(recipeOf(each.name)) ? each.name : [],
    );
    throw new UserError(`“${base.name}” cannot be adapted. These can: ${names.join(', ')}.`);
  }
  await checkModel(base);
  const given = annotatedAmong(documents);
  refuseToAdapt(given, base);
  const annotated = given.flatMap((document) => asFarAsReviewed(document) ?? []);
  const keys = annotated.map(requireKey);
  const mentions = sum(keys, (key) => key.mentions.length);
  if (mentions < LEAST_MENTIONS) {
    const isCut = given.some((document) => !annotated.includes(document));
    throw new UserError(
      `Adapting needs at least ${LEAST_MENTIONS} annotated mentions, and these documents have ${mentions}` +
        `${isCut ? ' before their first unreviewed suggestions' : ''}.`,
    );
  }
  const texts = annotated.map(asFarAsAnnotated);
  const { learnt, heldOut } = holdOut(texts);
  const hasSingletons = mentionRuleOf(keys) === undefined;
  const { candidateFrom = 0.5, singletonFrom = 0.5 } = base.mentionRule ?? {};
  const mentionRule = hasSingletons ? { candidateFrom, singletonFrom } : { candidateFrom };

  const adaptTo = async (
    some: readonly Document[],
    stage: string,
    part: Job,
  ): Promise<ResolverModel> => ({
    ...base,
    ...(await adapt(base, some, resources, { ...part, seed, stage, hasSingletons })),
    name,
    mentionRule,
  });
  const scored = (model: ResolverModel, part: Job): Promise<AdaptingReport['after']> =>
    scoreHeldOut(heldOut, model, resources, { ...part, ...input, hasSingletons });

  const trial = await adaptTo(learnt, 'A trial, without the held-out text', jobWithin(job, 0, 0.5));
  const before = await scored(base, jobWithin(job, 0.5, 0.65));
  const after = await scored(trial, jobWithin(job, 0.65, 0.7));
  const model = await adaptTo(texts, 'Adapting to all the text', jobWithin(job, 0.7, 1));
  const ids = annotated.map(({ id }) => id);
  return {
    model: {
      ...model,
      trainedOn: [...new Set([...base.trainedOn, ...ids])],
      adaptedTo: [...new Set([...(base.adaptedTo ?? []), ...ids])],
      fingerprints: [...new Set([...base.fingerprints, ...annotated.map(fingerprintOf)])],
    },
    report: {
      base: base.name,
      before,
      after,
      heldOutWords: sum(heldOut, ({ document, from }) => document.tokens.length - from),
      hasSingletons,
      wasSeen: annotated.some((document) => base.fingerprints.includes(fingerprintOf(document))),
    },
  };
}

/**
 * Cuts a document off before the first sentence with an unreviewed suggestion. Merely leaving the
 * suggestion out would teach that it is not a mention.
 */
function asFarAsReviewed(document: Document): Document | undefined {
  const key = requireKey(document);
  const decided = decidedLayer(key);
  if (decided === key) return document;
  const first = key.mentions
    .filter(({ suggested }) => suggested)
    .reduce((start, { spans }) => Math.min(start, hullOf(spans).start), Infinity);
  const sentence = document.sentences.find(({ end }) => first < end);
  const layer = decided && between(decided, 0, sentence?.start ?? Infinity);
  return layer?.mentions.length ? { ...document, layers: [layer] } : undefined;
}

/**
 * Cuts off the text after a person's last mention, which would teach that nothing in it is a
 * mention.
 */
function asFarAsAnnotated(document: Document): Document {
  const { mentions } = requireKey(document);
  const last = mentions.reduce((end, { spans }) => Math.max(end, hullOf(spans).end), 0);
  return upTo(document, last);
}

/** The sentences that start before a token, with their part of the key. */
function upTo(document: Document, token: number): Document {
  const length = document.sentences.findLast(({ start }) => start < token)!.end;
  if (length === document.tokens.length) return document;
  return {
    ...firstSentences(document, length),
    layers: [between(requireKey(document), 0, length)],
  };
}

function between(layer: Layer, from: number, to: number): Layer {
  const mentions = layer.mentions.filter(({ spans }) => {
    const { start, end } = hullOf(spans);
    return start >= from && end <= to;
  });
  return { ...layer, mentions, links: [], cannotLinks: [], quotations: undefined };
}

/** Holds out whole documents if there are enough, and otherwise the end of each. */
function holdOut(texts: readonly Document[]): { learnt: Document[]; heldOut: HeldOut[] } {
  if (texts.length >= HELD_OUT_SHARE) {
    const isHeld = (_: Document, at: number): boolean => (at + 1) % HELD_OUT_SHARE === 0;
    return {
      learnt: texts.filter((text, at) => !isHeld(text, at)),
      heldOut: texts.filter(isHeld).map((document) => ({ document, from: 0 })),
    };
  }
  const learnt = texts.map((text) => upTo(text, text.tokens.length * (1 - 1 / HELD_OUT_SHARE)));
  const heldOut = texts
    .map((document, at) => ({ document, from: learnt[at].tokens.length }))
    .filter(({ document, from }) => from < document.tokens.length);
  if (heldOut.length > 0) return { learnt, heldOut };
  throw new UserError('Adapting needs a text of several sentences, so that some can be held out.');
}

async function scoreHeldOut(
  heldOut: readonly HeldOut[],
  model: ResolverModel,
  resources: Resources,
  { syntax, hasSingletons, ...job }: Job & InputOptions & { hasSingletons: boolean },
): Promise<AdaptingReport['after']> {
  const tallies: Record<InputOptions['mentions'], Tally[]> = { predicted: [], gold: [] };
  const quiet = { ...job, onProgress: undefined };
  for (const [index, { document, from }] of heldOut.entries()) {
    await nextStep(job, 'Scoring the held-out text', index / heldOut.length);
    for (const mentions of ['predicted', 'gold'] as const) {
      const run = await resolveDocument(document, model, resources, { mentions, syntax }, quiet);
      const [key, response] = [requireKey(document), run.layer].map((layer) => ({
        document,
        layer: between(layer, from, Infinity),
      }));
      const singletons = hasSingletons ? 'keep' : 'drop';
      tallies[mentions].push(tallyDocument(key, response, { singletons }));
    }
  }
  return { predicted: scoresOf(tallies.predicted).conll, gold: scoresOf(tallies.gold).conll };
}
