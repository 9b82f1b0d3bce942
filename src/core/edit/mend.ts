import type { Bridge, Entity, EntityId, Layer, Mention } from '../model/layer.ts';
import { nextEntityId, nextMentionId } from './ids.ts';
import { unlessEmpty, unlessSame } from './records.ts';

const GONE = -1;

/**
 * Removes the entities that have no mention, and whatever points at something that is gone.
 * With an heir, what pointed at those entities points at the heir instead.
 */
export function mend(layer: Layer, heir?: EntityId): Layer {
  const entityOf = new Int32Array(nextMentionId(layer)).fill(GONE);
  const isFilled = new Uint8Array(nextEntityId(layer));
  for (const { id, entity } of layer.mentions) {
    entityOf[id] = entity;
    isFilled[entity] = 1;
  }
  const exists = (mention: number): boolean => (entityOf[mention] ?? GONE) !== GONE;
  const successor: Successor = (entity) => (isFilled[entity] ? entity : heir);
  return {
    ...layer,
    mentions: layer.mentions.map((mention) =>
      mention.bridges ? mendBridges(mention, successor) : mention,
    ),
    entities: layer.entities
      .filter(({ id }) => isFilled[id])
      .map((entity) => (entity.splitAntecedents ? mendAntecedents(entity, successor) : entity)),
    links: layer.links.filter(({ from, to }) => exists(from) && exists(to)),
    cannotLinks: layer.cannotLinks.filter(
      ({ mentions: [a, b] }) => exists(a) && exists(b) && entityOf[a] !== entityOf[b],
    ),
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
