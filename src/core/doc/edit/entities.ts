import { UserError } from '../../util/input-error.ts';
import { textOf, type Document } from '../document.ts';
import { usualWording } from '../entity-name.ts';
import type { Entity, EntityId, Layer, Mention } from '../layer.ts';
import { isLongText } from '../long-text.ts';
import type { CommandOf } from './command.ts';
import {
  anchor,
  moveMentions,
  removeMentions,
  withoutSuggestedLinks,
  witnessOf,
} from './membership.ts';
import {
  chainOf,
  changeEntity,
  changeMentions,
  decided,
  entityWithId,
  mentionsWithIds,
  unlessEmpty,
} from './records.ts';

export function mergeEntities(
  document: Document,
  layer: Layer,
  command: CommandOf<'mergeEntities'>,
  by: string,
): Layer {
  const merged = new Set(command.entities.map((id) => entityWithId(layer, id).id));
  merged.delete(command.into);
  if (merged.size === 0) throw new UserError('Choose two different entities to merge.');
  const ids = layer.mentions.filter(({ entity }) => merged.has(entity)).map(({ id }) => id);
  const witnesses = [...merged].map(
    (entity) => (nameIn(document, layer, entity) ?? witnessOf(layer, entity)).id,
  );
  const name = nameIn(document, layer, command.into);
  const firm = withoutSuggestedLinks(layer, name ? [...witnesses, name.id] : witnesses);
  const anchored = name
    ? changeMentions(firm, [name.id], (mention) => decided(mention, by))
    : anchor(firm, command.into, by);
  return moveMentions(anchored, ids, command.into, by, witnesses);
}

/**
 * In a long text, a suggested mention with the entity's usual name, unless such a mention is
 * already decided. A merge accepts it too: a model holds a character together by name, so it would
 * undo a merge that accepted only a description.
 */
function nameIn(document: Document, layer: Layer, entity: EntityId): Mention | undefined {
  if (!isLongText(document)) return undefined;
  const chain = chainOf(layer, entity);
  const name = usualWording(document, chain);
  const named = chain.filter(({ spans }) => textOf(document, spans) === name);
  return named.every(({ suggested }) => suggested) ? named.at(0) : undefined;
}

export function splitEntity(layer: Layer, command: CommandOf<'splitEntity'>, by: string): Layer {
  const { mentions: ids, chosen } = command;
  const mentions = mentionsWithIds(layer, ids);
  if (new Set(mentions.map(({ entity }) => entity)).size !== 1) {
    throw new UserError('Choose mentions of one entity to split off.');
  }
  if (chainOf(layer, mentions[0].entity).length === mentions.length) {
    throw new UserError('Leave at least one mention in the entity.');
  }
  return moveMentions(layer, ids, 'new', by, chosen);
}

export function removeEntity(layer: Layer, entity: EntityId): Layer {
  const ids = chainOf(layer, entityWithId(layer, entity).id).map(({ id }) => id);
  return removeMentions(layer, ids);
}

export function describeEntity(
  layer: Layer,
  entity: EntityId,
  changes: Partial<Entity>,
  by: string,
): Layer {
  return anchor(changeEntity(layer, entity, changes), entity, by);
}

export function setSplitAntecedents(
  layer: Layer,
  { entity, antecedents }: CommandOf<'setSplitAntecedents'>,
  by: string,
): Layer {
  const members = [...new Set(antecedents)].map((id) => entityWithId(layer, id).id);
  if (members.includes(entity)) throw new UserError('An entity cannot be its own antecedent.');
  const anchored = members.reduce((sofar, member) => anchor(sofar, member, by), layer);
  return describeEntity(anchored, entity, { splitAntecedents: unlessEmpty(members) }, by);
}
