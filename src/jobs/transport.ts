// Carries any value between the page and a worker, in messages that each take a few milliseconds
// to copy. A novel, or a corpus of short texts, would hold up the page for a second as one message.

import type { Work } from '../core/util/time-slicing.ts';

const BUILDERS = {
  array: (items: unknown[]) => items,
  object: (items: unknown[]) => Object.fromEntries(items as [string, unknown][]),
  map: (items: unknown[]) => new Map(items as [unknown, unknown][]),
  set: (items: unknown[]) => new Set(items),
};

type Kind = keyof typeof BUILDERS;

/**
 * A small value travels whole, as an item. A large collection is opened, filled with its items or
 * entries, and closed. If the same collection occurs `again`, it is named by its index in the order
 * of closing.
 */
export type Chunk =
  | { readonly items: readonly unknown[] }
  | { readonly open: true }
  | { readonly close: Kind }
  | { readonly again: number };

/** A weight of 1 is about the cost of copying one field. */
export const CHUNK_WEIGHT = 10_000;
const BYTES_PER_WEIGHT = 256;

export function* chunksOf(value: unknown, post: (chunk: Chunk) => void): Work<void> {
  const closed = new Map<unknown, number>();
  let items: unknown[] = [];
  let load = 0;
  const flush = (): void => {
    if (items.length > 0) post({ items });
    items = [];
    load = 0;
  };
  function* send(parts: Iterable<unknown>): Work<void> {
    for (const part of parts) {
      const weight = weigh(part, CHUNK_WEIGHT);
      const kind = weight > CHUNK_WEIGHT && kindOf(part);
      if (kind || load + weight > CHUNK_WEIGHT) {
        flush();
        yield;
      }
      if (!kind) {
        items.push(part);
        load += weight;
      } else if (closed.has(part)) {
        post({ again: closed.get(part)! });
      } else {
        post({ open: true });
        yield* send(kind === 'object' ? Object.entries(part!) : (part as Iterable<unknown>));
        post({ close: kind });
        closed.set(part, closed.size);
      }
    }
    flush();
  }
  yield* send([value]);
}

/** Puts one value together from its chunks. */
export class Assembler {
  readonly #open: unknown[][] = [[]];
  readonly #closed: unknown[] = [];
  /**
   * Copying makes a new string for each of a parse's two million tags. Sharing equal ones spares
   * the garbage collector.
   */
  readonly #strings = new Map<string, string>();

  get value(): unknown {
    return this.#open[0][0];
  }

  take(chunk: Chunk): void {
    if ('items' in chunk) for (const item of chunk.items) this.#add(item);
    else if ('open' in chunk) this.#open.push([]);
    else if ('again' in chunk) this.#add(this.#closed[chunk.again]);
    else {
      this.#closed.push(BUILDERS[chunk.close](this.#open.pop()!));
      this.#add(this.#closed.at(-1));
    }
  }

  #add(item: unknown): void {
    const isString = typeof item === 'string';
    if (isString && !this.#strings.has(item)) this.#strings.set(item, item);
    this.#open.at(-1)!.push(isString ? this.#strings.get(item) : item);
  }
}

function kindOf(value: unknown): Kind | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (Array.isArray(value)) return 'array';
  if (Object.getPrototypeOf(value) === Object.prototype) return 'object';
  if (value instanceof Map) return 'map';
  return value instanceof Set ? 'set' : undefined;
}

/**
 * Estimates the cost of copying a value. It stops once past the limit, so that weighing a novel is
 * quick.
 */
function weigh(value: unknown, limit: number): number {
  if (typeof value === 'string') return 1 + value.length / BYTES_PER_WEIGHT;
  if (ArrayBuffer.isView(value)) return 1 + value.byteLength / BYTES_PER_WEIGHT;
  const kind = kindOf(value);
  if (!kind) return 1;
  let weight = 1;
  for (const part of kind === 'object' ? Object.values(value!) : (value as Iterable<unknown>)) {
    weight += weigh(part, limit - weight);
    if (weight > limit) break;
  }
  return weight;
}
