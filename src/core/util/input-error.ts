/** Where in a user's input something was found. Lines count from 1. */
export interface InputProblem {
  readonly file: string;
  readonly line?: number;
  readonly reason: string;
  /**
   * The encoding that the file was read in, if that may be the problem, so that the user can choose
   * another.
   */
  readonly encoding?: string;
}

export function describeProblem({ file, line, reason }: InputProblem): string {
  return line === undefined ? `${file}: ${reason}` : `${file}, line ${line}: ${reason}`;
}

/** A mistake that the user can mend. It is shown as its message alone, never with a stack. */
export class UserError extends Error {
  override name = 'UserError';
}

/** A `UserError` that lies in a file. */
export class InputError extends UserError {
  override name = 'InputError';
  readonly problem: InputProblem;

  constructor(problem: InputProblem) {
    super(describeProblem(problem));
    this.problem = problem;
  }
}
