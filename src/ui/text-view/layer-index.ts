// A layer's mentions by id, by entity and by place in the text.
import {
  compareMentions,
  startOf,
  type EntityId,
  type Layer,
  type Mention,
} from '../../core/doc/layer.ts';
import { firstIndex } from '../../core/util/lists.ts';
import { derived, insertInOrder, type LayerChange } from './derived.ts';
import { IdTable } from './id-table.ts';

export interface LayerIndex {
  readonly mentions: IdTable<Mention>;
  /** By entity. A chain that an edit leaves alone stays the same array. */
  readonly chains: IdTable<readonly Mention[]>;
  /** Largest entity first; among equals, the first to be mentioned. */
  readonly ranked: readonly EntityId[];
  /** No mention is longer than this, in tokens. */
  readonly reach: number;
  /**
   * Whether the mentions are in document order. A layer made only for drawing, such as a student's
   * answer, may not be.
   */
  readonly isOrdered: boolean;
  /**
   * If it was updated from another index: that one's ranking, and the entities that changed, in
   * rank order.
   */
  readonly revision?: { readonly of: readonly EntityId[]; readonly touched: readonly EntityId[] };
}

export const indexLayer = derived<LayerIndex>(buildIndex, ({ value }, change) =>
  change.text || !value.isOrdered ? undefined : reviseIndex(value, change),
);

function buildIndex(layer: Layer): LayerIndex {
  const mentions = new IdTable<Mention>();
  const chains = new IdTable<Mention[]>();
  const entities: EntityId[] = [];
  for (const mention of layer.mentions) {
    mentions.set(mention.id, mention);
    const chain = chains.get(mention.entity);
    if (chain) chain.push(mention);
    else {
      chains.set(mention.entity, [mention]);
      entities.push(mention.entity);
    }
  }
  const ranked = entities.sort((a, b) => chains.get(b)!.length - chains.get(a)!.length);
  const isOrdered = layer.mentions.every(
    (one, at, all) => at === 0 || startOf(all[at - 1]) <= startOf(one),
  );
  return { mentions, chains, ranked, reach: reachOf(layer.mentions), isOrdered };
}

function reviseIndex(earlier: LayerIndex, change: LayerChange): LayerIndex {
  const { after, added } = change;
  const mentions = new IdTable(earlier.mentions);
  const chains = new IdTable(earlier.chains);
  const ranked = earlier.ranked.slice();
  const changed = new Set(change.mentions.map(({ id }) => id));
  for (const id of changed) mentions.set(id, undefined);
  for (const mention of added) mentions.set(mention.id, mention);

  const entities = [...new Set(change.mentions.map(({ entity }) => entity))];
  for (const entity of entities) {
    if (chains.has(entity)) ranked.splice(ranked.indexOf(entity), 1);
    const chain = (chains.get(entity) ?? []).filter(({ id }) => !changed.has(id));
    for (const mention of added.filter((one) => one.entity === entity))
      insertInOrder(chain, mention, (a, b) => compareInLayer(after, a, b));
    chains.set(entity, chain.length > 0 ? chain : undefined);
  }
  const compareRanks = (a: EntityId, b: EntityId): number => {
    const [first, second] = [chains.get(a)!, chains.get(b)!];
    return second.length - first.length || compareInLayer(after, first[0], second[0]);
  };
  const touched = entities.filter((entity) => chains.has(entity)).sort(compareRanks);
  for (const entity of touched) insertInOrder(ranked, entity, compareRanks);
  const reach = Math.max(earlier.reach, reachOf(added));
  return {
    mentions,
    chains,
    ranked,
    reach,
    isOrdered: true,
    revision: { of: earlier.ranked, touched },
  };
}

/** How many entities have more than one mention. They come first in `ranked`. */
export function countChains({ chains, ranked }: LayerIndex): number {
  return firstIndex(0, ranked.length, (at) => chains.get(ranked[at])!.length === 1);
}

/** Compares two mentions by their order in the layer, even if they have the same edges. */
export function compareInLayer({ mentions }: Layer, a: Mention, b: Mention): number {
  return compareMentions(a, b) || mentions.indexOf(a) - mentions.indexOf(b);
}

/** The mentions that begin from `start` to before `end`. */
export function mentionsStartingIn(layer: Layer, start: number, end: number): Mention[] {
  const { mentions } = layer;
  if (!indexLayer(layer).isOrdered) {
    return mentions.filter((mention) => start <= startOf(mention) && startOf(mention) < end);
  }
  const [from, to] = [start, end].map((position) =>
    firstIndex(0, mentions.length, (at) => startOf(mentions[at]) >= position),
  );
  return mentions.slice(from, to);
}

/** Every mention that reaches into these tokens, and perhaps a few before them that do not. */
export function mentionsAround(layer: Layer, start: number, end = start + 1): Mention[] {
  return mentionsStartingIn(layer, start - indexLayer(layer).reach, end);
}

function reachOf(mentions: readonly Mention[]): number {
  return mentions.reduce(
    (most, { spans }) => Math.max(most, spans[spans.length - 1].end - spans[0].start),
    0,
  );
}
