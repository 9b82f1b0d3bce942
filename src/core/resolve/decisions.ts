// What a person has settled in a text, and how scoring and decoding keep to it.
import { highestToken } from '../doc/heads.ts';
import { compareMentions, type EntityId, type Quotation } from '../doc/layer.ts';
import { containsSpan, hullOf, positionsOf, spansKey, type Span } from '../doc/span.ts';
import type { Syntax } from '../doc/syntax.ts';
import { NONE, type BareMention } from '../lang/en/mentions/profile.ts';
import { appendTo, groupBy } from '../util/lists.ts';
import { ContrastedClusters } from './contrasts.ts';
import type { ChosenLink, Contrast } from './scores.ts';

export interface DecidedMention extends BareMention {
  /** Absent while the mention's entity is undecided. Two decided entities are never merged. */
  readonly entity?: EntityId;
}

/**
 * A person's decisions. Mentions are given by their spans, since the resolver has yet to find and
 * number the others.
 */
export interface Decisions {
  readonly mentions: readonly DecidedMention[];
  /** Phrases that a person has said are not mentions. */
  readonly dismissed: readonly (readonly Span[])[];
  /** Pairs that do not corefer. */
  readonly apart: readonly (readonly (readonly Span[])[])[];
  /** Speech that a person has attributed. Each entity in it has a decided mention. */
  readonly quotations?: readonly Quotation[];
  /** Passages that are not speech. */
  readonly unspoken?: readonly Span[];
}

/** The mentions to score: a person's own, and the detected ones that she has not overruled. */
export function withDecided(
  found: readonly BareMention[],
  { mentions, dismissed }: Decisions,
  syntax?: Syntax,
): BareMention[] {
  return [...mentions, ...openMentions(found, mentions, dismissed, syntax)].sort(compareMentions);
}

/**
 * The detected mentions that a person has not ruled on. That leaves out those she has marked or
 * dismissed, and those that differ from one of hers only in their edges or that cut across it.
 */
function openMentions(
  detected: readonly BareMention[],
  decided: readonly BareMention[],
  dismissed: readonly (readonly Span[])[],
  syntax?: Syntax,
): BareMention[] {
  const ruledOn = new Set([...decided.map(({ spans }) => spans), ...dismissed].map(spansKey));
  const found = new Set(detected.map(({ spans }) => spansKey(spans)));
  // The detector's own mentions may share a head, as "Tom" and "Tom and Ann" do.
  const redrawn = decided.filter(({ spans }) => !found.has(spansKey(spans)));
  const takenHeads = new Set<number | undefined>(
    redrawn.map(({ head, spans }) => head ?? (syntax && highestToken(spans, syntax))),
  );
  const covering = new Map<number, Span[]>();
  for (const span of redrawn.flatMap(({ spans }) => spans)) {
    for (const at of positionsOf([span])) appendTo(covering, at, span);
  }

  return detected.filter(({ spans, head }) => {
    if (ruledOn.has(spansKey(spans)) || (head !== undefined && takenHeads.has(head))) return false;
    const hull = hullOf(spans);
    const met = [hull.start, hull.end - 1].flatMap((edge) => covering.get(edge) ?? []);
    return met.every((span) => containsSpan(span, hull) || containsSpan(hull, span));
  });
}

/**
 * For each scored mention, the decided mention that it matches. Two on the same words keep their
 * order.
 */
export function decidedAmong(
  mentions: readonly BareMention[],
  decisions: Decisions,
): (DecidedMention | undefined)[] {
  const byWords = groupBy(decisions.mentions, ({ spans }) => spansKey(spans));
  return mentions.map(({ spans }) => byWords.get(spansKey(spans))?.shift());
}

/**
 * Links each decided mention to the one before it in its entity. These outrank the model's links.
 */
export function mustLinks(mentions: readonly BareMention[], decisions: Decisions): ChosenLink[] {
  const latest = new Map<EntityId, number>();
  return decidedAmong(mentions, decisions).flatMap((decided, from) => {
    if (decided?.entity === undefined) return [];
    const to = latest.get(decided.entity);
    latest.set(decided.entity, from);
    return to === undefined ? [] : [{ from, to, probability: Number.MAX_VALUE }];
  });
}

/**
 * The clusters of one decoding. They start from the decisions, which outrank the system's contrasts,
 * and can never contradict them.
 */
export class GuardedClusters extends ContrastedClusters {
  /** The decided entity of each cluster, under its representative mention. */
  private readonly owners = new Map<number, EntityId>();
  /**
   * The decided mentions that already have an antecedent. Giving them a second would undo a
   * correction.
   */
  private readonly resolved = new Set<number>();
  private readonly lastRead = new Map<EntityId, number>();

  constructor(
    mentions: readonly BareMention[],
    decisions: Decisions = NO_DECISIONS,
    contrasts: readonly Contrast[] = [],
  ) {
    super(mentions.length, contrasts.concat(toldApart(mentions, decisions)));
    if (decisions.mentions.length === 0) return;
    const firsts = new Map<EntityId, number>();
    decidedAmong(mentions, decisions).forEach((decided, mention) => {
      if (decided?.entity === undefined) return;
      const first = firsts.get(decided.entity) ?? mention;
      firsts.set(decided.entity, first);
      this.owners.set(first, decided.entity);
      if (first === mention) return;
      super.take(first, mention);
      this.resolved.add(mention);
    });
  }

  ownerOf(mention: number): EntityId | undefined {
    return this.owners.get(this.sets.find(mention));
  }

  override allows(from: number, to: number): boolean {
    const { sets, owners } = this;
    if (owners.size === 0) return super.allows(from, to);
    const [a, b] = [sets.find(from), sets.find(to)];
    if (a === b) return true;
    return !this.resolved.has(from) && !(owners.has(a) && owners.has(b)) && super.allows(from, to);
  }

  override take(from: number, to: number): void {
    const owner = this.ownerOf(from) ?? this.ownerOf(to);
    super.take(from, to);
    if (owner !== undefined) this.owners.set(this.sets.find(from), owner);
  }

  /**
   * Tells the clusters that a ranker has reached this mention. Returns the last mention of its
   * decided entity that was read, or `NONE`.
   */
  read(mention: number): number {
    const owner = this.ownerOf(mention);
    if (owner === undefined) return NONE;
    const earlier = this.lastRead.get(owner) ?? NONE;
    this.lastRead.set(owner, mention);
    return earlier;
  }
}

const NO_DECISIONS: Decisions = { mentions: [], dismissed: [], apart: [] };

function toldApart(mentions: readonly BareMention[], { apart }: Decisions): Contrast[] {
  if (apart.length === 0) return [];
  const places = new Map(mentions.map(({ spans }, at) => [spansKey(spans), at]));
  return apart.flatMap((pair, index) =>
    pair.flatMap((spans, side): Contrast[] => {
      const mention = places.get(spansKey(spans));
      if (mention === undefined) return [];
      return [{ mention, respect: `apart ${index}`, value: `${side}`, rule: 'decision' }];
    }),
  );
}
