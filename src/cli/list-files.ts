import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, UserError } from '../core/model/input-error.ts';
import { withFile } from './file-errors.ts';

/** The files that the paths name, each once: folders in depth, by name, without hidden entries. */
export function listFiles(paths: readonly string[]): string[] {
  const visited = new Set<string>();
  const isFolder = (path: string): boolean => withFile(path, () => statSync(path)).isDirectory();
  const entriesOf = (folder: string): string[] =>
    withFile(folder, () => readdirSync(folder))
      .filter((name) => !name.startsWith('.'))
      .sort()
      .map((name) => join(folder, name));
  const visit = (path: string): string[] => {
    const identity = fileIdentity(path) ?? path;
    if (visited.has(identity)) return [];
    visited.add(identity);
    return isFolder(path) ? entriesOf(path).flatMap(visit) : [path];
  };

  return paths.flatMap((path) => {
    if (path === '') throw new UserError('A path is empty. Is a shell variable unset?');
    if (isFolder(path) && entriesOf(path).length === 0) {
      throw new InputError({ file: path, reason: 'the folder has no files' });
    }
    return visit(path);
  });
}

/** Equal for two paths to one file, even through links. Undefined if there is no such file. */
export function fileIdentity(path: string): string | undefined {
  const stats = withFile(path, () => statSync(path, { bigint: true, throwIfNoEntry: false }));
  if (!stats) return undefined;
  // Some network drives give every file the number 0.
  return stats.ino === 0n ? realpathSync(path) : `${stats.dev}:${stats.ino}`;
}
