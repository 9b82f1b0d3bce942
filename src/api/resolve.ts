// The library's resolving, and the chains, links and quotations that it gives.
import { checkLanguage } from '../cli/flags.ts';
import { nodeResources, openFastModel, openModel } from '../cli/resources.ts';
import type { ChainLink } from '../core/doc/chain-link.ts';
import { responseLayer, textOf, type Document } from '../core/doc/document.ts';
import { entityName } from '../core/doc/entity-name.ts';
import {
  chainsOf,
  type EntityId,
  type Layer,
  type Mention,
  type Quotation,
} from '../core/doc/layer.ts';
import { recordOfRun, type Run } from '../core/doc/run.ts';
import { hullOf, type Span } from '../core/doc/span.ts';
import { partiesOf } from '../core/doc/speech.ts';
import { decidedDocuments } from '../core/eval/agreement/decided-layer.ts';
import { chainLinks } from '../core/lang/generic/links.ts';
import type { ResolverModel } from '../core/resolve/model.ts';
import { languageMismatch } from '../core/resolve/model-language.ts';
import { resolveDocument } from '../core/resolve/resolve.ts';
import { DEFAULT_MODEL } from '../core/resolve/systems.ts';
import { UserError } from '../core/util/input-error.ts';
import type { Progress } from '../core/util/progress.ts';
import { checkDocument, oneOf } from './checks.ts';
import { read } from './documents.ts';
import type { ShippedModel } from '../core/resolve/recipe.ts';
import { SHIPPED_MODELS as SHIPPED } from '../core/resolve/systems.ts';

// Declared here, so that the library's declarations leave out those of the resolvers.
export const SHIPPED_MODELS: readonly ShippedModel[] = SHIPPED;

interface Words {
  readonly text: string;
  /** The offset in the document's text, as `String.slice` takes it. */
  readonly start: number;
  readonly end: number;
}

/** A mention with its words. */
export interface ChainMention extends Mention, Words {}

/** An entity that speaks, or is spoken to. */
export interface Participant {
  /** The entity's id, which is the `entity` of each of its mentions. */
  readonly entity: EntityId;
  /** The entity's index in the list that `chains` returns. */
  readonly chain: number;
  readonly name: string;
}

/** A quotation with its words, and with its speaker and addressees named. */
export interface Speech extends Omit<Quotation, 'speaker' | 'addressees'>, Words {
  /** Absent if the speaker is unknown. */
  readonly speaker?: Participant;
  readonly addressees: readonly Participant[];
}

/** A link from a mention to its antecedent or postcedent. */
export interface Link extends Omit<ChainLink, 'from' | 'to'> {
  readonly from: ChainMention;
  readonly to: ChainMention;
}

/** What `loadModel` returns. Its weights are not part of the interface. */
export interface Model {
  readonly name: string;
  readonly system: string;
}

export interface ResolveOptions {
  /** A shipped model's name, a model file's path, or a loaded model. The default is `general`. */
  readonly model?: string | Model;
  /** Uses the small, fast model of the same scheme in place of the transformer. */
  readonly fast?: boolean;
  /**
   * Whether to detect the mentions (the default), or to take those of the document's annotation.
   */
  readonly mentions?: 'predicted' | 'gold';
  /**
   * Whether to use the document's own trees where it has some (the default), or always the
   * parser's.
   */
  readonly syntax?: 'given' | 'predicted';
  /** A BCP 47 code, which overrules the document's own. */
  readonly language?: string;
  readonly onProgress?: (progress: Progress) => void;
}

/** A copy of a document, whose only layer is the prediction. */
export interface ResolvedDocument extends Document {
  /** The probabilities behind the layer, and any warnings. */
  readonly run: Run;
}

const resources = nodeResources();
const loaded = new WeakMap<Model, ResolverModel>();

/** Loads a shipped model by name, or a file from `postcedent train`, to use it many times. */
export async function loadModel(nameOrFile: string): Promise<Model> {
  const weights = await openModel(nameOrFile, resources);
  const model = { name: weights.name, system: weights.recipe.name };
  loaded.set(model, weights);
  return model;
}

/** Finds the chains, links and cataphors of a document, or of a string of plain text. */
export async function resolve(
  input: Document | string,
  options: ResolveOptions = {},
): Promise<ResolvedDocument> {
  const { model = DEFAULT_MODEL, fast = false, onProgress } = options;
  const mentions = oneOf('mentions', options.mentions, ['predicted', 'gold']) ?? 'predicted';
  const syntax = oneOf('syntax', options.syntax, ['given', 'predicted']) ?? 'given';
  const stated =
    options.language === undefined ? {} : { language: checkLanguage(options.language) };
  const document =
    typeof input === 'string'
      ? read(input, { format: 'text', ...stated })[0]
      : { ...checkDocument(input), ...stated };
  const weights = await weightsOf(model, fast);

  const warnings: string[] = [];
  const [seen] =
    mentions === 'gold' ? decidedDocuments([document], (each) => warnings.push(each)) : [document];
  const made = await resolveDocument(
    seen,
    weights,
    resources,
    { mentions, syntax },
    { onProgress },
  );
  // A result in the wrong language looks like any other, so it gets a process warning as well as an
  // entry in `run.warnings`.
  const mismatch = languageMismatch(seen, weights);
  if (mismatch) process.emitWarning(`${document.id}: ${mismatch}`, 'PostcedentWarning');
  const layer = { ...made.layer, run: recordOfRun(made) };
  const run = { ...made, layer, warnings: [...warnings, ...made.warnings] };
  return { ...document, layers: [layer], predictedSyntax: run.predictedSyntax, run };
}

async function weightsOf(model: string | Model, fast: boolean): Promise<ResolverModel> {
  if (typeof fast !== 'boolean') throw new UserError('"fast" is true or false.');
  const given = typeof model === 'string' ? model : loaded.get(model);
  if (given === undefined)
    throw new UserError('A model is a name, a path, or what loadModel resolves to.');
  if (fast) return openFastModel(given, resources);
  return typeof given === 'string' ? openModel(given, resources) : given;
}

/** Each entity's mentions, singletons included. The default layer is the one that `score` judges. */
export function chains(document: Document, layer?: Layer): ChainMention[][] {
  const chosen = layer ?? responseLayer(checkDocument(document));
  if (!chosen) return [];
  return [...chainsOf(chosen).values()].map((chain) =>
    chain.map((mention) => withWords(document, mention)),
  );
}

/** The anaphoric and cataphoric links that the reader draws for a layer. */
export function links(document: Document, layer?: Layer): Link[] {
  const chosen = layer ?? responseLayer(checkDocument(document));
  if (!chosen) return [];
  const mentions = new Map(chosen.mentions.map((each) => [each.id, withWords(document, each)]));
  return chainLinks(document, chosen).map((link) => ({
    ...link,
    from: mentions.get(link.from)!,
    to: mentions.get(link.to)!,
  }));
}

/** Direct speech in text order, the outer of two quotations first. */
export function quotations(document: Document, layer?: Layer): Speech[] {
  const chosen = layer ?? responseLayer(checkDocument(document));
  if (!chosen?.quotations) return [];
  const talkers = new Set(chosen.quotations.flatMap(partiesOf));
  const participants = new Map<EntityId | undefined, Participant>();
  [...chainsOf(chosen)].forEach(([entity, mentions], chain) => {
    if (!talkers.has(entity)) return;
    participants.set(entity, { entity, chain, name: entityName(document, chosen, mentions) });
  });
  return chosen.quotations.map((quotation) => ({
    ...quotation,
    ...wordsOf(document, [quotation.span]),
    speaker: participants.get(quotation.speaker),
    addressees: quotation.addressees.map((hearer) => participants.get(hearer)!),
  }));
}

function withWords(document: Document, mention: Mention): ChainMention {
  return { ...mention, ...wordsOf(document, mention.spans) };
}

function wordsOf(document: Document, spans: readonly Span[]): Words {
  const hull = hullOf(spans);
  return {
    text: textOf(document, spans),
    start: document.tokens[hull.start].start,
    end: document.tokens[hull.end - 1].end,
  };
}
