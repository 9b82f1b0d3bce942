import type { EntityId, Layer } from '../core/model/layer.ts';
import type { Span } from '../core/model/span.ts';
import type { LibraryEntry } from './library.ts';

export async function likelyEntities(
  _entry: LibraryEntry,
  _layer: Layer,
  _spans: readonly Span[],
  _signal?: AbortSignal,
): Promise<{ entity: EntityId; probability: number }[]> {
  return [];
}
