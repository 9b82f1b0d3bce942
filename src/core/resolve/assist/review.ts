import { awaitingOwnLink, type Layer, type Mention, type MentionId } from '../../model/layer.ts';
import type { Run } from '../../model/run.ts';
import { spansKey } from '../../model/span.ts';

/** How sure a model was of each mention that it proposed, by `spansKey`. */
export type Certainties = ReadonlyMap<string, number>;

export interface Suggestion {
  readonly mention: Mention;
  /** Absent where none is known. */
  readonly probability?: number;
  /** A mention of the entity that it would join: the one it links to, else the nearest before it. */
  readonly partner?: Mention;
}

/** The mentions to review, least certain first; those with no probability come last. */
export function reviewQueue(layer: Layer, certainties?: Certainties): Suggestion[] {
  const { mentions, links } = layer;
  const awaiting = awaitingOwnLink(layer);
  const byId = new Map(mentions.map((mention) => [mention.id, mention]));
  const linkFrom = new Map(links.map((link) => [link.from, link]));
  const latest = new Map<number, Mention>();
  const queue: Suggestion[] = [];
  for (const mention of mentions) {
    if (mention.suggested || awaiting.has(mention.id)) {
      const link = linkFrom.get(mention.id);
      const partner = link ? byId.get(link.to) : latest.get(mention.entity);
      const probability = certainties?.get(spansKey(mention.spans)) ?? link?.probability;
      queue.push({ mention, partner, probability });
    }
    latest.set(mention.entity, mention);
  }
  const rank = ({ probability }: Suggestion): number => probability ?? Number.MAX_VALUE;
  return queue.sort((a, b) => rank(a) - rank(b));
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
