import { DisjointSets } from '../model/disjoint-sets.ts';
import {
  awaitingOwnLink,
  chainsOf,
  type EntityId,
  type Layer,
  type Mention,
  type MentionId,
  type Provenance,
  type StatedLink,
} from '../model/layer.ts';
import { nextEntityId, nextMentionId } from './ids.ts';
import { leftBehind, moveMentions, recordParting, removeMentions } from './membership.ts';
import { changeMentions, decided, mentionsWithIds } from './records.ts';

/** Accepting a mention accepts its link, and the mention at the link's other end. */
export function acceptSuggestions(
  layer: Layer,
  ids: readonly MentionId[] | undefined,
  by: string,
): Layer {
  const chosen = (ids ? mentionsWithIds(layer, ids) : layer.mentions).map(({ id }) => id);
  const accept = <Decision extends Provenance>(record: Decision): Decision =>
    record.suggested ? decided(record, by) : record;
  const accepted = new Set(chosen);
  const before = unlinkedToPrevious(layer, accepted);
  const isAccepted = ({ from, to }: StatedLink): boolean =>
    accepted.has(from) || before.get(to) === from;
  const links = layer.links.map((link) => (isAccepted(link) ? accept(link) : link));
  const ends = layer.links.filter(isAccepted).flatMap(({ from, to }) => [from, to]);
  const linked = new Set(layer.links.map(({ from }) => from));
  const partners = [...before.values()].filter((id) => !linked.has(id));
  return changeMentions({ ...layer, links }, [...chosen, ...ends, ...partners], accept);
}

/** A suggestion with no link of its own, such as a postcedent, joins the mention before it. */
function unlinkedToPrevious(layer: Layer, ids: ReadonlySet<MentionId>): Map<MentionId, MentionId> {
  const linked = new Set(layer.links.map(({ from }) => from));
  const latest = new Map<EntityId, MentionId>();
  const previous = new Map<MentionId, MentionId>();
  for (const { id, entity, suggested } of layer.mentions) {
    const last = latest.get(entity);
    if (suggested && ids.has(id) && !linked.has(id) && last !== undefined) previous.set(id, last);
    latest.set(entity, id);
  }
  return previous;
}

export function rejectSuggestions(layer: Layer, ids: readonly MentionId[], by: string): Layer {
  const awaiting = awaitingOwnLink(layer);
  const settled = mentionsWithIds(layer, ids).filter(
    ({ id, suggested }) => !suggested && awaiting.has(id),
  );
  return settled.reduce(
    (sofar, { id }) => rejectOwnLink(sofar, id, by),
    rejectMentions(layer, ids, by),
  );
}

/** The mention leaves its entity, with all that accepted links tie to it. */
function rejectOwnLink(layer: Layer, id: MentionId, by: string): Layer {
  const ties = new DisjointSets(nextMentionId(layer));
  for (const { from, to, suggested } of layer.links) if (!suggested) ties.union(from, to);
  const group = layer.mentions.filter((other) => ties.find(other.id) === ties.find(id));
  const links = layer.links.filter(({ from, suggested }) => !(suggested && from === id));
  return moveMentions(
    { ...layer, links },
    group.map((mention) => mention.id),
    'new',
    by,
  );
}

function rejectMentions(original: Layer, ids: readonly MentionId[], by: string): Layer {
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
