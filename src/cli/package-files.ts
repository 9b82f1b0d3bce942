import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This code lies two folders deep both as source (src/cli) and when built (dist/cli). */
const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const SITE_FOLDER = join(ROOT, 'dist', 'site');

/** An installed package has its models only once, inside the built site. */
export const MODELS_FOLDER = existsSync(join(ROOT, 'public'))
  ? join(ROOT, 'public', 'models')
  : join(SITE_FOLDER, 'models');

export function packageVersion(): string {
  return JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version;
}

/** Does nothing in an installed package, which comes built. */
export function buildSiteInCheckout(): void {
  const script = join(ROOT, 'scripts', 'build.mjs');
  if (existsSync(script)) spawnSync(process.execPath, [script], { stdio: ['ignore', 2, 2] });
}
