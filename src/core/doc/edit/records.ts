// Finding, checking and changing a layer's records, for the commands to build on.
import { UserError } from '../../util/input-error.ts';
import { among, firstIndex } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import {
  compareMentions,
  type Entity,
  type EntityId,
  type Layer,
  type Mention,
  type MentionId,
  type Provenance,
  type Quotation,
} from '../layer.ts';
import { positionsOf, type Span } from '../span.ts';
import type { AttributeChanges } from './command.ts';
import { diffLists, isEmptyPatch, type ListPatch, type RecordsStep } from './patch.ts';

/** Up to this many ids are looked for one by one. */
const FEW = 8;

/**
 * The index of the record with this id, or −1. Ids are handed out in order, so the search starts at
 * the index that the id suggests and works outwards.
 */
function placeOfId(records: readonly { readonly id: number }[], id: number): number {
  const likeliest = Math.max(0, Math.min(id, records.length - 1));
  for (let up = likeliest, down = up - 1; up < records.length || down >= 0; up++, down--) {
    if (up < records.length && records[up].id === id) return up;
    if (down >= 0 && records[down].id === id) return down;
  }
  return -1;
}

/** The indexes in the layer of the mentions with these ids, in order. Unknown ids are skipped. */
function placesOf({ mentions }: Layer, ids: readonly MentionId[]): number[] {
  if (ids.length > FEW) {
    const isWanted = among(ids);
    return [...mentions.keys()].filter((at) => isWanted(mentions[at].id));
  }
  const places = [...new Set(ids)].map((id) => placeOfId(mentions, id));
  return places.filter((at) => at >= 0).sort((a, b) => a - b);
}

/** The mentions with these ids, in document order. */
export function mentionsWithIds(layer: Layer, ids: readonly MentionId[]): Mention[] {
  const found = placesOf(layer, ids).map((at) => layer.mentions[at]);
  if (found.length < new Set(ids).size)
    throw new UserError('That mention is no longer in this layer.');
  return found;
}

export function mentionWithId(layer: Layer, id: MentionId): Mention {
  return mentionsWithIds(layer, [id])[0];
}

export function entityWithId(layer: Layer, id: EntityId): Entity {
  const entity = layer.entities[placeOfId(layer.entities, id)];
  if (!entity) throw new UserError('That entity is no longer in this layer.');
  return entity;
}

export function chainOf(layer: Layer, entity: EntityId): Mention[] {
  return layer.mentions.filter((mention) => mention.entity === entity);
}

/** The last of the mentions that comes before `mention`, else the first. */
export function nearestTo(mention: Pick<Mention, 'spans'>, mentions: readonly Mention[]): Mention {
  return mentions[Math.max(0, countBefore(mentions, mention) - 1)];
}

/** How many of the ordered mentions come before `mention`. */
export function countBefore(mentions: readonly Mention[], mention: Pick<Mention, 'spans'>): number {
  return firstIndex(0, mentions.length, (at) => compareMentions(mentions[at], mention) >= 0);
}

export function decided<Decision extends Provenance>(record: Decision, by: string): Decision {
  return withoutUndefined({
    ...record,
    suggested: undefined,
    certainty: undefined,
    by: by || undefined,
  });
}

/** Returns the old object if the new one is equal to it, which keeps it out of the patch. */
export function unlessSame<Item extends object>(old: Item, changed: Item): Item {
  return JSON.stringify(old) === JSON.stringify(changed) ? old : withoutUndefined(changed);
}

/**
 * Changes some mentions. The change must not alter their spans, or the list would be out of order.
 */
export function changeMentions(
  layer: Layer,
  ids: readonly MentionId[],
  change: (mention: Mention) => Mention,
): Layer {
  const mentions = layer.mentions.slice();
  for (const at of placesOf(layer, ids))
    mentions[at] = unlessSame(mentions[at], change(mentions[at]));
  return { ...layer, mentions };
}

export function changeEntity(layer: Layer, id: EntityId, changes: Partial<Entity>): Layer {
  const old = entityWithId(layer, id);
  const changed = unlessSame(old, { ...old, ...changes });
  return { ...layer, entities: layer.entities.with(layer.entities.indexOf(old), changed) };
}

export function insertMentions(layer: Layer, added: readonly Mention[]): Layer {
  const { mentions } = layer;
  if (added.length !== 1)
    return { ...layer, mentions: mentions.concat(added).sort(compareMentions) };
  // Copying and then splicing moves memory in blocks, where `toSpliced` goes item by item.
  const copy = mentions.slice();
  copy.splice(countBefore(mentions, added[0]), 0, added[0]);
  return { ...layer, mentions: copy };
}

export function changedAttributes(
  attributes: Mention['attributes'],
  changes: AttributeChanges,
): Mention['attributes'] {
  const merged = new Map(Object.entries(attributes ?? {}));
  for (const [key, value] of Object.entries(changes)) {
    if (key.trim() === '') throw new UserError('An attribute needs a name.');
    if (value === '') merged.delete(key);
    else merged.set(key, value);
  }
  return merged.size > 0 ? Object.fromEntries(merged) : undefined;
}

export function unlessEmpty<Item>(items: readonly Item[]): readonly Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/**
 * Sets one of a layer's optional lists. An empty list is left out, so that an undo gives back
 * exactly the earlier layer.
 */
export function withList<Name extends 'rejected' | 'quotations' | 'unspoken'>(
  layer: Layer,
  name: Name,
  list: NonNullable<Layer[Name]>,
): Layer {
  const changed = { ...layer, [name]: list };
  if (list.length === 0) delete changed[name];
  return changed;
}

/** The parts of a step that are about speech, each only if it changes something. */
export function speechPatches(
  quotations: ListPatch<Quotation>,
  unspoken: ListPatch<Span>,
): Pick<RecordsStep, 'quotations' | 'unspoken'> {
  return {
    ...(!isEmptyPatch(quotations) && { quotations }),
    ...(!isEmptyPatch(unspoken) && { unspoken }),
  };
}

/** The step that turns one layer into the other, or none if they hold the same records. */
export function stepsBetween(before: Layer, after: Layer): RecordsStep[] {
  const patches = {
    mentions: diffLists(before.mentions, after.mentions),
    entities: diffLists(before.entities, after.entities),
    links: diffLists(before.links, after.links),
    cannotLinks: diffLists(before.cannotLinks, after.cannotLinks),
    rejected: diffLists(before.rejected ?? [], after.rejected ?? []),
    ...speechPatches(
      diffLists(before.quotations ?? [], after.quotations ?? []),
      diffLists(before.unspoken ?? [], after.unspoken ?? []),
    ),
  };
  if (Object.values(patches).every(isEmptyPatch)) return [];
  return [{ kind: 'records', layer: before.name, ...patches }];
}

export function nextId(records: readonly { readonly id: number }[]): number {
  let highest = -1;
  // An indexed loop, since an iterator is slow over a novel's tokens until the loop has been
  // compiled.
  for (let at = 0; at < records.length; at++) highest = Math.max(highest, records[at].id);
  return highest + 1;
}

/** The id that the next mention added will have. */
export function nextMentionId(layer: Layer): MentionId {
  return Math.max(nextId(layer.mentions), layer.issued ?? 0);
}

/** The id that the next entity added will have. */
export function nextEntityId(layer: Layer): EntityId {
  return nextId(layer.entities);
}

/**
 * A mention's attributes once it covers `spans`. GUM's `minspan` counts from the mention's first
 * word, so it is counted again, and goes if none of its words is left. `move` says where a word went.
 */
export function withMinspanFor(
  mention: Mention,
  spans: readonly Span[],
  move: (word: Span) => Span = (word) => word,
): Mention['attributes'] {
  const stated = mention.attributes?.minspan;
  if (!stated || !/^\d+(,\d+)*$/.test(stated)) return mention.attributes;
  const before = positionsOf(mention.spans);
  const words = stated.split(',').flatMap((number) => before[Number(number) - 1] ?? []);
  const moved = new Set(positionsOf(words.map((start) => move({ start, end: start + 1 }))));
  const numbers = positionsOf(spans).flatMap((position, at) => (moved.has(position) ? at + 1 : []));
  return changedAttributes(mention.attributes, { minspan: numbers.join(',') });
}

export function checkSpans(spans: readonly Span[], tokenCount: number): void {
  if (spans.length === 0 || spans.some(({ start, end }) => start >= end)) {
    throw new UserError('Select at least one word.');
  }
  const isInside = (edge: number): boolean =>
    Number.isInteger(edge) && edge >= 0 && edge <= tokenCount;
  if (!spans.every(({ start, end }) => isInside(start) && isInside(end))) {
    throw new UserError('That lies outside the text.');
  }
}
