// Builds the site into dist/site and, with --package, the command into dist/cli.
import { installDependencies, ROOT } from './checkout.mjs';

installDependencies();
const { build } = await import('vite');

console.error('Building the app…');
await build({ root: ROOT, logLevel: 'error' });

if (process.argv.includes('--package')) {
  await build({
    root: ROOT,
    logLevel: 'error',
    configFile: false,
    publicDir: false,
    build: {
      ssr: 'src/cli/main.ts',
      outDir: 'dist/cli',
      target: 'node20',
      // Every chunk stays two folders below the package's root, as the source is.
      assetsDir: '',
    },
  });
}
