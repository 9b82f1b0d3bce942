// Keeps speakers and pronouns together: "I" is the speaker, and "you" is not.
import { UserError } from '../../util/input-error.ts';
import { among, groupBy } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import { textOf, type Document } from '../document.ts';
import { entityName } from '../entity-name.ts';
import {
  awaitingOwnLink,
  type EntityId,
  type Layer,
  type Mention,
  type MentionId,
  type Quotation,
} from '../layer.ts';
import { containsSpan, hullOf, type Span } from '../span.ts';
import {
  labelBefore,
  ownMentions,
  paragraphsAround,
  partiesOf,
  personOf,
  quotationsAround,
  quotationsOf,
  turnOf,
} from '../speech.ts';
import type { CommandOf } from './command.ts';
import { anchor, inherit, withoutSuggestedLinks, withTarget } from './membership.ts';
import { mendMove } from './mend.ts';
import { diffLists } from './patch.ts';
import {
  chainOf,
  changeMentions,
  decided,
  mentionsWithIds,
  nextEntityId,
  unlessSame,
} from './records.ts';

/** Where each mention goes. A party that is unknown gets an entity of its own. */
export type Moves = Map<MentionId, EntityId | 'unknown speaker' | 'unknown addressee'>;

const BREAK = /^([^\p{L}\p{N}]+|oh?|ah)$/iu;
/** Capitalised words that are terms of address, not names. */
const ADDRESS =
  /^(my|dear|dearest|sir|madam|ma'am|miss|mamm?a|papa|mother|father|aunt|uncle|lord|lady|your|child)$/i;

/**
 * The moves that make a quotation's pronouns agree with its speaker and addressees, and how many
 * will still disagree. In the layer, the quotation has already taken the place of `replaced`.
 */
export function pronounMoves(
  document: Document,
  layer: Layer,
  quotation: Quotation,
  replaced: readonly Quotation[],
  overrules = false,
): { moves: Moves; spared: number } {
  const { span, speaker, addressees } = quotation;
  const own = ownMentions(layer, span);
  const label = quotation.kind === 'turn' ? labelBefore(document, layer, span) : undefined;
  const firsts = own.filter((mention) => personOf(document, mention) === 1);
  const seconds = own.filter((mention) => personOf(document, mention) === 2);
  // Until now, a new quotation's words belonged to whoever spoke the passage around it.
  const earlier = replaced.length > 0 ? replaced : quotationsAround(layer, span).slice(1, 2);
  const speakers = earlier.flatMap((one) => one.speaker ?? []);
  if (earlier.length === 0) speakers.push(...narratorNear(document, layer, span));
  const hearers = earlier.flatMap((one) => one.addressees);
  const moves: Moves = new Map();
  const free = (some: Mention[], holders: EntityId[]): Mention[] =>
    overrules ? some : movable(layer, some, holders);

  for (const { id, entity } of free(label ? [label, ...firsts] : firsts, speakers)) {
    const isRuledOut =
      addressees.includes(entity) || replaced.some((one) => one.speaker === entity);
    if (speaker !== undefined || isRuledOut) moves.set(id, speaker ?? 'unknown speaker');
  }
  // Among several addressees, a "you" may be any of them or all, so only a wrong one moves.
  const leaving = free(seconds, hearers).filter(
    ({ entity }) =>
      !addressees.includes(entity) &&
      (addressees.length === 1 ||
        entity === speaker ||
        (addressees.length > 1 && hearers.includes(entity))),
  );
  for (const { id } of leaving) moves.set(id, addressees.at(0) ?? 'unknown addressee');
  if (addressees.length === 1) {
    const left = new Set([...hearers, ...leaving.map(({ entity }) => entity)]);
    const calls = own.filter(
      (mention) =>
        left.has(mention.entity) &&
        !personOf(document, mention) &&
        isVocative(document, mention, span) &&
        !isAnothersName(document, layer, mention, addressees[0]),
    );
    for (const { id } of calls) moves.set(id, addressees[0]);
  }
  const isSpared =
    (party: EntityId | undefined) =>
    ({ id, entity }: Mention) =>
      party !== undefined && entity !== party && !moves.has(id);
  const addressee = addressees.length === 1 ? addressees[0] : undefined;
  const spared = [...firsts.filter(isSpared(speaker)), ...seconds.filter(isSpared(addressee))];
  return { moves, spared: spared.length };
}

/**
 * The mentions that may be moved. A mention stays if a person deliberately put it in another entity
 * than the role's usual holder, who is one of `holders` or else has most of the mentions.
 */
function movable(
  { run }: Layer,
  mentions: readonly Mention[],
  holders: readonly EntityId[],
): Mention[] {
  const groups = [...groupBy(mentions, ({ entity }) => entity)];
  const usual = groups.some(([entity]) => holders.includes(entity))
    ? holders
    : groups.flatMap(([entity, { length }]) =>
        length > Math.max(1, mentions.length / 2) ? entity : [],
      );
  // In a model's output, a mention counts as a person's decision only if it has a `by`.
  return mentions.filter(
    ({ suggested, by, entity }) => suggested || (run && !by) || usual.includes(entity),
  );
}

/** The first person singular outside all quotations. */
function narratorsPronouns(document: Document, layer: Layer, passage: Span): Mention[] {
  const spoken = quotationsOf(layer);
  return ownMentions(layer, passage, spoken).filter((one) => personOf(document, one) === 1);
}

function narratorNear(document: Document, layer: Layer, { start, end }: Span): EntityId[] {
  const before = narratorsPronouns(document, layer, { start: 0, end: start }).at(-1);
  const nearest = before ?? narratorsPronouns(document, layer, { start: end, end: Infinity }).at(0);
  return nearest ? [nearest.entity] : [];
}

/** Whether a mention addresses someone, which shows in punctuation on both sides of it. */
function isVocative({ tokens }: Document, { spans }: Mention, speech: Span): boolean {
  const { start, end } = hullOf(spans);
  const isBreak = (at: number): boolean =>
    at < speech.start || at >= speech.end || BREAK.test(tokens[at].form);
  return isBreak(start - 1) && isBreak(end);
}

function isAnothersName(document: Document, layer: Layer, call: Mention, who: EntityId): boolean {
  const names = textOf(document, call.spans)
    .split(' ')
    .filter((word) => /^\p{Lu}/u.test(word) && !ADDRESS.test(word));
  if (names.length === 0) return false;
  const wordings = new Set(chainOf(layer, who).map(({ spans }) => textOf(document, spans)));
  return ![...wordings].some((wording) => wording.includes(names.join(' ')));
}

/**
 * Makes all the moves at once, so that two speakers can change places. No move becomes the person's
 * decision, and an entity that is emptied is merged into the one that took its mentions.
 */
export function handOver(original: Layer, moves: Moves, parties: readonly EntityId[]): Layer {
  let layer = original;
  const strangers = new Map<string, EntityId>();
  const targets = new Map<MentionId, EntityId>();
  const asked = mentionsWithIds(layer, [...moves.keys()]);
  const moved = asked.filter(({ id, entity }) => moves.get(id) !== entity);
  for (const { id } of moved) {
    const to = moves.get(id)!;
    if (typeof to === 'string' && !strangers.has(to)) {
      strangers.set(to, nextEntityId(layer));
      [layer] = withTarget(layer, 'new', 'person');
    }
    targets.set(id, typeof to === 'string' ? strangers.get(to)! : to);
  }
  const ids = [...targets.keys()];
  const hasMoved = among(ids);
  const touched = layer.links.filter(({ from, to }) => hasMoved(from) || hasMoved(to));
  const ends = mentionsWithIds(
    layer,
    touched.flatMap(({ from, to }) => [from, to]),
  );
  const homes = new Map(ends.map(({ id, entity }) => [id, targets.get(id) ?? entity]));
  const cut = new Set(touched.filter(({ from, to }) => homes.get(from) !== homes.get(to)));
  const unlinked = new Set([...cut].map(({ from }) => from));
  layer = changeMentions(layer, [...ids, ...unlinked], (mention) =>
    withoutUndefined({
      ...mention,
      entity: targets.get(mention.id) ?? mention.entity,
      certainty: undefined,
      cataphor: unlinked.has(mention.id) ? undefined : mention.cataphor,
    }),
  );
  if (cut.size > 0) layer = { ...layer, links: layer.links.filter((link) => !cut.has(link)) };

  const filled = new Uint8Array(nextEntityId(layer));
  for (const { entity } of layer.mentions) filled[entity] = 1;
  if (parties.some((entity) => !filled[entity])) {
    throw new UserError(
      'Nothing else mentions that speaker or addressee. Add a mention of them first.',
    );
  }
  const heirs = new Map(
    moved.flatMap(({ id, entity }) => (filled[entity] ? [] : [[entity, targets.get(id)!]])),
  );
  for (const [heir, theirs] of groupBy(ids, (id) => targets.get(id)!)) {
    const emptied = layer.entities.filter(({ id }) => heirs.get(id) === heir);
    if (emptied.length > 0) layer = inherit(layer, heir, emptied);
    layer = mendMove(
      layer,
      theirs,
      emptied.map(({ id }) => id),
      heir,
    );
  }
  return layer;
}

/** The pronouns that the command gives to the narrator, and how many it leaves with others. */
export function planNarrator(
  document: Document,
  layer: Layer,
  {
    narrator,
    span = { start: 0, end: document.tokens.length },
    overrules,
  }: CommandOf<'setNarrator'>,
): { taken: Mention[]; spared: number } {
  const pronouns = narratorsPronouns(document, layer, span);
  if (pronouns.length === 0) throw new UserError('Nobody says “I” there outside quotations.');
  const free = new Set(
    overrules ? pronouns : movable(layer, pronouns, narratorNear(document, layer, span)),
  );
  const taken = pronouns.filter((one) => free.has(one) || one.entity === narrator);
  return { taken, spared: pronouns.length - taken.length };
}

/**
 * The "I" and "you" inside quotations that go with a narrator who has no other mentions, since he
 * is the same person when he speaks or is spoken to.
 */
function spokenPronounsOf(
  document: Document,
  layer: Layer,
  narrating: readonly Mention[],
): MentionId[] {
  const chains = [...new Set(narrating.map(({ entity }) => entity))].map((entity) =>
    chainOf(layer, entity),
  );
  const nameless = chains.filter((chain) => chain.every((mention) => personOf(document, mention)));
  const told = new Set(narratorsPronouns(document, layer, { start: 0, end: Infinity }));
  return nameless.flat().flatMap((mention) => (told.has(mention) ? [] : mention.id));
}

/**
 * Sets the narrator. Nothing else records who narrates, so each of these pronouns becomes the
 * person's decision.
 */
export function setNarrator(
  document: Document,
  original: Layer,
  command: CommandOf<'setNarrator'>,
  by: string,
): Layer {
  const { taken } = planNarrator(document, original, command);
  const ids = taken.map(({ id }) => id);
  if (ids.length === 0) throw new UserError('A person has put each “I” there elsewhere.');
  const [layer, entity] = withTarget(original, command.narrator, 'person');
  const anchored = anchor(layer, entity, by);
  const along = command.span ? [] : spokenPronounsOf(document, original, taken);
  const moved = handOver(anchored, new Map([...ids, ...along].map((id) => [id, entity])), [entity]);
  return changeMentions(withoutSuggestedLinks(moved, ids), ids, (mention) => decided(mention, by));
}

/**
 * Updates quotations after mentions have moved. A turn's speaker follows its "I"s and its label
 * once they are all in one entity or, if it has none, the speaker's mentions beside it. Addressees
 * follow "you".
 */
export function followPronouns(document: Document, before: Layer, after: Layer): Layer {
  if (quotationsOf(after).length === 0) return after;
  const { removed, added } = diffLists(before.mentions, after.mentions);
  const homes = new Map(removed.map(([, { id, entity }]) => [id, entity]));
  const moved = added
    .map(([, one]) => one)
    .filter(({ id, entity }) => (homes.get(id) ?? entity) !== entity);
  if (moved.length === 0) return after;
  const isSource = among(moved.map(({ id }) => homes.get(id)!));
  const heirOf = (mentions: readonly Mention[], entity: EntityId): EntityId | undefined => {
    const theirs = mentions.filter((one) => (homes.get(one.id) ?? one.entity) === entity);
    if (theirs.length === 0) return undefined;
    return theirs.every((one) => one.entity === theirs[0].entity) ? theirs[0].entity : entity;
  };
  const first = moved[0].spans[0];
  const reach = paragraphsAround(document, {
    start: first.start,
    end: hullOf(moved.at(-1)!.spans).end,
  });

  const quotations = quotationsOf(after).map((quotation): Quotation => {
    const { span, speaker: old, kind } = quotation;
    // The test includes the paragraph just before the quotation, since a label may stand in one of
    // its own.
    const isNear = span.end > reach.start && span.start <= reach.end;
    if (!isNear || !partiesOf(quotation).some(isSource)) return quotation;
    const own = turnOf(document, after, quotation).flatMap((one) => ownMentions(after, one.span));
    const label = kind === 'turn' ? labelBefore(document, after, span) : undefined;
    const firsts = label ? [label] : own.filter((one) => personOf(document, one) === 1);
    const seconds = own.filter((one) => personOf(document, one) === 2);
    const beside = (): Mention[] => {
      const paragraph = paragraphsAround(document, span);
      return kind === 'quotation'
        ? ownMentions(after, paragraph).filter(({ spans }) => !containsSpan(span, spans[0]))
        : [];
    };
    const speaker = old === undefined ? old : (heirOf(firsts, old) ?? heirOf(beside(), old) ?? old);
    const hearers = new Set(quotation.addressees.map((one) => heirOf(seconds, one) ?? one));
    const addressees = [...hearers].filter((one) => one !== speaker);
    const certainty = speaker === old ? quotation.certainty : undefined;
    return unlessSame(quotation, { ...quotation, speaker, addressees, certainty });
  });
  return quotations.some((one, at) => one !== after.quotations![at])
    ? { ...after, quotations }
    : after;
}

/**
 * Gives each party to a decided quotation a decided mention, or new suggestions could give its
 * entity to somebody else. A name or a description is preferred.
 */
export function anchorParties(document: Document, before: Layer, layer: Layer, by: string): Layer {
  const loose = new Set(
    quotationsOf(layer).flatMap((one) => (one.suggested ? [] : partiesOf(one))),
  );
  if (loose.size === 0) return layer;
  const inDoubt = layer.quotations === before.quotations ? undefined : awaitingOwnLink(layer);
  for (let at = 0; at < layer.mentions.length && loose.size > 0; at++) {
    const { id, entity, suggested } = layer.mentions[at];
    if (!suggested && !inDoubt?.has(id)) loose.delete(entity);
  }
  if (loose.size === 0) return layer;
  const chains = groupBy(
    layer.mentions.filter(({ entity }) => loose.has(entity)),
    ({ entity }) => entity,
  );
  const ids = [...chains.values()].map((chain) => {
    const name = entityName(document, layer, chain);
    const settled = chain.find(({ suggested }) => !suggested);
    return (settled ?? chain.find(({ spans }) => textOf(document, spans) === name) ?? chain[0]).id;
  });
  return changeMentions(withoutSuggestedLinks(layer, ids), ids, (mention) =>
    mention.suggested ? decided(mention, by) : mention,
  );
}
