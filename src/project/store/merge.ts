import { dequal } from 'dequal';

export type Fields = Record<string, unknown>;

export function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * A three-way merge of one JSON value, where undefined means absent. Objects are merged field by
 * field, and lists item by item. A change beats a removal; otherwise `mine` wins a clash.
 */
export function merge(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (dequal(base, theirs) || theirs === undefined) return dequal(base, mine) ? theirs : mine;
  if (dequal(base, mine) || mine === undefined) return theirs;
  if (Array.isArray(mine) && Array.isArray(theirs)) {
    return mergeLists(Array.isArray(base) ? base : [], mine, theirs);
  }
  if (hasFields(mine) && hasFields(theirs)) {
    return mergeFields(hasFields(base) ? base : {}, mine, theirs);
  }
  return mine;
}

function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const has = (list: unknown[], item: unknown): boolean => list.some((own) => dequal(own, item));
  return [
    ...theirs.filter((item) => has(mine, item) || !has(base, item)),
    ...mine.filter((item) => !has(base, item) && !has(theirs, item)),
  ];
}

function mergeFields(...versions: [base: Fields, mine: Fields, theirs: Fields]): Fields {
  const [base, mine, theirs] = versions.map((fields) => new Map(Object.entries(fields)));
  const merged = [...new Set([...theirs.keys(), ...mine.keys()])].map(
    (name) => [name, merge(base.get(name), mine.get(name), theirs.get(name))] as const,
  );
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}
