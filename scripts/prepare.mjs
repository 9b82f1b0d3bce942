// Builds the package for `npm pack` and for installing it from a folder or from git.
import { sep } from 'node:path';
import { ROOT } from './checkout.mjs';

const { npm_command: command, npm_config_global: isGlobal, INIT_CWD: startedIn } = process.env;
const isOwnInstall =
  ['install', 'ci'].includes(command) &&
  isGlobal !== 'true' &&
  `${startedIn}${sep}`.startsWith(ROOT);

// Installing a checkout's own dependencies must work even while its code does not compile.
if (!isOwnInstall) {
  process.argv.push('--package');
  await import('./build.mjs');
}
