// Pairs the mentions and entities of two layers, and names each difference that is left.
import { syntaxOf, textOf, type Document } from '../../doc/document.ts';
import { highestToken } from '../../doc/heads.ts';
import { compareMentions, type EntityId, type Layer, type Mention } from '../../doc/layer.ts';
import { positionsOf } from '../../doc/span.ts';
import { appendTo, groupBy } from '../../util/lists.ts';
import { bothEnds } from '../../util/words.ts';
import { describeMisfit } from '../align/misfits.ts';
import type { ComparisonSettings } from '../comparison.ts';
import { earliestBestMatching, type Edge } from '../metrics/assignment.ts';
import { matchSides, type MatchedSides } from '../metrics/score.ts';

interface MentionPair {
  readonly key: Mention;
  readonly response: Mention;
  /** The scorer counts the two as one mention. Otherwise they are only bounded differently. */
  readonly isMatch: boolean;
}

/** Which mention, and which entity, of a response stands for which of the key. */
export interface Pairing {
  readonly matched: MatchedSides;
  /** In the key's order. */
  readonly pairs: readonly MentionPair[];
  readonly missing: readonly Mention[];
  readonly extra: readonly Mention[];
  /** From a response entity to its key entity: one to one, sharing as many mentions as can be. */
  readonly counterparts: ReadonlyMap<EntityId, EntityId>;
}

/** Without syntax, two mentions are taken for one if they share this much of their words. */
const LEAST_OVERLAP = 0.5;

export const DIFFERENCE_KINDS = ['missing', 'extra', 'bounds', 'link'] as const;
export type DifferenceKind = (typeof DIFFERENCE_KINDS)[number];

export interface Difference {
  readonly kind: DifferenceKind;
  /** Where it stands: at the key's mention, if there is one. */
  readonly mention: Mention;
  readonly key?: Mention;
  readonly response?: Mention;
  /** For a link: a mention that only the key puts with this one. */
  readonly keyMate?: Mention;
  /** For a link: a mention that only the response puts with this one. */
  readonly responseMate?: Mention;
}

const LONGEST_QUOTATION = 64;

/** In the order of the text. A mention may differ both in its bounds and in its link. */
export function differencesOf(pairing: Pairing): Difference[] {
  const { pairs, missing, extra } = pairing;
  const differences: Difference[] = [
    ...missing.map((key) => ({ kind: 'missing' as const, mention: key, key })),
    ...extra.map((response) => ({ kind: 'extra' as const, mention: response, response })),
  ];
  const openers = [...groupBy(pairs, entityPairOf).values()].map(([first]) => first);
  const ofKey = groupBy(openers, ({ key }) => key.entity);
  const ofResponse = groupBy(openers, ({ response }) => response.entity);
  const mateAmong = (others: MentionPair[], pair: MentionPair): MentionPair | undefined => {
    const apart = others.filter((other) => entityPairOf(other) !== entityPairOf(pair));
    return apart.find((other) => isLinkedAlike(pairing, other)) ?? apart.at(0);
  };
  for (const pair of pairs) {
    const { key, response } = pair;
    const both = { mention: key, key, response };
    if (!pair.isMatch) differences.push({ kind: 'bounds', ...both });
    if (isLinkedAlike(pairing, pair)) continue;
    const keyMate = mateAmong(ofKey.get(key.entity)!, pair)?.key;
    const responseMate = mateAmong(ofResponse.get(response.entity)!, pair)?.response;
    differences.push({ kind: 'link', ...both, keyMate, responseMate });
  }
  return differences.sort((a, b) => compareMentions(a.mention, b.mention));
}

/** One plain sentence. `key` and `response` are the names of the two sides. */
export function describeDifference(
  document: Document,
  difference: Difference,
  key: string,
  response: string,
): string {
  const quote = (mention: Mention): string =>
    describeMisfit(document, mention) ??
    `“${bothEnds(textOf(document, mention.spans), LONGEST_QUOTATION)}”`;
  const { kind, keyMate, responseMate } = difference;
  const words = quote(difference.mention);
  if (kind === 'missing') return `${words} is a mention in ${key}, but not in ${response}.`;
  if (kind === 'extra') return `${words} is a mention in ${response}, but not in ${key}.`;
  if (kind === 'bounds') {
    return `${words} in ${key} is ${quote(difference.response!)} in ${response}.`;
  }
  const mate = (mention: Mention): string => {
    if (quote(mention) !== words) return quote(mention);
    return `${compareMentions(mention, difference.mention) < 0 ? 'an earlier' : 'a later'} ${words}`;
  };
  if (!keyMate)
    return `${words} goes with ${mate(responseMate!)} in ${response}, but not in ${key}.`;
  const instead = responseMate ? `with ${mate(responseMate)}` : 'not';
  return `${words} goes with ${mate(keyMate)} in ${key}, but ${instead} in ${response}.`;
}

export function pairLayers(
  document: Document,
  key: Layer,
  response: Layer,
  { match, singletons }: Pick<ComparisonSettings, 'match' | 'singletons'>,
): Pairing {
  const options = { match, singletons };
  const matched = matchSides({ document, layer: key }, { document, layer: response }, options);
  const keys = matched.keySide.mentions.map(({ mention }) => mention);
  const responses = matched.responseSide.mentions.map(({ mention }) => mention);
  const pairs = [...matched.pairs].map(([left, right]) => ({
    key: keys[left],
    response: responses[right],
    isMatch: true,
  }));
  const unpaired = (mentions: readonly Mention[], side: 'key' | 'response'): Mention[] => {
    const paired = new Set(pairs.map((pair) => pair[side]));
    return mentions.filter((mention) => !paired.has(mention));
  };
  const near = nearMisses(document, unpaired(keys, 'key'), unpaired(responses, 'response'));
  for (const pair of near) pairs.push(pair);
  pairs.sort((a, b) => compareMentions(a.key, b.key));
  return {
    matched,
    pairs,
    missing: unpaired(keys, 'key'),
    extra: unpaired(responses, 'response'),
    counterparts: counterpartsOf(pairs),
  };
}

export function isLinkedAlike({ counterparts }: Pairing, { key, response }: MentionPair): boolean {
  return counterparts.get(response.entity) === key.entity;
}

function entityPairOf({ key, response }: MentionPair): string {
  return `${key.entity} ${response.entity}`;
}

function nearMisses(
  document: Document,
  keys: readonly Mention[],
  responses: readonly Mention[],
): MentionPair[] {
  const syntax = syntaxOf(document);
  const anchorsOf = ({ spans, misfit }: Mention): number[] => {
    if (misfit?.kind === 'apart') return [];
    return syntax ? [highestToken(spans, syntax)] : positionsOf(spans);
  };
  const keysAt = new Map<number, number[]>();
  keys.forEach((key, left) => anchorsOf(key).forEach((at) => appendTo(keysAt, at, left)));

  const edges: Edge[] = [];
  responses.forEach((response, right) => {
    for (const left of new Set(anchorsOf(response).flatMap((at) => keysAt.get(at) ?? []))) {
      const [own, other] = [positionsOf(keys[left].spans), positionsOf(response.spans)];
      const either = new Set([...own, ...other]).size;
      const weight = (own.length + other.length - either) / either;
      if (syntax || weight >= LEAST_OVERLAP) edges.push({ left, right, weight });
    }
  });
  return earliestBestMatching(edges).map(({ left, right }) => ({
    key: keys[left],
    response: responses[right],
    isMatch: false,
  }));
}

function counterpartsOf(pairs: readonly MentionPair[]): Map<EntityId, EntityId> {
  // Entities are numbered by first mention, so a tie between two halves of a chain goes to the earlier.
  const keys = [...new Set(pairs.map(({ key }) => key.entity))];
  const responses = [...new Set(pairs.map(({ response }) => response.entity))];
  const [lefts, rights] = [keys, responses].map((ids) => new Map(ids.map((id, at) => [id, at])));
  const edges = [...groupBy(pairs, entityPairOf).values()].map((shared) => ({
    left: lefts.get(shared[0].key.entity)!,
    right: rights.get(shared[0].response.entity)!,
    weight: shared.length,
  }));
  const best = earliestBestMatching(edges);
  return new Map(best.map(({ left, right }) => [responses[right], keys[left]]));
}
