import { UserError } from '../../util/input-error.ts';
import { costOf, type IlpSolver, type Program } from '../../resolve/ilp/program.ts';
import type { ChosenLink } from '../../resolve/scores.ts';
import type { ShownConstraint, ShownProgram } from './program.ts';

const SECONDS = 10;

/** The ids of the constraints that are switched off. */
export type SwitchedOff = ReadonlySet<string>;

export interface ShownSolution {
  readonly values: Uint8Array;
  readonly optimal: boolean;
  readonly objective: number;
  readonly links: readonly ChosenLink[];
  /** The constraints that the solution breaks, all of which must have been switched off. */
  readonly violated: readonly ShownConstraint[];
}

export function idsOf({ constraints }: ShownProgram, families: readonly string[]): string[] {
  return constraints.filter(({ name }) => families.includes(name)).map(({ id }) => id);
}

/** The switches as the system itself has them. */
export function usualSwitches(program: ShownProgram): SwitchedOff {
  return new Set(idsOf(program, program.unused));
}

/** What the user took out of the system: a family by its name if it is wholly off, else each id. */
export function switchedOffByUser(program: ShownProgram, off: SwitchedOff): string[] {
  return program.families
    .filter((family) => !program.unused.includes(family))
    .flatMap((family) => {
      const ids = idsOf(program, [family]);
      return ids.every((id) => off.has(id)) ? [family] : ids.filter((id) => off.has(id));
    });
}

export function solveWithout(
  program: ShownProgram,
  off: SwitchedOff,
  solver: IlpSolver,
): ShownSolution {
  const { variables, constraints, constant } = program;
  const posed: Program = {
    costs: variables.map(({ cost }) => cost),
    constraints: constraints.filter(({ id }) => !off.has(id)),
  };
  const solution =
    variables.length === 0 ? { values: new Uint8Array(), optimal: true } : solver(posed, SECONDS);
  if (!solution) throw new UserError(`GLPK found no solution in ${SECONDS} seconds.`);
  const { values } = solution;
  const links = variables.flatMap(({ letter, mentions: [from, to], probability = 0 }, at) =>
    letter === 'x' && values[at] ? [{ from, to, probability }] : [],
  );
  const violated = constraints.filter(({ variables: terms, coefficients, bound }) => {
    const sum = terms.reduce((total, term, at) => total + coefficients[at] * values[term], 0);
    return sum > bound;
  });
  return { ...solution, objective: constant + costOf(posed, values), links, violated };
}

/**
 * The decisions that differ between two solutions. The z variables are left out, since they only
 * follow from the links.
 */
export function movedBetween(
  { variables }: ShownProgram,
  before: ShownSolution,
  after: ShownSolution,
): number[] {
  return variables.flatMap(({ letter }, at) =>
    letter !== 'z' && before.values[at] !== after.values[at] ? [at] : [],
  );
}
