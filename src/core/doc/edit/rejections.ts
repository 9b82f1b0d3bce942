import type { Layer } from '../layer.ts';
import { spansKey, type Span } from '../span.ts';
import { mentionsAt } from './mentions.ts';
import { diffLists } from './patch.ts';
import { withList } from './records.ts';

type Words = readonly Span[];

/** Adds to the rejected words, and forgets any on which a mention now stands. */
export function reject(layer: Layer, added: readonly Words[]): Layer {
  const all = (layer.rejected ?? []).concat(added);
  const distinct = [...new Map(all.map((spans) => [spansKey(spans), spans])).values()];
  return withList(
    layer,
    'rejected',
    distinct.filter((spans) => mentionsAt(layer, spans).length === 0),
  );
}

/**
 * Records the mentions that a user's edit deleted as rejected, and clears the rejection of any that
 * it made again.
 */
export function noteRejections(before: Layer, after: Layer): Layer {
  if (after.mentions.length >= before.mentions.length) return reject(after, []);
  const { removed, added } = diffLists(before.mentions, after.mentions);
  const rewritten = new Set(added.map(([, { id }]) => id));
  const deleted = removed.filter(([, { id }]) => !rewritten.has(id));
  return reject(
    after,
    deleted.map(([, { spans }]) => spans),
  );
}
