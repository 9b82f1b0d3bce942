import type { Plugin, Rolldown, UserConfig } from 'vite';

/**
 * WebKit runs a worker's entry a second time when a chunk imports it. Two copies of comlink would
 * then answer each call, and only one would know what to transfer.
 */
const entryExportsNothing: Plugin = {
  name: 'worker-entry-exports-nothing',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk' && file.isEntry && file.exports.length > 0) {
        this.error(`Chunks import ${file.fileName}, which WebKit would run twice.`);
      }
    }
  },
};

/** Moves a module out of the worker's entry into a shared chunk if anything else imports it too. */
function chunkIfShared(id: string, modules: Rolldown.ChunkingContext): string | null {
  return (modules.getModuleInfo(id)?.importers.length ?? 0) > 1 ? 'shared' : null;
}

export const workerOptions: UserConfig['worker'] = {
  format: 'es',
  plugins: () => [entryExportsNothing],
  rolldownOptions: {
    output: {
      // Many hosts do not know that `.mjs` is a script, and a browser then refuses to run it.
      assetFileNames: ({ names }) =>
        `assets/[name]-[hash]${names[0].endsWith('.mjs') ? '.js' : '[extname]'}`,
      codeSplitting: { groups: [{ name: chunkIfShared, tags: ['$initial'] }] },
    },
  },
};
