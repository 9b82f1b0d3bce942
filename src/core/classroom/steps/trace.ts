import { DisjointSets } from '../../util/disjoint-sets.ts';
import { UserError } from '../../util/input-error.ts';
import type { DecodeSettings } from '../../doc/run.ts';
import type { Recipe } from '../../resolve/recipe.ts';
import type { ChosenLink } from '../../resolve/scores.ts';
import type { WorkedText } from './worked-text.ts';
import { guardOf } from '../../resolve/contrasts.ts';
import { chosenSettings, decodeInOrder, type InOrderRule } from '../../resolve/decode.ts';
import { traitsOf } from '../../resolve/systems.ts';

/** What the real decoder did with a text. A step only reports on these links; it decides nothing. */
export interface Trace {
  readonly text: WorkedText;
  readonly rule: InOrderRule;
  readonly settings: DecodeSettings;
  /** In the order in which they were made. */
  readonly links: readonly ChosenLink[];
}

export interface Candidate {
  readonly mention: number;
  readonly probability: number;
  /** What was scored: the mention alone, or for a cluster model all of its cluster so far. */
  readonly members: readonly number[];
  /** The candidate comes later in the text, and the mention's gate does not let it link forward. */
  readonly barred: boolean;
}

export interface Step {
  readonly mention: number;
  /** Likeliest first. */
  readonly candidates: readonly Candidate[];
  readonly chosen?: Candidate;
  readonly newEntity?: number;
  readonly gate?: { readonly probability: number; readonly open: boolean };
  /** The clusters before this step. */
  readonly clusters: DisjointSets;
}

/**
 * Whether the threshold can be moved without scoring again. A cluster model's scores depend on the
 * clusters that its own threshold made.
 */
export function hasFreeThreshold(recipe: Recipe): boolean {
  const { probabilities, unit } = traitsOf(recipe);
  return probabilities !== 'rule' && unit === 'mention';
}

export function traceDecoding(text: WorkedText, wanted: Partial<DecodeSettings> = {}): Trace {
  const { recipe, scores } = text;
  const { kind } = traitsOf(recipe).decoder;
  if (kind === 'ilp') throw new UserError('An integer program has no steps: it decides at once.');
  const settings = chosenSettings(recipe, hasFreeThreshold(recipe) ? wanted : {});
  const guard = guardOf(scores);
  const links = decodeInOrder(scores, kind, settings, guard);
  const shown = guard && { ...scores, links: guard.withoutRefused(scores.links) };
  return { text: shown ? { ...text, scores: shown } : text, rule: kind, settings, links };
}

/** The links that stand once `count` mentions have had their turn. */
export function linksAfter({ links }: Trace, count: number): ChosenLink[] {
  return links.filter(({ from }) => from < count);
}

export function stepAt(trace: Trace, mention: number): Step {
  const { scores, mentions, recipe } = trace.text;
  const { unit } = traitsOf(recipe);
  const clusters = new DisjointSets(mentions.length);
  for (const { from, to } of linksAfter(trace, mention)) clusters.union(from, to);
  const groups = new Map(clusters.groups().map((members) => [members[0], members]));
  const gate = scores.gate && {
    probability: scores.gate[mention],
    open: scores.gate[mention] > trace.settings.gateThreshold,
  };

  const candidates: Candidate[] = [];
  for (let at = scores.links.offsets[mention]; at < scores.links.offsets[mention + 1]; at++) {
    const to = scores.links.mention[at];
    candidates.push({
      mention: to,
      probability: scores.links.probability[at],
      members: unit === 'mention' ? [to] : groups.get(clusters.find(to))!,
      barred: to > mention && gate?.open === false,
    });
  }
  const distance = (candidate: Candidate): number => Math.abs(candidate.mention - mention);
  candidates.sort((a, b) => b.probability - a.probability || distance(a) - distance(b));

  const target = trace.links.find(({ from }) => from === mention)?.to;
  const chosen = candidates.find((candidate) => candidate.mention === target);
  return { mention, candidates, chosen, newEntity: scores.newEntity?.[mention], gate, clusters };
}

/** The figure that a ranker compares with its threshold: best / (best + new entity). */
export function shareOf({ candidates, newEntity = 0 }: Step): number {
  const best = candidates.at(0)?.probability ?? 0;
  return best === 0 ? 0 : best / (best + newEntity);
}
