import {
  chainsOf,
  compareMentions,
  type EntityId,
  type Layer,
  type Mention,
} from '../../core/model/layer.ts';
import { derived, type LayerChange } from './derived.ts';
import { IdTable } from './id-table.ts';
import { firstIndex, insertInOrder } from './search.ts';

export interface LayerIndex {
  readonly mentions: IdTable<Mention>;
  /** By entity. A chain that an edit leaves alone stays the same array. */
  readonly chains: IdTable<readonly Mention[]>;
  /** Largest entity first; among equals, the first to be mentioned. */
  readonly ranked: readonly EntityId[];
  /** If it was made from another index: that one's ranking, and the entities that differ, ranked. */
  readonly revision?: { readonly of: readonly EntityId[]; readonly touched: readonly EntityId[] };
}

export const indexLayer = derived<LayerIndex>({ build: buildIndex, revise: reviseIndex });

function buildIndex(layer: Layer): LayerIndex {
  const mentions = new IdTable<Mention>();
  for (const mention of layer.mentions) mentions.set(mention.id, mention);
  const chains = new IdTable<readonly Mention[]>();
  const all = [...chainsOf(layer)];
  for (const [entity, chain] of all) chains.set(entity, chain);
  const ranked = all.sort(([, a], [, b]) => b.length - a.length).map(([entity]) => entity);
  return { mentions, chains, ranked };
}

function reviseIndex(earlier: LayerIndex, change: LayerChange): LayerIndex {
  const { after, added } = change;
  const mentions = new IdTable(earlier.mentions);
  const chains = new IdTable(earlier.chains);
  const ranked = earlier.ranked.slice();
  for (const { id } of change.mentions) mentions.set(id, undefined);
  for (const mention of added) mentions.set(mention.id, mention);

  const changed = new Set(change.mentions);
  const entities = [...new Set(change.mentions.map(({ entity }) => entity))];
  for (const entity of entities) {
    if (chains.has(entity)) ranked.splice(ranked.indexOf(entity), 1);
    const chain = chains.get(entity)?.filter((mention) => !changed.has(mention)) ?? [];
    for (const mention of added.filter((one) => one.entity === entity)) {
      insertInOrder(chain, mention, (a, b) => compareInLayer(after, a, b));
    }
    chains.set(entity, chain.length > 0 ? chain : undefined);
  }
  const compareRanks = (a: EntityId, b: EntityId): number => {
    const [first, second] = [chains.get(a)!, chains.get(b)!];
    return second.length - first.length || compareInLayer(after, first[0], second[0]);
  };
  const touched = entities.filter((entity) => chains.has(entity)).sort(compareRanks);
  for (const entity of touched) insertInOrder(ranked, entity, compareRanks);
  return { mentions, chains, ranked, revision: { of: earlier.ranked, touched } };
}

/** How many entities have more than one mention. They come first in `ranked`. */
export function countChains({ chains, ranked }: LayerIndex): number {
  return firstIndex(0, ranked.length, (at) => chains.get(ranked[at])?.length === 1);
}

/** As the layer orders them, even if they have the same edges. */
export function compareInLayer({ mentions }: Layer, a: Mention, b: Mention): number {
  return compareMentions(a, b) || mentions.indexOf(a) - mentions.indexOf(b);
}
