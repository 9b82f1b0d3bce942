import type { Document } from '../../doc/document.ts';
import { countBefore } from '../../doc/edit/records.ts';
import type { EntityId, Layer } from '../../doc/layer.ts';
import type { ResolverInput } from '../../doc/resolver-input.ts';
import { containsSpan, hullOf, spansKey, type Span } from '../../doc/span.ts';
import { NO_HEAD, type Syntax } from '../../doc/syntax.ts';
import { decidedAmong, GuardedClusters } from '../decisions.ts';
import { decodeScores } from '../decode.ts';
import type { ResolverModel } from '../model.ts';
import { resolverOf } from '../resolve.ts';
import type { Resources } from '../resources.ts';
import { probabilityOf, type LinkScores } from '../scores.ts';
import { traitsOf } from '../systems.ts';

/** The part of a text that is enough to place one mention, with positions of its own. */
export interface Excerpt {
  /** Where it lies in the whole text. */
  readonly window: Span;
  readonly document: Document;
  /** The layer's mentions in it, without the one to be placed. */
  readonly mentions: readonly { readonly spans: readonly Span[]; readonly entity: EntityId }[];
  readonly spans: readonly Span[];
  /** The entities that the open mention cannot join, because of a cannot-link. */
  readonly barred: readonly EntityId[];
}

/**
 * The window's size in tokens. It moves in steps, so that neighbouring mentions share one parse.
 */
const BEFORE = 1200;
const AFTER = 200;
const STEP = 300;

export interface LikelyEntity {
  readonly entity: EntityId;
  readonly probability: number;
}

/** The entities that the excerpt's open mention could belong to, likeliest first. */
export async function rankEntities(
  excerpt: Excerpt,
  passage: ResolverInput,
  model: ResolverModel,
  resources: Resources,
): Promise<LikelyEntity[]> {
  if (excerpt.mentions.length === 0) return [];
  const decisions = {
    mentions: [...excerpt.mentions, { spans: excerpt.spans }],
    dismissed: [],
    apart: [],
  };
  const { unit, decoder } = traitsOf(model.recipe);
  // An entity ranker also resolves the unmarked mentions, since a nearby "she" tells it whom "he"
  // is not.
  const placesUnmarked = unit === 'entity';
  const { mentions, scores } = await resolverOf(model, resources).score({
    text: passage,
    syntax: passage.syntax,
    mentions: placesUnmarked ? undefined : [],
    decisions,
  });
  const clusters = new GuardedClusters(mentions, decisions, scores.contrasts);
  if (placesUnmarked) await decodeScores(scores, decoder, model.recipe, resources, clusters);
  const open = decidedAmong(mentions, decisions).indexOf(decisions.mentions.at(-1));
  const entities = mentions.map((_, at) => (at === open ? undefined : clusters.ownerOf(at)));
  const ranked = poolByEntity(scores, entities, open);
  return ranked.filter(({ entity }) => !excerpt.barred.includes(entity));
}

/**
 * Adds up each entity's evidence: the mention's links to it, and its later mentions' links back.
 */
function poolByEntity(
  { links, newEntity }: LinkScores,
  entities: readonly (EntityId | undefined)[],
  open: number,
): LikelyEntity[] {
  const sought = new Map<EntityId, { outgoing: number; incoming: number }>();
  entities.forEach((entity, other) => {
    if (entity === undefined) return;
    const { outgoing, incoming } = sought.get(entity) ?? { outgoing: 0, incoming: 0 };
    const toOther = probabilityOf(links, open, other) ?? 0;
    sought.set(entity, {
      // A ranker's options exclude each other, so they are summed. A pair model's do not.
      outgoing: newEntity ? outgoing + toOther : Math.max(outgoing, toOther),
      incoming: Math.max(incoming, probabilityOf(links, other, open) ?? 0),
    });
  });
  const claimed = [...sought.values()].reduce((sum, { incoming }) => sum + incoming, 0);
  return [...sought]
    .map(([entity, { outgoing, incoming }]) => ({
      entity,
      probability: newEntity
        ? Math.min(1, outgoing + (newEntity[open] * incoming) / Math.max(1, claimed))
        : Math.max(outgoing, incoming),
    }))
    .filter(({ probability }) => probability > 0)
    .sort((a, b) => b.probability - a.probability);
}

export function excerptAround(document: Document, layer: Layer, spans: readonly Span[]): Excerpt {
  const hull = hullOf(spans);
  const from = Math.floor((hull.start - BEFORE) / STEP) * STEP;
  const to = Math.ceil((hull.end + AFTER) / STEP) * STEP;
  const sentences = document.sentences.filter(({ start, end }) => end > from && start < to);
  const window = { start: sentences[0].start, end: sentences[sentences.length - 1].end };
  const shift = ({ start, end }: Span): Span => ({
    start: start - window.start,
    end: end - window.start,
  });
  const tokens = document.tokens.slice(window.start, window.end);
  const offset = tokens[0].start;
  const { givenSyntax, predictedSyntax } = document;
  const key = spansKey(spans);
  return {
    window,
    document: {
      id: document.id,
      revision: document.revision,
      text: document.text.slice(offset, tokens[tokens.length - 1].end),
      tokens: tokens.map(({ id, form, start, end, empty }) => ({
        id,
        form,
        start: start - offset,
        end: end - offset,
        empty,
      })),
      sentences: sentences.map(({ start, end, startsParagraph, speaker, addressee }) => ({
        ...shift({ start, end }),
        startsParagraph,
        speaker,
        addressee,
      })),
      givenSyntax: givenSyntax && syntaxWithin(givenSyntax, window),
      predictedSyntax: predictedSyntax && syntaxWithin(predictedSyntax, window),
      layers: [],
      metadata: {},
    },
    mentions: layer.mentions
      .slice(countStartingBefore(layer, window.start), countStartingBefore(layer, window.end))
      .filter((one) => containsSpan(window, hullOf(one.spans)) && spansKey(one.spans) !== key)
      .map((one) => ({ spans: one.spans.map(shift), entity: one.entity })),
    spans: spans.map(shift),
    barred: barredEntities(layer, spans),
  };
}

function countStartingBefore({ mentions }: Layer, start: number): number {
  return countBefore(mentions, { spans: [{ start, end: Infinity }] });
}

function barredEntities({ mentions, cannotLinks }: Layer, words: readonly Span[]): EntityId[] {
  if (cannotLinks.length === 0) return [];
  const own = mentions.find(
    ({ spans }) => spans[0].start === words[0].start && spansKey(spans) === spansKey(words),
  )?.id;
  const pairs = cannotLinks.filter((pair) => pair.mentions.some((id) => id === own));
  if (pairs.length === 0) return [];
  const others = new Set(pairs.flatMap((pair) => pair.mentions));
  return mentions.filter(({ id }) => id !== own && others.has(id)).map(({ entity }) => entity);
}

function syntaxWithin<Columns extends Partial<Syntax>>(
  syntax: Columns,
  { start, end }: Span,
): Columns {
  const columns = Object.entries(syntax).map(([name, column]) => [name, column?.slice(start, end)]);
  const head = syntax.head
    ?.slice(start, end)
    .map((parent) => (start <= parent && parent < end ? parent - start : NO_HEAD));
  return { ...Object.fromEntries(columns), head };
}
