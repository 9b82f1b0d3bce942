import type { ExperimentResult } from './result.ts';

/** The file that runs the experiment again, in the Lab or with `postcedent experiment`. */
export function recipeJson({ experiment }: ExperimentResult): string {
  return `${JSON.stringify(experiment, undefined, 2)}\n`;
}
