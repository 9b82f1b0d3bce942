import { realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { bratPartner } from './list-files.ts';

export function isWithin(root: string, path: string): boolean {
  return path === root || path.startsWith(root.endsWith(sep) ? root : root + sep);
}

/** Tells whether a real path lies in what the user named. A link in a folder may lead anywhere. */
export function withinGivenPaths(paths: readonly string[]): (realPath: string) => boolean {
  const roots = paths.flatMap((path) => {
    // One half of a brat pair stands for both, beside a link or beside what it leads to.
    const places = [realpathSync(path), join(realpathSync(dirname(path)), basename(path))];
    return [places[0], ...places.flatMap((place) => bratPartner(place) ?? [])];
  });
  return (realPath) => roots.some((root) => isWithin(root, realPath));
}
