import { needsSlicing, slicesOf, type Work } from './time-slicing.ts';

// Storing a novel as one value would hold up the page for a second while it is copied. So its long
// lists are cut into slices, which are stored apart from the rest and put back on reading. Stored
// libraries have these shapes, so they must not change.

type Path = readonly string[];
type Fields = Record<string, unknown>;

export interface Chunked<Value> {
  /** The value, with its long lists left empty. */
  readonly shell: Value;
  /** Where each of them belongs. */
  readonly paths: readonly Path[];
}

export interface SliceMessage {
  readonly slice: { readonly list: number; readonly items: readonly unknown[] };
}

/** Passes each slice to `post`, and returns the rest of the value. */
export function* sendInChunks<Value>(
  value: Value,
  post: (message: SliceMessage) => void,
): Work<Chunked<Value>> {
  const { shell, paths, lists } = takeApart(value);
  for (const [list, whole] of lists.entries()) {
    for (const items of slicesOf(whole)) {
      post({ slice: { list, items } });
      yield;
    }
  }
  return { shell, paths };
}

/** How many items its long lists hold, which is a quick measure of its size. */
export function bulkOf(value: unknown): number {
  return takeApart(value).lists.reduce((sum, { length }) => sum + length, 0);
}

/** Puts a value together again from its slices and the rest. */
export class ChunkReader {
  #lists: unknown[][] = [];
  /** A copy makes a new string for each of a parse's two million tags, for the collector to visit. */
  readonly #strings = new Map<string, string>();

  /** False if the message is no slice. */
  take(message: unknown): boolean {
    const { slice } = (message ?? {}) as Partial<SliceMessage>;
    if (!slice) return false;
    (this.#lists[slice.list] ??= []).push(...slice.items.map((item) => this.#shared(item)));
    return true;
  }

  #shared(item: unknown): unknown {
    if (typeof item !== 'string') return item;
    const known = this.#strings.get(item);
    if (known === undefined) this.#strings.set(item, item);
    return known ?? item;
  }

  open<Value>({ shell, paths }: Chunked<Value>): Value {
    const holder = { shell };
    for (const [list, path] of paths.entries()) {
      const names = ['shell', ...path];
      const last = names.pop()!;
      const owner = names.reduce<Fields>((fields, name) => fields[name] as Fields, holder);
      owner[last] = this.#lists[list];
    }
    this.#lists = [];
    this.#strings.clear();
    return holder.shell;
  }
}

function takeApart<Value>(value: Value): Chunked<Value> & { lists: unknown[][] } {
  const lists: unknown[][] = [];
  const paths: Path[] = [];
  const path: string[] = [];
  const emptied = (part: unknown): unknown => {
    if (Array.isArray(part) && needsSlicing(part)) {
      lists.push(part);
      paths.push([...path]);
      return [];
    }
    if (!isPlain(part)) return part;
    let copy: Fields | undefined;
    for (const name of Object.keys(part)) {
      path.push(name);
      const inner = emptied(part[name]);
      path.pop();
      if (Object.is(inner, part[name])) continue;
      copy ??= Array.isArray(part) ? (part.slice() as unknown as Fields) : { ...part };
      copy[name] = inner;
    }
    return copy ?? part;
  };
  return { shell: emptied(value) as Value, paths, lists };
}

function isPlain(value: unknown): value is Fields {
  if (typeof value !== 'object' || value === null) return false;
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}
