import type { ErrorRow, LayerRole } from '../../../core/eval/errors/types.ts';
import type { Layer, Mention } from '../../../core/doc/layer.ts';
import { spansKey, type Span } from '../../../core/doc/span.ts';

export interface ChainMember {
  readonly mention: Mention;
  /** Which of the error's two mentions this is, if either. */
  readonly mark?: 'main' | 'other';
}

const ENDS_SHOWN = 1;
const NEIGHBOURS_SHOWN = 2;

/** The error's two mentions, where a layer has them. */
export function mentionsIn(
  layer: Layer | undefined,
  role: LayerRole,
  row: ErrorRow,
): { main?: Mention; other?: Mention } {
  const mentions = layer?.mentions ?? [];
  const on = (spans: readonly Span[] | undefined): Mention | undefined => {
    const words = spans && spansKey(spans);
    return mentions.find((mention) => spansKey(mention.spans) === words);
  };
  const id = role === 'key' ? row.keyMention : row.responseMention;
  const main = mentions.find((mention) => mention.id === id) ?? on(row.spans);
  return { main, other: on(row.otherSpans) };
}

/** The chains of one layer that hold either of the error's mentions: none, one or two. */
export function chainsAround(
  layer: Layer | undefined,
  role: LayerRole,
  row: ErrorRow,
): ChainMember[][] {
  const { main, other } = mentionsIn(layer, role, row);
  const markOf = (mention: Mention): ChainMember['mark'] => {
    // In a span error the key's mention matches both. It is marked as `other`, as in the text.
    if (mention === other) return 'other';
    return mention === main ? 'main' : undefined;
  };
  const entities = new Set([main, other].flatMap((mention) => (mention ? [mention.entity] : [])));
  return [...entities].map((entity) =>
    (layer?.mentions ?? [])
      .filter((mention) => mention.entity === entity)
      .map((mention) => ({ mention, mark: markOf(mention) })),
  );
}

/** A chain's ends and what is near a marked member. A number stands for that many left out. */
export function abridge(chain: readonly ChainMember[]): (ChainMember | number)[] {
  const marked = chain.flatMap(({ mark }, at) => (mark ? [at] : []));
  const isShown = (at: number): boolean =>
    at < ENDS_SHOWN ||
    at >= chain.length - ENDS_SHOWN ||
    marked.some((position) => Math.abs(position - at) <= NEIGHBOURS_SHOWN);
  const items: (ChainMember | number)[] = [];
  chain.forEach((member, at) => {
    const last = items.at(-1);
    if (isShown(at) || (isShown(at - 1) && isShown(at + 1))) items.push(member);
    else if (typeof last === 'number') items[items.length - 1] = last + 1;
    else items.push(1);
  });
  return items;
}
