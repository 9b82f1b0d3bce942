// The decoders, which choose links from scores.
import type { MentionId } from '../doc/layer.ts';
import type { DecodeSettings } from '../doc/run.ts';
import { NONE } from '../lang/en/mentions/profile.ts';
import { DisjointSets } from '../util/disjoint-sets.ts';
import { guardOf } from './contrasts.ts';
import type { GreedyDecoder } from './recipe.ts';
import type { Resources, Traits } from './resolver.ts';
import {
  mentionCountOf,
  type ChosenLink,
  type Decoding,
  type LinkGuard,
  type LinkScores,
  type Option,
} from './scores.ts';

/** A decoder that takes the mentions in turn, and gives each at most one link. */
export type InOrderRule = GreedyDecoder['kind'] | 'ranking';

/** A system's own thresholds, except for those that the user has chosen. */
export function chosenSettings(
  own: DecodeSettings,
  chosen?: Partial<DecodeSettings>,
): DecodeSettings {
  return {
    threshold: chosen?.threshold ?? own.threshold,
    gateThreshold: chosen?.gateThreshold ?? own.gateThreshold,
  };
}

export async function decodeScores(
  scores: LinkScores,
  decoder: Traits['decoder'],
  settings: DecodeSettings,
  resources: Pick<Resources, 'solver'>,
  guard: LinkGuard | undefined = guardOf(scores),
): Promise<Decoding> {
  if (decoder.kind !== 'ilp')
    return { links: decodeInOrder(scores, decoder.kind, settings, guard) };
  const { decodeByIlp, decodeGuardedByIlp } = await import('./ilp/decode.ts');
  const problem = { scores, decoder, threshold: settings.threshold };
  const solver = await resources.solver();
  return guard ? decodeGuardedByIlp(problem, solver, guard) : decodeByIlp(problem, solver);
}

export function decodeInOrder(
  scores: LinkScores,
  rule: InOrderRule,
  settings: DecodeSettings,
  guard: LinkGuard | undefined = guardOf(scores),
): ChosenLink[] {
  return rule === 'ranking'
    ? decodeRankings(scores, settings.threshold, guard)
    : decodeGreedily(scores, rule, settings, guard);
}

/** Gives each mention at most one link. */
export function decodeGreedily(
  scores: LinkScores,
  kind: GreedyDecoder['kind'],
  { threshold, gateThreshold }: DecodeSettings,
  guard: LinkGuard | undefined = guardOf(scores),
): ChosenLink[] {
  const { offsets, mention, probability } = scores.links;
  const links: ChosenLink[] = [];

  for (let from = 0; from < mentionCountOf(scores); from++) {
    const mayLinkForward = !scores.gate || scores.gate[from] > gateThreshold;
    let best: ChosenLink | undefined;
    for (let at = offsets[from]; at < offsets[from + 1]; at++) {
      const to = mention[at];
      if (to > from && !mayLinkForward) break;
      if (probability[at] <= threshold || guard?.allows(from, to) === false) continue;
      const link = { from, to, probability: probability[at] };
      if (!best || isPreferred(kind, link, best)) best = link;
    }
    if (!best) continue;
    links.push(best);
    guard?.take(from, best.to);
  }
  return links;
}

/** Of two equally probable candidates the closer wins, and of two equally close the earlier. */
function isPreferred(kind: GreedyDecoder['kind'], link: ChosenLink, best: ChosenLink): boolean {
  if (kind === 'anaphora-biased' && link.to > link.from && best.to < best.from) return false;
  const isCloser = Math.abs(link.to - link.from) < Math.abs(best.to - best.from);
  if (kind === 'closest-first' || link.probability === best.probability) return isCloser;
  return link.probability > best.probability;
}

/**
 * The likeliest option, provided that its probability p has p / (p + new entity) above the
 * threshold.
 */
export function chooseOption(
  options: readonly Option[],
  newEntity: number,
  threshold: number,
): Option | undefined {
  let best: Option | undefined;
  for (const option of options) if (!best || option.probability >= best.probability) best = option;
  return best && best.probability > threshold * (best.probability + newEntity) ? best : undefined;
}

export function decodeRankings(
  scores: LinkScores,
  threshold: number,
  guard: LinkGuard | undefined = guardOf(scores),
): ChosenLink[] {
  const { offsets, mention, probability } = scores.links;
  const links: ChosenLink[] = [];
  for (let from = 0; from < mentionCountOf(scores); from++) {
    const options: Option[] = [];
    for (let at = offsets[from]; at < offsets[from + 1]; at++) {
      options.push({ to: mention[at], probability: probability[at] });
    }
    const allowed = guard ? options.filter(({ to }) => guard.allows(from, to)) : options;
    const chosen = chooseOption(allowed, scores.newEntity?.[from] ?? 0, threshold);
    if (!chosen) continue;
    links.push({ from, to: chosen.to, probability: chosen.probability });
    guard?.take(from, chosen.to);
  }
  return links;
}

/** Each mention's one link, or `NONE`. */
export function joinsOf(links: readonly ChosenLink[], mentionCount: number): Int32Array {
  const joins = new Int32Array(mentionCount).fill(NONE);
  for (const { from, to } of links) joins[from] = to;
  return joins;
}

/** The members that each candidate's cluster had when the system came to `mention`. */
export function clustersAsTheyStood(
  joins: Int32Array,
  mention: MentionId,
  candidates: readonly MentionId[],
): MentionId[][] {
  const clusters = new DisjointSets(joins.length);
  for (let from = 0; from < mention; from++) {
    if (joins[from] !== NONE) clusters.union(from, joins[from]);
  }
  const members = new Map(candidates.map((id): [number, MentionId[]] => [clusters.find(id), []]));
  for (let other = 0; other < mention; other++) members.get(clusters.find(other))?.push(other);
  return candidates.map((candidate) => {
    const own = members.get(clusters.find(candidate))!;
    return candidate > mention ? [...own, candidate] : own;
  });
}
