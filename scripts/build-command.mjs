import { build } from 'vite';
import { ROOT } from './checkout.mjs';

/** The folder must lie two below the package's root, from where the code finds its models. */
export async function bundleForNode(entry, outDir) {
  await build({
    root: ROOT,
    logLevel: 'error',
    configFile: false,
    publicDir: false,
    // ONNX Runtime's package is 145 MB. The command needs only a small script from it and the
    // WebAssembly that the site already has, so that script is bundled.
    ssr: { noExternal: ['onnxruntime-web', 'onnxruntime-common'] },
    build: {
      ssr: entry,
      outDir,
      target: 'node20',
      // Every chunk must stay two folders below the package's root, like the source, to find the
      // models.
      assetsDir: '',
    },
  });
}

/** Bundles the command as `main.js`. */
export function buildCommand(outDir) {
  return bundleForNode('src/cli/main.ts', outDir);
}
