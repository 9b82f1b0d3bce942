const MOST_FILLED = 1_000_000;

/** Values by a mention's or an entity's id. It is an array, which is copied far faster than a map. */
export class IdTable<Value> {
  readonly #values: (Value | undefined)[];

  constructor(copied?: IdTable<Value>) {
    this.#values = copied ? copied.#values.slice() : [];
  }

  get(id: number): Value | undefined {
    return this.#values[id];
  }

  has(id: number): boolean {
    return this.#values[id] !== undefined;
  }

  set(id: number, value: Value | undefined): void {
    // The gap is filled, since with a wide one the engine would turn the array into a slow
    // dictionary.
    for (let at = this.#values.length; at < Math.min(id, MOST_FILLED); at++)
      this.#values.push(undefined);
    this.#values[id] = value;
  }
}
