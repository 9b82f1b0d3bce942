// What the npm scripts share. It imports only Node's own modules: nothing else may be installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function exitWith(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** Runs npm in the checkout, and says whether it succeeded. */
export function npm(args, options = {}) {
  const { status } = spawnSync('npm', args, {
    cwd: ROOT,
    stdio: 'inherit',
    shell: process.platform === 'win32',
    ...options,
  });
  return status === 0;
}

/** Installs only if something is missing, and never empties an existing node_modules. */
export function installDependencies() {
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const names = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  const modules = join(ROOT, 'node_modules');
  if (names.every((name) => existsSync(join(modules, name)))) return;

  console.error('Installing dependencies…');
  const command = existsSync(modules) ? ['install', '--no-save'] : ['ci'];
  // When npm runs this script, it passes on its own settings, such as --global, so they are
  // overridden.
  const settings = ['--include=dev', '--global=false', '--dry-run=false', '--loglevel=error'];
  const args = [...command, ...settings, '--ignore-scripts', '--no-audit', '--no-fund'];
  // npm's output goes to standard error, since standard output is kept for the command's results.
  if (!npm(args, { stdio: ['ignore', 2, 2] })) exitWith('the dependencies could not be installed.');
}
