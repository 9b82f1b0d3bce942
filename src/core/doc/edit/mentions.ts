// Commands that add a mention or change one: its words, head, attributes, bridges and links.
import { UserError } from '../../util/input-error.ts';
import { withoutUndefined } from '../../util/values.ts';
import {
  compareMentions,
  type Layer,
  type Mention,
  type MentionId,
  type StatedLink,
} from '../layer.ts';
import { coversToken, hullOf, spansKey, type Span } from '../span.ts';
import type { AttributeChanges, CommandOf, EntityTarget } from './command.ts';
import { anchor, moveMentions, withTarget } from './membership.ts';
import {
  changedAttributes,
  changeMentions,
  countBefore,
  decided,
  entityWithId,
  insertMentions,
  mentionWithId,
  nextMentionId,
  unlessEmpty,
  withMinspanFor,
} from './records.ts';

type Place = Pick<Mention, 'spans' | 'head'>;

/** The mentions that cover exactly these words. */
export function mentionsAt({ mentions }: Layer, spans: readonly Span[]): Mention[] {
  const start = countBefore(mentions, { spans });
  let end = start;
  while (end < mentions.length && compareMentions(mentions[end], { spans }) === 0) end++;
  return mentions.slice(start, end).filter((other) => spansKey(other.spans) === spansKey(spans));
}

export function addMentions(
  original: Layer,
  places: readonly Place[],
  target: EntityTarget,
  by: string,
): Layer {
  const present: MentionId[] = [];
  const missing: Place[] = [];
  for (const place of new Map(places.map((one) => [spansKey(one.spans), one])).values()) {
    checkHead(place);
    const there = mentionsAt(original, place.spans);
    const mention = there.find(({ entity }) => entity === target) ?? there.at(0);
    if (mention) present.push(mention.id);
    else missing.push(place);
  }
  if (missing.length === 0) return moveMentions(original, present, target, by);
  const [layer, entity] = withTarget(original, target);
  const firstId = nextMentionId(layer);
  const added = missing.map((place, index) =>
    decided<Mention>({ id: firstId + index, entity, ...place }, by),
  );
  const filled = insertMentions(
    target === 'new' ? layer : anchor(layer, entity, by, added[0]),
    added,
  );
  return present.length > 0 ? moveMentions(filled, present, entity, by) : filled;
}

function checkHead({ spans, head }: Place): void {
  if (head !== undefined && !(Number.isInteger(head) && coversToken(spans, head))) {
    throw new UserError('The head must be one of the mention’s own words.');
  }
}

export function setSpans(layer: Layer, id: MentionId, spans: readonly Span[], by: string): Layer {
  const old = mentionWithId(layer, id);
  if (spansKey(old.spans) === spansKey(spans)) return touch(layer, id, by, () => ({}));
  if (mentionsAt(layer, spans).length > 0) {
    throw new UserError('Another mention already covers exactly those words.');
  }
  const head = old.head !== undefined && coversToken(spans, old.head) ? old.head : undefined;
  const attributes = withMinspanFor(old, spans);
  const mentions = layer.mentions.toSpliced(layer.mentions.indexOf(old), 1);
  return insertMentions({ ...layer, mentions }, [decided({ ...old, spans, head, attributes }, by)]);
}

/** Changes some fields of a mention, which makes it the user's decision. */
function touch(
  layer: Layer,
  id: MentionId,
  by: string,
  changesTo: (mention: Mention) => Partial<Mention>,
): Layer {
  const changes = changesTo(mentionWithId(layer, id));
  return changeMentions(layer, [id], (mention) => decided({ ...mention, ...changes }, by));
}

export function setHead(layer: Layer, { mention, head }: CommandOf<'setHead'>, by: string): Layer {
  return touch(layer, mention, by, ({ spans }) => {
    checkHead({ spans, head });
    return { head };
  });
}

export function setMentionAttributes(
  layer: Layer,
  id: MentionId,
  changes: AttributeChanges,
  by: string,
): Layer {
  return touch(layer, id, by, ({ attributes }) => ({
    attributes: changedAttributes(attributes, changes),
  }));
}

/** A second bridge to the same entity replaces the first. */
export function addBridge(layer: Layer, command: CommandOf<'addBridge'>, by: string): Layer {
  const { id: entity } = entityWithId(layer, command.entity);
  const bridge = withoutUndefined({ entity, relation: command.relation?.trim() || undefined });
  return touch(anchor(layer, entity, by), command.mention, by, (mention) => {
    if (mention.entity === entity) throw new UserError('A bridge must lead to another entity.');
    const bridges = mention.bridges ?? [];
    const at = bridges.findIndex((other) => other.entity === entity);
    return { bridges: at < 0 ? [...bridges, bridge] : bridges.with(at, bridge) };
  });
}

export function removeBridge(layer: Layer, command: CommandOf<'removeBridge'>, by: string): Layer {
  return touch(layer, command.mention, by, ({ bridges = [] }) => ({
    bridges: unlessEmpty(bridges.filter(({ entity }) => entity !== command.entity)),
  }));
}

/**
 * States a link. It replaces the links that `from` had within its entity, and any link in the
 * reverse direction.
 */
export function stateLink(original: Layer, command: CommandOf<'stateLink'>, by: string): Layer {
  const { from, to, relation } = command;
  if (from === to) throw new UserError('A mention cannot be linked to itself.');
  const target = mentionWithId(original, to);
  let layer = touch(original, to, by, () => ({}));
  layer = moveMentions(layer, [from], target.entity, by);
  layer = touch(layer, from, by, ({ spans }) => ({
    cataphor: spans[0].start < target.spans[0].start || undefined,
  }));
  const links = layer.links.filter((link) =>
    link.from === from
      ? mentionWithId(layer, link.to).entity !== target.entity
      : !(link.from === to && link.to === from),
  );
  return { ...layer, links: [...links, decided<StatedLink>({ from, to, relation }, by)] };
}

/**
 * Removing a forward link also removes the cataphor mark, which would otherwise make the link be
 * drawn again.
 */
export function removeLink(layer: Layer, { from, to }: CommandOf<'removeLink'>, by: string): Layer {
  const links = layer.links.filter((link) => link.from !== from || link.to !== to);
  if (links.length === layer.links.length) {
    throw new UserError('That link is no longer in this layer.');
  }
  const target = mentionWithId(layer, to);
  return touch({ ...layer, links }, from, by, ({ spans }) =>
    spans[0].start < target.spans[0].start ? { cataphor: undefined } : {},
  );
}

/**
 * Sets or clears the cataphor mark, and drops the mention's links within its entity that point the
 * other way.
 */
export function markCataphor(layer: Layer, command: CommandOf<'markCataphor'>, by: string): Layer {
  const { id, entity, spans } = mentionWithId(layer, command.mention);
  const contradicts = (to: MentionId): boolean => {
    const target = mentionWithId(layer, to);
    const isAhead = hullOf(spans).start < hullOf(target.spans).start;
    return target.entity === entity && isAhead !== command.cataphor;
  };
  const links = layer.links.filter(({ from, to }) => from !== id || !contradicts(to));
  return touch({ ...layer, links }, id, by, () => ({ cataphor: command.cataphor || undefined }));
}
