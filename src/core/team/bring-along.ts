// Copies what only a file's layer says, such as GUM's `infstat`, onto the layer that a team made.
import { chainsOf, type Entity, type Layer, type Mention } from '../doc/layer.ts';
import type { Field } from '../doc/scheme.ts';
import { spansKey } from '../doc/span.ts';
import { countsIn } from '../scheme/revise.ts';
import { usageOf } from '../scheme/usage.ts';
import { attributeOf } from '../scheme/values.ts';
import { withoutUndefined } from '../util/values.ts';

export interface Extras {
  readonly fields: readonly Field[];
  readonly entityTypes: boolean;
}

/**
 * What the files have and no result has. A field that the team coded anywhere is theirs, so that
 * no column mixes two sources. A link's field is left behind, since the link may lead elsewhere.
 */
export function extrasOf(
  files: readonly Layer[],
  results: readonly Layer[],
  fields: readonly Field[],
): Extras {
  const [given, made] = [usageOf(files), usageOf(results)];
  return {
    fields: fields.filter(
      (field) =>
        field.on !== 'link' && countsIn(given, field).size > 0 && countsIn(made, field).size === 0,
    ),
    entityTypes: given.entityTypes.size > 0 && made.entityTypes.size === 0,
  };
}

/**
 * A mention takes the values of the file's mention with the same words. An entity takes those on
 * which the file's entities of its mentions do not disagree.
 */
export function bringAlong(result: Layer, file: Layer, { fields, entityTypes }: Extras): Layer {
  const byWords = new Map(file.mentions.map((mention) => [spansKey(mention.spans), mention]));
  const byId = new Map(file.entities.map((entity) => [entity.id, entity]));
  const twinOf = ({ spans }: Mention): Mention[] => [byWords.get(spansKey(spans)) ?? []].flat();
  const chains = chainsOf(result);

  function withValues<Owner extends Mention | Entity>(
    owner: Owner,
    on: Field['on'],
    twins: readonly Owner[],
  ): Owner {
    const values = fields.flatMap((field) => {
      const value = field.on === on && theOne(twins.map((twin) => attributeOf(twin, field.name)));
      return value ? [[field.name, value]] : [];
    });
    if (values.length === 0) return owner;
    return { ...owner, attributes: { ...owner.attributes, ...Object.fromEntries(values) } };
  }

  return {
    ...result,
    mentions: result.mentions.map((mention) => withValues(mention, 'mention', twinOf(mention))),
    entities: result.entities.map((entity) => {
      const twins = chains
        .get(entity.id)!
        .flatMap(twinOf)
        .map((twin) => byId.get(twin.entity)!);
      const type = entityTypes ? theOne(twins.map((twin) => twin.type)) : entity.type;
      return withoutUndefined({ ...withValues(entity, 'entity', twins), type });
    }),
  };
}

function theOne(values: readonly (string | undefined)[]): string | undefined {
  const given = new Set(values.filter(Boolean));
  return given.size === 1 ? [...given][0] : undefined;
}
