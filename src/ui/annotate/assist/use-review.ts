import { useMemo } from 'react';
import type { Layer, Mention, MentionId } from '../../../core/model/layer.ts';
import type { Suggestion } from '../../../core/resolve/assist/review.ts';
import { perform } from '../../../state/annotation.ts';
import { useCertainties } from '../../../state/assist.ts';
import type { LibraryEntry } from '../../../state/library.ts';
import { useCursor } from '../cursor.ts';
import { layerQueue, partnerOf } from './layer-queue.ts';

export interface Review {
  readonly queue: readonly Suggestion[];
  /** The place in the queue of the mention selected in the text, or −1. */
  readonly place: number;
  /** The mention that the one at `place` would join. */
  readonly partner?: Mention;
  step(by: 1 | -1): void;
  decide(kind: 'acceptSuggestions' | 'rejectSuggestions'): void;
}

/** Only the selected suggestion can be decided, so that none is decided unseen. */
export function useReview(
  entry: LibraryEntry,
  layer: Layer,
  onSelect: (mention: MentionId) => void,
): Review {
  const certainties = useCertainties(entry, layer);
  const { queue, byMention } = layerQueue(layer, certainties);
  const selected = useCursor((cursor) => cursor.selected);
  const current = byMention.get(selected ?? -1);
  const place = current ? queue.indexOf(current) : -1;
  const partner = useMemo(() => current && partnerOf(layer, current.mention), [layer, current]);

  function step(by: 1 | -1): void {
    const next = place < 0 ? queue.at(by > 0 ? 0 : -1) : queue.at((place + by) % queue.length);
    if (next) onSelect(next.mention.id);
  }

  function decide(kind: 'acceptSuggestions' | 'rejectSuggestions'): void {
    if (place < 0) return;
    const mentions = [queue[place].mention.id];
    if (perform(entry.key, layer.name, { kind, mentions }) && queue.length > 1) step(1);
  }

  return { queue, place, partner, step, decide };
}
