// Offering a model's layer as suggestions, and accepting or rejecting them.
import { DisjointSets } from '../../util/disjoint-sets.ts';
import { among } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import {
  awaitingOwnLink,
  chainsOf,
  type EntityId,
  type Layer,
  type Mention,
  type MentionId,
  type Provenance,
  type StatedLink,
} from '../layer.ts';
import type { Run } from '../run.ts';
import { leftBehind, moveMentions, recordParting, removeMentions } from './membership.ts';
import {
  changeMentions,
  decided,
  entityWithId,
  mentionsWithIds,
  nextEntityId,
  nextMentionId,
} from './records.ts';

const LIKELY_CATAPHOR = 0.5;

/** A run's layer, with a mark on each mention that the run judged a cataphor, of whatever kind. */
export function withJudgedCataphors({ layer, cataphor, cataphorKinds }: Run): Layer {
  const mentions = layer.mentions.map((mention): Mention => {
    const isJudged = cataphorKinds[mention.id] && cataphor[mention.id] > LIKELY_CATAPHOR;
    return isJudged ? { ...mention, cataphor: true } : mention;
  });
  return { ...layer, mentions };
}

/**
 * Turns a run into suggestions. The certainty of a mention with no link is its probability of
 * starting an entity.
 */
export function suggestionsOf(run: Run): Layer {
  const layer = asSuggestions(withJudgedCataphors(run), run.model);
  const isLinked = among(layer.links.map(({ from }) => from));
  const mentions = layer.mentions.map((mention) =>
    run.newEntity && !isLinked(mention.id)
      ? { ...mention, certainty: run.newEntity[mention.id] }
      : mention,
  );
  return { ...layer, mentions };
}

/** A model's layer, with nothing in it decided. */
export function asSuggestions(layer: Layer, by: string): Layer {
  const suggest = <Item>(item: Item): Item => ({ ...item, by, suggested: true });
  return {
    ...layer,
    mentions: layer.mentions.map(suggest),
    links: layer.links.map(suggest),
    ...(layer.quotations && { quotations: layer.quotations.map(suggest) }),
  };
}

/**
 * Accepting a mention accepts its link, and the mention at the link's other end. As when a person
 * states it, a link that points forward makes a cataphor.
 */
export function acceptSuggestions(
  layer: Layer,
  ids: readonly MentionId[] | undefined,
  by: string,
): Layer {
  const chosen = (ids ? mentionsWithIds(layer, ids) : layer.mentions).map(({ id }) => id);
  const accept = <Decision extends Provenance>(record: Decision): Decision =>
    record.suggested ? decided(record, by) : record;
  const isChosen = among(chosen);
  const before = unlinkedToPrevious(layer, chosen);
  const hasNoLink = among([...before.keys()]);
  const isAccepted = ({ from, to }: StatedLink): boolean =>
    isChosen(from) || (hasNoLink(to) && before.get(to) === from);
  const accepted: StatedLink[] = [];
  const links = layer.links.map((link) => {
    if (!isAccepted(link)) return link;
    accepted.push(link);
    return accept(link);
  });
  const partners = withoutLinks(layer, [...before.values()]);
  const ends = accepted.flatMap(({ from, to }) => [from, to]);
  const starts = new Map(mentionsWithIds(layer, ends).map(({ id, spans }) => [id, spans[0].start]));
  const forward = accepted.filter(
    ({ from, to, suggested }) => suggested && starts.get(from)! < starts.get(to)!,
  );
  const isCataphor = among(forward.map(({ from }) => from));
  return changeMentions({ ...layer, links }, [...chosen, ...ends, ...partners], (mention) =>
    isCataphor(mention.id) ? decided({ ...mention, cataphor: true }, by) : accept(mention),
  );
}

function withoutLinks({ links }: Layer, ids: readonly MentionId[]): MentionId[] {
  if (ids.length === 0) return [];
  const isAsked = among(ids);
  const linked = new Set(links.filter(({ from }) => isAsked(from)).map(({ from }) => from));
  return ids.filter((id) => !linked.has(id));
}

/**
 * Links each suggestion that has no link of its own, such as a postcedent, to the mention before
 * it.
 */
function unlinkedToPrevious(layer: Layer, ids: readonly MentionId[]): Map<MentionId, MentionId> {
  const unlinked = new Set(withoutLinks(layer, ids));
  const latest = new Map<EntityId, MentionId>();
  const previous = new Map<MentionId, MentionId>();
  for (const { id, entity, suggested } of chainsWith(layer, [...unlinked])) {
    const last = latest.get(entity);
    if (suggested && unlinked.has(id) && last !== undefined) previous.set(id, last);
    latest.set(entity, id);
  }
  return previous;
}

/** The mentions of the entities that these belong to. */
function chainsWith(layer: Layer, ids: readonly MentionId[]): Mention[] {
  if (ids.length === 0) return [];
  const isTheirs = among(mentionsWithIds(layer, ids).map(({ entity }) => entity));
  return layer.mentions.filter(({ entity }) => isTheirs(entity));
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

/**
 * Rejects a mention's link. It leaves its entity, with every mention that accepted links tie to it.
 */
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
    [id],
  );
}

function rejectMentions(original: Layer, ids: readonly MentionId[], by: string): Layer {
  const rejected = mentionsWithIds(original, ids).filter(({ suggested }) => suggested);
  const chains = chainsOf({ ...original, mentions: chainsWith(original, ids) });
  const isAlone = ({ entity }: Mention): boolean => chains.get(entity)?.length === 1;
  const parted = rejected.filter((mention) => !isAlone(mention));
  const left = leftBehind(original, parted);
  // Where a whole chain is rejected, its first mention keeps the entity.
  const leaving = parted.filter(
    (mention) => left.has(mention.entity) || chains.get(mention.entity)?.[0] !== mention,
  );
  const firstId = nextEntityId(original);
  const homes = new Map(leaving.map(({ id }, index) => [id, firstId + index]));
  const entities = original.entities.concat(
    leaving.map(({ entity }, index) =>
      withoutUndefined({ id: firstId + index, type: entityWithId(original, entity).type }),
    ),
  );
  const leaves = among([...homes.keys()]);
  const links = original.links.filter(({ from, to }) => !(leaves(from) && leaves(to)));
  let layer = changeMentions(
    { ...original, entities, links },
    parted.map(({ id }) => id),
    // The cataphor mark was part of the suggestion, so it goes too.
    (mention) =>
      decided(
        { ...mention, entity: homes.get(mention.id) ?? mention.entity, cataphor: undefined },
        by,
      ),
  );
  layer = recordParting(layer, leaving, leftBehind(original, leaving), by);
  return removeMentions(
    layer,
    rejected.filter(isAlone).map(({ id }) => id),
  );
}
