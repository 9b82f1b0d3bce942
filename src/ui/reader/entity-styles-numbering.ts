import type { EntityId } from '../../core/model/layer.ts';
import { IdTable } from './id-table.ts';
import { countChains, type LayerIndex } from './layer-index.ts';

const COLOURS = [1, 2, 3, 4, 5, 6];
const NO_COLOUR = 0;

/** Hands out numbers and colours, and remembers them from one version of a layer to the next. */
export class Numbering {
  readonly #indexes = new IdTable<number>();
  #highestIndex = 0;
  /** The colour that each chain last had, which an undo gives back to it. */
  readonly #colours = new IdTable<number>();
  #last?: LayerIndex;

  /** Gives the colours in use. The largest newcomer is served first, and a singleton has none. */
  update(index: LayerIndex): Map<EntityId, number> {
    for (const entity of index.ranked) {
      if (!this.#indexes.has(entity)) this.#indexes.set(entity, ++this.#highestIndex);
    }
    const coloured = new Map<EntityId, number>();
    const free = new Set(COLOURS);
    const take = (entity: EntityId, colour: number | undefined): boolean => {
      if (colour === undefined || (colour !== NO_COLOUR && !free.delete(colour))) return false;
      if (colour !== NO_COLOUR) coloured.set(entity, colour);
      this.#colours.set(entity, colour);
      return true;
    };
    const newcomers: EntityId[] = [];
    for (const entity of index.ranked.slice(0, countChains(index))) {
      if ((this.#last?.chains.get(entity)?.length ?? 0) < 2) newcomers.push(entity);
      else take(entity, this.#colours.get(entity));
    }
    for (const entity of newcomers.filter((id) => !take(id, this.#colours.get(id)))) {
      const [colour = NO_COLOUR] = free;
      take(entity, colour);
    }
    this.#last = index;
    return coloured;
  }

  indexOf(entity: EntityId): number {
    return this.#indexes.get(entity) ?? 0;
  }
}
