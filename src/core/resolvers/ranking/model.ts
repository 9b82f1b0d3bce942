import { FIRST_PAIR_ID, FLAT_WIDTH, flatColumnName } from './features/flat-space.ts';
import type { Selector } from './recipe.ts';

/** The column of each path and tree fragment. */
export interface Vocabulary {
  readonly paths: ReadonlyMap<number, number>;
  readonly fragments: ReadonlyMap<string, number>;
}

export function vocabularyOf(pathIds: ArrayLike<number>, fragments: readonly string[]): Vocabulary {
  const firstFragment = FLAT_WIDTH + pathIds.length;
  return {
    paths: new Map(Array.from(pathIds, (id, at) => [id, FLAT_WIDTH + at])),
    fragments: new Map(fragments.map((key, at) => [key, firstFragment + at])),
  };
}

function columnName(selector: Selector, column: number): string {
  const { spec, pathIds, pathNames, fragments } = selector;
  if (column < FLAT_WIDTH) return flatColumnName(column, spec.unit === 'cluster');
  const at = column - FLAT_WIDTH;
  if (at >= pathIds.length) return `tree ${fragments[at - pathIds.length]}`;
  return `path ${pathNames.at(at) ?? pathIds[at]}`;
}

/**
 * A name for a weight. In a ranker, the mention's own features and its tree apply only to the null
 * cluster.
 */
export function weightName(selector: Selector, column: number): string {
  const name = columnName(selector, column);
  const isOwn = column < FIRST_PAIR_ID || column >= FLAT_WIDTH + selector.pathIds.length;
  return isOwn && selector.spec.choice === 'joint' ? `null cluster, ${name}` : name;
}
