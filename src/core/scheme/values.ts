// A field's value at a mention, and whether the field is asked of that mention at all.
import { syntaxOf, type Document } from '../doc/document.ts';
import type { Entity, EntityId, Layer, Mention } from '../doc/layer.ts';
import type { Field, FieldScope } from '../doc/scheme.ts';
import type { Syntax } from '../doc/syntax.ts';
import { formOf } from '../eval/forms.ts';
import { findCataphors } from '../lang/generic/cataphors.ts';
import { linksWithSyntax } from '../lang/generic/links.ts';
import { remembered } from '../util/values.ts';

/** A field may be called `constructor`, which every object has. */
export function attributeOf(owner: Mention | Entity | undefined, name: string): string | undefined {
  const attributes = owner?.attributes;
  return attributes && Object.hasOwn(attributes, name) ? attributes[name] : undefined;
}

/** For an entity's field, the value of the mention's entity. */
export function fieldValue(
  layer: Layer,
  mention: Mention,
  { name, on }: Pick<Field, 'name' | 'on'>,
): string | undefined {
  return attributeOf(on === 'entity' ? entityOf(layer, mention) : mention, name);
}

/**
 * A link's field applies only where a link starts. A field that is limited to some forms does not
 * apply to a mention whose form cannot be computed. What it works out about a layer is remembered.
 */
export function fieldApplies(
  document: Document,
  layer: Layer,
  mention: Mention,
  { on, scope = {} }: Pick<Field, 'on' | 'scope'>,
): boolean {
  const syntax = syntaxOf(document);
  const { forms, position, entityTypes, cataphorsOnly, when } = scope;
  if (when && !meets(layer, mention, when)) return false;
  if (entityTypes && !entityTypes.includes(entityOf(layer, mention)?.type ?? '')) return false;
  if (position) {
    const isFirst = firstMentions(layer.mentions).get(mention.entity) === mention.id;
    if (isFirst !== (position === 'first')) return false;
  }
  if (forms && !forms.some((form) => form === formOf(document, mention))) return false;
  if (cataphorsOnly && !cataphorsOf(layer, syntax).has(mention.id)) return false;
  return on !== 'link' || dependentsOf(layer, syntax).has(mention.id);
}

function meets(layer: Layer, mention: Mention, when: NonNullable<FieldScope['when']>): boolean {
  const value =
    attributeOf(mention, when.field) ?? attributeOf(entityOf(layer, mention), when.field);
  return value !== undefined && when.values.includes(value);
}

function entityOf(layer: Layer, mention: Mention): Entity | undefined {
  return entitiesById(layer.entities).get(mention.entity);
}

const entitiesById = remembered(
  (entities: Layer['entities']) => new Map(entities.map((entity) => [entity.id, entity])),
);

const firstMentions = remembered((mentions: Layer['mentions']) => {
  const firsts = new Map<EntityId, number>();
  for (const { id, entity } of mentions) if (!firsts.has(entity)) firsts.set(entity, id);
  return firsts;
});

function perLayer<Value>(
  compute: (layer: Layer, syntax: Syntax | undefined) => Value,
): typeof compute {
  const known = new WeakMap<Layer, { syntax?: Syntax; value: Value }>();
  return (layer, syntax) => {
    let last = known.get(layer);
    if (!last || last.syntax !== syntax) {
      known.set(layer, (last = { syntax, value: compute(layer, syntax) }));
    }
    return last.value;
  };
}

const cataphorsOf = perLayer(
  (layer, syntax) => new Set(findCataphors(layer, syntax).map(({ mention }) => mention)),
);

const dependentsOf = perLayer(
  (layer, syntax) => new Set(linksWithSyntax(layer, syntax).map(({ from }) => from)),
);
