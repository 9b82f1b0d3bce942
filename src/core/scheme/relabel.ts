// Changes the names and values in a layer's data, as when a scheme's value is renamed or merged.
import { changedAttributes } from '../doc/edit/records.ts';
import type { Entity, Layer, Mention } from '../doc/layer.ts';
import { EMPTY_SCHEME, type Field, type Scheme, type SchemeValue } from '../doc/scheme.ts';
import { withoutUndefined } from '../util/values.ts';
import { placeOf } from './join.ts';
import { attributeOf } from './values.ts';

type FieldName = Pick<Field, 'name' | 'on'>;

/** One of a scheme's closed lists: a field's values, the entity types or the bridging relations. */
export type ValueList = FieldName | 'entityTypes' | 'bridgeRelations';

/** A renaming in the data. An empty `to` deletes. */
export type Relabelling =
  | { readonly list: ValueList; readonly from: string; readonly to: string }
  | { readonly fieldOn: Field['on']; readonly from: string; readonly to: string };

type Owner = Mention | Entity;

/**
 * Applies the renamings. They are nobody's decision, so `by` and suggestions stay as they are. If
 * nothing changes, it returns the same layer.
 */
export function relabel(layer: Layer, changes: readonly Relabelling[]): Layer {
  return changes.reduce(relabelOnce, layer);
}

/**
 * A layer from elsewhere, with today's names for whatever the scheme has renamed or merged. If it
 * was coded under a renaming that has since been undone, only `codedUnder` knows the way back.
 */
export function upToDate(layer: Layer, scheme: Scheme, codedUnder = EMPTY_SCHEME): Layer {
  return relabel(layer, [...undoneRenamings(codedUnder, scheme), ...renamingsOf(scheme)]);
}

/** From each name that `scheme` has never heard of, back to a former name that it knows. */
function undoneRenamings(theirs: Scheme, scheme: Scheme): Relabelling[] {
  const inList = (list: ValueList, sent: readonly SchemeValue[], own: readonly SchemeValue[]) =>
    sent.flatMap(({ value: from, formerly = [] }) => {
      const to = [from, ...formerly].find((name) => placeOf(own, name, ({ value }) => value) >= 0);
      return to === undefined || to === from ? [] : { list, from, to };
    });
  const fieldCalled = (name: string): Field | undefined =>
    scheme.fields[placeOf(scheme.fields, name, (field) => field.name)];
  return [
    ...theirs.fields.flatMap(({ name: from, on, values, formerly = [] }): Relabelling[] => {
      const to = [from, ...formerly].find(fieldCalled);
      if (to === undefined) return [];
      const ofValues = inList({ name: from, on }, values, fieldCalled(to)!.values);
      return to === from ? ofValues : [...ofValues, { fieldOn: on, from, to }];
    }),
    ...inList('entityTypes', theirs.entityTypes, scheme.entityTypes),
    ...inList('bridgeRelations', theirs.bridgeRelations, scheme.bridgeRelations),
  ];
}

/**
 * The renamings from each former name to the present one, except for former names that are in use
 * again.
 */
export function renamingsOf({ fields, entityTypes, bridgeRelations }: Scheme): Relabelling[] {
  const inList = (list: ValueList, values: readonly SchemeValue[]): Relabelling[] =>
    values.flatMap(({ value: to, formerly = [] }) =>
      formerly.flatMap((from) =>
        values.some(({ value }) => value === from) ? [] : { list, from, to },
      ),
    );
  return [
    ...fields.flatMap(({ name: to, on: fieldOn, formerly = [] }) =>
      formerly.flatMap((from) =>
        fields.some(({ name }) => name === from) ? [] : { fieldOn, from, to },
      ),
    ),
    ...fields.flatMap(({ name, on, values }) => inList({ name, on }, values)),
    ...inList('entityTypes', entityTypes),
    ...inList('bridgeRelations', bridgeRelations),
  ];
}

function relabelOnce(layer: Layer, change: Relabelling): Layer {
  const { from, to } = change;
  if ('fieldOn' in change) {
    return withOwners(layer, change.fieldOn, (owner) => {
      const value = attributeOf(owner, from);
      // If the two fields have different values, both stay as they are.
      if (value === undefined || (attributeOf(owner, to) ?? value) !== value) return owner;
      return withAttributes(owner, to ? { [from]: '', [to]: value } : { [from]: '' });
    });
  }
  const inAttribute = ({ name, on }: FieldName, sofar: Layer): Layer =>
    withOwners(sofar, on, (owner) =>
      attributeOf(owner, name) === from ? withAttributes(owner, { [name]: to }) : owner,
    );
  if (change.list === 'entityTypes') {
    const entities = mapped(layer.entities, (entity) =>
      entity.type === from ? withoutUndefined({ ...entity, type: to || undefined }) : entity,
    );
    // Mentions are relabelled too, since a file may give a mention another type than its entity's.
    const typed = entities === layer.entities ? layer : { ...layer, entities };
    return inAttribute({ name: 'etype', on: 'mention' }, typed);
  }
  if (change.list !== 'bridgeRelations') return inAttribute(change.list, layer);
  const mentions = mapped(layer.mentions, (mention) => {
    const bridges =
      mention.bridges &&
      mapped(mention.bridges, (bridge) =>
        bridge.relation === from
          ? withoutUndefined({ ...bridge, relation: to || undefined })
          : bridge,
      );
    return bridges === mention.bridges ? mention : { ...mention, bridges };
  });
  return mentions === layer.mentions ? layer : { ...layer, mentions };
}

/** How many mentions or entities give two fields different values, which a merge cannot keep. */
export function countClashes(layer: Layer, { name, on }: FieldName, other: string): number {
  const owners: readonly Owner[] = on === 'entity' ? layer.entities : layer.mentions;
  return owners.filter((owner) => {
    const [own, theirs] = [attributeOf(owner, name), attributeOf(owner, other)];
    return own !== undefined && theirs !== undefined && own !== theirs;
  }).length;
}

/**
 * Takes back a relabelling that led from `before` to `after`, in a layer that may have been edited
 * since. A value that somebody has changed meanwhile stays.
 */
export function unrelabel(layer: Layer, before: Layer, after: Layer): Layer {
  function restored<Item extends Owner>(
    now: readonly Item[],
    old: readonly Item[],
    made: readonly Item[],
  ): readonly Item[] {
    const pairs = new Map<number, [Item, Item]>();
    old.forEach((item, at) => item !== made[at] && pairs.set(item.id, [item, made[at]]));
    return mapped(now, (item) =>
      pairs.has(item.id) ? restore(item, ...pairs.get(item.id)!) : item,
    );
  }
  return {
    ...layer,
    mentions: restored(layer.mentions, before.mentions, after.mentions),
    entities: restored(layer.entities, before.entities, after.entities),
  };
}

function restore<Item extends Owner>(now: Item, old: Item, made: Item): Item {
  if (now === made) return old;
  const [present, earlier, later]: Partial<Mention & Entity>[] = [now, old, made];
  const names = Object.keys({ ...old.attributes, ...made.attributes }).filter(
    (name) => attributeOf(now, name) === attributeOf(made, name),
  );
  const changes = Object.fromEntries(names.map((name) => [name, attributeOf(old, name) ?? '']));
  const bridges = present.bridges?.map((bridge) => {
    const at = later.bridges?.findIndex(
      ({ entity, relation }) => entity === bridge.entity && relation === bridge.relation,
    );
    return earlier.bridges?.[at ?? -1] ?? bridge;
  });
  const type = present.type === later.type ? earlier.type : present.type;
  return withAttributes({ ...now, type, bridges }, changes);
}

function withAttributes<Item extends Owner>(owner: Item, changes: Record<string, string>): Item {
  return withoutUndefined({ ...owner, attributes: changedAttributes(owner.attributes, changes) });
}

function withOwners(
  layer: Layer,
  on: Field['on'],
  change: <Item extends Owner>(owner: Item) => Item,
): Layer {
  const mentions = on === 'entity' ? layer.mentions : mapped(layer.mentions, change);
  const entities = on === 'entity' ? mapped(layer.entities, change) : layer.entities;
  const isSame = mentions === layer.mentions && entities === layer.entities;
  return isSame ? layer : { ...layer, mentions, entities };
}

/** The same list if no item changes. */
function mapped<Item>(items: readonly Item[], change: (item: Item) => Item): readonly Item[] {
  const changed = items.map(change);
  return changed.some((item, at) => item !== items[at]) ? changed : items;
}
