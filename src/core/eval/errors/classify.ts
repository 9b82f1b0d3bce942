// Sorts a response’s errors into the seven types of Kummerfeld and Klein, each with its repair.
import type { Document } from '../../doc/document.ts';
import {
  compareMentions,
  type EntityId,
  type Layer,
  type Mention,
  type MentionId,
} from '../../doc/layer.ts';
import { hullOf, spansKey, type Span } from '../../doc/span.ts';
import { groupBy } from '../../util/lists.ts';
import { wordsKey } from '../align/misfits.ts';
import { distinctChains, Pairing, type Chain, type Match } from './pairing.ts';
import { countTypes, KK_TYPES, type ErrorCounts, type KkType } from './types.ts';
import { wordingOf, type Wording } from './wording.ts';

interface NearMiss {
  readonly key: Mention;
  readonly response: Mention;
}

/** A mention that the response lacks. Repairs that name the same `keyMention` add it once. */
interface Addition {
  readonly keyMention: MentionId;
  readonly spans: readonly Span[];
}

/** A bare id is that of a mention in the response. */
type Repair =
  | { readonly kind: 'respan'; readonly mention: MentionId; readonly spans: readonly Span[] }
  | { readonly kind: 'remove'; readonly mentions: readonly MentionId[] }
  | {
      readonly kind: 'split';
      readonly mentions: readonly MentionId[];
      /** A spurious anchor, which goes too once nothing is left in its chain. */
      readonly stranded?: MentionId;
    }
  | {
      readonly kind: 'join';
      readonly mentions: readonly (MentionId | Addition)[];
      readonly to: MentionId | Addition;
    };

export interface ClassifiedError {
  readonly type: KkType;
  /** The mentions at fault, in the layer that `ERROR_LAYERS` names for the type. */
  readonly mentions: readonly Mention[];
  /** The anchor of their chain. In a span error, the key's mention. */
  readonly anchor: Mention;
  readonly repair: Repair;
}

export interface Classification {
  /** In the order in which they are repaired. */
  readonly errors: readonly ClassifiedError[];
  readonly counts: ErrorCounts;
  /** One for each error. */
  readonly repairs: readonly Repair[];
}

/** How a chain of one layer falls apart in the other. */
interface Breakdown {
  readonly anchor: Mention;
  /** Its overlaps with the other layer's chains, except the one that holds the anchor. */
  readonly strayPieces: readonly Chain[];
  /** Its mentions that the other layer lacks. */
  readonly unmatched: Chain;
  /** They are several, and only pronouns are matched, so together they are one error. */
  readonly isWholeEntity: boolean;
}

/**
 * The seven types of Kummerfeld and Klein (2013). The response's singletons are set aside, and near
 * misses are paired as span errors. A chain's anchor is then its first mention that is no pronoun,
 * and whatever the other layer does not keep with the anchor is an error. So a missed anchor shows
 * as `divided`, and a spurious one as `conflated`.
 */
export function classifyErrors(
  document: Document,
  key: Layer,
  response: Layer,
  match: Match = 'exact',
): Classification {
  const wording = wordingOf(document);
  const linked = distinctChains(response).filter((chain) => chain.length > 1);
  const pairing = new Pairing(document, distinctChains(key), linked, match);
  const spanErrors = pairNearMisses(pairing, wording).map((pair): ClassifiedError => ({
    type: 'span',
    mentions: [pair.response],
    anchor: pair.key,
    repair: { kind: 'respan', mention: pair.response.id, spans: pair.key.spans },
  }));
  const errors = [
    ...spanErrors,
    ...pairing.response.flatMap((chain) => precisionErrors(chain, pairing, wording)),
    ...pairing.key.flatMap((chain) => recallErrors(chain, pairing, wording)),
  ];
  const repairs = errors.map(({ repair }) => repair);
  return { errors, counts: countTypes(KK_TYPES, errors), repairs };
}

function precisionErrors(chain: Chain, { inKey }: Pairing, wording: Wording): ClassifiedError[] {
  // A matched mention is judged by the key's words, as it is once its span has been repaired.
  const repairedSpans = (mention: Mention): readonly Span[] =>
    (inKey.get(mention) ?? mention).spans;
  const breakdown = breakDown(chain, inKey, repairedSpans, wording);
  const { anchor, strayPieces, isWholeEntity } = breakdown;
  const stranded = inKey.has(anchor) ? undefined : anchor.id;
  const idsOf = (mentions: Chain): MentionId[] => mentions.map(({ id }) => id);
  return [
    ...strayPieces.map((mentions): ClassifiedError => ({
      type: 'conflated',
      mentions,
      anchor,
      repair: { kind: 'split', mentions: idsOf(mentions), stranded },
    })),
    ...unmatchedGroups(breakdown).map((mentions): ClassifiedError => ({
      type: isWholeEntity ? 'extraEntity' : 'extraMention',
      mentions,
      anchor,
      repair: { kind: 'remove', mentions: idsOf(mentions) },
    })),
  ];
}

function recallErrors(chain: Chain, { inResponse }: Pairing, wording: Wording): ClassifiedError[] {
  if (chain.length === 1) return [];
  const breakdown = breakDown(chain, inResponse, ({ spans }) => spans, wording);
  const { anchor, strayPieces, isWholeEntity } = breakdown;
  const target = (mention: Mention): MentionId | Addition =>
    inResponse.get(mention)?.id ?? { keyMention: mention.id, spans: mention.spans };
  const join = (type: KkType, mentions: Chain, to: Mention): ClassifiedError => ({
    type,
    mentions,
    anchor,
    repair: { kind: 'join', mentions: mentions.map(target), to: target(to) },
  });
  // Repaired alone, a missing mention must not bring in a missed anchor, which counts as divided.
  const found = inResponse.has(anchor) ? anchor : strayPieces[0]?.[0];
  return [
    ...strayPieces.map((piece) => join('divided', piece, anchor)),
    ...unmatchedGroups(breakdown).map((mentions) =>
      isWholeEntity
        ? join('missingEntity', mentions, anchor)
        : join('missingMention', mentions, found),
    ),
  ];
}

function breakDown(
  chain: Chain,
  partners: ReadonlyMap<Mention, Mention>,
  spansOf: (mention: Mention) => readonly Span[],
  wording: Wording,
): Breakdown {
  const isPronoun = (mention: Mention): boolean =>
    mention.misfit?.kind === 'apart' || wording.isPronoun(spansOf(mention));
  const contentful = chain.filter((mention) => !isPronoun(mention));
  const anchor = earliest(contentful.length > 0 ? contentful : chain, spansOf);
  const matched = chain.filter((mention) => partners.has(mention));
  const unmatched = chain.filter((mention) => !partners.has(mention));
  const pieces = groupBy(matched, (mention) => partners.get(mention)!.entity);
  return {
    anchor,
    strayPieces: [...pieces.values()].filter((piece) => !piece.includes(anchor)),
    unmatched,
    isWholeEntity: unmatched.length > 1 && matched.every(isPronoun),
  };
}

/** The unmatched mentions, as one group for each error that they make. */
function unmatchedGroups({ anchor, unmatched, isWholeEntity }: Breakdown): Chain[] {
  if (isWholeEntity) return [unmatched];
  return unmatched.filter((mention) => mention !== anchor).map((mention) => [mention]);
}

/** By start and then by end: unlike in document order, the inner of two nested spans is first. */
function earliest(mentions: Chain, spansOf: (mention: Mention) => readonly Span[]): Mention {
  return mentions.reduce((best, mention) => {
    const [a, b] = [hullOf(spansOf(mention)), hullOf(spansOf(best))];
    return (a.start - b.start || a.end - b.end) < 0 ? mention : best;
  });
}

/** Pairs the unmatched mentions that differ only in their boundaries, and returns those pairs. */
function pairNearMisses(pairing: Pairing, wording: Wording): NearMiss[] {
  const found: NearMiss[] = [];

  function pairBy(
    likeness: (mention: Mention) => string | number,
    accepts: (keys: Mention[], responses: Mention[]) => boolean,
  ): void {
    const missed = groupBy(pairing.missed().sort(compareMentions), likeness);
    const spurious = pairing.spurious().filter(({ misfit }) => misfit?.kind !== 'apart');
    for (const [shared, responses] of groupBy(spurious.sort(compareMentions), likeness)) {
      const keys = missed.get(shared);
      if (!keys || !accepts(keys, responses)) continue;
      keys.slice(0, responses.length).forEach((key, at) => {
        pairing.pair(key, responses[at]);
        found.push({ key, response: responses[at] });
      });
    }
  }

  pairBy(
    ({ spans }) => wording.core(spans),
    () => true,
  );
  pairBy(
    ({ spans }) => wording.head(spans),
    (keys, responses) => keys.length === 1 && responses.length === 1,
  );
  return found;
}

/**
 * Applies any of a response's repairs, in the order in which `classifyErrors` lists them.
 * The result has chains only: stated links and bridges are left out.
 */
export function applyRepairs(response: Layer, repairs: readonly Repair[]): Layer {
  const draft = new Draft(response);
  for (const repair of repairs) draft.apply(repair);
  return { ...response, ...draft.finish(), links: [], cannotLinks: [], quotations: undefined };
}

class Draft {
  private readonly mentions = new Map<MentionId, Mention>();
  private readonly added = new Map<MentionId, MentionId>();
  private readonly stranded = new Set<MentionId>();
  private readonly singletons: Map<string, Mention[]>;
  private nextMention = 0;
  private nextEntity = 0;

  constructor(response: Layer) {
    const chains = distinctChains(response);
    for (const { id, entity, spans, head, misfit } of chains.flat()) {
      this.mentions.set(id, { id, entity, spans, head, misfit });
      this.nextMention = Math.max(this.nextMention, id + 1);
      this.nextEntity = Math.max(this.nextEntity, entity + 1);
    }
    this.singletons = groupBy(chains.filter((chain) => chain.length === 1).flat(), wordsKey);
  }

  apply(repair: Repair): void {
    switch (repair.kind) {
      case 'respan':
        return this.place(repair.mention, this.entityOf(repair.mention), repair.spans);
      case 'remove':
        return repair.mentions.forEach((id) => this.mentions.delete(id));
      case 'split':
        if (repair.stranded !== undefined) this.stranded.add(repair.stranded);
        return this.move(repair.mentions, this.nextEntity++);
      case 'join':
        return this.move(
          repair.mentions.map((mention) => this.idOf(mention)),
          this.entityOf(this.idOf(repair.to)),
        );
    }
  }

  finish(): Pick<Layer, 'mentions' | 'entities'> {
    const chains = [...groupBy(this.mentions.values(), ({ entity }) => entity).values()];
    const kept = chains.filter((chain) => chain.length > 1 || !this.stranded.has(chain[0].id));
    return {
      mentions: kept.flat().sort(compareMentions),
      entities: kept.map(([{ entity }]) => ({ id: entity })),
    };
  }

  private idOf(mention: MentionId | Addition): MentionId {
    if (typeof mention === 'number') return mention;
    let id = this.added.get(mention.keyMention);
    if (id === undefined) {
      id = this.nextMention++;
      this.added.set(mention.keyMention, id);
      this.place(id, this.nextEntity++, mention.spans);
    }
    return id;
  }

  /** The mention takes the place of a singleton on the same words. */
  private place(id: MentionId, entity: EntityId, spans: readonly Span[]): void {
    const singleton = this.singletons.get(spansKey(spans))?.pop();
    if (singleton) this.mentions.delete(singleton.id);
    this.mentions.set(id, { id, entity, spans });
  }

  private move(ids: readonly MentionId[], entity: EntityId): void {
    for (const id of ids) this.mentions.set(id, { ...this.mentions.get(id)!, entity });
  }

  private entityOf(id: MentionId): EntityId {
    return this.mentions.get(id)!.entity;
  }
}
