// Plain, immutable values: comparing them, sharing them, and remembering what they give.

/** Memoises a function of an immutable object, for as long as that object lives. */
export function remembered<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** Deep equality of plain data and typed arrays. A field that is undefined counts as absent. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || ArrayBuffer.isView(a)) {
    const [left, right] = [a as unknown[], b as unknown[]];
    return left.length === right.length && left.every((item, at) => isSameValue(item, right[at]));
  }
  const [left, right] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...a, ...b }).every((name) => isSameValue(left[name], right[name]));
}

const serials = new WeakMap<object, number>();
let nextSerial = 0;

/**
 * A number that identifies an object in a message to a worker. Unlike a name, it is never used
 * twice.
 */
export function serialOf(value: object): number {
  if (!serials.has(value)) serials.set(value, nextSerial++);
  return serials.get(value)!;
}

/** A copy without the undefined fields, so that absent and undefined are never two states. */
export function withoutUndefined<Value extends object>(value: Value): Value {
  const copy: Partial<Value> = {};
  for (const key in value) {
    if (value[key] !== undefined) copy[key] = value[key];
  }
  return copy as Value;
}

/** Gives the first value seen for a key, so that a corpus holds each repeated value once. */
export type Interner<Value> = (key: string, value: Value) => Value;

export function createInterner<Value>(): Interner<Value> {
  const seen = new Map<string, Value>();
  return (key, value) => {
    const known = seen.get(key);
    if (known !== undefined) return known;
    seen.set(key, value);
    return value;
  };
}
