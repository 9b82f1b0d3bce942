import { build } from 'vite';
import { ROOT } from './checkout.mjs';

/** Bundles the command as `main.js` in a folder that must lie two below the package's root. */
export async function buildCommand(outDir) {
  await build({
    root: ROOT,
    logLevel: 'error',
    configFile: false,
    publicDir: false,
    build: {
      ssr: 'src/cli/main.ts',
      outDir,
      target: 'node20',
      // Every chunk stays two folders below the package's root, as the source is.
      assetsDir: '',
    },
  });
}
