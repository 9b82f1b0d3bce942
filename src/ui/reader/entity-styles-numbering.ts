import type { EntityId, Mention } from '../../core/model/layer.ts';

const COLOURS = [1, 2, 3, 4, 5, 6];

/** Hands out numbers and colours, and remembers them from one version of a layer to the next. */
export class Numbering {
  readonly #indexes = new Map<EntityId, number>();
  /** The colour that each chain last had, if any, which an undo gives back to it. */
  readonly #colours = new Map<EntityId, number | undefined>();
  #chains = new Set<EntityId>();

  /** Newcomers are served in the order given. A singleton has no colour. */
  update(ranked: readonly (readonly [EntityId, readonly Mention[]])[]): void {
    for (const [entity] of ranked) {
      if (!this.#indexes.has(entity)) this.#indexes.set(entity, this.#indexes.size + 1);
    }
    const chains = ranked.filter(([, { length }]) => length > 1).map(([entity]) => entity);
    const free = new Set(COLOURS);
    const takeOwn = (entity: EntityId): boolean => {
      const colour = this.#colours.get(entity);
      return colour === undefined ? this.#colours.has(entity) : free.delete(colour);
    };
    for (const entity of chains) if (this.#chains.has(entity)) takeOwn(entity);
    for (const entity of chains.filter((id) => !this.#chains.has(id) && !takeOwn(id))) {
      const [colour] = free;
      this.#colours.set(entity, colour);
      free.delete(colour);
    }
    this.#chains = new Set(chains);
  }

  indexOf(entity: EntityId): number {
    return this.#indexes.get(entity) ?? 0;
  }

  colourOf(entity: EntityId): number | undefined {
    return this.#chains.has(entity) ? this.#colours.get(entity) : undefined;
  }
}
