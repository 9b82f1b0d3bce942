import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { glpkSolver } from '../core/resolve/ilp/glpk-solver.ts';
import { createResources, type Resources } from '../core/resolve/resources.ts';
import { withFile } from './file-errors.ts';
import { MODELS_FOLDER } from './package-files.ts';

/** The shipped models and GLPK, each loaded when it is first needed. */
export function nodeResources(): Resources {
  return createResources({
    async loadFile(name) {
      const file = join(MODELS_FOLDER, name);
      return withFile(file, () => readFileSync(file));
    },
    async loadSolver() {
      const { default: loadGlpk } = await import('glpk.js/node');
      return glpkSolver(await loadGlpk());
    },
  });
}
