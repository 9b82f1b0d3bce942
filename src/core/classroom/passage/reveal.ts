import type { ChainLink } from '../../doc/chain-link.ts';
import { DisjointSets } from '../../util/disjoint-sets.ts';
import type { EntityId, Layer } from '../../doc/layer.ts';

/** What an audience knows after some links. Nothing in it depends on the links still to come. */
export interface Revealed {
  /** A layer whose entities are the partial chains that those links make. */
  readonly layer: Layer;
  readonly links: readonly ChainLink[];
  /** From 1, in the order in which the chains appeared. A mention not yet linked has none. */
  readonly numbers: ReadonlyMap<EntityId, number>;
}

/** Orders links as a reader meets them, by the position of the dependent mention. */
export function revealOrder(layer: Layer, links: readonly ChainLink[]): ChainLink[] {
  const places = placesIn(layer);
  return links
    .filter(({ from, to }) => places.has(from) && places.has(to))
    .sort((a, b) => places.get(a.from)! - places.get(b.from)!);
}

/** How many links come before a token, for an audience that starts there. */
export function linksBefore(layer: Layer, ordered: readonly ChainLink[], token: number): number {
  const earlier = layer.mentions.filter(({ spans }) => spans[0].start < token);
  const passed = new Set(earlier.map(({ id }) => id));
  return ordered.filter(({ from }) => passed.has(from)).length;
}

export function reveal(layer: Layer, ordered: readonly ChainLink[], count: number): Revealed {
  const places = placesIn(layer);
  const links = ordered.slice(0, count);
  const pieces = new DisjointSets(layer.mentions.length);
  const numbers = new Map<EntityId, number>();
  let nextNumber = 1;
  for (const { from, to } of links) {
    const joined = [from, to].map((id) => pieces.find(places.get(id)!));
    const known = joined.flatMap((piece) => numbers.get(piece) ?? []);
    for (const piece of joined) numbers.delete(piece);
    pieces.union(joined[0], joined[1]);
    numbers.set(pieces.find(joined[0]), known.length > 0 ? Math.min(...known) : nextNumber++);
  }
  const mentions = layer.mentions.map(({ id, spans, head, suggested }, place) => ({
    id,
    entity: pieces.find(place),
    spans,
    head,
    suggested,
  }));
  const entities = [...new Set(mentions.map(({ entity }) => entity))].map((id) => ({ id }));
  const { name, origin } = layer;
  return {
    layer: { name, origin, mentions, entities, links: [], cannotLinks: [] },
    links,
    numbers,
  };
}

function placesIn({ mentions }: Layer): Map<number, number> {
  return new Map(mentions.map(({ id }, place) => [id, place]));
}
