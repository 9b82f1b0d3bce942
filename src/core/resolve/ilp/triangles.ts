import { probabilityOf, type ChosenLink, type Scores } from '../scores.ts';
import { implies, type JointProgram } from './joint-program.ts';

/** If `apex` corefers with both of the others, they corefer with each other. */
export interface Triangle {
  readonly apex: number;
  readonly left: number;
  readonly right: number;
}

/** Small rounds keep each program quick to solve; most violations vanish with their neighbours. */
const CUTS_PER_APEX = 4;

/** One number for two mentions in either order. */
export function pairKey(a: number, b: number): number {
  const later = Math.max(a, b);
  return (later * (later + 1)) / 2 + Math.min(a, b);
}

export function sidesOf({ apex, left, right }: Triangle): number[] {
  return [pairKey(apex, left), pairKey(apex, right), pairKey(left, right)];
}

/** Some of the triangles that the links violate, and at least one if there is any. */
export function violatedTriangles(links: readonly ChosenLink[], scores: Scores): Triangle[] {
  const joined = new Set(links.map(({ from, to }) => pairKey(from, to)));
  const neighbours = new Map<number, Set<number>>();
  for (const { from, to } of links) {
    neighbours.set(from, (neighbours.get(from) ?? new Set<number>()).add(to));
    neighbours.set(to, (neighbours.get(to) ?? new Set<number>()).add(from));
  }

  const violated: Triangle[] = [];
  for (const [apex, others] of neighbours) {
    const sorted = [...others].sort((a, b) => a - b);
    const enough = violated.length + CUTS_PER_APEX;
    for (let gap = 1; gap < sorted.length && violated.length < enough; gap++) {
      for (let at = 0; at + gap < sorted.length && violated.length < enough; at++) {
        const [left, right] = [sorted[at], sorted[at + gap]];
        // In a long text, two mentions outside each other's window have no variable to constrain.
        const isOpen =
          !joined.has(pairKey(left, right)) &&
          probabilityOf(scores.links, right, left) !== undefined;
        if (isOpen) violated.push({ apex, left, right });
      }
    }
  }
  return violated;
}

/** Adds the triangles, over a variable z for each of their sides: x(a,b) or x(b,a). */
export function withTriangles(program: JointProgram, triangles: readonly Triangle[]): JointProgram {
  const costs = [...program.costs];
  const constraints = [...program.constraints];
  const linksOfPair = new Map<number, number[]>();
  program.links.forEach(({ from, to }, variable) => {
    const pair = pairKey(from, to);
    linksOfPair.set(pair, [...(linksOfPair.get(pair) ?? []), variable]);
  });

  const eitherWay = new Map<number, number>();
  function variableOf(pair: number): number {
    const directed = linksOfPair.get(pair) ?? [];
    if (directed.length === 1) return directed[0];
    let z = eitherWay.get(pair);
    if (z === undefined) {
      z = costs.push(0) - 1;
      eitherWay.set(pair, z);
      constraints.push(implies('linked either way', z, directed));
      for (const x of directed) constraints.push(implies('linked either way', x, [z]));
    }
    return z;
  }

  for (const triangle of triangles) {
    const variables = sidesOf(triangle).map(variableOf);
    constraints.push({ name: 'transitivity', variables, coefficients: [1, 1, -1], bound: 1 });
  }
  return { costs, constraints, links: program.links };
}
