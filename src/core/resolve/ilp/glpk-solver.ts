import type { IlpSolver, Program } from './program.ts';

interface GlpkTerm {
  name: string;
  coef: number;
}

interface GlpkProblem {
  name: string;
  objective: { direction: number; name: string; vars: GlpkTerm[] };
  subjectTo: { name: string; vars: GlpkTerm[]; bnds: { type: number; lb: number; ub: number } }[];
  binaries: string[];
}

/** The part of the synchronous glpk.js that we use. The caller loads it: core imports no solver. */
export interface Glpk {
  readonly GLP_MIN: number;
  readonly GLP_UP: number;
  readonly GLP_OPT: number;
  readonly GLP_FEAS: number;
  readonly GLP_MSG_OFF: number;
  solve(
    problem: GlpkProblem,
    options: { msglev: number; presol: boolean; tmlim: number },
  ): { result: { status: number; vars: Record<string, number> } };
}

/** GLPK counts its time limit in a 32-bit number of milliseconds. */
const MAX_SECONDS = 1_000_000;

export function glpkSolver(glpk: Glpk): IlpSolver {
  return (program, seconds) => {
    const problem = toGlpk(program, glpk);
    // GLPK applies its time limit twice, to the relaxation and again to the search, so each gets
    // half.
    const tmlim = Math.min(seconds / 2, MAX_SECONDS);
    const { result } = glpk.solve(problem, { msglev: glpk.GLP_MSG_OFF, presol: true, tmlim });
    // Any other status comes with all variables zero, which is no answer.
    if (result.status !== glpk.GLP_OPT && result.status !== glpk.GLP_FEAS) return undefined;
    const values = Uint8Array.from(problem.binaries, (name) => Math.round(result.vars[name]));
    return { values, optimal: result.status === glpk.GLP_OPT };
  };
}

function toGlpk({ costs, constraints }: Program, glpk: Glpk): GlpkProblem {
  const names = costs.map((_, variable) => `v${variable}`);
  return {
    name: 'coreference',
    objective: {
      direction: glpk.GLP_MIN,
      name: 'cost',
      vars: costs.map((coef, variable) => ({ name: names[variable], coef })),
    },
    subjectTo: constraints.map(({ variables, coefficients, bound }, row) => ({
      name: `c${row}`,
      vars: variables.map((variable, at) => ({ name: names[variable], coef: coefficients[at] })),
      bnds: { type: glpk.GLP_UP, lb: 0, ub: bound },
    })),
    binaries: names,
  };
}
