import {
  chainsOf,
  type EntityId,
  type Layer,
  type Mention,
  type MentionId,
} from '../../core/model/layer.ts';
import { blockIndexAt, type Block } from './blocks.ts';
import type { Part } from './pieces.ts';

export interface LayerIndex {
  readonly mentions: ReadonlyMap<MentionId, Mention>;
  readonly chains: ReadonlyMap<EntityId, readonly Mention[]>;
}

const indexes = new WeakMap<Layer, LayerIndex>();

export function indexLayer(layer: Layer): LayerIndex {
  let index = indexes.get(layer);
  if (!index) {
    const mentions = new Map<MentionId, Mention>();
    for (const mention of layer.mentions) mentions.set(mention.id, mention);
    index = { mentions, chains: chainsOf(layer) };
    indexes.set(layer, index);
  }
  return index;
}

/** For each block, the parts of mentions that reach into it. */
export function partsByBlock(blocks: readonly Block[], layer: Layer): Part[][] {
  const parts: Part[][] = blocks.map(() => []);
  for (const mention of layer.mentions) {
    mention.spans.forEach(({ start, end }, number) => {
      const part = { start, end, mention, number };
      for (
        let at = blockIndexAt(blocks, start);
        at < blocks.length && blocks[at].start < end;
        at++
      ) {
        parts[at].push(part);
      }
    });
  }
  return parts;
}
