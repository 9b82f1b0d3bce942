// The one pipeline, behind the reader, assist, Search, Compare, the Lab, the stepper and the
// command: a resolver scores a document, and `decode` turns the scores into a run.
import type { Document } from '../doc/document.ts';
import type { CandidateTable, DecodeSettings, InputOptions, Run } from '../doc/run.ts';
import type { BareMention } from '../lang/en/mentions/profile.ts';
import { UserError } from '../util/input-error.ts';
import { noCataphors } from './cataphor-model.ts';
import { GuardedClusters, mustLinks, type Decisions } from './decisions.ts';
import { chosenSettings, decodeScores, joinsOf } from './decode.ts';
import { goldMentions } from './example.ts';
import { keptMentions, narrowJoins, narrowScores } from './mention-rule.ts';
import { checkModel, contentHashOf, fingerprintOf } from './model.ts';
import {
  languageMismatch,
  languageOfModel,
  missingParse,
  usesGivenSyntax,
} from './model-language.ts';
import { inputOf, resourcesIn } from './prepare.ts';
import type { Contest, LinkExplanation } from './reasons.ts';
import {
  checkpoint,
  nextStep,
  type Job,
  type Resolver,
  type ResolverInfo,
  type ResolverModel,
  type Resources,
  type Scored,
  type ScoreInput,
} from './resolver.ts';
import {
  layerOfLinks,
  markCataphors,
  restateLinks,
  topCandidates,
  withSpeech,
  withSplitAntecedents,
  withTypes,
} from './run-layer.ts';
import type { CataphorScores, ChosenLink, LinkScores } from './scores.ts';
import { isTrainable, methodOf, traitsOf } from './systems.ts';

/** The resolver for a model. It loads nothing until it is first asked to score. */
export function resolverOf(model: ResolverModel, resources: Resources): Resolver {
  const { name, recipe, mentionRule, fingerprints } = model;
  return {
    info: {
      id: name,
      get contentHash() {
        return contentHashOf(model);
      },
      language: languageOfModel(model),
      trainable: isTrainable(recipe),
      thresholds: chosenSettings(recipe),
      recipe,
      mentionRule,
      fingerprints,
    },
    async score(input, job = {}) {
      await checkpoint(job);
      await checkModel(model);
      return methodOf(recipe).score(model, input, resourcesIn(model, resources), job);
    },
  };
}

export type DocumentInput = InputOptions &
  Pick<ScoreInput, 'decisions' | 'profiled' | 'asFarAsRead'>;

/** All the slow work on one document. Decoding it again with other settings is quick. */
export interface ScoredDocument extends Shortlist {
  readonly documentId: string;
  readonly revision: number;
  readonly input: InputOptions;
  readonly decisions?: Decisions;
  /**
   * The scores as the resolver gave them, including the doubtful mentions that were then dropped.
   */
  readonly considered: Scored;
  readonly warnings: readonly string[];
}

/** The mentions that stay, numbered afresh as they are in a run. */
interface Shortlist {
  readonly info: ResolverInfo;
  readonly mentions: readonly BareMention[];
  readonly scores: LinkScores;
  readonly candidates: CandidateTable;
  readonly cataphors: CataphorScores;
  /** The indexes of the kept mentions among the considered ones. Absent if the model drops none. */
  readonly kept?: readonly number[];
  /** Like `Run.joins`, but indexed by the considered mentions. */
  readonly joins?: Int32Array;
}

export async function scoreDocument(
  document: Document,
  model: ResolverModel,
  resources: Resources,
  { mentions, syntax, decisions, profiled, asFarAsRead }: DocumentInput,
  job: Job = {},
): Promise<ScoredDocument> {
  const { info, score } = resolverOf(model, resources);
  const lack = missingParse(document, model, syntax);
  if (lack) throw new UserError(lack);
  const bare = inputOf(document, syntax);
  const given = mentions === 'gold' ? goldMentions(document) : undefined;
  const considered = await score(
    { ...bare, mentions: given, decisions, profiled, asFarAsRead },
    job,
  );
  await nextStep(job, 'Decoding', 0.95);

  const input: InputOptions = {
    mentions,
    syntax: usesGivenSyntax(document, syntax) ? 'given' : 'predicted',
  };
  const warnings: string[] = [];
  const mismatch = languageMismatch(document, model);
  if (mismatch) warnings.push(mismatch);
  if (info.fingerprints.includes(fingerprintOf(bare.text))) {
    warnings.push('The model was trained on this document, so the result flatters it.');
  }
  warnings.push(...(considered.warnings ?? []));
  const { id: documentId, revision } = document;
  const scored = { documentId, revision, input, decisions, considered, warnings };
  return { ...scored, ...(await shortlist(scored, info, resources)) };
}

/** Reuses the scores for another model that differs only in how it decodes. */
export async function forModel(
  scored: ScoredDocument,
  model: ResolverModel,
  resources: Resources,
): Promise<ScoredDocument> {
  const considered = scored.considered.forRecipe?.(model.recipe) ?? scored.considered;
  const own = { ...scored, considered };
  return { ...own, ...(await shortlist(own, resolverOf(model, resources).info, resources)) };
}

/** Drops the doubtful mentions that get no link at the model's own thresholds. */
async function shortlist(
  { considered, input, decisions }: Pick<ScoredDocument, 'considered' | 'input' | 'decisions'>,
  info: ResolverInfo,
  resources: Resources,
): Promise<Shortlist> {
  const { decoder, unit } = traitsOf(info.recipe);
  const rule = input.mentions === 'predicted' ? info.mentionRule : undefined;
  const guard = guardFor(considered.mentions, considered.scores, decisions);
  const { links } =
    rule || unit !== 'mention'
      ? await decodeScores(considered.scores, decoder, info.thresholds, resources, guard)
      : { links: [] };
  const kept = rule && keptMentions(considered.mentions, links, rule);
  const mentions = kept?.map((at) => considered.mentions[at]) ?? considered.mentions;
  const scores = kept ? narrowScores(considered.scores, kept) : considered.scores;
  return {
    info,
    mentions,
    scores,
    candidates: topCandidates(scores.links),
    cataphors: considered.cataphors?.(kept) ?? noCataphors(mentions.length),
    kept,
    joins: unit === 'mention' ? undefined : joinsOf(links, considered.mentions.length),
  };
}

function guardFor(
  mentions: readonly BareMention[],
  { contrasts }: LinkScores,
  decisions?: Decisions,
): GuardedClusters | undefined {
  return (decisions ?? contrasts) && new GuardedClusters(mentions, decisions, contrasts);
}

const TIMED_OUT = 'The solver ran out of time: this is the best valid answer that it found.';

/** Makes the run. `links` are the decoder's own choices, among the considered mentions. */
export async function decode(
  scored: ScoredDocument,
  resources: Resources,
  chosen?: Partial<DecodeSettings>,
): Promise<{ run: Run; links: ChosenLink[] }> {
  const { info, mentions, scores, cataphors, decisions, kept, joins, warnings } = scored;
  const { syntax, types, readSoFar } = scored.considered;
  const { decoder, gate } = traitsOf(info.recipe);
  const settings = chosenSettings(info.thresholds, chosen);
  const guard = guardFor(mentions, scores, decisions);
  const { links, solver } = await decodeScores(scores, decoder, settings, resources, guard);
  const all = decisions ? [...mustLinks(mentions, decisions), ...links] : links;
  const placeOf = (mention: number): number => kept?.[mention] ?? mention;
  const chained = withSplitAntecedents(layerOfLinks(info.id, mentions, all), scores.gatherings);
  const typed = types ? withTypes(chained, (mention) => types[placeOf(mention)]) : chained;
  const marked = markCataphors(withSpeech(typed, scores.speech), cataphors);
  const run: Run = {
    documentId: scored.documentId,
    revision: scored.revision,
    model: info.id,
    modelHash: info.contentHash,
    system: info.recipe.name,
    recipe: info.recipe,
    input: scored.input,
    settings,
    layer: scores.fronting && syntax ? restateLinks(marked, syntax, cataphors) : marked,
    predictedSyntax: scored.input.syntax === 'predicted' ? syntax : undefined,
    candidates: guard?.withoutRefused(scored.candidates) ?? scored.candidates,
    newEntity: scores.newEntity,
    joins: joins && kept ? narrowJoins(joins, kept) : joins,
    cataphor: cataphors.probability,
    cataphorKinds: cataphors.kinds,
    permit: gate === 'permit' ? scores.gate : undefined,
    solver,
    readSoFar,
    warnings: solver?.optimal === false ? [...warnings, TIMED_OUT] : warnings,
  };
  return {
    run,
    links: links.map((link) => ({ ...link, from: placeOf(link.from), to: placeOf(link.to) })),
  };
}

export async function decodeDocument(
  scored: ScoredDocument,
  resources: Resources,
  chosen?: Partial<DecodeSettings>,
): Promise<Run> {
  return (await decode(scored, resources, chosen)).run;
}

export async function resolveDocument(
  document: Document,
  model: ResolverModel,
  resources: Resources,
  input: InputOptions,
  job?: Job,
): Promise<Run> {
  return decodeDocument(await scoreDocument(document, model, resources, input, job), resources);
}

/** A weight below this is only rounding. */
const LEAST_WEIGHT = 1e-5;

/** Why one of a run's mentions prefers a candidate to its rival, or does not. */
export function explainLink(
  { considered, kept }: Pick<ScoredDocument, 'considered' | 'kept'>,
  { from, to, rival }: Contest,
): LinkExplanation {
  const placeOf = (mention: number): number => kept?.[mention] ?? mention;
  const explanation = considered.explainLink?.({
    from: placeOf(from),
    to: placeOf(to),
    rival: rival === undefined ? undefined : placeOf(rival),
  });
  const reasons = (explanation?.reasons ?? [])
    .filter(({ weight }) => Math.abs(weight) > LEAST_WEIGHT)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  return { ...explanation, reasons };
}
