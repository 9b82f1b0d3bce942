import react from '@vitejs/plugin-react';
import { tsImport } from 'tsx/esm/api';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { recordModelDigests } from './scripts/model-digests.ts';
import { offlinePlugin } from './scripts/offline-plugin.ts';
import { workerOptions } from './scripts/worker-options.ts';
import { contentPolicy, withPolicy } from './src/cli/content-policy.ts';

/** Not for `vite dev`, whose hot reloading is an inline script. */
const policyPlugin: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: (page) => withPolicy(page, contentPolicy(process.env.POSTCEDENT_MIRROR)),
};

const digestsPlugin: Plugin = { name: 'model-digests', configResolved: recordModelDigests };

/** Imported only when it is needed, so that it sees the digests that this build recorded. */
async function storedRuns(): Promise<Map<string, Uint8Array>> {
  const script: typeof import('./scripts/stored-runs.ts') = await tsImport(
    './scripts/stored-runs.ts',
    import.meta.url,
  );
  return script.storedRuns();
}

const storedRunsPlugin: Plugin = {
  name: 'stored-runs',
  async generateBundle() {
    for (const [fileName, source] of await storedRuns())
      this.emitFile({ type: 'asset', fileName, source });
  },
  configureServer({ middlewares }) {
    let files: ReturnType<typeof storedRuns> | undefined;
    middlewares.use(({ url = '' }, response, next) => {
      if (!url.startsWith('/samples/opening.')) return next();
      (files ??= storedRuns()).then((stored) => response.end(stored.get(url.slice(1))), next);
    });
  },
};

export default defineConfig({
  base: './',
  plugins: [react(), policyPlugin, digestsPlugin, storedRunsPlugin, offlinePlugin()],
  // Otherwise zod tries `new Function`, which the policy forbids and the browser reports.
  define: { 'globalThis.__zod_globalConfig': { jitless: true } },
  // ONNX Runtime is told where its WebAssembly is, and its threads load only its small loader.
  resolve: { conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions] },
  worker: workerOptions,
  build: {
    outDir: 'dist/site',
    // Figures fetch their fonts, and the policy lets nothing be fetched from a `data:` address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
    modulePreload: { polyfill: false },
  },
});
