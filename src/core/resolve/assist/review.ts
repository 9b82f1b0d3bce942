import type { Layer, Mention, MentionId } from '../../model/layer.ts';

export interface Suggestion {
  readonly mention: Mention;
  /** Absent where the layer records none. */
  readonly probability?: number;
  /** A mention of the entity that it would join: the one it links to, else the nearest before it. */
  readonly partner?: Mention;
}

/** The layer's suggested mentions, least certain first; those with no probability come last. */
export function reviewQueue({ mentions, links }: Layer): Suggestion[] {
  const byId = new Map(mentions.map((mention) => [mention.id, mention]));
  const linkFrom = new Map(links.map((link) => [link.from, link]));
  const latest = new Map<number, Mention>();
  const queue: Suggestion[] = [];
  for (const mention of mentions) {
    if (mention.suggested) {
      const link = linkFrom.get(mention.id);
      const partner = link ? byId.get(link.to) : latest.get(mention.entity);
      queue.push({ mention, partner, probability: mention.probability ?? link?.probability });
    }
    latest.set(mention.entity, mention);
  }
  const rank = ({ probability }: Suggestion): number => probability ?? Number.MAX_VALUE;
  return queue.sort((a, b) => rank(a) - rank(b));
}

export function suggestionsFrom(queue: readonly Suggestion[], least: number): MentionId[] {
  return queue
    .filter(({ probability }) => probability !== undefined && probability >= least)
    .map(({ mention }) => mention.id);
}
