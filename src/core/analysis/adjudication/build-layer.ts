import { mend } from '../../edit/mend.ts';
import { unlessEmpty } from '../../edit/records.ts';
import { withoutUndefined } from '../../formats/compact.ts';
import { groupBy } from '../../model/group-by.ts';
import {
  compareMentions,
  type Entity,
  type EntityId,
  type Layer,
  type Mention,
  type StatedLink,
} from '../../model/layer.ts';
import { chainKey, type Member } from './clusters.ts';
import type { Mark } from './sites.ts';

export type EntityOf = (mark: Mark) => Entity | undefined;

interface Outcome {
  readonly name: string;
  readonly layers: readonly Layer[];
  readonly members: readonly Member[];
  readonly cataphors: ReadonlySet<Member>;
  readonly types: ReadonlyMap<EntityId, string | undefined>;
  readonly entityOf: EntityOf;
}

type Attributes = Mention['attributes'];
/** Where an annotator's entity has gone: to the entity of its first remaining mention. */
type Heir = (side: string, entity: EntityId) => EntityId | undefined;

/**
 * Adds what is never asked about. A head, name or attribute stays if nobody contradicts it, and a
 * link, bridge or split antecedent if all who marked the mention state it.
 */
export function buildLayer(outcome: Outcome): Layer {
  const { name, members, cataphors, types, entityOf } = outcome;
  const heirs = new Map<string, EntityId>();
  for (const { site, entity } of members.toReversed()) {
    for (const mark of site.marks) heirs.set(chainKey(mark), entity);
  }
  const heir: Heir = (side, entity) => heirs.get(chainKey({ side, mention: { entity } }));

  const mentions = members.map((member) => mentionFor(member, cataphors.has(member), heir));
  const entities = [...groupBy(members, ({ entity }) => entity)].map(([id, chain]): Entity => {
    const marks = chain.flatMap(({ site }) => site.marks);
    const sources = marks.flatMap((mark) => entityOf(mark) ?? []);
    const antecedents = chain[0].site.marks.map((mark) =>
      (entityOf(mark)?.splitAntecedents ?? []).flatMap((part) => heir(mark.side, part) ?? []),
    );
    return withoutUndefined({
      id,
      name: uncontested(sources.map((source) => source.name)),
      type: types.get(id),
      splitAntecedents: unlessEmpty(commonTo(antecedents)),
      attributes: mergedAttributes(sources.map(({ attributes }) => attributes)),
    });
  });
  mentions.sort(compareMentions);
  const links = agreedLinks(outcome);
  return mend({ name, origin: 'annotator', mentions, entities, links, cannotLinks: [] });
}

function mentionFor({ id, entity, site, variant }: Member, cataphor: boolean, heir: Heir): Mention {
  // Heads and attributes such as `minspan` depend on the edges.
  const sources = variant.marks.map(({ mention }) => mention);
  const bridges = site.marks.map(({ side, mention }) =>
    (mention.bridges ?? []).flatMap((bridge) => {
      const target = heir(side, bridge.entity);
      return target === undefined
        ? []
        : [withoutUndefined({ entity: target, relation: bridge.relation })];
    }),
  );
  return withoutUndefined({
    id,
    entity,
    spans: variant.spans,
    head: uncontested(sources.map(({ head }) => head)),
    cataphor: cataphor || undefined,
    attributes: mergedAttributes(sources.map(({ attributes }) => attributes)),
    bridges: unlessEmpty(commonTo(bridges)),
  });
}

function agreedLinks({ layers, members }: Outcome): StatedLink[] {
  const memberAt = new Map<string, Member>();
  for (const member of members) {
    for (const { side, mention } of member.site.marks)
      memberAt.set(`${mention.id} ${side}`, member);
  }
  const stated = new Map(
    layers.map(({ name, links }) => [name, groupBy(links, ({ from }) => from)]),
  );
  return members.flatMap(({ id, entity, site }) => {
    const bySide = site.marks.map(({ side, mention }) =>
      (stated.get(side)?.get(mention.id) ?? []).flatMap(({ to, relation }) => {
        const target = memberAt.get(`${to} ${side}`);
        return target?.entity === entity
          ? [withoutUndefined({ from: id, to: target.id, relation })]
          : [];
      }),
    );
    return commonTo(bySide);
  });
}

function commonTo<Item>([first, ...others]: readonly (readonly Item[])[]): Item[] {
  const distinct = new Map(first.map((item) => [JSON.stringify(item), item]));
  return [...distinct]
    .filter(([key]) => others.every((list) => list.some((item) => JSON.stringify(item) === key)))
    .map(([, item]) => item);
}

function uncontested<Value>(values: readonly (Value | undefined)[]): Value | undefined {
  const given = new Set(values.filter((value) => value !== undefined));
  return given.size === 1 ? [...given][0] : undefined;
}

function mergedAttributes(all: readonly Attributes[]): Attributes {
  const entries = [...new Set(all)].flatMap((attributes) => Object.entries(attributes ?? {}));
  const kept = [...groupBy(entries, ([name]) => name).values()]
    .filter((group) => uncontested(group.map(([, value]) => value)) !== undefined)
    .map(([entry]) => entry);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
