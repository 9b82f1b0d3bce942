import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bundleForNode } from './build-command.mjs';
import { exitWith, npm, ROOT } from './checkout.mjs';

const TYPES = join(ROOT, 'dist', 'types');
const RELATIVE_IMPORT = /(['"])(\.\.?\/[^'"]+)\.ts\1/g;

/** Writes the library's code to dist/api, and its declarations to dist/types. */
export async function buildLibrary() {
  await bundleForNode('src/api/index.ts', 'dist/api');
  rmSync(TYPES, { recursive: true, force: true });
  const compile = ['exec', '--no', '--global=false', '--', 'tsc', '-p', 'tsconfig.api.json'];
  if (!npm(compile, { stdio: ['ignore', 2, 2] })) exitWith('the declarations were not written.');

  const reached = publish(join(TYPES, 'api', 'index.d.ts'), new Set());
  for (const name of readdirSync(TYPES, { recursive: true })) {
    const file = join(TYPES, name);
    if (file.endsWith('.d.ts') && !reached.has(file)) rmSync(file);
  }
}

/** Gives imports the `.js` that every resolver understands, and returns the files that it reached. */
function publish(file, reached) {
  if (reached.has(file)) return reached;
  reached.add(file);
  const rewritten = readFileSync(file, 'utf8').replace(RELATIVE_IMPORT, (_, quote, path) => {
    publish(join(dirname(file), `${path}.d.ts`), reached);
    return `${quote}${path}.js${quote}`;
  });
  writeFileSync(file, rewritten);
  return reached;
}
