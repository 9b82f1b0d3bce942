// Each entity's number, colour and name.
import type { Document } from '../../core/doc/document.ts';
import { entityName } from '../../core/doc/entity-name.ts';
import type { EntityId, Layer, Mention } from '../../core/doc/layer.ts';
import { remembered } from '../../core/util/values.ts';
import { IdTable } from './id-table.ts';
import { indexLayer, type LayerIndex } from './layer-index.ts';

export interface EntityStyle {
  /** The subscript: 1 for the entity with most mentions, unless editing has kept an older one. */
  readonly index: number;
  /** A CSS colour that follows the theme. */
  readonly colour: string;
  readonly name: string;
  readonly size: number;
}

/** Styles by entity. A plain `Map` will do. */
export interface EntityStyles extends Iterable<[EntityId, EntityStyle]> {
  get(entity: EntityId): EntityStyle | undefined;
}

const COLOURS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const NO_COLOUR = 0;

const cache = new WeakMap<Layer, EntityStyles>();
/**
 * The numbering of each layer, so that a second editing session keeps the numbers that are still on
 * screen.
 */
const numberings = new WeakMap<Layer, Numbering>();

/** Largest entity first; among equals, the first to be mentioned. */
export function entityStyles(document: Document, layer: Layer): EntityStyles {
  if (!cache.has(layer)) cache.set(layer, buildStyles(document, layer, new Numbering()));
  return cache.get(layer)!;
}

/**
 * Keeps numbers and colours stable during one editing session. Call the returned function with each
 * version of the layer before drawing it.
 */
export function keepEntityStyles(): (document: Document, layer: Layer) => void {
  let numbering: Numbering | undefined;
  return (document, layer) => {
    numbering ??= numberings.get(layer) ?? new Numbering();
    numberings.set(layer, numbering);
    cache.set(layer, buildStyles(document, layer, numbering));
  };
}

function buildStyles(document: Document, layer: Layer, numbering: Numbering): EntityStyles {
  const index = indexLayer(layer);
  const colours = numbering.update(index);
  // Styles are made on demand, since a novel has tens of thousands of entities and few are ever
  // shown.
  const styleOf = remembered((chain: readonly Mention[]): EntityStyle => {
    const [{ entity }] = chain;
    let name: string | undefined;
    return {
      index: numbering.indexOf(entity),
      colour: `var(--entity-${colours.get(entity) ?? 'other'})`,
      size: chain.length,
      get name(): string {
        return (name ??= entityName(document, layer, chain));
      },
    };
  });
  return {
    get: (entity) => (index.chains.has(entity) ? styleOf(index.chains.get(entity)!) : undefined),
    *[Symbol.iterator]() {
      for (const entity of index.ranked) yield [entity, styleOf(index.chains.get(entity)!)];
    },
  };
}

export function entityTypes({ entities }: Layer): ReadonlyMap<EntityId, string | undefined> {
  return typesOf(entities);
}

const typesOf = remembered(
  (entities: Layer['entities']) => new Map(entities.map(({ id, type }) => [id, type])),
);

function isChain(index: LayerIndex | undefined, entity: EntityId): boolean {
  return (index?.chains.get(entity)?.length ?? 0) > 1;
}

/** Hands out numbers and colours, and remembers them from one version of a layer to the next. */
export class Numbering {
  readonly #indexes = new IdTable<number>();
  #highestIndex = 0;
  /** The colour that each chain last had, which an undo gives back to it. */
  readonly #colours = new IdTable<number>();
  #last?: LayerIndex;
  #inUse: ReadonlyMap<EntityId, number> = new Map();

  /**
   * Returns the colours in use. New entities get theirs in order of size, and a singleton gets
   * none.
   */
  update(index: LayerIndex): ReadonlyMap<EntityId, number> {
    if (index === this.#last) return this.#inUse;
    const { revision, ranked } = index;
    const entities = revision && revision.of === this.#last?.ranked ? revision.touched : ranked;
    for (const entity of entities) {
      if (!this.#indexes.has(entity)) this.#indexes.set(entity, ++this.#highestIndex);
    }
    const inUse = new Map([...this.#inUse].filter(([entity]) => isChain(index, entity)));
    const free = new Set(COLOURS);
    for (const colour of inUse.values()) free.delete(colour);
    const take = (entity: EntityId, colour: number | undefined): boolean => {
      if (colour === undefined || (colour !== NO_COLOUR && !free.delete(colour))) return false;
      if (colour !== NO_COLOUR) inUse.set(entity, colour);
      this.#colours.set(entity, colour);
      return true;
    };
    const newcomers = entities.filter((id) => isChain(index, id) && !isChain(this.#last, id));
    for (const entity of newcomers.filter((id) => !take(id, this.#colours.get(id)))) {
      const [colour = NO_COLOUR] = free;
      take(entity, colour);
    }
    this.#last = index;
    this.#inUse = inUse;
    return inUse;
  }

  indexOf(entity: EntityId): number {
    return this.#indexes.get(entity) ?? 0;
  }
}
