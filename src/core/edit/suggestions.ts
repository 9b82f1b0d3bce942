import type { Layer, MentionId, Provenance } from '../model/layer.ts';
import { moveMentions, removeMentions } from './membership.ts';
import { chainOf, changeMentions, decided, mentionsWithIds } from './records.ts';

/** Accepting a mention accepts the link from it. */
export function acceptSuggestions(
  layer: Layer,
  ids: readonly MentionId[] | undefined,
  by: string,
): Layer {
  const chosen = (ids ? mentionsWithIds(layer, ids) : layer.mentions).map(({ id }) => id);
  const accept = <Decision extends Provenance>(record: Decision): Decision =>
    record.suggested ? decided(record, by) : record;
  const accepted = new Set(chosen);
  const links = layer.links.map((link) => (accepted.has(link.from) ? accept(link) : link));
  return changeMentions({ ...layer, links }, chosen, accept);
}

export function rejectSuggestions(original: Layer, ids: readonly MentionId[], by: string): Layer {
  const rejected = mentionsWithIds(original, ids).filter(({ suggested }) => suggested);
  const alone = new Set(rejected.filter(({ entity }) => chainOf(original, entity).length === 1));
  const parted = rejected
    .filter((mention) => !alone.has(mention))
    .reduce((layer, { id }) => moveMentions(layer, [id], 'new', by), original);
  const removed = [...alone].map(({ id }) => id);
  return removed.length > 0 ? removeMentions(parted, removed) : parted;
}
