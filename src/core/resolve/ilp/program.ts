/** The sum of `coefficients` times `variables` is at most `bound`. */
export interface Constraint {
  readonly name: string;
  readonly variables: readonly number[];
  readonly coefficients: readonly number[];
  readonly bound: number;
}

/** Minimise the sum of the costs of the variables that are set, all of them binary. */
export interface Program {
  readonly costs: readonly number[];
  readonly constraints: readonly Constraint[];
}

export interface Solution {
  readonly values: Uint8Array;
  /** False for an answer that is feasible but was not proven best in the time given. */
  readonly optimal: boolean;
}

/** Returns nothing when it finds no feasible answer in `seconds`. */
export type IlpSolver = (program: Program, seconds: number) => Solution | undefined;

export function costOf(program: Program, values: Uint8Array): number {
  return program.costs.reduce((sum, cost, variable) => sum + cost * values[variable], 0);
}
