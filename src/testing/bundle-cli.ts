import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { buildCommand } from '../../scripts/build-command.mjs';

declare module 'vitest' {
  interface ProvidedContext {
    bundledCommand?: string;
  }
}

/** The command's tests run it as it is shipped, which starts three times as fast as its source. */
export default async function bundleCommand(project: TestProject): Promise<() => void> {
  const cache = join(project.config.root, '.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'cli-'));
  await buildCommand(folder);
  project.onTestsRerun(() => buildCommand(folder));
  project.provide('bundledCommand', join(folder, 'main.js'));
  return () => rmSync(folder, { recursive: true, force: true });
}
