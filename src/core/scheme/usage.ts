// How often some layers use each attribute's values, each entity type and each bridging relation.
import { diffLists } from '../doc/edit/patch.ts';
import type { Entity, Layer, Mention } from '../doc/layer.ts';
import { remembered } from '../util/values.ts';

export type Counts = ReadonlyMap<string, number>;

export interface Usage {
  /** By the attribute's name. A link's values are among its dependent mention's. */
  readonly mention: ReadonlyMap<string, Counts>;
  readonly entity: ReadonlyMap<string, Counts>;
  readonly entityTypes: Counts;
  readonly bridgeRelations: Counts;
}

type Tally = Map<string, number>;

export function usageOf(layers: readonly Layer[]): Usage {
  const usage = {
    mention: new Map(),
    entity: new Map(),
    entityTypes: new Map(),
    bridgeRelations: new Map(),
  };
  for (const layer of layers) {
    const [mentions, entities] = [tallyOf(layer.mentions), tallyOf(layer.entities)];
    for (const [name, counts] of mentions.attributes) addAll(tallyFor(usage.mention, name), counts);
    for (const [name, counts] of entities.attributes) addAll(tallyFor(usage.entity, name), counts);
    addAll(usage.entityTypes, entities.labels);
    addAll(usage.bridgeRelations, mentions.labels);
  }
  return usage;
}

type Owners = readonly (Mention | Entity)[];

interface Tallies {
  readonly attributes: Map<string, Tally>;
  /** Of entities' types, or of mentions' bridging relations. */
  readonly labels: Tally;
}

/**
 * The latest list that was counted, under both its first and its last item, since an edit seldom
 * changes both.
 */
const latest = new WeakMap<Mention | Entity, Owners>();

/** A novel is too long to count at each edit, so an earlier version's tallies are revised. */
const tallyOf = remembered((owners: Owners): Tallies => {
  const ends = [...owners.slice(0, 1), ...owners.slice(-1)];
  const earlier = ends.map((end) => latest.get(end)).find(Boolean);
  for (const end of ends) latest.set(end, owners);
  if (!earlier) {
    const tallies = { attributes: new Map(), labels: new Map() };
    for (const owner of owners) count(tallies, owner, 1);
    return tallies;
  }
  const { attributes, labels } = tallyOf(earlier);
  const tallies = {
    attributes: new Map([...attributes].map(([name, tally]) => [name, new Map(tally)])),
    labels: new Map(labels),
  };
  const { removed, added } = diffLists(earlier, owners);
  for (const [, owner] of added) count(tallies, owner, 1);
  for (const [, owner] of removed) count(tallies, owner, -1);
  return tallies;
});

function count(
  { attributes, labels }: Tallies,
  owner: Partial<Mention & Entity>,
  step: number,
): void {
  for (const name in owner.attributes) {
    const tally = tallyFor(attributes, name);
    add(tally, owner.attributes[name], step);
    if (tally.size === 0) attributes.delete(name);
  }
  add(labels, owner.type, step);
  if (owner.bridges) for (const { relation } of owner.bridges) add(labels, relation, step);
}

function tallyFor(tallies: Map<string, Tally>, name: string): Tally {
  return tallies.get(name) ?? tallies.set(name, new Map()).get(name)!;
}

function add(tally: Tally, value: string | undefined, step: number): void {
  if (!value) return;
  const total = (tally.get(value) ?? 0) + step;
  if (total > 0) tally.set(value, total);
  else tally.delete(value);
}

function addAll(tally: Tally, counts: Counts): void {
  for (const [value, uses] of counts) add(tally, value, uses);
}
