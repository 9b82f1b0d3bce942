import { among } from '../../util/lists.ts';
import type { Bridge, Entity, EntityId, Layer, Mention, MentionId } from '../layer.ts';
import { withParties } from '../speech.ts';
import {
  changeMentions,
  mentionsWithIds,
  nextEntityId,
  nextMentionId,
  unlessEmpty,
  unlessSame,
} from './records.ts';

const GONE = -1;

/** Removes the entities that have no mention, and whatever points at something that is gone. */
export function mend(layer: Layer): Layer {
  const entityOf = new Int32Array(nextMentionId(layer)).fill(GONE);
  const isFilled = new Uint8Array(nextEntityId(layer));
  for (const { id, entity } of layer.mentions) {
    entityOf[id] = entity;
    isFilled[entity] = 1;
  }
  const exists = (mention: number): boolean => (entityOf[mention] ?? GONE) !== GONE;
  return {
    ...withSuccessors(layer, (entity) => (isFilled[entity] ? entity : undefined)),
    links: layer.links.filter(({ from, to }) => exists(from) && exists(to)),
    cannotLinks: layer.cannotLinks.filter(
      ({ mentions: [a, b] }) => exists(a) && exists(b) && entityOf[a] !== entityOf[b],
    ),
  };
}

/**
 * Mends a layer after mentions have moved to `heir`: whatever pointed at an entity that they
 * emptied now points at `heir`.
 */
export function mendMove(
  layer: Layer,
  moved: readonly MentionId[],
  emptied: readonly EntityId[],
  heir: EntityId,
): Layer {
  const isEmptied = among(emptied);
  const successor: Successor = (entity) => (isEmptied(entity) ? heir : entity);
  const mended =
    emptied.length > 0
      ? withSuccessors(layer, successor)
      : changeMentions(layer, moved, (mention) => mendBridges(mention, successor));
  const hasMoved = among(moved);
  const affected = layer.cannotLinks.filter(({ mentions }) => mentions.some(hasMoved));
  const ends = mentionsWithIds(
    layer,
    affected.flatMap(({ mentions }) => mentions),
  );
  const isHeirs = among(ends.filter(({ entity }) => entity === heir).map(({ id }) => id));
  const cannotLinks = layer.cannotLinks.filter(({ mentions }) => !mentions.every(isHeirs));
  return { ...mended, cannotLinks };
}

function withSuccessors(layer: Layer, successor: Successor): Layer {
  return {
    ...layer,
    mentions: layer.mentions.map((mention) =>
      mention.bridges ? mendBridges(mention, successor) : mention,
    ),
    entities: layer.entities
      .filter(({ id }) => successor(id) === id)
      .map((entity) => (entity.splitAntecedents ? mendAntecedents(entity, successor) : entity)),
    ...(layer.quotations && {
      quotations: layer.quotations.map((quotation) => withParties(quotation, successor)),
    }),
  };
}

type Successor = (entity: EntityId) => EntityId | undefined;

function mendBridges(mention: Mention, successor: Successor): Mention {
  const old = mention.bridges ?? [];
  const holds = ({ entity }: Bridge): boolean =>
    entity !== mention.entity && successor(entity) === entity;
  if (old.every(holds)) return mention;
  const bridges = new Map<string, Bridge>();
  for (const bridge of old) {
    const entity = successor(bridge.entity);
    if (entity === undefined || entity === mention.entity) continue;
    bridges.set(`${entity} ${bridge.relation ?? ''}`, { ...bridge, entity });
  }
  return unlessSame(mention, { ...mention, bridges: unlessEmpty([...bridges.values()]) });
}

function mendAntecedents(entity: Entity, successor: Successor): Entity {
  const members = new Set(entity.splitAntecedents?.flatMap((member) => successor(member) ?? []));
  members.delete(entity.id);
  return unlessSame(entity, { ...entity, splitAntecedents: unlessEmpty([...members]) });
}
