// Divides what a response loses in each metric among the entities.
import type { EntityId, Mention } from '../../doc/layer.ts';
import { spansKey } from '../../doc/span.ts';
import { bestMatching, type Edge } from '../metrics/assignment.ts';
import type { Measure } from '../metrics/bootstrap.ts';
import { blancHalves, scoreOf, totalOf, type Tally } from '../metrics/score.ts';
import {
  entitySimilarities,
  leaCredit,
  overlapTable,
  pairsAmong,
  tallyOverlaps,
  type MetricCounts,
  type OverlapTable,
} from '../metrics/tally.ts';
import { differencesOf, type Pairing } from './differences.ts';

/** For each metric, what an entity adds to the denominator less what it adds to the numerator. */
type Shortfall = Readonly<Record<keyof MetricCounts, number>>;

interface EntityPart {
  readonly id: EntityId;
  readonly size: number;
  readonly shortfall: Shortfall;
}

/** A key entity with its counterpart in the response, or an entity that has none. */
interface ScoredEntity {
  readonly key?: EntityPart;
  readonly response?: EntityPart;
  /** The address of the first difference that concerns it, else of its first mention. */
  readonly mention: string;
}

/** One response's result on one document. */
export interface DocumentScore {
  readonly tally: Tally;
  readonly entities: readonly ScoredEntity[];
  /** With singletons dropped, where the response has some and the key has none. */
  readonly withoutSingletons?: Tally;
}

export interface LossShare {
  /** An index into the scores that were given. */
  readonly document: number;
  readonly entity: ScoredEntity;
  /** The F1 that is lost through recall and through precision, and their sum. */
  readonly recall: number;
  readonly precision: number;
  readonly loss: number;
}

export interface Loss {
  /** Largest first. With `uncounted`, they add up to 1 less the F1. */
  readonly shares: readonly LossShare[];
  /** Lost because a metric had nothing to count, as MUC where neither side has a link. */
  readonly uncounted: number;
}

const ROUNDING = 1e-14;

export function scorePairing(pairing: Pairing): DocumentScore {
  const { keySide, responseSide, pairs, scorer } = pairing.matched;
  const table = overlapTable(keySide, responseSide, pairs);
  const shortfalls = shortfallsOf(table);
  const differences = differencesOf(pairing);

  const sideOf = (name: 'key' | 'response'): Map<EntityId, EntityPart & { at: Mention }> => {
    const { entityIds, entitySizes, mentions } = name === 'key' ? keySide : responseSide;
    const places = new Map<EntityId, Mention>();
    for (const { mention, entities } of mentions.toReversed()) {
      for (const index of entities) places.set(entityIds[index], mention);
    }
    for (const difference of differences.toReversed()) {
      if (difference[name]) places.set(difference[name].entity, difference.mention);
    }
    return new Map(
      entityIds.map((id, index) => [
        id,
        { id, size: entitySizes[index], shortfall: shortfalls[name][index], at: places.get(id)! },
      ]),
    );
  };
  const differing = new Set(differences.map(({ mention }) => mention));
  const entities = new Map<EntityId | string, ScoredEntity>();
  const settled = new Set<EntityId>();
  for (const [id, { at, ...key }] of sideOf('key')) {
    entities.set(id, { key, mention: spansKey(at.spans) });
    if (differing.has(at)) settled.add(id);
  }
  for (const [id, { at, ...response }] of sideOf('response')) {
    const keyId = pairing.counterparts.get(id);
    const row = keyId ?? `response ${id}`;
    const known = entities.get(row);
    const mention = known && settled.has(keyId!) ? known.mention : spansKey(at.spans);
    entities.set(row, { ...known, response, mention });
  }
  return { tally: { ...tallyOverlaps(table), scorer }, entities: [...entities.values()] };
}

/**
 * 1 − F1 is exactly (1 − R) · P / (R + P) + (1 − P) · R / (R + P). Both 1 − R and 1 − P are sums
 * over entities, so each entity has its part. A mean of metrics has the mean of their parts.
 */
export function lossShares(scores: readonly DocumentScore[], measure: Measure): Loss {
  const tallies = scores.map(({ tally }) => tally);
  const names = countsIn(measure, tallies);
  const rates = names.map((name) => ({ name, ...ratesOf(tallies, name) }));
  const lossOf = (entity: ScoredEntity, side: 'key' | 'response'): number => {
    const shortfall = entity[side]?.shortfall;
    if (!shortfall) return 0;
    return rates.reduce((sum, rate) => sum + (rate[side] * shortfall[rate.name]) / rates.length, 0);
  };
  const shares = scores
    .flatMap(({ entities }, document) =>
      entities.map((entity) => {
        const [recall, precision] = [lossOf(entity, 'key'), lossOf(entity, 'response')];
        return { document, entity, recall, precision, loss: recall + precision };
      }),
    )
    .filter(({ loss }) => Math.abs(loss) > ROUNDING)
    .sort((a, b) => b.loss - a.loss);
  const empty = rates.filter(({ key, response }) => key + response === 0);
  return { shares, uncounted: rates.length === 0 ? 1 : empty.length / rates.length };
}

function countsIn(measure: Measure, tallies: readonly Tally[]): (keyof MetricCounts)[] {
  if (measure === 'conll') return ['muc', 'bcub', 'ceafe'];
  if (measure === 'fbar') return ['muc', 'bcub', 'ceafm'];
  return measure === 'blanc' ? blancHalves(tallies) : [measure];
}

/** The F1 that one unit of shortfall costs on each side. */
function ratesOf(
  tallies: readonly Tally[],
  name: keyof MetricCounts,
): Record<'key' | 'response', number> {
  const counts = totalOf(tallies, name);
  const { recall, precision } = scoreOf(counts);
  // If R and P are both 0, the loss is divided equally between those that had something to count.
  const [ofKey, ofResponse] =
    recall + precision > 0 ? [precision, recall] : [counts.key, counts.response].map(Math.sign);
  const rate = (weight: number, total: number): number =>
    total === 0 ? 0 : weight / (ofKey + ofResponse) / total;
  return { key: rate(ofKey, counts.key), response: rate(ofResponse, counts.response) };
}

/** By scored entity: the key's shortfalls in recall, and the response's in precision. */
function shortfallsOf(table: OverlapTable): Record<'key' | 'response', Shortfall[]> {
  const { keySizes, responseSizes, recallCells, precisionCells } = table;
  const ceafm = bestMatching(table.cells);
  const ceafe = bestMatching(entitySimilarities(table));
  const turned = (edges: readonly Edge[]): Edge[] =>
    edges.map(({ left, right, weight }) => ({ left: right, right: left, weight }));
  return {
    key: leftShortfalls(keySizes, responseSizes, {
      cells: recallCells,
      blanc: recallCells,
      ceafm,
      ceafe,
    }),
    response: leftShortfalls(responseSizes, keySizes, {
      cells: turned(precisionCells),
      blanc: turned(recallCells),
      ceafm: turned(ceafm),
      ceafe: turned(ceafe),
    }),
  };
}

function leftShortfalls(
  sizes: readonly number[],
  otherSizes: readonly number[],
  { cells, blanc, ceafm, ceafe }: Record<'cells' | 'blanc' | 'ceafm' | 'ceafe', readonly Edge[]>,
): Shortfall[] {
  const mentions = sizes.reduce((total, size) => total + size, 0);
  const lost = sizes.map((size) => ({
    mentions: size,
    muc: size - 1,
    bcub: size,
    ceafm: size,
    ceafe: 1,
    lea: size,
    coreferentPairs: pairsAmong(size),
    // A pair across two entities is half each one's.
    otherPairs: (size * (mentions - size)) / 2,
  }));
  for (const { left, right, weight } of cells) {
    lost[left].mentions -= weight;
    lost[left].muc -= weight - 1;
    lost[left].bcub -= weight ** 2 / sizes[left];
    lost[left].lea -= leaCredit(weight, sizes[left], otherSizes[right]);
  }
  for (const { left, weight } of ceafm) lost[left].ceafm -= weight;
  for (const { left, weight } of ceafe) lost[left].ceafe -= weight;

  const foundOfLeft = sizes.map(() => 0);
  const foundOfRight = otherSizes.map(() => 0);
  let found = 0;
  for (const { left, right, weight } of blanc) {
    foundOfLeft[left] += weight;
    foundOfRight[right] += weight;
    found += weight;
  }
  for (const { left, right, weight } of blanc) {
    const apartInBoth = found - foundOfLeft[left] - foundOfRight[right] + weight;
    lost[left].coreferentPairs -= pairsAmong(weight);
    lost[left].otherPairs -= (weight * apartInBoth) / 2;
  }
  return lost;
}
