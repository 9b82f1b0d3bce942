// The files on disk that an MMAX2 project file stands for.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { findProjects, isProjectFile, partsOf } from '../core/formats/mmax2/project.ts';
import { groupBy } from '../core/util/lists.ts';

/** Larger than any `.mmax` or `common_paths.xml`. */
const MOST_BYTES = 2 ** 20;

/** The words, markables and schemes of the `.mmax` files among these. Their reader reports what is amiss. */
export function mmaxParts(files: readonly string[]): string[] {
  const byFolder = groupBy(files.filter(isProjectFile).map(normalize), dirname);
  return [...byFolder].flatMap(([folder, own]) => {
    const near = entriesOf(folder).flatMap((entry) => [entry, ...entriesOf(entry)]);
    const projects = findProjects(near, textOf);
    return own.flatMap((file) => {
      const project = projects.get(file);
      return (project ? partsOf(project) : [])
        .flatMap(({ stated, found }) => (sizeOf(stated) < 0 ? (found ?? []) : normalize(stated)))
        .filter((part) => /\.xml$/i.test(part));
    });
  });
}

function entriesOf(folder: string): string[] {
  return quietly(() => readdirSync(folder), []).map((name) => join(folder, name));
}

function textOf(file: string): string {
  const size = sizeOf(file);
  return size < 0 || size > MOST_BYTES ? '' : quietly(() => readFileSync(file, 'utf8'), '');
}

/** The file's size, or a negative number if it is not an ordinary file. */
function sizeOf(file: string): number {
  const stats = quietly(() => statSync(file), undefined);
  return stats?.isFile() ? stats.size : -1;
}

function quietly<Result>(operation: () => Result, otherwise: Result): Result {
  try {
    return operation();
  } catch {
    return otherwise;
  }
}
