import { MAX_ILP_LINKS } from '../../util/limits.ts';
import type { IlpDecoder } from '../recipe.ts';
import { mentionCountOf, type ChosenLink, type LinkScores } from '../scores.ts';
import type { Constraint, Program } from './program.ts';

const MIN_PROBABILITY = 1e-9;

/** A coreference decision to be made by integer programming. */
export interface JointProblem {
  readonly scores: LinkScores;
  readonly decoder: IlpDecoder;
  readonly threshold: number;
}

/** Its first variables are the links, in order; each mention's y and q follow. */
export interface JointProgram extends Program {
  readonly links: readonly ChosenLink[];
}

/** Every candidate link: the unreduced program's variables. */
export function allLinks({ links }: LinkScores): ChosenLink[] {
  const found: ChosenLink[] = [];
  for (let from = 0; from < links.offsets.length - 1; from++) {
    for (let at = links.offsets[from]; at < links.offsets[from + 1]; at++) {
      found.push({ from, to: links.mention[at], probability: links.probability[at] });
    }
  }
  return found;
}

/**
 * The links that an optimum can need. One at or below the threshold only adds cost, so it is set
 * only to satisfy a resolve-all constraint, and then the cheapest serves best. Links that some
 * further constraint ties to others are all kept, and do not count as the cheapest. It stops soon
 * after `MAX_ILP_LINKS`.
 */
export function usefulLinks(
  { scores, decoder, threshold }: JointProblem,
  isTied: (from: number, to: number) => boolean = () => false,
): ChosenLink[] {
  const { offsets, mention, probability } = scores.links;
  const kept: ChosenLink[] = [];
  for (let from = 0; from < mentionCountOf(scores) && kept.length <= MAX_ILP_LINKS; from++) {
    let bestBack = -1;
    let bestForward = -1;
    for (let at = offsets[from]; at < offsets[from + 1]; at++) {
      if (isTied(from, mention[at])) continue;
      if (mention[at] < from) {
        if (bestBack < 0 || probability[at] >= probability[bestBack]) bestBack = at;
      } else if (bestForward < 0 || probability[at] > probability[bestForward]) {
        bestForward = at;
      }
    }
    for (let at = offsets[from]; at < offsets[from + 1]; at++) {
      const isNeeded =
        (at === bestBack && decoder.anaphoricity) ||
        (at === bestForward && decoder.resolveAllCataphora);
      if (isNeeded || probability[at] > threshold || isTied(from, mention[at])) {
        kept.push({ from, to: mention[at], probability: probability[at] });
      }
    }
  }
  return kept;
}

/** Builds the integer programs of the thesis's sections 4.4 and 5.4.4 over the given links. */
export function jointProgram(
  { scores, decoder, threshold }: JointProblem,
  links: readonly ChosenLink[],
): JointProgram {
  const mentions = Array.from({ length: mentionCountOf(scores) }, (_, mention) => mention);
  const costs = links.map(({ probability }) => linkCost(probability, threshold));
  const addVariables = (probabilities: Float32Array | undefined): Map<number, number> =>
    new Map(probabilities && mentions.map((m) => [m, costs.push(netCost(probabilities[m])) - 1]));
  const anaphor = addVariables(scores.anaphoricity);
  const cataphor = addVariables(scores.gate);
  const constraints: Constraint[] = [];
  const backLinks = new Map<number, number[]>(mentions.map((mention) => [mention, []]));
  const forwardLinks = new Map<number, number[]>(mentions.map((mention) => [mention, []]));

  links.forEach(({ from, to }, variable) => {
    const isForward = to > from;
    (isForward ? forwardLinks : backLinks).get(from)?.push(variable);
    const y = anaphor.get(Math.max(from, to));
    const q = cataphor.get(Math.min(from, to));
    if (y !== undefined && q !== undefined) {
      constraints.push(implies('resolve only resolvable mentions', variable, [y, q]));
    } else if (isForward && q !== undefined) {
      constraints.push(implies('resolve only cataphora', variable, [q]));
    } else if (!isForward && y !== undefined) {
      constraints.push(implies('resolve only anaphora', variable, [y]));
    }
  });

  for (const [mention, y] of anaphor) {
    constraints.push(implies('resolve all anaphora', y, backLinks.get(mention) ?? []));
  }
  if (decoder.resolveAllCataphora) {
    for (const [mention, q] of cataphor) {
      constraints.push(implies('resolve all cataphora', q, forwardLinks.get(mention) ?? []));
    }
  }
  return { costs, constraints, links };
}

/** The constraint that if `variable` is set, so is one of `others`. */
export function implies(name: string, variable: number, others: readonly number[]): Constraint {
  return {
    name,
    variables: [variable, ...others],
    coefficients: [1, ...others.map(() => -1)],
    bound: 0,
  };
}

function clamp(probability: number): number {
  return Math.min(1 - MIN_PROBABILITY, Math.max(MIN_PROBABILITY, probability));
}

/** What saying yes costs beyond saying no: −log p + log(1 − p). */
export function netCost(probability: number): number {
  const p = clamp(probability);
  return Math.log((1 - p) / p);
}

/** The same for a link, shifted so that one at the threshold is free. At 0.5 there is no shift. */
export function linkCost(probability: number, threshold: number): number {
  return netCost(probability) - netCost(threshold);
}

/** The objective's value when every variable is zero. */
export function costOfRefusingAll({ links, gate, anaphoricity }: LinkScores): number {
  let cost = 0;
  for (const probabilities of [links.probability, gate ?? [], anaphoricity ?? []]) {
    for (let at = 0; at < probabilities.length; at++)
      cost -= Math.log(1 - clamp(probabilities[at]));
  }
  return cost;
}
