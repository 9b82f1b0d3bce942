// Checks that imports point one way, as docs/architecture.md describes. Imports of types count too.
const swc = require('@swc/core');

// TypeScript 7 has no parser to lend, so swc reads the files. dependency-cruiser has no setting
// for swc's `tsx` option, without which it stops at the first JSX element.
const { parseFileSync } = swc;
swc.parseFileSync = (file, options) =>
  parseFileSync(file, { ...options, tsx: file.endsWith('.tsx') });

/** The folders of `src` that each may import, besides itself. */
const BELOW = {
  core: [],
  jobs: ['core'],
  project: ['core', 'jobs'],
  ui: ['core', 'jobs', 'project'],
  features: ['core', 'jobs', 'project', 'ui'],
  app: ['core', 'jobs', 'project', 'ui', 'features'],
  cli: ['core'],
  api: ['core', 'cli'],
};

/** The packages that need neither a browser nor Node. */
const PURE =
  '@huggingface/tokenizers|@rgrove/parse-xml|dequal|entities|fflate|htmlparser2|iconv-lite|jschardet|jstat|marked|tinyqueue|unpdf|webvtt-parser|zod';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(BELOW).map(([layer, below]) =>
      forbid(
        `${layer}-imports-only-what-is-below-it`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
      ),
    ),
    forbid(
      'core-is-pure-typescript',
      { path: '^src/core/' },
      { pathNot: ['^src/', `node_modules/(${PURE})/`] },
    ),
    forbid(
      'only-jobs-imports-comlink',
      { pathNot: '^src/jobs/' },
      { path: 'node_modules/comlink/' },
    ),
    forbid(
      'only-project-imports-dexie',
      { pathNot: '^src/project/' },
      { path: 'node_modules/dexie/' },
    ),
    forbid(
      'features-meet-through-their-index',
      { path: '^src/features/([^/]+)/' },
      { path: '^src/features/', pathNot: ['^src/features/$1/', '^src/features/[^/]+/index\\.ts$'] },
    ),
    forbid('no-cycles', {}, { circular: true }),
    // `?url` and `?raw` are Vite's, and the build fails if such a file is missing.
    forbid('no-unresolved-imports', {}, { couldNotResolve: true, pathNot: '\\?(url|raw)$' }),
  ],
  options: {
    parser: 'swc',
    exclude: ['\\.test\\.tsx?$'],
    doNotFollow: ['node_modules', '^src/testing/'],
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'default'],
    },
  },
};
