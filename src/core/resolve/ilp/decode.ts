import { mentionCountOf, type Decoding } from '../scores.ts';
import { solveInBlocks } from './blocks.ts';
import { costOfRefusingAll } from './costs.ts';
import { jointProgram, usefulLinks, type JointProblem } from './joint-program.ts';
import { costOf, type IlpSolver } from './program.ts';

export function decodeByIlp(problem: JointProblem, solver: IlpSolver): Decoding {
  const mentions = Array.from({ length: mentionCountOf(problem.scores) }, (_, index) => index);
  const program = jointProgram(problem, mentions, usefulLinks(problem));
  const { values, optimal } = solveInBlocks(program, solver, problem.decoder.timeLimit);
  return {
    links: program.links.filter((_, variable) => values[variable]),
    solver: {
      objective: costOfRefusingAll(problem.scores) + costOf(program, values),
      variables: program.costs.length,
      constraints: program.constraints.length,
      optimal,
    },
  };
}
