// Marks an answer against its key, for each kind of task.
import { compareMentions } from '../../doc/layer.ts';
import {
  compareSpans,
  containsSpan,
  coversToken,
  hullOf,
  spansKey,
  type Span,
} from '../../doc/span.ts';
import { earliestBestMatching, type Edge } from '../../eval/metrics/assignment.ts';
import { groupBy } from '../../util/lists.ts';
import { remembered } from '../../util/values.ts';
import {
  emptyAnswer,
  type Answer,
  type AnswerTo,
  type KeyMention,
  type MarkedItem,
  type Marking,
  type MarkingRule,
  type Reply,
  type Task,
  type TaskKey,
} from './exercise.ts';
import {
  ACCEPTED,
  EXCUSED,
  EXTRA,
  itemAbout,
  itemIdOf,
  MarkingContext,
  MISPLACED,
  MISSED,
  NONE,
  OPTIONAL,
  RIGHT,
  WRONG,
} from './marking-context.ts';

/**
 * The right answers for each mention. Any earlier mention of its entity is right; if there is none,
 * "none" or a later mention is. The lists grow with the square of a chain's length, so they are
 * remembered for the whole class.
 */
const rightAntecedents = remembered(
  ({ mentions }: TaskKey): ReadonlyMap<number, readonly Reply[]> => {
    const rights = new Map<number, readonly Reply[]>();
    for (const chain of groupBy(mentions, ({ entity }) => entity).values()) {
      const replies = chain.map(({ spans }) => spans);
      chain.forEach(({ id }, place) =>
        rights.set(id, place === 0 ? [NONE, ...replies.slice(1)] : replies.slice(0, place)),
      );
    }
    return rights;
  },
);

/**
 * For each mention that is not optional, the earlier such mentions of its entity. The lists grow
 * with the square of a chain's length, so a whole class shares one set of them.
 */
const earlierInChain = remembered((key: TaskKey): ReadonlyMap<number, readonly Reply[]> => {
  const optional = new Set(key.optional);
  const counted = key.mentions.filter(({ id }) => !optional.has(id));
  const earlier = new Map<number, readonly Reply[]>();
  for (const chain of groupBy(counted, ({ entity }) => entity).values()) {
    const replies = chain.map(({ spans }) => spans);
    chain.forEach(({ id }, place) => earlier.set(id, replies.slice(0, place)));
  }
  return earlier;
});

type Verdict = Pick<MarkedItem, 'outcome' | 'points' | 'accepted'>;
type Fit = (span: Span, mention: KeyMention) => boolean;

const isExact: Fit = (span, { spans }) => compareSpans(span, hullOf(spans)) === 0;

const sharesHead: Fit = (span, { spans, head, reach }) =>
  coversToken([span], head) && containsSpan(reach ?? hullOf(spans), span);

const isNear: Fit = (span, { spans }) => {
  const { start, end } = hullOf(spans);
  return span.start < end && start < span.end;
};

/** An answer of another kind than the task counts as a blank. See `answerFits`. */
export function markAnswer(task: Task, key: TaskKey, answer: Answer, rule: MarkingRule): Marking {
  const context = new MarkingContext(task, key, rule);
  const fitting = answer.kind === task.kind ? answer : emptyAnswer(task);
  const items = itemsOf(task, context, fitting, rule).sort(compareMentions);
  const points = items.reduce((sum, item) => sum + item.points, 0);
  const outOf = items.filter(({ outcome }) => outcome !== 'extra' && outcome !== 'optional').length;
  return { score: Math.max(0, points), outOf, items };
}

export function pointsAvailable(task: Task, key: TaskKey, rule: MarkingRule): number {
  return markAnswer(task, key, emptyAnswer(task), rule).outOf;
}

function itemsOf(
  task: Task,
  context: MarkingContext,
  answer: Answer,
  rule: MarkingRule,
): MarkedItem[] {
  switch (answer.kind) {
    case 'mentions':
      return markMentions(context, answer, rule);
    case 'link':
      return markLinks(context, answer);
    case 'antecedent':
      return markAntecedents(context, answer, task);
    case 'cataphors':
      return markCataphors(context, answer);
  }
}

/**
 * Accepts a marked item's `given` from everyone. It earns the item's point or, if it was an extra,
 * stops costing one. What the task is out of stays the same.
 */
export function acceptAlternative(task: Task, key: TaskKey, itemId: string, given: Reply): TaskKey {
  if (given.some(({ end }) => end > task.words.length)) return key;
  const { accepted } = withdrawAlternative(key, itemId, given);
  return { ...key, accepted: [...accepted, { item: itemId, reply: given }] };
}

export function withdrawAlternative(key: TaskKey, itemId: string, given: Reply): TaskKey {
  const accepted = key.accepted.filter(
    ({ item, reply }) => item !== itemId || spansKey(reply) !== spansKey(given),
  );
  return { ...key, accepted };
}

export function toggleOptional(key: TaskKey, mention: number): TaskKey {
  const others = key.optional.filter((id) => id !== mention);
  return { ...key, optional: key.optional.includes(mention) ? others : [...others, mention] };
}

function markAntecedents(
  context: MarkingContext,
  answer: AnswerTo<'antecedent'>,
  task: Task,
): MarkedItem[] {
  const { mentions } = context.key;
  const choices = new Map(answer.choices.map(({ mention, antecedent }) => [mention, antecedent]));
  return task.asked.map((id) => {
    const mention = mentions[id];
    const expected = rightAntecedents(context.key).get(id)!;
    const choice = choices.get(id);
    const chosen: KeyMention | undefined = mentions[choice ?? -1];
    const given = choice === null ? NONE : chosen?.spans;
    const item = { ...itemAbout(mention), expected, ...(given && { given }) };
    if (context.optional.has(id)) return { ...item, ...OPTIONAL };
    if (!given) return { ...item, ...MISSED };
    if (expected.includes(given)) return { ...item, ...RIGHT };
    const isAccepted =
      context.accepts(item.id, given) ||
      (chosen && chosen.id < id && context.acceptsEntity(mention, chosen.entity));
    return { ...item, ...(isAccepted ? ACCEPTED : WRONG) };
  });
}

function markCataphors(context: MarkingContext, answer: AnswerTo<'cataphors'>): MarkedItem[] {
  const marked = new Set(answer.mentions);
  return context.key.mentions
    .filter(({ id, cataphor }) => cataphor || marked.has(id))
    .map((mention) => {
      const { id, spans, cataphor } = mention;
      const given = marked.has(id) ? spans : NONE;
      const item = { ...itemAbout(mention), given, expected: [cataphor ? spans : NONE] };
      const isAccepted = context.accepts(item.id, given);
      if (context.optional.has(id)) return { ...item, ...OPTIONAL };
      if (!cataphor) return { ...item, ...(isAccepted ? EXCUSED : EXTRA) };
      if (marked.has(id)) return { ...item, ...RIGHT };
      return { ...item, ...(isAccepted ? ACCEPTED : MISSED) };
    });
}

/**
 * Marks a task of grouping mentions into chains. Each student chain is matched to one entity of the
 * key: that entity's mentions after the first earn a point each, and any other mention costs one.
 * We match the entity that gives the most points, so that a teacher's ruling can never lower a
 * mark.
 */
function markLinks(context: MarkingContext, answer: AnswerTo<'link'>): MarkedItem[] {
  const earlierOf = earlierInChain(context.key);

  /** The leader is the chain's first mention of the entity that it is about, and may be optional. */
  function judge(mention: KeyMention, leader: KeyMention): Verdict | undefined {
    if (context.optional.has(mention.id)) return OPTIONAL;
    // A mention that opens its chain in the key can earn no point, so it is marked only if it is
    // misplaced.
    const opens = earlierOf.get(mention.id)!.length === 0;
    if (mention.entity !== leader.entity) {
      if (context.acceptsEntity(mention, leader.entity)) return opens ? EXCUSED : ACCEPTED;
      return opens ? EXTRA : MISPLACED;
    }
    if (opens) return undefined;
    if (mention !== leader) return RIGHT;
    return context.accepts(itemIdOf(mention.id), NONE) ? ACCEPTED : MISSED;
  }

  const chainOf = new Map(answer.chains.flatMap((chain, index) => chain.map((id) => [id, index])));
  const chains = groupBy(context.key.mentions, ({ id }) => chainOf.get(id) ?? -1 - id);
  return [...chains.values()].flatMap((chain) => {
    const [{ leader }] = [...groupBy(chain, ({ entity }) => entity).values()]
      .map((own) => ({
        leader: own[0],
        size: own.length,
        points: chain.reduce((sum, mention) => sum + (judge(mention, own[0])?.points ?? 0), 0),
      }))
      .sort((a, b) => b.points - a.points || b.size - a.size);
    return chain.flatMap((mention): MarkedItem | [] => {
      const [verdict, earlier] = [judge(mention, leader), earlierOf.get(mention.id)];
      if (!verdict) return [];
      if (!earlier) return { ...itemAbout(mention), ...verdict, expected: [] };
      const given = mention === leader ? NONE : leader.spans;
      const expected = earlier.length > 0 ? earlier : [NONE];
      return { ...itemAbout(mention), ...verdict, given, expected };
    });
  });
}

/**
 * Marks a task of finding mentions. Each marked span answers at most one key mention. Exact matches
 * are paired first, and the rest so as to give the most points, so that a teacher's ruling can
 * never lower a mark. Ties go to the closer fit.
 */
function markMentions(
  context: MarkingContext,
  answer: AnswerTo<'mentions'>,
  rule: MarkingRule,
): MarkedItem[] {
  const spans = new Map(answer.spans.map((span) => [spansKey([span]), span]));
  const unused = new Set([...spans.values()].sort(compareSpans));
  const unanswered = new Set(context.key.mentions);
  const items: MarkedItem[] = [];
  const counted = ({ id }: KeyMention, verdict: Verdict): Verdict =>
    context.optional.has(id) ? OPTIONAL : verdict;
  const ifUnused = (span: Span): Verdict =>
    context.accepts(extraId(span), [span]) ? EXCUSED : EXTRA;
  const ifUnanswered = (mention: KeyMention): Verdict =>
    counted(mention, context.accepts(itemIdOf(mention.id), NONE) ? ACCEPTED : MISSED);

  function pair(judge: (span: Span, mention: KeyMention) => Verdict | undefined): void {
    const [lefts, rights] = [[...unused], [...unanswered]];
    const edges: Edge[] = [];
    const rivalsOf = rivalFinder(rights, context);
    // Tie-breakers are scaled so that, summed over all pairs, they never outweigh one point.
    const lesser = 1 / (2 * lefts.length + 1);
    lefts.forEach((span, left) =>
      rivalsOf(span).forEach((right) => {
        const mention = rights[right];
        const verdict = judge(span, mention);
        if (!verdict) return;
        const gain =
          counted(mention, verdict).points - ifUnused(span).points - ifUnanswered(mention).points;
        const fit = verdict.points + lesser * (likeness(span, mention) + 1);
        edges.push({ left, right, weight: gain + lesser * fit });
      }),
    );
    for (const { left, right } of earliestBestMatching(edges)) {
      const [span, mention] = [lefts[left], rights[right]];
      unused.delete(span);
      unanswered.delete(mention);
      const verdict = counted(mention, judge(span, mention)!);
      items.push({ ...itemAbout(mention), ...verdict, given: [span], expected: [mention.spans] });
    }
  }

  pair((span, mention) => (isExact(span, mention) ? RIGHT : undefined));
  pair((span, mention) => {
    if (rule.match === 'heads' && sharesHead(span, mention)) return RIGHT;
    if (context.accepts(itemIdOf(mention.id), [span])) return ACCEPTED;
    return isNear(span, mention) && ifUnused(span) === EXTRA ? WRONG : undefined;
  });

  for (const mention of unanswered) {
    const verdict = ifUnanswered(mention);
    items.push({ ...itemAbout(mention), ...verdict, given: NONE, expected: [mention.spans] });
  }
  for (const span of unused) {
    const verdict = ifUnused(span);
    items.push({ id: extraId(span), spans: [span], ...verdict, given: [span], expected: [NONE] });
  }
  return items;
}

/** The places of the mentions that a span could answer: those it overlaps, or was accepted for. */
function rivalFinder(
  mentions: readonly KeyMention[],
  context: MarkingContext,
): (span: Span) => number[] {
  const byWord: number[][] = [];
  mentions.forEach(({ id, spans }, place) => {
    for (const { start, end } of [hullOf(spans), ...context.alternativesFor(itemIdOf(id)).flat()]) {
      for (let word = start; word < end; word++) (byWord[word] ??= []).push(place);
    }
  });
  return ({ start, end }) => [...new Set(byWord.slice(start, end).flat())].sort((a, b) => a - b);
}

function extraId(span: Span): string {
  return `x${spansKey([span])}`;
}

/** The share of their words that the two have in common. */
function likeness(span: Span, { spans }: KeyMention): number {
  const { start, end } = hullOf(spans);
  const shared = Math.max(0, Math.min(end, span.end) - Math.max(start, span.start));
  return shared / (Math.max(end, span.end) - Math.min(start, span.start));
}
