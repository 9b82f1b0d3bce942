// A layer's mentions and chains as WebAnno annotations.
import type { Entity, EntityId, Layer, Mention, MentionId } from '../../doc/layer.ts';
import { spansKey, type Span } from '../../doc/span.ts';
import { appendTo, groupBy } from '../../util/lists.ts';
import type { FlatMention } from '../assemble.ts';
import { markedIfNotReferring } from '../build-layer.ts';
import { identityFromName } from '../escapes.ts';
import type { Losses } from '../losses.ts';
import type { Reading } from './read.ts';
import type { Layout } from './render.ts';
import { meaningOf, rolesOf, type Role } from './scheme.ts';
import {
  arcColumn,
  NO_VALUE,
  readValue,
  wordsUnder,
  writeValue,
  type Annotation,
  type Declaration,
} from './sheet.ts';

/** A mention, with the annotation that is written for it and the one that it was read from. */
export interface Written {
  readonly mention: Mention;
  readonly annotation: Annotation;
  readonly former?: Annotation;
}

export interface MentionPlan {
  readonly layer: Layer;
  readonly flat: readonly FlatMention[];
  readonly declaration: Declaration;
  readonly chainColumn?: number;
  readonly layout: Layout;
  readonly reading?: Reading;
  move(span: Span): Span;
}

/** In document order. A feature that says what it said before keeps the file's spelling. */
export function writeMentions(plan: MentionPlan, losses: Losses): Map<MentionId, Written> {
  const { layer, declaration, layout, reading } = plan;
  const { features } = declaration;
  const roles = rolesOf(declaration, plan.chainColumn);
  const entities = new Map(layer.entities.map((entity) => [entity.id, entity]));
  const formers = matchMentions(plan);
  // Another layer than the file's, such as a prediction, may know nothing of a feature.
  const isUnknown = roles.map(
    (role, column) =>
      layer.origin !== 'gold' &&
      !layer.mentions.some((each) =>
        valueOf(role, features[column], each, entities.get(each.entity)),
      ),
  );
  const matched = new Set([...formers.values()].map(({ id }) => id));
  const isLabelled = ({ values }: Annotation): boolean =>
    roles.some(
      (role, column) => role !== 'structure' && isUnknown[column] && readValue(values[column]),
    );
  if (reading?.annotations.some((former, id) => !matched.has(id) && isLabelled(former))) {
    losses.add('the labels of those of the file’s mentions that this layer lacks');
  }
  const written = plan.flat.map(({ mention, start, end }): [MentionId, Written] => {
    const entity = entities.get(mention.entity);
    const before = formers.get(mention.id);
    const former = before && reading?.annotations[before.id];
    const values = roles.map((role, column) => {
      const value = valueOf(role, features[column], mention, entity);
      const earlier =
        before && valueOf(role, features[column], before, reading?.layer.entities[before.entity]);
      return former && (isUnknown[column] || value === earlier)
        ? (former.values[column] ?? NO_VALUE)
        : writeValue(value);
    });
    noteLosses(mention, entity, declaration, roles, losses);
    // An edge that is still in the same word keeps its place within that word.
    const kept = former && plan.move(former);
    const keptWords = kept && wordsUnder(layout.words, kept);
    const annotation = {
      ...former,
      layer: declaration,
      start: kept && keptWords?.start === start ? kept.start : layout.words[start].start,
      end: kept && keptWords?.end === end ? kept.end : layout.words[end - 1].end,
      values,
      line: 0,
    };
    return [mention.id, { mention, annotation, former }];
  });
  return new Map(written);
}

function valueOf(
  role: Role,
  feature: string,
  mention: Mention,
  entity?: Entity,
): string | undefined {
  const attributes = new Map(Object.entries(mention.attributes ?? {}));
  if (role === 'type') return attributes.get('etype') ?? entity?.type;
  if (role === 'name') return identityFromName(attributes.get('identity') ?? entity?.name ?? '');
  return role === 'attribute' ? attributes.get(feature) : undefined;
}

function noteLosses(
  { attributes }: Mention,
  entity: Entity | undefined,
  { features }: Declaration,
  roles: readonly Role[],
  losses: Losses,
): void {
  if (entity?.type && !roles.includes('type'))
    losses.add('entity types, which have no column in this file');
  if (entity?.name && !roles.includes('name'))
    losses.add('entity names, which have no column in this file');
  const { referring, ...others } = attributes ?? {};
  const implied = markedIfNotReferring({ type: entity?.type, attributes: others })?.referring;
  for (const [key, value] of Object.entries((referring === implied ? others : attributes) ?? {})) {
    if (value !== value.trim()) losses.add('white space at the ends of an attribute’s value');
    const hasColumn = key === 'etype' ? roles.includes('type') : features.includes(key);
    if (!hasColumn)
      losses.add('those notes and attributes of mentions that have no column in this file');
  }
}

/** The mention as read that each mention is: the one on its words, else the one with its id. */
function matchMentions({
  layer,
  flat,
  layout,
  reading,
  move,
}: MentionPlan): Map<MentionId, Mention> {
  const matches = new Map<MentionId, Mention>();
  if (!reading) return matches;
  const spans = reading.annotations.map((annotation) => wordsUnder(layout.words, move(annotation)));
  const byWords = new Map<string, MentionId[]>();
  spans.forEach((span, id) => appendTo(byWords, spansKey([span]), id));
  const sameId = ({ mention }: FlatMention): MentionId[] =>
    layer.origin !== 'run' && spans[mention.id] ? [mention.id] : [];
  const rounds: ((now: FlatMention) => MentionId[])[] = [
    (now) => sameId(now).filter((id) => spansKey([spans[id]]) === spansKey([now])),
    (now) => byWords.get(spansKey([now])) ?? [],
    (now) => sameId(now).filter((id) => spans[id].start < now.end && now.start < spans[id].end),
  ];
  const taken = new Set<MentionId>();
  for (const candidatesOf of rounds) {
    for (const now of flat.filter(({ mention }) => !matches.has(mention.id))) {
      const id = candidatesOf(now).find((candidate) => !taken.has(candidate));
      if (id === undefined) continue;
      taken.add(id);
      matches.set(now.mention.id, reading.layer.mentions[id]);
    }
  }
  return matches;
}

export function pairKey(a: MentionId, b: MentionId | undefined): string {
  return [a, b].sort().join(' ');
}

/** The label of a link between two mentions of one entity. */
export function identityLabel(isCataphor: boolean, stated: string | undefined): string | undefined {
  const meaning = meaningOf(stated, {});
  if (isCataphor) return meaning === 'cataphor' ? stated : 'cata';
  return meaning === 'identity' ? stated : undefined;
}

/** Gives each mention its place in a chain, and the label of its step to the next. */
export function writeChains(
  written: ReadonlyMap<MentionId, Written>,
  layer: Layer,
  declaration: Declaration,
  reading: Reading | undefined,
  losses: Losses,
): Map<MentionId, Written> {
  const chains = new Map<EntityId, Written[]>();
  for (const item of written.values()) appendTo(chains, item.mention.entity, item);
  const links = new Map(layer.links.map((link) => [pairKey(link.from, link.to), link]));
  const lastLinks = new Set(reading?.arcs.flatMap(({ from, to }) => (from === to ? [from] : [])));
  const column = arcColumn(declaration);
  const numbers = chainNumbers([...chains.values()]);
  const placed = new Map<MentionId, Written>();
  [...chains.values()].forEach((chain, index) =>
    chain.forEach((item, position) => {
      const { mention, annotation, former } = item;
      const next = chain.at(position + 1)?.mention.id;
      const key = pairKey(mention.id, next);
      const staysLast = next === undefined && former && lastLinks.has(former);
      const stated = staysLast ? readValue(former.values[column]) : links.get(key)?.relation;
      const label = identityLabel(mention.cataphor === true, stated);
      if (label) links.delete(key);
      const values = annotation.values.with(column, writeValue(label));
      const place = { chain: numbers[index], link: position + 1 };
      placed.set(mention.id, { ...item, annotation: { ...annotation, values, place } });
    }),
  );
  noteChainLosses(layer, links.size, losses);
  return placed;
}

function noteChainLosses(layer: Layer, unwrittenLinks: number, losses: Losses): void {
  if (unwrittenLinks > 0)
    losses.add('which mention is the antecedent of which, since this file has only chains');
  if (layer.mentions.some(({ bridges }) => bridges?.length)) {
    losses.add('bridging links, since this file has only chains');
  }
  if (layer.entities.some(({ splitAntecedents }) => splitAntecedents?.length)) {
    losses.add('split antecedents, since this file has only chains');
  }
}

/** Gives a chain's mentions one id: one that they had, if that is still free. */
export function writeSharedIds(
  written: ReadonlyMap<MentionId, Written>,
  layer: Layer,
  column: number,
  losses: Losses,
): void {
  const idOf = ({ former }: Written): string | undefined => readValue(former?.values[column]);
  const known = new Set([...written.values()].map(idOf));
  const taken = new Set<string | undefined>([undefined]);
  let count = 0;
  const fresh = (): string => {
    while (known.has(String(++count)));
    return String(count);
  };
  for (const chain of groupBy([...written.values()], ({ mention }) => mention.entity).values()) {
    const isBare = chain.length === 1 && idOf(chain[0]) === undefined;
    const id = isBare ? undefined : (chain.map(idOf).find((had) => !taken.has(had)) ?? fresh());
    taken.add(id);
    for (const { annotation } of chain) annotation.values[column] = writeValue(id);
  }
  noteChainLosses(layer, layer.links.length, losses);
  if (layer.mentions.some(({ cataphor }) => cataphor)) {
    losses.add('cataphor marks, since this file has only ids for its chains');
  }
}

/** A chain keeps the number that its mentions had, if that is still free. */
function chainNumbers(chains: readonly (readonly Written[])[]): number[] {
  const taken = new Set<number>();
  let highest = 0;
  const kept = chains.map((chain) => {
    const had = chain.flatMap(({ former }) => former?.place?.chain ?? []);
    const number = had.find((candidate) => !taken.has(candidate));
    if (number !== undefined) taken.add(number);
    highest = Math.max(highest, number ?? 0);
    return number;
  });
  return kept.map((number) => number ?? ++highest);
}
