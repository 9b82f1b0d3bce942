import type { EntityId, Layer, Mention } from '../../core/doc/layer.ts';
import { remembered } from '../../core/util/values.ts';
import { indexLayer } from './layer-index.ts';

/** A bridge or a split antecedent, as it is drawn: to one mention of the other entity. */
export interface Association {
  readonly to: Mention;
  readonly label: string;
}

/**
 * A mention's bridges and split antecedents. Each leads to the other entity's last mention before
 * this one, or else to its first.
 */
export function associationsOf(layer: Layer, mention: Mention): Association[] {
  const labels = new Map<EntityId, string>();
  const add = (entity: EntityId, label: string): void =>
    void labels.set(entity, labels.has(entity) ? `${labels.get(entity)}, ${label}` : label);
  for (const { entity, relation } of mention.bridges ?? [])
    add(entity, relation ? `bridge: ${relation}` : 'bridge');
  const parts = layer.entities.find(({ id }) => id === mention.entity)?.splitAntecedents;
  for (const entity of parts ?? []) add(entity, 'split antecedent');
  return [...labels].flatMap(([entity, label]) => {
    const chain = indexLayer(layer).chains.get(entity) ?? [];
    const to =
      chain.findLast(({ spans }) => spans[0].start < mention.spans[0].start) ?? chain.at(0);
    return to ? [{ to, label }] : [];
  });
}

export const hasAssociations = remembered(
  ({ mentions, entities }: Layer): boolean =>
    mentions.some(({ bridges }) => bridges?.length) ||
    entities.some(({ splitAntecedents }) => splitAntecedents?.length),
);

/** What an inspector says of a mention with no link in its own chain. */
export function describeUnlinked(layer: Layer, mention: Mention): string {
  const labels = associationsOf(layer, mention).map(({ label }) => label);
  if (labels.length === 0) return 'It depends on no other mention.';
  return labels.some((label) => label.endsWith('split antecedent'))
    ? 'It has split antecedents: it stands for several entities together, shown by dotted arcs.'
    : 'It has no antecedent in its own chain, but bridges to another entity, shown by a dotted arc.';
}
