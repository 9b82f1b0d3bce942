import { UserError } from '../model/input-error.ts';
import { compareSpans, type Span } from '../model/span.ts';

/** In order, with those that touch or overlap made one. */
export function joinSpans(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted(compareSpans)) {
    const last = joined.at(-1);
    if (!last || last.end < start) joined.push({ start, end });
    else joined[joined.length - 1] = { start: last.start, end: Math.max(last.end, end) };
  }
  return joined;
}

export function checkSpans(spans: readonly Span[], tokenCount: number): void {
  if (spans.length === 0 || spans.some(({ start, end }) => start >= end)) {
    throw new UserError('Select at least one word.');
  }
  const isInside = (edge: number): boolean =>
    Number.isInteger(edge) && edge >= 0 && edge <= tokenCount;
  if (!spans.every(({ start, end }) => isInside(start) && isInside(end))) {
    throw new UserError('That lies outside the text.');
  }
}
