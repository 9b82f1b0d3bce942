import { appendTo } from '../../util/lists.ts';
import { probabilityOf, type ChosenLink } from '../scores.ts';
import { implies, linkCost, type JointProblem, type JointProgram } from './joint-program.ts';

/** If `apex` corefers with both of the others, they corefer with each other. */
export interface Triangle {
  readonly apex: number;
  readonly left: number;
  readonly right: number;
}

/** The least cost of changing a side, so that even a free one can be part of a cut. */
const LEAST_COST = 1e-3;
const SPENT = 1e-9;

/** One number for two mentions in either order. */
export function pairKey(a: number, b: number): number {
  const later = Math.max(a, b);
  return (later * (later + 1)) / 2 + Math.min(a, b);
}

export function sidesOf({ apex, left, right }: Triangle): number[] {
  return [pairKey(apex, left), pairKey(apex, right), pairKey(left, right)];
}

/**
 * Picks some of the triangles that the links violate, and at least one if there is any. Mending a
 * triangle costs at least its cheapest side, so that much is subtracted from all three, and a side
 * that reaches zero is used no more. This gives few cuts that together raise the bound a lot.
 */
export function violatedTriangles(links: readonly ChosenLink[], problem: JointProblem): Triangle[] {
  const neighbours = new Map<number, Set<number>>();
  for (const { from, to } of links) {
    neighbours.set(from, (neighbours.get(from) ?? new Set<number>()).add(to));
    neighbours.set(to, (neighbours.get(to) ?? new Set<number>()).add(from));
  }
  const spent = new Map<number, number>();
  const budgetOf = (a: number, b: number): number =>
    costOfChanging(a, b, problem) - (spent.get(pairKey(a, b)) ?? 0);

  const violated: Triangle[] = [];
  for (const [apex, others] of neighbours) {
    const arms = [...others].map((end) => ({ end, budget: budgetOf(apex, end) }));
    arms.sort((a, b) => b.budget - a.budget);
    for (const [at, first] of arms.entries()) {
      const joined = neighbours.get(first.end);
      for (let next = at + 1; next < arms.length && first.budget > SPENT; next++) {
        const second = arms[next];
        if (second.budget <= SPENT || joined?.has(second.end)) continue;
        const share = Math.min(first.budget, second.budget, budgetOf(first.end, second.end));
        if (share <= SPENT) continue;
        const triangle = { apex, left: first.end, right: second.end };
        violated.push(triangle);
        first.budget -= share;
        second.budget -= share;
        for (const side of sidesOf(triangle)) spent.set(side, (spent.get(side) ?? 0) + share);
      }
    }
  }
  return violated;
}

/**
 * Roughly what it costs to separate two mentions that the scores join, or to join two that they
 * separate.
 */
function costOfChanging(a: number, b: number, { scores, threshold }: JointProblem): number {
  const costs = [probabilityOf(scores.links, a, b), probabilityOf(scores.links, b, a)].flatMap(
    (probability) => (probability === undefined ? [] : [linkCost(probability, threshold)]),
  );
  // In a long text, two mentions outside each other's window have no variable to constrain.
  if (costs.length === 0) return 0;
  const gain = -costs.reduce((sum, cost) => sum + Math.min(0, cost), 0);
  return Math.max(LEAST_COST, gain, Math.min(...costs));
}

/** Adds the triangles, over a variable z for each of their sides: x(a,b) or x(b,a). */
export function withTriangles(program: JointProgram, triangles: readonly Triangle[]): JointProgram {
  const costs = [...program.costs];
  const constraints = [...program.constraints];
  const linksOfPair = new Map<number, number[]>();
  program.links.forEach(({ from, to }, variable) => {
    appendTo(linksOfPair, pairKey(from, to), variable);
  });

  const arms = new Set(triangles.flatMap((triangle) => sidesOf(triangle).slice(0, 2)));
  const bases = new Set(triangles.map(({ left, right }) => pairKey(left, right)));
  const eitherWay = new Map<number, number>();
  /**
   * The variables that say whether a pair is linked. A side that only ever closes triangles needs
   * no z, since the sum of its links will do.
   */
  function variablesOf(pair: number): number[] {
    const directed = linksOfPair.get(pair) ?? [];
    if (directed.length === 1 || !arms.has(pair)) return directed;
    let z = eitherWay.get(pair);
    if (z === undefined) {
      z = costs.push(0) - 1;
      eitherWay.set(pair, z);
      if (bases.has(pair)) constraints.push(implies('linked either way', z, directed));
      for (const x of directed) constraints.push(implies('linked either way', x, [z]));
    }
    return [z];
  }

  for (const triangle of triangles) {
    const variables = sidesOf(triangle).flatMap(variablesOf);
    const coefficients = variables.map((_, at) => (at < 2 ? 1 : -1));
    constraints.push({ name: 'transitivity', variables, coefficients, bound: 1 });
  }
  return { costs, constraints, links: program.links };
}
