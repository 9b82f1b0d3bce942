// Gives one attribute of many mentions or entities its values, in one pass over the layer.
import { UserError } from '../../util/input-error.ts';
import type { Entity, Layer, Mention } from '../layer.ts';
import type { CommandOf } from './command.ts';
import { anchor } from './membership.ts';
import {
  changedAttributes,
  changeMentions,
  decided,
  mentionsWithIds,
  unlessSame,
} from './records.ts';

/** Sets the values. A record that already has its value is left alone, and keeps its `by`. */
export function setValues(layer: Layer, command: CommandOf<'setValues'>, by: string): Layer {
  const { name, values } = command;
  const coded = <Owner extends Mention | Entity>(owner: Owner): Owner =>
    (owner.attributes?.[name] ?? '') === values.get(owner.id)
      ? owner
      : {
          ...owner,
          attributes: changedAttributes(owner.attributes, { [name]: values.get(owner.id)! }),
        };

  if (command.of === 'mentions') {
    const ids = mentionsWithIds(layer, [...values.keys()]).map(({ id }) => id);
    return changeMentions(layer, ids, (mention) => {
      const changed = coded(mention);
      return changed === mention ? mention : decided(changed, by);
    });
  }

  const found = layer.entities.filter(({ id }) => values.has(id));
  if (found.length < values.size) throw new UserError('That entity is no longer in this layer.');
  const entities = layer.entities.map((entity) =>
    values.has(entity.id) ? unlessSame(entity, coded(entity)) : entity,
  );
  // An entity with only suggested mentions would be lost, along with its value, when the rest of
  // the text is resolved.
  const unsettled = new Set(found.filter((one) => coded(one) !== one).map(({ id }) => id));
  for (const { entity, suggested } of layer.mentions) if (!suggested) unsettled.delete(entity);
  return [...unsettled].reduce<Layer>((sofar, id) => anchor(sofar, id, by), { ...layer, entities });
}
