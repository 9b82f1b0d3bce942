import { awaitingOwnLink, type Layer, type Mention, type MentionId } from '../../model/layer.ts';
import type { Run } from '../../model/run.ts';
import { spansKey } from '../../model/span.ts';

/** How sure a model was of each mention that it proposed, by `spansKey`. */
export type Certainties = ReadonlyMap<string, number>;

export interface Suggestion {
  readonly mention: Mention;
  /** Absent where none is known. */
  readonly probability?: number;
}

/** The mentions to review, least certain first; those with no probability come last. */
export function reviewQueue(layer: Layer, certainties?: Certainties): Suggestion[] {
  const awaiting = awaitingOwnLink(layer);
  const linkFrom = new Map(layer.links.map((link) => [link.from, link]));
  return layer.mentions
    .filter(({ id, suggested }) => suggested || awaiting.has(id))
    .map((mention) => ({
      mention,
      probability:
        certainties?.get(spansKey(mention.spans)) ?? linkFrom.get(mention.id)?.probability,
    }))
    .sort(compareCertainty);
}

export function compareCertainty(a: Suggestion, b: Suggestion): number {
  return (a.probability ?? Number.MAX_VALUE) - (b.probability ?? Number.MAX_VALUE);
}

/** For a layer begun from a run: the mentions that have no link to carry a probability. */
export function unlinkedCertainties({ layer, newEntity }: Run): Certainties {
  if (!newEntity) return new Map();
  const linked = new Set(layer.links.map(({ from }) => from));
  const unlinked = layer.mentions.filter(({ id }) => !linked.has(id));
  return new Map(unlinked.map(({ id, spans }) => [spansKey(spans), newEntity[id]]));
}

export function suggestionsFrom(queue: readonly Suggestion[], least: number): MentionId[] {
  return queue
    .filter(({ probability }) => (probability ?? 0) >= least)
    .map(({ mention }) => mention.id);
}
