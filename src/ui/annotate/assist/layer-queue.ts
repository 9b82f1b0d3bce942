import { among } from '../../../core/model/among.ts';
import type { Layer, Mention } from '../../../core/model/layer.ts';
import {
  compareCertainty,
  reviewQueue,
  type Certainties,
  type Suggestion,
} from '../../../core/resolve/assist/review.ts';
import { derived, type LayerChange } from '../../reader/derived.ts';
import { IdTable } from '../../reader/id-table.ts';
import { compareInLayer, indexLayer } from '../../reader/layer-index.ts';
import { insertInOrder } from '../../reader/search.ts';

interface LayerQueue {
  readonly queue: readonly Suggestion[];
  readonly byMention: IdTable<Suggestion>;
}

/** The layer's `reviewQueue`. After an edit, only the mentions that it touched are placed again. */
export const layerQueue = derived<LayerQueue, Certainties | undefined>({
  build(layer, certainties) {
    const queue = reviewQueue(layer, certainties);
    const byMention = new IdTable<Suggestion>();
    for (const suggestion of queue) byMention.set(suggestion.mention.id, suggestion);
    return { queue, byMention };
  },
  revise: reviseQueue,
});

function reviseQueue(
  earlier: LayerQueue,
  change: LayerChange,
  certainties: Certainties | undefined,
): LayerQueue {
  const { after } = change;
  const ids = new Set(change.mentions.map(({ id }) => id));
  for (const { from, to } of change.links) ids.add(from).add(to);
  const queue = earlier.queue.slice();
  const byMention = new IdTable(earlier.byMention);
  for (const id of ids) {
    const old = byMention.get(id);
    if (old) queue.splice(queue.indexOf(old), 1);
    byMention.set(id, undefined);
  }
  const index = indexLayer(after);
  const mentions = [...ids].flatMap((id) => index.mentions.get(id) ?? []);
  const isTouched = among([...ids]);
  const links = after.links.filter(({ from, to }) => isTouched(from) || isTouched(to));
  for (const suggestion of reviewQueue({ ...after, mentions, links }, certainties)) {
    insertInOrder(
      queue,
      suggestion,
      (a, b) => compareCertainty(a, b) || compareInLayer(after, a.mention, b.mention),
    );
    byMention.set(suggestion.mention.id, suggestion);
  }
  return { queue, byMention };
}

/** A mention of the entity that it would join: the one it links to, else the nearest before it. */
export function partnerOf(layer: Layer, mention: Mention): Mention | undefined {
  const { mentions, chains } = indexLayer(layer);
  const link = layer.links.findLast(({ from }) => from === mention.id);
  if (link) return mentions.get(link.to);
  const chain = chains.get(mention.entity) ?? [];
  return chain[chain.indexOf(mention) - 1];
}
