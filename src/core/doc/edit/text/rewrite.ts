import type { Token } from '../../document.ts';
import type { Span } from '../../span.ts';

/** What a text command does, before its effects on syntax, sources and layers are worked out. */
export interface Rewrite {
  /** The indexes of the sentences that it touches. */
  readonly sentences: Span;
  /** The tokens that give way to `tokens`. */
  readonly replaced: Span;
  readonly tokens: readonly Token[];
  /**
   * The old token whose place in the dependency tree the new tokens take, or beside which a zero is
   * inserted.
   */
  readonly origin: number;
  /**
   * The index in `tokens` of the token that takes that place; the others will depend on it. Absent
   * for a zero.
   */
  readonly heir?: number;
  /** What the text under the replaced tokens becomes, if it changes. */
  readonly text?: string;
  /**
   * The rewritten sentences become one, unless this gives a position at which to cut them in two.
   */
  readonly cut?: number;
}

export function growthOf({ replaced, tokens }: Rewrite): number {
  return tokens.length - (replaced.end - replaced.start);
}

/** The new position of an old token, or of the token that replaced it. */
export function newPosition(rewrite: Rewrite, position: number): number {
  const { replaced, heir = 0 } = rewrite;
  if (position >= replaced.end) return position + growthOf(rewrite);
  return position < replaced.start ? position : replaced.start + heir;
}

/** The old token that a token comes from. */
export function oldPosition(rewrite: Rewrite, position: number): number {
  if (isMade(rewrite, position)) return rewrite.origin;
  return position < rewrite.replaced.start ? position : position - growthOf(rewrite);
}

function isMade({ replaced, tokens }: Rewrite, position: number): boolean {
  return replaced.start <= position && position < replaced.start + tokens.length;
}

/** True of a new token that does not take an old token's place. */
export function isFresh(rewrite: Rewrite, position: number): boolean {
  return isMade(rewrite, position) && position - rewrite.replaced.start !== rewrite.heir;
}

/** A span that held part of what was replaced holds all that replaces it. */
export function newSpan(rewrite: Rewrite, { start, end }: Span): Span {
  const { replaced } = rewrite;
  const growth = growthOf(rewrite);
  return {
    start: start >= replaced.end ? start + growth : Math.min(start, replaced.start),
    end: end <= replaced.start ? end : Math.max(end, replaced.end) + growth,
  };
}

export function isPunctuation(form: string): boolean {
  return /^\p{P}+$/u.test(form);
}
