// Builds the site into dist/site and, with --package, the command and the library too.
import { installDependencies, ROOT } from './checkout.mjs';

installDependencies();
const { build } = await import('vite');

console.error('Building the app…');
await build({ root: ROOT, logLevel: 'error' });

if (process.argv.includes('--package')) {
  const { buildCommand } = await import('./build-command.mjs');
  const { buildLibrary } = await import('./build-library.mjs');
  await buildCommand('dist/cli');
  await buildLibrary();
}
