// What the project store holds: records, each of a kind that gives it a schema and a version.
import type { ZodType } from 'zod';

/**
 * A generated id that is never reused. Records refer to each other only by id, and names are just
 * labels.
 */
export type Id = string;

/**
 * One kind of record, such as a layer or a hand-in. A feature declares its own in the `KINDS` of a
 * `*.records.ts` file; saving, other tabs, undo, the trash and backups then need no more code. A
 * record's value is small JSON, and always in memory. Whatever is large, such as a text or a
 * model's weights, is the record's content, which is read when it is first needed.
 */
export interface RecordKind<Value = unknown> {
  readonly name: string;
  /** A record of any other version is reported and left untouched, so a new one needs a migration. */
  readonly version: number;
  readonly schema: ZodType<Value>;
  /** What to call these records when counting them, in the singular and the plural. */
  readonly nouns: readonly [string, string];
  /**
   * The record's "owners": the records that it is about. It goes to the trash with any of them, and
   * is erased with them.
   */
  owners?(value: Value): readonly Id[];
  /** Equal for two records that are the same thing, though made in different browsers. */
  identity?(value: Value): unknown;
  /** Joins a restored value to the library's own. Without it, the library keeps its own. */
  join?(own: Value, restored: Value): Value;
  /** Names a record whose restored value differs. */
  describe?(value: Value): string;
  /** Its content is read as the project opens, not when it is first needed. */
  readonly preloads?: true;
  /**
   * The record can be made again. It is never backed up or shown in the trash, and is erased when
   * space runs out.
   */
  readonly isCache?: true;
}

/** Whatever was moved to the trash in one go shares one of these. */
export interface Removal {
  readonly id: Id;
  readonly title: string;
  readonly time: number;
}

/** A record as it is held, stored and backed up. */
export interface Row<Value = unknown> {
  readonly id: Id;
  readonly kind: string;
  readonly version: number;
  /** When it was added or last put back. Lists are in this order. */
  readonly added: number;
  readonly owners: readonly Id[];
  readonly value: Value;
  /** Present if it has content. The revision is the id of the transaction that last changed that. */
  readonly content?: { readonly revision: Id; readonly summary?: unknown };
  /**
   * Only the record that the user removed has this. Its dependants are in the trash too, but are
   * not marked.
   */
  readonly removal?: Removal;
  readonly isCache?: true;
  /** Marks a sample as it was shipped, which is saved only once the user does something with it. */
  readonly isProvisional?: true;
}

/** Some records with their contents, as a backup or a migration brings them. */
export interface Snapshot {
  readonly rows: readonly Row[];
  readonly contents: ReadonlyMap<Id, unknown>;
}

/** Makes an id without `randomUUID`, which pages served over plain HTTP lack. */
export function newId(): Id {
  const parts = [...crypto.getRandomValues(new Uint32Array(3))];
  return parts.map((part) => part.toString(36).padStart(7, '0')).join('');
}

let lastTime = 0;

/**
 * The current time, made strictly increasing so that events within one millisecond keep their
 * order.
 */
export function nextTime(): number {
  lastTime = Math.max(lastTime + 1, Date.now());
  return lastTime;
}

/** Throws if the value does not fit the kind's schema. */
export function rowOf<Value>(kind: RecordKind<Value>, id: Id, given: Value): Row<Value> {
  // The value goes through JSON, as it would in a backup, so that the two compare equal.
  const value = JSON.parse(JSON.stringify(given)) as Value;
  kind.schema.parse(value);
  const { name, version, isCache } = kind;
  const owners = kind.owners?.(value) ?? [];
  return { id, kind: name, version, added: nextTime(), owners, value, ...(isCache && { isCache }) };
}

export function rowsOf<Value>(kind: RecordKind<Value>, rows: readonly Row[]): Row<Value>[] {
  return rows.filter((row) => row.kind === kind.name) as Row<Value>[];
}

export function fitsKind(kind: RecordKind, row: Row): boolean {
  return row.version === kind.version && kind.schema.safeParse(row.value).success;
}

/** These ids, and those of all the rows that depend on them, directly or not. */
export function withDependants(
  ids: Iterable<Id>,
  rows: Iterable<Pick<Row, 'id' | 'owners'>>,
): Set<Id> {
  const family = new Set(ids);
  if (family.size === 0) return family;
  const owned = [...rows].filter(({ owners }) => owners.length > 0);
  for (let size = 0; size < family.size;) {
    size = family.size;
    for (const { id, owners } of owned)
      if (owners.some((owner) => family.has(owner))) family.add(id);
  }
  return family;
}

/** The same JSON with some ids replaced, wherever they stand as a value or as a field's name. */
export function withIds<Value>(value: Value, ids: ReadonlyMap<Id, Id>): Value {
  const replaced = (part: unknown): unknown => {
    if (typeof part === 'string') return ids.get(part) ?? part;
    if (Array.isArray(part)) return part.map(replaced);
    if (typeof part !== 'object' || part === null) return part;
    return Object.fromEntries(Object.entries(part).map((field) => field.map(replaced)));
  };
  return replaced(value) as Value;
}

export function byAge(a: Row, b: Row): number {
  return a.added - b.added || (a.id < b.id ? -1 : 1);
}
