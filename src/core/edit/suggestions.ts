import {
  chainsOf,
  type Layer,
  type Mention,
  type MentionId,
  type Provenance,
} from '../model/layer.ts';
import { nextEntityId } from './ids.ts';
import { leftBehind, recordParting, removeMentions } from './membership.ts';
import { changeMentions, decided, mentionsWithIds } from './records.ts';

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
  const chains = chainsOf(original);
  const isAlone = ({ entity }: Mention): boolean => chains.get(entity)?.length === 1;
  const parted = rejected.filter((mention) => !isAlone(mention));
  const left = leftBehind(original, parted);
  // Where a whole chain is rejected, its first mention keeps the entity.
  const leaving = parted.filter(
    (mention) => left.has(mention.entity) || chains.get(mention.entity)?.[0] !== mention,
  );
  const firstId = nextEntityId(original);
  const homes = new Map(leaving.map(({ id }, index) => [id, firstId + index]));
  const entities = original.entities.concat([...homes.values()].map((id) => ({ id })));
  const links = original.links.filter(({ from, to }) => !(homes.has(from) && homes.has(to)));
  let layer = changeMentions(
    { ...original, entities, links },
    parted.map(({ id }) => id),
    (mention) => decided({ ...mention, entity: homes.get(mention.id) ?? mention.entity }, by),
  );
  layer = recordParting(layer, leaving, leftBehind(original, leaving), by);
  return removeMentions(
    layer,
    rejected.filter(isAlone).map(({ id }) => id),
  );
}
