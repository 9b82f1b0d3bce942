import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const LARGEST_FILE_BYTES = 20_000_000;
const STAMP = /name="revision" content="(\w+)"/;

/** Writes the web app manifest, and builds the service worker with the list of the site's files. */
export function offlinePlugin(): Plugin[] {
  let site = '';
  const stamping: Plugin = {
    name: 'page-revision',
    apply: 'build',
    enforce: 'post',
    configResolved: ({ root, build }) => void (site = resolve(root, build.outDir)),
    transformIndexHtml: {
      order: 'post',
      handler: (page) => [
        { tag: 'meta', attrs: { name: 'revision', content: sha256(page) }, injectTo: 'head' },
      ],
    },
  };
  const worker = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/app/service-worker',
    filename: 'service-worker.ts',
    // The app registers it, once the first screen has shown.
    injectRegister: false,
    includeManifestIcons: false,
    // The plugin would list the web app manifest again, with a revision that we cannot check.
    integration: {
      beforeBuildServiceWorker: ({ injectManifest }) => {
        injectManifest.additionalManifestEntries = [];
      },
    },
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      // The transformer is fetched only when it is wanted, and `jobs/transformer-store.ts` keeps it.
      globIgnores: [
        'models/*.bin',
        'models/{general,fiction,ontonotes}.model',
        'assets/ort-*.wasm',
      ],
      manifestTransforms: [
        (files) => ({ manifest: files.map((file) => withRevision(site, file)) }),
      ],
      maximumFileSizeToCacheInBytes: LARGEST_FILE_BYTES,
    },
    manifest: {
      name: 'Postcedent',
      short_name: 'Postcedent',
      description: 'See, correct and learn coreference: chains, anaphora and cataphora.',
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: '#fcfaf5',
      theme_color: '#27507a',
      icons: [
        { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
  return [...worker, stamping];
}

/**
 * Gives a file a revision that the service worker can check. The plugin's default is MD5, which
 * browsers cannot compute.
 */
function withRevision<File extends { url: string }>(site: string, file: File): File {
  const bytes = readFileSync(resolve(site, file.url));
  const stamp = file.url === 'index.html' ? STAMP.exec(String(bytes))![1] : undefined;
  return { ...file, revision: stamp ?? sha256(bytes) };
}

function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}
