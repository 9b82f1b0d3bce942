// Moves mentions between entities, marking as few of them as possible as the person's decisions.
import { among, appendTo } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import type {
  CannotLink,
  Entity,
  EntityId,
  Layer,
  Mention,
  MentionId,
  StatedLink,
} from '../layer.ts';
import { NOTE, type EntityTarget } from './command.ts';
import { mend, mendMove } from './mend.ts';
import {
  chainOf,
  changeEntity,
  changeMentions,
  decided,
  entityWithId,
  mentionsWithIds,
  nearestTo,
  nextEntityId,
  unlessEmpty,
} from './records.ts';

/**
 * Finds or creates the entity that a command targets. A new one is empty until the caller gives it
 * a mention.
 */
export function withTarget(layer: Layer, target: EntityTarget, type?: string): [Layer, EntityId] {
  if (target !== 'new') return [layer, entityWithId(layer, target).id];
  const id = nextEntityId(layer);
  return [{ ...layer, entities: [...layer.entities, withoutUndefined({ id, type })] }, id];
}

/**
 * The "witness": the one mention that represents an entity in a decision about it. It is a decided
 * mention if there is one, else the nearest to `near`, else the one that the model's links lead
 * back to.
 */
export function witnessOf(layer: Layer, entity: EntityId, near?: Mention): Mention {
  const chain = chainOf(layer, entityWithId(layer, entity).id);
  const candidates = firmest(chain);
  if (near && candidates[0].suggested) return nearestTo(near, chain);
  // Prefer a mention with no link of its own, since a linked mention's entity depends on its
  // target's.
  const isCandidate = among(candidates.map(({ id }) => id));
  const links = layer.links.filter(({ from }) => isCandidate(from));
  const linked = new Set(links.map(({ from }) => from));
  const tied = new Set(links.filter(({ suggested }) => !suggested).map(({ from }) => from));
  return (
    candidates.find(({ id, cataphor }) => !linked.has(id) && !cataphor) ??
    candidates.find(({ id }) => !tied.has(id)) ??
    candidates[0]
  );
}

/**
 * Makes sure that an entity has a decided mention, so that a decision about it survives when
 * suggestions are replaced or left out. Only its witness is accepted.
 */
export function anchor(layer: Layer, entity: EntityId, by: string, near?: Mention): Layer {
  if (!layer.mentions.some((mention) => mention.entity === entity)) return layer;
  const { id, suggested } = witnessOf(layer, entity, near);
  const firm = withoutSuggestedLinks(layer, [id]);
  return suggested ? changeMentions(firm, [id], (mention) => decided(mention, by)) : firm;
}

/**
 * Removes the suggested links from these mentions. While such a link awaits review, a mention's
 * entity is still in doubt.
 */
export function withoutSuggestedLinks(layer: Layer, ids: readonly MentionId[]): Layer {
  const isOne = among(ids);
  const isOpen = ({ from, suggested }: StatedLink): boolean => isOne(from) && !!suggested;
  if (!layer.links.some(isOpen)) return layer;
  return { ...layer, links: layer.links.filter((link) => !isOpen(link)) };
}

/**
 * Only the `chosen` become the person's decisions. An entity that loses all its mentions is merged
 * into the target, and a new entity has the type that its mentions had.
 */
export function moveMentions(
  original: Layer,
  ids: readonly MentionId[],
  target: EntityTarget,
  by: string,
  chosen = ids,
): Layer {
  const moved = mentionsWithIds(original, ids);
  if (moved.length === 0) return original;
  const sources = [...new Set(moved.map((mention) => mention.entity))];
  const types = new Set(sources.flatMap((id) => entityWithId(original, id).type ?? []));
  const [prepared, entity] = withTarget(
    original,
    target,
    types.size === 1 ? [...types][0] : undefined,
  );
  const leaving = moved.filter((mention) => mention.entity !== entity);
  const left = leftBehind(original, leaving);
  if (target === 'new' && left.size === 0 && sources.length === 1) {
    return changeMentions(original, chosen, (mention) => decided(mention, by));
  }
  const isChosen = among(chosen);
  let layer = target === 'new' ? prepared : anchor(prepared, entity, by, moved[0]);
  layer = changeMentions(layer, ids, (mention) =>
    isChosen(mention.id) ? decided({ ...mention, entity }, by) : { ...mention, entity },
  );
  const isSource = among(leaving.map((mention) => mention.entity));
  const emptied = layer.entities.filter(({ id }) => isSource(id) && !left.has(id));
  // An emptied entity passes on its split antecedents only if it had a decided mention. Suggested
  // ones are wrong if the mention belongs elsewhere.
  const wasDecided = among(leaving.flatMap((mention) => (mention.suggested ? [] : mention.entity)));
  const legacies = emptied.map((one) =>
    wasDecided(one.id) ? one : { ...one, splitAntecedents: undefined },
  );
  if (emptied.length > 0) layer = inherit(layer, entity, legacies);
  const gone = emptied.map(({ id }) => id);
  return mendMove(recordParting(layer, leaving, left, by, isChosen), ids, gone, entity);
}

/** The mentions that stay, by entity, when these go. An entity with none has no entry. */
export function leftBehind(layer: Layer, going: readonly Mention[]): Map<EntityId, Mention[]> {
  const ids = new Set(going.map(({ id }) => id));
  const isSource = among(going.map(({ entity }) => entity));
  const left = new Map<EntityId, Mention[]>();
  for (const mention of layer.mentions.filter(({ entity }) => isSource(entity))) {
    if (!ids.has(mention.id)) appendTo(left, mention.entity, mention);
  }
  return left;
}

/**
 * Gives an entity whatever name, type and attributes it lacks from the entities merged into it.
 * Every note is kept.
 */
export function inherit(layer: Layer, id: EntityId, sources: readonly Entity[]): Layer {
  const all = [entityWithId(layer, id), ...sources];
  const attributes = new Map(
    all.toReversed().flatMap((one) => Object.entries(one.attributes ?? {})),
  );
  const notes = new Set(all.flatMap((one) => one.attributes?.[NOTE] ?? []));
  if (notes.size > 1) attributes.set(NOTE, [...notes].join('\n'));
  return changeEntity(layer, id, {
    name: all.find(({ name }) => name)?.name,
    type: all.find(({ type }) => type)?.type,
    attributes: attributes.size > 0 ? Object.fromEntries(attributes) : undefined,
    splitAntecedents: unlessEmpty(all.flatMap((one) => one.splitAntecedents ?? [])),
  });
}

/**
 * Cuts the links between the mentions that left an entity and those that stayed, and adds
 * cannot-links for the ones that the person chose.
 */
export function recordParting(
  layer: Layer,
  leaving: readonly Mention[],
  left: ReadonlyMap<EntityId, readonly Mention[]>,
  by: string,
  isChosen: (id: MentionId) => boolean = () => true,
): Layer {
  if (left.size === 0) return layer;
  const gone = new Map(leaving.map(({ id, entity }) => [id, entity]));
  const stayed = new Map<MentionId, EntityId>();
  for (const [entity, chain] of left) for (const { id } of chain) stayed.set(id, entity);
  const hasGone = among([...gone.keys()]);
  const parts = (a: MentionId, b: MentionId): boolean =>
    hasGone(a) && gone.get(a) === stayed.get(b);
  const links = layer.links.filter(({ from, to }) => !parts(from, to) && !parts(to, from));

  const witnesses = new Map([...left].map(([entity, chain]) => [entity, firmest(chain)]));
  const added = leaving.flatMap((mention): CannotLink[] => {
    const chain = witnesses.get(mention.entity);
    return chain && isChosen(mention.id)
      ? [
          withoutUndefined({
            mentions: [mention.id, nearestTo(mention, chain).id] as const,
            by: by || undefined,
          }),
        ]
      : [];
  });
  return { ...layer, links, cannotLinks: layer.cannotLinks.concat(added) };
}

function firmest(chain: readonly Mention[]): readonly Mention[] {
  return unlessEmpty(chain.filter(({ suggested }) => !suggested)) ?? chain;
}

/** Removes mentions. Each hands its cannot-links to a decided mention of its entity. */
export function removeMentions(layer: Layer, ids: readonly MentionId[]): Layer {
  const removed = mentionsWithIds(layer, ids);
  const byId = new Map(removed.map((mention) => [mention.id, mention]));
  const left = leftBehind(layer, removed);
  const standIn = (id: MentionId): MentionId => {
    const mention = byId.get(id);
    if (!mention || mention.suggested) return id;
    return left.get(mention.entity)?.find(({ suggested }) => !suggested)?.id ?? id;
  };
  const cannotLinks = layer.cannotLinks.map((link): CannotLink => {
    const [a, b] = link.mentions;
    return byId.has(a) || byId.has(b) ? { ...link, mentions: [standIn(a), standIn(b)] } : link;
  });
  const isRemoved = among(ids);
  const mentions = layer.mentions.filter(({ id }) => !isRemoved(id));
  return mend({ ...layer, mentions, cannotLinks });
}
