import { DisjointSets } from '../../model/disjoint-sets.ts';
import type { Constraint, IlpSolver, Program, Solution } from './program.ts';

/** GLPK's time grows faster than a program's size, and each call has a fixed cost too. */
const BATCH_VARIABLES = 400;

/**
 * Solves a program's independent blocks in batches. A batch that runs out of time is left at zero,
 * so this suits only programs that zero satisfies.
 */
export function solveInBlocks(program: Program, solver: IlpSolver, seconds: number): Solution {
  const batches = batchesOf(program);
  const batchOf = new Int32Array(program.costs.length);
  const placeInBatch = new Int32Array(program.costs.length);
  batches.forEach((variables, batch) =>
    variables.forEach((variable, place) => {
      batchOf[variable] = batch;
      placeInBatch[variable] = place;
    }),
  );
  const constraints: Constraint[][] = batches.map(() => []);
  for (const constraint of program.constraints) {
    const variables = constraint.variables.map((variable) => placeInBatch[variable]);
    constraints[batchOf[constraint.variables[0]]].push({ ...constraint, variables });
  }

  const values = new Uint8Array(program.costs.length);
  let optimal = true;
  batches.forEach((variables, batch) => {
    const costs = variables.map((variable) => program.costs[variable]);
    const solution = solver({ costs, constraints: constraints[batch] }, seconds);
    solution?.values.forEach((value, place) => (values[variables[place]] = value));
    optimal &&= solution?.optimal ?? false;
  });
  return { values, optimal };
}

function batchesOf({ costs, constraints }: Program): number[][] {
  const blocks = new DisjointSets(costs.length);
  for (const { variables } of constraints) {
    for (const variable of variables) blocks.union(variables[0], variable);
  }
  const batches: number[][] = [];
  for (const block of blocks.groups()) {
    const open = batches.at(-1);
    if (open && open.length + block.length <= BATCH_VARIABLES) open.push(...block);
    else batches.push(block);
  }
  return batches;
}
