import type { Mention } from './layer.ts';
import { positionsOf, type Span } from './span.ts';
import { NO_HEAD, type Syntax } from './syntax.ts';

/** The spans' highest token in the dependency tree; among equals the first, punctuation last. */
export function highestToken(spans: readonly Span[], syntax: Syntax): number {
  return highestOf(positionsOf(spans), syntax);
}

/** As `highestToken`, for any positions in order. */
export function highestOf(positions: readonly number[], syntax: Syntax): number {
  let best = positions[0];
  let bestRank = Infinity;
  for (const position of positions) {
    const penalty = syntax.upos[position] === 'PUNCT' ? syntax.head.length : 0;
    const rank = depthOf(position, syntax.head) + penalty;
    if (rank < bestRank) {
      best = position;
      bestRank = rank;
    }
  }
  return best;
}

/** The stated head, else the highest token, else (with no syntax) nothing. */
export function headOf(
  mention: Pick<Mention, 'spans' | 'head'>,
  syntax: Syntax | undefined,
): number | undefined {
  return mention.head ?? (syntax && highestToken(mention.spans, syntax));
}

function depthOf(position: number, head: readonly number[]): number {
  let depth = 0;
  // The bound guards against a cycle among empty nodes.
  for (let at = head[position]; at !== NO_HEAD && depth < head.length; at = head[at]) depth++;
  return depth;
}
