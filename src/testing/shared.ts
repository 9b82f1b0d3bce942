import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The corpora and reference cases, which live beside the checkout and are never committed. */
const SHARED_FOLDER =
  process.env.POSTCEDENT_SHARED ?? fileURLToPath(new URL('../../../shared', import.meta.url));

export const hasShared = existsSync(join(SHARED_FOLDER, 'corpora'));

export function sharedPath(...parts: string[]): string {
  return join(SHARED_FOLDER, ...parts);
}
