import { groupBy } from '../../core/model/group-by.ts';
import {
  chainsOf,
  compareMentions,
  type EntityId,
  type Layer,
  type Mention,
} from '../../core/model/layer.ts';
import { derived, type LayerChange } from './derived.ts';
import { IdTable } from './id-table.ts';
import { firstIndex } from './search.ts';

export interface LayerIndex {
  readonly mentions: IdTable<Mention>;
  /** By entity. A chain that an edit leaves alone stays the same array. */
  readonly chains: IdTable<readonly Mention[]>;
  /** Largest entity first; among equals, the first to be mentioned. */
  readonly ranked: readonly EntityId[];
}

export const indexLayer = derived<LayerIndex>({ build: buildIndex, revise: reviseIndex });

export function buildIndex(layer: Layer): LayerIndex {
  const mentions = new IdTable<Mention>();
  for (const mention of layer.mentions) mentions.set(mention.id, mention);
  const chains = new IdTable<readonly Mention[]>();
  const all = [...chainsOf(layer)];
  for (const [entity, chain] of all) chains.set(entity, chain);
  const ranked = all.sort(([, a], [, b]) => b.length - a.length).map(([entity]) => entity);
  return { mentions, chains, ranked };
}

function reviseIndex(earlier: LayerIndex, { after, mentions: changed }: LayerChange): LayerIndex {
  const mentions = new IdTable(earlier.mentions);
  const chains = new IdTable(earlier.chains);
  const touched = new IdTable<true>();
  for (const { id, entity } of changed) {
    mentions.set(id, undefined);
    chains.set(entity, undefined);
    touched.set(entity, true);
  }
  const ranked = earlier.ranked.filter((entity) => !touched.has(entity));
  const members = after.mentions.filter(({ entity }) => touched.has(entity));
  for (const [entity, chain] of groupBy(members, (mention) => mention.entity)) {
    for (const mention of chain) mentions.set(mention.id, mention);
    chains.set(entity, chain);
    const place = firstIndex(0, ranked.length, (at) => {
      const other = chains.get(ranked[at])!;
      return (other.length - chain.length || compareInLayer(after, chain[0], other[0])) < 0;
    });
    ranked.splice(place, 0, entity);
  }
  return { mentions, chains, ranked };
}

/** How many entities have more than one mention. They come first in `ranked`. */
export function countChains({ chains, ranked }: LayerIndex): number {
  return firstIndex(0, ranked.length, (at) => chains.get(ranked[at])?.length === 1);
}

/** As the layer orders them, even if they have the same edges. */
export function compareInLayer({ mentions }: Layer, a: Mention, b: Mention): number {
  return compareMentions(a, b) || mentions.indexOf(a) - mentions.indexOf(b);
}
